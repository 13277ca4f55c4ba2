// Days in a row with a daily puzzle solved on its own day.

import { later, today } from "./days.js";
import { datesOf } from "./work.js";

/** It lasts until today has gone by unsolved. @param {import("./work.js").Work[]} works */
export function streakOf(works) {
  const days = new Set(
    works.flatMap(({ origin, solvedOn }) => datesOf(origin).filter((date) => solvedOn && solvedOn <= date)),
  );
  const last = days.has(today()) ? today() : later(today(), -1);
  let streak = 0;
  while (days.has(later(last, -streak))) streak++;
  return streak;
}
