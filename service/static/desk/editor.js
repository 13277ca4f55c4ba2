// What the desk needs of each kind.

import { button, element } from "../lib/dom.js";

/** @import { Fault, Options } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Mood } from "../lib/notices.js" */
/**
 * A draft is all that the setter has chosen for one kind: a start, and beside it the values of that kind's menus.
 * @template D
 * @typedef {object} Editor
 * @property {D} blank
 * @property {(draft: D, desk: Desk<D>) => {board: Child, controls: Child}} draw
 * @property {(draft: D) => Options} menus their values, by name
 * @property {(draft: D, name: string, value: string) => {draft: D, lost: number}} set a menu, and count the clues lost
 * @property {(draft: D) => D} cleared
 * @property {(draft: D) => Promise<D>} suggested a start to begin from
 * @property {(draft: D, start: any) => D} withStart
 * @property {(draft: D) => {start: object, [option: string]: unknown}} request for a puzzle
 * @property {(draft: D) => Verdict | null} [foregone] what can be said without a count
 * @property {(draft: D, count: Count) => Verdict} verdict
 * @property {(start: any) => Child} picture of a finished puzzle
 */
/**
 * @template D
 * @typedef {object} Desk
 * @property {(draft: D) => void} change
 * @property {() => void} redraw
 * @property {(pointer: string) => boolean} isAtFault such as "/outer/2"
 */
/** @typedef {{count: number, exact: boolean, difficulty: string | null, target?: number, reason?: string, errors?: Fault[]}} Count */
/** @typedef {{text: string, mood?: Mood, canMake: boolean, isPuzzle?: boolean}} Verdict */

/** Buttons of which one is down. @template {string} T
 * @param {string} label @param {Record<T, string>} choices @param {T} chosen @param {(choice: T) => void} choose */
export function switcher(label, choices, chosen, choose) {
  const buttons = /** @type {[T, string][]} */ (Object.entries(choices)).map(([choice, words]) =>
    button({ "aria-pressed": choice === chosen, onclick: () => choose(choice) }, words),
  );
  return element("div", { class: "switcher", role: "group", "aria-label": label }, buttons);
}

/** @template T @param {T[]} items */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
