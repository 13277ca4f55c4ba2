import { GENERATOR, call, kinds } from "../lib/api.js";
import { $, element, onSubmit } from "../lib/dom.js";
import { guarded } from "../lib/notices.js";
import { picker } from "../lib/picker.js";
import { picture } from "../old/served.js";

async function fill(card, kind) {
  const daily = `/v1/${kind.name}/daily?generator=${GENERATOR}`;
  const own = new URLSearchParams({ time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "" });
  // A browser may name a zone that the server does not know.
  const puzzle = await call(`${daily}&${own}`).catch((error) => (error.code === "invalid" ? call(daily) : Promise.reject(error)));
  card.href = puzzle.links.play;
  card.firstChild.replaceWith(await picture(puzzle.links.picture));
}

onSubmit($("#open"), (form) => location.assign(`/p/${encodeURIComponent(form.get("id").trim())}`));

guarded(async () => {
  const all = await kinds();
  const chosen = picker($("#picker"), all);
  onSubmit($("#new"), async () => {
    const { kind, ...options } = chosen();
    location.assign((await call(`/v1/${kind}/random?${new URLSearchParams(options)}`)).links.play);
  });
  const cards = all.map((kind) => {
    const words = element("div", {}, element("h3", {}, kind.title), element("p", { class: "quiet" }, kind.summary.split(". ")[0] + "."));
    return element("a", { class: "card panel" }, element("div"), words);
  });
  $("#today").append(...cards);
  await Promise.all(cards.map((card, index) => fill(card, all[index])));
})();
