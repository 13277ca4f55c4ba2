// The part of the board that is in view.

import { $ } from "../lib/dom.js";

/** Inside the board's padding, and with or without a scroll bar. */
export function measure() {
  const padding = 2 * Number.parseFloat(getComputedStyle($("#board")).paddingTop);
  return { width: $("#board").offsetWidth - padding, height: $("#board").offsetHeight - padding };
}

let lastSeen = "";

/** Scrolls the board, and never the page that embeds it, when what matters on it has changed.  */
export function bringIntoView() {
  const board = $("#board");
  const selectors = [".offer", ".pointed", ".lit-first", ".chosen", ".last", ".domino"];
  const target = selectors.map((selector) => board.querySelector(selector)).find(Boolean);
  if (!target) return;
  const [inner, outer] = [target.getBoundingClientRect(), board.getBoundingClientRect()];
  const seen = [inner.left + board.scrollLeft, inner.top - outer.top + board.scrollTop, outer.height]
    .map(Math.round)
    .join();
  if (seen === lastSeen) return;
  lastSeen = seen;
  const margin = 24;
  const top = Math.max(outer.top, board.querySelector(".strips")?.getBoundingClientRect().bottom ?? 0); // they may stick
  const past = (/** @type {number} */ before, /** @type {number} */ after) =>
    Math.min(before - margin, Math.max(0, after + margin));
  board.scrollBy(
    past(inner.left - outer.left, inner.right - outer.right),
    past(inner.top - top, inner.bottom - outer.bottom),
  );
}
