// For the pages that show pictures drawn by the server. Those that draw for themselves use ../lib and ../draw.

import { tile as drawnTile } from "../draw/pieces.js";
import { send } from "../lib/api.js";
import { $, element } from "../lib/dom.js";
import { guarded } from "../lib/notices.js";

export async function picture(path, body) {
  const text = await (await send(path, { body })).text();
  return document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

export const fitRows = (deal) => $("#board").style.setProperty("--rows", deal.hands.a.length + 3);

export const tile = (domino) => drawnTile(domino);

export const named = (domino) => domino.map((number) => number ?? "empty").join("|");

export const upright = (domino) => domino.toSorted().join("");

// A button that keeps the focus when it is drawn anew, by its label.
export function key(label, click, { shows = label, pressed, disabled = false } = {}) {
  const attributes = { type: "button", "aria-label": label, "data-key": label, "aria-pressed": pressed?.toString() };
  return element("button", { ...attributes, disabled, onclick: click }, shows);
}

export const keys = (prompt, ...buttons) => [element("p", {}, prompt), element("div", { class: "keys" }, ...buttons)];

// Makes a shape in a picture work as a button.
export function pressable(shape, name, label, action, reachable = true) {
  const press = guarded(action);
  shape.dataset.key = name;
  shape.setAttribute("role", "button");
  shape.setAttribute("aria-label", label);
  shape.setAttribute("tabindex", reachable ? 0 : -1);
  shape.addEventListener("click", press);
  shape.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  });
}

// Shows a picture and its controls, and leaves the focus where it was, or where the board wants it.
export function show(svg, controls, wanted) {
  const before = document.activeElement;
  const wasHere = before?.closest("#board, #controls");
  svg.setAttribute("role", "group");
  svg.setAttribute("aria-label", svg.querySelector("title").textContent);
  svg.querySelector("title").remove();
  for (const text of svg.querySelectorAll("text")) text.setAttribute("aria-hidden", "true");
  $("#board").replaceChildren(svg);
  $("#controls").replaceChildren(...controls);
  if (!wasHere) return;
  const all = [...document.querySelectorAll("[data-key]:not(:disabled)")];
  const withKey = (name) => all.find((each) => each.dataset.key === name);
  const next = (wasHere.id === "board" && withKey(wanted)) || withKey(before.dataset.key) || document.querySelector("#controls button:enabled");
  next?.focus({ preventScroll: true });
}
