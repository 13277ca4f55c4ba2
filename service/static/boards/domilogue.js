// Playing Domilogue: choose a place on the sheet, then the domino as it lies there.

import { $ } from "../lib/dom.js";
import { key, keys, named, pressable, tile, upright } from "../old/served.js";

export const placeOf = (move) => [move.player, move.round, move.side].filter(Boolean).join(" ");

export const fitRows = (deal) => $("#board").style.setProperty("--rows", deal.hands.a.length + 3);

export default function domilogue(start, sheet) {
  const sameTurn = (one, other) => one.player === other.player && one.round === other.round;
  const isGiven = (place) => start.moves.some((move) => sameTurn(move, place));
  let chosen = null;
  fitRows(start);

  function lay(domino) {
    const others = sheet.answer.moves.filter((move) => !sameTurn(move, chosen));
    sheet.change({ moves: domino ? [...others, { ...chosen, domino }] : others });
  }

  function hand() {
    const left = [...start.hands[chosen.player]];
    for (const move of sheet.answer.moves.filter((move) => move.player === chosen.player && !sameTurn(move, chosen))) {
      const index = left.findIndex((domino) => upright(domino) === upright(move.domino));
      if (index >= 0) left.splice(index, 1);
    }
    const ways = new Map(left.flatMap((domino) => [domino, domino.toReversed()]).map((way) => [named(way), way]));
    return [...ways].map(([name, way]) => key(name, () => lay(way), { shows: tile(way) }));
  }

  return {
    blank: { moves: start.moves },
    options: { timing: start.timing, set_size: [6, 10, 15].find((size) => size >= start.hands.a.length), hand_size: Math.max(4, start.hands.a.length) },
    isFull: (answer) => answer.moves.length === 2 * start.hands.a.length,
    focus: () => chosen && placeOf(chosen),
    shapesAt(svg, at, answer) {
      const move = answer.moves[at.split("/")[2]];
      return move ? svg.querySelectorAll(`[data-move="${placeOf(move)}"]`) : [];
    },
    attach(svg) {
      for (const shape of svg.querySelectorAll("[data-move]")) {
        const [player, round, side = null] = shape.dataset.move.split(" ");
        const place = { player, round: Number(round), side };
        const move = sheet.answer.moves.find((each) => placeOf(each) === placeOf(place));
        const label = `${player}, round ${round}${side ? `, ${side}` : ""}: ${move ? named(move.domino) : "empty"}`;
        const choose = () => {
          chosen = isGiven(place) ? null : place;
          sheet.redraw();
        };
        pressable(shape, placeOf(place), isGiven(place) ? `${label}, given` : label, choose);
        shape.classList.toggle("chosen", chosen !== null && placeOf(chosen) === placeOf(place));
      }
      if (!chosen) return keys("Choose an empty place on the sheet: its side is the end of the strip that you add to.");
      const where = `${chosen.player}’s move in round ${chosen.round}${chosen.side ? `, on the ${chosen.side}` : ""}:`;
      return keys(where, hand(), key("Rub out", () => lay(null)));
    },
  };
}
