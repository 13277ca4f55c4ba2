// The time spent on a puzzle. It runs only while the page is in view.

import { Stored } from "../lib/storage.js";

const LONGEST_TICK = 5000; // milliseconds; a longer one means that the device slept

/** Kept apart from the work, so that a ticking tab never writes over another's entry. @param {string} id */
const storeOf = (id) => new Stored(`time:${id}`, 1, () => ({ spent: 0, at: 0 }));

/** @param {string} id */
export const secondsOn = (id) => Math.floor(storeOf(id).read().spent / 1000);

/** @param {string} id */
export const resetClock = (id) => storeOf(id).forget();

/** "3:07", or "1:03:07" @param {number} seconds */
export function asTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {string} id @param {() => boolean} isRunning @param {() => void} ticked */
export function runClock(id, isRunning, ticked) {
  let last = Date.now();
  setInterval(() => {
    const now = Date.now();
    if (!document.hidden && isRunning() && now - last < LONGEST_TICK) {
      // Time that another window has counted is not counted again.
      storeOf(id).change(({ spent, at }) => ({ spent: spent + Math.max(0, now - Math.max(last, at)), at: now }));
      ticked();
    }
    last = now;
  }, 1000);
}
