// Laying a Fives domino, in a puzzle or a game: choose it from the hand, then the domino to lay it on.

import { key, keys, named, pressable, tile, upright } from "../old/served.js";

export const digits = (text) => [...text].map(Number);

export class Hand {
  chosen = null;

  constructor(redraw, lay) {
    this.redraw = redraw;
    this.lay = (play) => {
      this.chosen = null;
      return lay(play);
    };
  }

  choose(domino, plays) {
    const opening = plays.find((play) => !play.on && upright(play.domino) === upright(domino));
    if (opening) return this.lay(opening);
    this.chosen = upright(domino);
    return this.redraw();
  }

  // `plays` are all the legal ones. Returns the controls.
  attach(svg, dominoes, plays, prompt, ...more) {
    const playsOf = (name) => plays.filter((play) => upright(play.domino) === name);
    for (const shape of svg.querySelectorAll("[data-table]")) {
      const { table, open } = shape.dataset;
      const play = playsOf(this.chosen).find((each) => upright(each.on) === table);
      const label = `${named(digits(table))} on the table, ${open ? `open for ${digits(open).join(" and ")}` : "closed"}`;
      pressable(shape, `table ${table}`, label, () => play && this.lay(play), Boolean(play));
      shape.classList.toggle("fits", Boolean(play));
    }
    const held = dominoes.map((domino) => {
      const looks = { shows: tile(domino), pressed: upright(domino) === this.chosen, disabled: !playsOf(upright(domino)).length };
      return key(named(domino), () => this.choose(domino, plays), looks);
    });
    const places = playsOf(this.chosen).map((play) => key(`on ${named(play.on)}`, () => this.lay(play), { shows: tile(play.on) }));
    return [...keys(prompt, held, ...more), ...(places.length ? keys("Lay it on:", places) : [])];
  }
}
