import { element } from "../lib/dom.js";
import { picture, fitRows, key, keys, named, tile } from "../old/served.js";

const PLAYERS = ["a", "b"];

function strip(view, player) {
  const own = view.moves.filter((move) => move.player === player);
  const inOrder = [...own.filter((move) => move.side === "left").reverse(), ...own.filter((move) => move.side !== "left")];
  const name = player === PLAYERS[view.seat - 1] ? `${player} (you)` : player;
  return element("div", { class: "strip" }, element("b", {}, name), inOrder.map((move) => tile(move.domino)));
}

function linkNeeded(view) {
  const { player, round } = view.legal_moves[0];
  const answers = view.deal.timing === "alternating" && player === "b" ? round : round - 1;
  return view.moves.find((move) => move.player !== player && move.round === answers).domino;
}

export default ({ move }) => ({
  title: "Domilogue",
  summary:
    "You and your partner each build a strip. Open with a domino that has a 1. After that, add a domino at either " +
    "end, so that the two squares that touch show your partner’s last domino. You both win if you use up both hands.",
  picture(view) {
    fitRows(view.deal);
    return picture("/v1/domilogue/picture.svg", { start: view.deal, answer: { moves: view.moves } });
  },
  standing: (view) => (view.moves.length ? [element("h2", {}, "The strips"), ...PLAYERS.map((player) => strip(view, player))] : []),
  news(view) {
    if (view.status === "won") return ["You have won together: both hands are empty.", "right"];
    if (view.status === "stuck") return ["Stuck: one of you has no legal move.", "wrong"];
    if (!view.legal_moves.length) return ["Waiting for your partner…"];
    const { player, round } = view.legal_moves[0];
    return [round === 1 ? `You are ${player}. Open with a domino that has a 1.` : `Round ${round}: your link must be ${named(linkNeeded(view))}.`];
  },
  attach: (svg, view) =>
    [null, "left", "right"].flatMap((side) => {
      const moves = view.legal_moves.filter((each) => each.side === side);
      const buttons = moves.map((each) => key(`${named(each.domino)} ${side ?? "to open"}`, () => move(each), { shows: tile(each.domino) }));
      return moves.length ? keys(side ? `On the ${side}:` : "Your opening:", buttons) : [];
    }),
});
