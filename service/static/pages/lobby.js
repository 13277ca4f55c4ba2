import { call } from "../lib/api.js";
import { onSubmit } from "../lib/dom.js";
import { remember } from "../lib/storage.js";

for (const form of document.querySelectorAll("form")) {
  onSubmit(form, async (fields) => {
    const players = ["human", ...fields.getAll("seat").filter(Boolean)];
    fields.delete("seat");
    const { id, tokens } = await call(`/v1/${form.dataset.kind}/games`, { body: { players, ...Object.fromEntries(fields) } });
    remember(`dominolinks:1:game:${id}`, tokens);
    // After the #, a token never reaches a server's log.
    location.assign(`/games/${form.dataset.kind}/${id}#${tokens[0]}`);
  });
}
