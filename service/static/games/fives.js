import { call } from "../lib/api.js";
import { element } from "../lib/dom.js";
import { picture, key, named } from "../old/served.js";
import { Hand } from "../old/table.js";

const nameOf = (view, seat) => (seat === view.seat ? "You" : `${view.players[seat - 1] === "bot" ? "Bot" : "Player"} ${seat}`);

function scoreboard(view) {
  const row = (tag, name, ...cells) => element("tr", {}, element("th", {}, name), cells.map((cell) => element(tag, {}, `${cell}`)));
  const rows = view.scores.map((score, index) => row("td", nameOf(view, index + 1), view.hands[index].length, score));
  return element("table", {}, row("th", "Player", "Dominoes", "Score"), rows, row("td", "The pile", view.pile, ""));
}

async function latestPlays(view) {
  const { plays } = await call("/v1/fives/score", { body: { moves: view.moves, players: view.players.length, spinners: view.spinners } });
  const lines = plays.map(({ player, points }, index) => {
    const move = view.moves[index];
    const did = move === "pass" ? "passed" : `laid ${named(move.domino)}${points ? ` for ${points}` : ""}`;
    return element("li", {}, `${nameOf(view, player)} ${did}.`);
  });
  return element("ul", { class: "log", "aria-label": "The latest plays" }, lines.slice(-view.players.length));
}

export default function fives({ redraw, move }) {
  const hand = new Hand(redraw, move);
  return {
    title: "Fives",
    summary:
      "Match an open end. If the ends then add up to a multiple of 5, you score that. A double counts both squares " +
      "until two dominoes touch it. If you cannot play, one domino is drawn for you. The game goes on, even with " +
      "an empty hand, until the pile is gone and nobody can play.",
    picture(view) {
      const start = { spinners: view.spinners, table: view.moves.filter((each) => each !== "pass") };
      return picture("/v1/fives/picture.svg", { start, labels: true });
    },
    standing: async (view) => [scoreboard(view), await latestPlays(view)],
    news(view) {
      if (view.status === "playing") {
        const turn = view.legal_moves.length ? "Your turn." : `Waiting for ${nameOf(view, view.turn).toLowerCase()}…`;
        return [view.moves.length ? `${turn} The ends add up to ${view.total}.` : `${turn} Any domino opens.`];
      }
      const best = Math.max(...view.scores);
      const winners = view.scores.flatMap((score, index) => (score === best ? [nameOf(view, index + 1)] : []));
      return [`Game over. ${winners.join(" and ")} won with ${best}.`, winners.includes("You") ? "right" : ""];
    },
    attach(svg, view) {
      if (view.status !== "playing") return [];
      const plays = view.legal_moves.filter((each) => each !== "pass");
      const pass = view.legal_moves.includes("pass") ? key("Pass", () => move("pass")) : [];
      const drew = plays.length ? "The domino that you drew fits. Play it, or pass:" : "Nothing fits, so you must pass:";
      return hand.attach(svg, view.hands[view.seat - 1], plays, view.legal_moves.includes("pass") ? drew : "Your hand:", pass);
    },
  };
}
