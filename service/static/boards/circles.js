// Playing circles: choose a square, then its number, which goes into both circles.

import { key, keys } from "../old/served.js";
import { CIRCLES, Cursor, numbersOf } from "../old/rings.js";

function styleOf(start) {
  if (!start.tags) return "dominoes";
  const sorts = new Set([...start.tags.outer, ...start.tags.inner].filter(Boolean).map((tag) => typeof tag));
  return sorts.size > 1 ? "mixed" : sorts.has("number") ? "totals" : "signs";
}

export default function circles(start, sheet) {
  const cursor = new Cursor(start, sheet.redraw);
  const clueAt = (square) => cursor.numberAt(start, "outer", square) ?? cursor.numberAt(start, "inner", square);
  const squares = [...Array(cursor.size).keys()];
  cursor.square = squares.find((square) => !clueAt(square)) ?? 0;

  function withNumber(answer, square, number) {
    for (const circle of CIRCLES) {
      const [index, half] = cursor.locate(circle, square);
      answer[circle][index][half] = start[circle][index][half] ?? number;
    }
    return answer;
  }

  function write(number) {
    if (number > numbersOf(start).length) return;
    sheet.change(withNumber(structuredClone(sheet.answer), cursor.square, number));
  }

  const uncopied = () =>
    squares.filter((square) => clueAt(square) && CIRCLES.some((circle) => !cursor.numberAt(sheet.answer, circle, square)));

  function copyClues() {
    sheet.change(uncopied().reduce((answer, square) => withNumber(answer, square, clueAt(square)), structuredClone(sheet.answer)));
  }

  return {
    blank: { outer: start.outer, inner: start.inner },
    options: { set_size: start.set_size, copies: start.copies, clue_style: styleOf(start) },
    isFull: (answer) => [...answer.outer, ...answer.inner].flat().every(Boolean),
    focus: () => cursor.name,
    shapesAt: (svg, at) => svg.querySelectorAll(`[data-at="${at}"]`),
    attach(svg) {
      const isChosen = (circle, square) => square === cursor.square && !cursor.numberAt(start, circle, square);
      cursor.attach(svg, start, sheet.answer, isChosen, write);
      return keys(
        `Choose a square. Square ${cursor.square + 1} is:`,
        numbersOf(start).map((number) => key(`${number}`, () => write(number))),
        key("Rub out", () => write(null)),
        cursor.stepKeys(),
        uncopied().length ? key("Copy the clues across", copyClues) : [],
      );
    },
  };
}
