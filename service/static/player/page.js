// What the pages that hold the player share.

import { $, button, element } from "../lib/dom.js";
import { gettext } from "../lib/messages.js";
import { keepForOffline } from "../lib/offline.js";

/** The parts of the address's path: ["p", "c1-…"]. */
export const pathParts = () => decodeURIComponent(location.pathname).trim().toLowerCase().split("/").slice(1);

/** Where opening fails there is nothing else on the page, so the reason takes the player's place.
 * @param {() => Promise<void>} open @param {(message: string) => void} [failed] */
export async function openPage(open, failed) {
  keepForOffline();
  try {
    await open();
    $("#opening").hidden = true;
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    $("#opening").replaceChildren(
      element("h1", {}, gettext("This puzzle did not open")),
      element("p", { class: "lead", role: "alert" }, message),
      button({ onclick: () => location.reload() }, gettext("Try again")),
    );
    failed?.(message);
  }
}
