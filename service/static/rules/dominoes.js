// Dominoes, sets and lists to tick off.

/** @typedef {number[]} Domino two numbers, as it lies */
/** @typedef {(number | null)[]} Place two squares, either of which may be empty */

/** The lower number first. @param {Domino} domino */
export const upright = ([first, second]) => (first <= second ? [first, second] : [second, first]);

/** @param {Domino} domino */
export const turned = ([first, second]) => [second, first];

/** @param {Domino} domino */
export const isDouble = ([first, second]) => first === second;

/** "2|1" @param {Place} domino */
export const named = (domino) => domino.map((number) => number ?? "?").join("|");

/** Either way round. @param {Place} one @param {Place} other */
export const same = ([a, b], [c, d]) => (a === c && b === d) || (a === d && b === c);

/** @param {Place} place @returns {place is Domino} */
export const isWhole = (place) => !place.includes(null);

/** 0, 1, … up to but not the length. @param {number} length */
export const range = (length) => [...Array(length).keys()];

/** @param {number} highest @param {number} [lowest] @returns {Domino[]} */
export function setOf(highest, lowest = 1) {
  const numbers = range(highest + 1).slice(lowest);
  return numbers.flatMap((low) => numbers.filter((high) => high >= low).map((high) => [low, high]));
}

/** Each domino laid ticks off one copy. @param {Domino[]} list @param {Place[]} laid */
export function tickedOff(list, laid) {
  const copies = (/** @type {Place[]} */ among, /** @type {Domino} */ domino) =>
    among.filter((each) => same(each, domino)).length;
  return list.map((domino, index) => ({ domino, isUsed: copies(list.slice(0, index), domino) < copies(laid, domino) }));
}
