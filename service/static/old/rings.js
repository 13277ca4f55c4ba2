// Moving about two circles, for playing and for laying one's own.

import { key, pressable } from "../old/served.js";

export const CIRCLES = ["outer", "inner"];

export class Cursor {
  circle = "outer";
  square = 0;

  constructor(start, redraw) {
    this.size = 2 * start.outer.length;
    this.redraw = redraw;
  }

  get name() {
    return `${this.circle} ${this.square}`;
  }

  // The domino that covers a square of a circle, and which half of it does.
  locate(circle = this.circle, square = this.square) {
    const position = (square - CIRCLES.indexOf(circle) + this.size) % this.size;
    return [position >> 1, position & 1];
  }

  numberAt(circles, circle, square = this.square) {
    const [index, half] = this.locate(circle, square);
    return circles[circle][index][half];
  }

  // `isChosen` says which squares to light up; `type` gets a digit, or null to rub out.
  attach(svg, start, shown, isChosen, type) {
    for (const shape of svg.querySelectorAll("[data-square]")) {
      const [circle, square] = [shape.dataset.circle, Number(shape.dataset.square)];
      const isClue = this.numberAt(start, circle, square) !== null;
      const label = `${circle} square ${square + 1}: ${this.numberAt(shown, circle, square) ?? "empty"}${isClue ? ", a clue" : ""}`;
      const name = `${circle} ${square}`;
      pressable(shape, name, label, () => this.moveTo(circle, square), name === this.name);
      shape.classList.toggle("chosen", isChosen(circle, square));
    }
    svg.addEventListener("keydown", (event) => {
      const action = this.keyAction(event, type);
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    });
  }

  keyAction({ key: pressed }, type) {
    const onward = { ArrowRight: 1, ArrowLeft: -1 }[pressed];
    const circle = { ArrowUp: "outer", ArrowDown: "inner" }[pressed];
    if (onward) return () => this.step(onward);
    if (circle) return () => this.moveTo(circle, this.square);
    if (pressed === "Backspace" || pressed === "Delete") return () => type(null);
    return /^[1-9]$/.test(pressed) && (() => type(Number(pressed)));
  }

  // On a phone, the squares of a big circle are too small to hit.
  stepKeys() {
    if (this.size <= 20) return [];
    return [key("Previous square", () => this.step(-1), { shows: "↺" }), key("Next square", () => this.step(1), { shows: "↻" })];
  }

  step(onward) {
    this.moveTo(this.circle, (this.square + onward + this.size) % this.size);
  }

  moveTo(circle, square) {
    Object.assign(this, { circle, square });
    this.redraw();
  }
}

export const numbersOf = (start) => Array.from({ length: Math.floor(Math.sqrt(2 * start.set_size)) }, (_, n) => n + 1);
