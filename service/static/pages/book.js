// The book form.

import { call, kinds, send } from "../lib/api.js";
import { $, element, onClick, onSubmit } from "../lib/dom.js";
import { guarded, say } from "../lib/notices.js";
import { picker } from "../lib/picker.js";
import { doubtAbout } from "../isbn.js";

const POLL_MILLISECONDS = 400;
const sections = new Map(); // each row, with a function that reads it
let job = null;

function addSection(all) {
  const count = element("input", { type: "number", name: "count", min: 1, max: 2000, value: 12, required: true });
  const title = element("input", { name: "heading", maxlength: 200, placeholder: "optional" });
  const remove = () => {
    sections.delete(row);
    row.remove();
    $("#add").focus();
  };
  const row = element(
    "div",
    { class: "fields section", role: "group", "aria-label": "Section" },
    element("label", {}, "Puzzles", count),
    element("label", {}, "Heading", title),
    element("button", { type: "button", onclick: remove }, "Remove"),
  );
  const chosen = picker(row, all);
  sections.set(row, () => ({ ...chosen(), count: Number(count.value), title: title.value }));
  $("#sections").append(row);
}

// Windows saves "Unicode" as UTF-16, which a file's own text() does not read.
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8").decode(bytes);
}

async function idsIn(file) {
  try {
    return JSON.parse(await textOf(file)).puzzles.map((puzzle) => puzzle.id);
  } catch {
    throw new Error(`${file.name} is not a manifest. Unpack that volume’s zip, and choose manifest.json.`);
  }
}

async function requestOf(form) {
  if (!sections.size) throw new Error("Add at least one section.");
  const product = form.get("product");
  return {
    ...Object.fromEntries(["title", "subtitle", "author", "isbn", "page_size", "faces"].map((name) => [name, form.get(name)])),
    solutions: form.has("solutions"),
    large_print: form.has("large_print"),
    layout: product === "worksheet" ? "worksheet" : "book",
    binding: product === "paperback" ? "paperback" : "none",
    format: product === "paperback" || form.has("zip") ? "zip" : "pdf",
    sections: [...sections.values()].map((read) => read()),
    exclude: (await Promise.all([...$("#manifests").files].map(idsIn))).flat(),
  };
}

async function make(body) {
  job = await call("/v1/books", { body, headers: { Prefer: "respond-async" } });
  $("#cancel").hidden = false;
  while (job.status === "queued" || job.status === "running") {
    const { done, total } = job.progress;
    Object.assign($("#progress"), { max: total, value: done });
    say(job.status === "queued" ? "Waiting for a worker…" : done < total ? `Making ${total} puzzles…` : "Setting the pages…");
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    job = await call(job.links.self);
  }
  if (job.status === "cancelled") return say("Cancelled.");
  const file = await (await send(job.links.result)).blob();
  URL.revokeObjectURL($("#download").href);
  Object.assign($("#download"), { href: URL.createObjectURL(file), download: `book.${body.format}`, hidden: false }).click();
  say(`Done: book.${body.format} is in your downloads.`, "right");
}

onSubmit($("#book"), async (form) => {
  Object.assign($("#progress"), { hidden: false, value: 0 });
  $("#make").disabled = $("#download").hidden = true;
  try {
    await make(await requestOf(form));
  } catch (error) {
    say(error.message.replaceAll("page_size", "page size").replace("large_print false", "no large print"), "wrong");
  } finally {
    $("#make").disabled = false;
    $("#cancel").hidden = $("#progress").hidden = true;
  }
});

function judgeIsbn() {
  const doubt = doubtAbout($("#isbn").value);
  Object.assign($("#isbn-doubt"), { textContent: doubt && `${doubt} It is printed as it is.`, hidden: !doubt });
}

$("#isbn").addEventListener("input", judgeIsbn); // on leaving the field, it would move a button from under a click
judgeIsbn(); // a browser may have filled it in again

onClick("#cancel", () => call(job.links.self, { method: "DELETE" }));

guarded(async () => {
  const all = await kinds();
  addSection(all);
  onClick("#add", () => addSection(all));
})();
