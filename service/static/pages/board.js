// Laying one's own circles.

import { GENERATOR, call, latestOnly } from "../lib/api.js";
import { $, onClick } from "../lib/dom.js";
import { guarded, say } from "../lib/notices.js";
import { remember, remembered } from "../lib/storage.js";
import { picture, key, keys, named, show, tile } from "../old/served.js";
import { Cursor, numbersOf } from "../old/rings.js";

const SAVED = "dominolinks:1:board";
let start, cursor, drawn;

function empty(size) {
  const circle = () => Array.from({ length: size }, () => [null, null]);
  return { set_size: size, copies: 1, outer: circle(), inner: circle() };
}

const dominoesOf = (board) => numbersOf(board).flatMap((low) => numbersOf(board).slice(low - 1).map((high) => [low, high]));
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
const solve = (board) => call("/v1/circles/solve", { body: { start: board, limit: 0 } });

function edit(change) {
  const [index, half] = cursor.locate();
  start[cursor.circle][index] = change(start[cursor.circle][index], half);
  return use(start);
}

const lay = (domino) => edit((old) => (named(old) === named(domino) ? domino.toReversed() : domino));
const type = (number) => number > numbersOf(start).length || edit((old, half) => old.with(half, number));

function redraw() {
  const svg = drawn.cloneNode(true);
  const isChosen = (circle, square) => circle === cursor.circle && cursor.locate(circle, square)[0] === cursor.locate()[0];
  cursor.attach(svg, start, start, isChosen, type);
  const set = dominoesOf(start).map((domino) => key(named(domino), () => lay(domino), { shows: tile(domino) }));
  const rubOut = key("Rub out", () => edit(() => [null, null]));
  show(svg, keys("Choose a place, then a domino. Choose it again to turn it round.", set, rubOut, cursor.stepKeys()), cursor.name);
}

const repaint = latestOnly(
  () => picture("/v1/circles/picture.svg", { start, labels: true }),
  (svg) => {
    drawn = svg;
    redraw();
  },
);

const recount = latestOnly(
  () => solve(start),
  ({ count, exact, difficulty }) => {
    $("#make").disabled = count === 0;
    if (count === 0) say("No completion: these dominoes cannot all stay.", "wrong");
    else if (count === 1) say(`Exactly 1 completion. This is a puzzle already, graded ${difficulty}.`, "right");
    else say(`${exact ? "" : "More than "}${count.toLocaleString("en")} completions.`);
  },
);

const use = guarded(async (board) => {
  if (board.set_size !== start?.set_size) cursor = new Cursor(board, redraw);
  start = board;
  remember(SAVED, start);
  $("#size").value = start.set_size;
  await Promise.all([repaint(), recount()]);
});

onClick("#clear", () => use(empty(start.set_size)));
$("#size").addEventListener("change", () => use(empty(Number($("#size").value))));

onClick("#classic", async () => {
  for (;;) {
    const board = empty(start.set_size);
    board.outer[0] = anyOf(dominoesOf(board));
    board.inner[1 + Math.floor(Math.random() * (board.set_size - 2))] = anyOf(dominoesOf(board));
    if ((await solve(board)).count) return use(board);
  }
});

onClick("#make", async () => {
  location.assign((await call("/v1/circles/puzzles", { body: { start, generator: GENERATOR } })).puzzles[0].links.play);
});

use(remembered(SAVED) ?? empty(6));
