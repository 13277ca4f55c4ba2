// On a phone the dock lies over the foot of the page.

import { $ } from "../lib/dom.js";

const CLEARANCE = 24; // pixels

/** Scrolls, if need be, until the first of these on the board is in view above the dock. @param {string} selector */
export function reveal(selector) {
  const [piece, dock] = [$("#board").querySelector(selector), $(".dock")];
  if (!piece) return;
  piece.scrollIntoView({ block: "nearest", inline: "nearest" });
  const covered = piece.getBoundingClientRect().bottom + CLEARANCE - dock.getBoundingClientRect().top;
  const isOverTheBoard = dock.getBoundingClientRect().top < $("#board").getBoundingClientRect().bottom - 1;
  if (getComputedStyle(dock).position === "sticky" && isOverTheBoard && covered > 0) scrollBy(0, covered);
}
