// Playing a Fives puzzle.

import { named, pressable, upright } from "../old/served.js";
import { Hand, digits } from "../old/table.js";

export default function fives(start, sheet) {
  const hand = new Hand(sheet.redraw, (play) => sheet.change({ moves: [...sheet.answer.moves, play] }));

  return {
    blank: { moves: [] },
    options: { spinners: start.spinners, hand_size: Math.min(8, Math.max(3, start.hand.length)) },
    isFull: (answer) => answer.moves.length === start.hand.length,
    focus: () => null,
    shapesAt(svg, at, answer) {
      const index = at.split("/")[2];
      const play = answer.moves[index];
      return play ? svg.querySelectorAll(`[data-play="${index}"], [data-table="${upright(play.domino)}"]`) : [];
    },
    attach(svg) {
      const left = start.hand.filter((domino) => !sheet.answer.moves.some((play) => upright(play.domino) === upright(domino)));
      const table = [...svg.querySelectorAll("[data-table]")].map((shape) => shape.dataset);
      const plays = left.flatMap((domino) => {
        const fitting = table.filter(({ open }) => digits(open).some((number) => domino.includes(number)));
        return table.length ? fitting.map((each) => ({ domino, on: digits(each.table) })) : [{ domino, on: null }];
      });
      for (const shape of svg.querySelectorAll("[data-hand]:not(.used)")) {
        const domino = digits(shape.dataset.hand);
        pressable(shape, `hand ${shape.dataset.hand}`, `${named(domino)} in the hand`, () => hand.choose(domino, plays), false);
        shape.classList.toggle("chosen", shape.dataset.hand === hand.chosen);
      }
      const stuck = left.length ? "Nothing in the hand fits. Undo a play." : "The hand is played out.";
      return hand.attach(svg, left, plays, plays.length ? `Score ${start.target}. Choose a domino to play:` : stuck);
    },
  };
}
