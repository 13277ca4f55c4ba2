// Waiting, and saying when.

import { language } from "../lib/messages.js";

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** "11 Jan, 09:30" @param {number} time in milliseconds since 1970 */
export const moment = (time) =>
  new Date(time).toLocaleString(language(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
