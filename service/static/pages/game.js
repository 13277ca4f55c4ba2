// One seat at a game. What differs is in ../games/{kind}.js.

import { call } from "../lib/api.js";
import { $, element } from "../lib/dom.js";
import { guarded, say } from "../lib/notices.js";
import { remembered } from "../lib/storage.js";
import { show } from "../old/served.js";

const POLL_MILLISECONDS = 1500;
const [, , kind, id] = location.pathname.split("/");
const token = location.hash.slice(1);
const [path, headers] = [`/v1/${kind}/games/${id}`, { Authorization: `Bearer ${token}` }];
let [view, drawn, game] = [null, null, null];
let isMoving = false;

function redraw() {
  const svg = drawn.cloneNode(true);
  show(svg, game.attach(svg, view));
}

async function see(next) {
  if (view && next.version <= view.version) return;
  const [svg, standing] = await Promise.all([game.picture(next), game.standing(next)]);
  if (view && next.version <= view.version) return;
  [view, drawn] = [next, svg];
  redraw();
  $("#standing").replaceChildren(...standing);
  say(...game.news(view));
  $("#again").hidden = view.status === "playing";
}

async function move(chosen) {
  if (isMoving) return;
  isMoving = true;
  try {
    await see(await call(`${path}/moves`, { headers, body: { move: chosen, version: view.version } }));
  } catch (error) {
    if (error.code !== "conflict") throw error;
    await see(await call(path, { headers }));
    say("Someone else moved first. Choose again.");
  } finally {
    isMoving = false;
  }
}

function invite(tokens) {
  if (tokens[0] !== token) return;
  for (const [seat, other] of tokens.entries()) {
    if (!other || !seat) continue;
    const link = element("input", { readonly: true, value: new URL(`#${other}`, location), onfocus: () => link.select() });
    $("#invitations").append(element("label", {}, `Player ${seat + 1}`, link));
    $("#invitations").hidden = false;
  }
}

addEventListener("hashchange", () => location.reload());

guarded(async () => {
  if (!token) throw new Error("This link has no seat in it. Ask for the whole link, with the part after the #.");
  game = (await import(`../games/${kind}.js`)).default({ redraw, move });
  document.title = `${game.title} · Domino Links`;
  $("#title").textContent = game.title;
  $("#summary").textContent = game.summary;
  invite(remembered(`dominolinks:1:game:${id}`) ?? []);
  await see(await call(path, { headers }));
  const hasFriends = view.players.filter((player) => player === "human").length > 1;
  while (hasFriends && view.status === "playing") {
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    await guarded(async () => see(await call(path, { headers })))();
  }
})();
