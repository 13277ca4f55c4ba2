// Building and updating the page. Text always goes in as text.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, guarded(value));
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat());
  return made;
}

// An action whose failure is told on the page.
export const guarded = (action) => async (...args) => {
  try {
    $("#trouble").hidden = true;
    await action(...args);
  } catch (error) {
    Object.assign($("#trouble"), { textContent: error.message, hidden: false });
  }
};

export const onClick = (selector, action) => $(selector).addEventListener("click", guarded(action));

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    guarded(action)(new FormData(form));
  });
}

export function say(text, mood = "") {
  Object.assign($("#message"), { textContent: text, className: `message ${mood}` });
}

export const tile = (domino) => element("span", { class: "domino" }, domino.map((n) => element("span", {}, `${n}`)));

export const named = (domino) => domino.map((number) => number ?? "empty").join("|");

export const upright = (domino) => domino.toSorted().join("");

// A button that keeps the focus when it is drawn anew, by its label.
export function key(label, click, { shows = label, pressed, disabled = false } = {}) {
  const attributes = { type: "button", "aria-label": label, "data-key": label, "aria-pressed": pressed?.toString() };
  return element("button", { ...attributes, disabled, click }, shows);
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
  const next = (wasHere.id === "board" && withKey(wanted)) || withKey(before.dataset.key) || $("#controls button:enabled");
  next?.focus({ preventScroll: true });
}

// Of overlapping requests, only the last counts.
export function latestOnly(load, use) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    const loaded = await load();
    if (mine === latest) use(loaded);
  };
}
