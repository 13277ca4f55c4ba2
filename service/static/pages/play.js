// Any puzzle of any kind. What differs is in ../boards/{kind}.js.

import { GENERATOR, call, kinds, latestOnly } from "../lib/api.js";
import { $, element, onClick } from "../lib/dom.js";
import { guarded, say } from "../lib/notices.js";
import { remember, remembered } from "../lib/storage.js";
import { picture, show } from "../old/served.js";

const MOST_UNDONE = 200;

guarded(async () => {
  const typed = decodeURIComponent(location.pathname.split("/")[2]).trim().toLowerCase();
  const kind = (await kinds()).find((each) => typed.startsWith(each.id_prefix));
  const root = `/v1/${kind.name}`;
  const { id, start, difficulty } = await call(`${root}/puzzles/${typed}`);
  const saved = `dominolinks:1:${id}`;
  let [history, drawn, marks] = [[], null, {}];

  const sheet = {
    get answer() {
      return history.at(-1);
    },
    redraw() {
      const svg = drawn.cloneNode(true);
      const controls = board.attach(svg);
      for (const at of marks.places ?? []) {
        for (const shape of board.shapesAt(svg, at, marks.answer)) shape.classList.add(marks.as);
      }
      show(svg, controls, board.focus());
    },
    change: (answer) => goTo([...history.slice(-MOST_UNDONE), answer]),
  };
  const board = (await import(`../boards/${kind.name}.js`)).default(start, sheet);

  const repaint = latestOnly(
    () => picture(`${root}/picture.svg`, { id, answer: sheet.answer, labels: true, board: "rings" }),
    (svg) => {
      drawn = svg;
      sheet.redraw();
    },
  );

  const goTo = guarded(async (newHistory, newMarks = {}, message = "") => {
    [history, marks] = [newHistory, newMarks];
    remember(saved, history);
    say(message);
    $("#undo").disabled = history.length < 2;
    $("#another").hidden = true;
    await repaint();
    if (board.isFull(sheet.answer)) await check(message);
  });

  async function check(preface = "") {
    const answer = sheet.answer;
    const { status, errors } = await call(`${root}/check`, { body: { id, answer } });
    if (answer !== sheet.answer) return;
    if (status === "solved") say(`${preface} Solved. Well done!`.trim(), "right");
    else if (status === "incomplete") say("No rule is broken so far.");
    else say(errors[0].message + (errors.length > 1 ? ` In all, ${errors.length} faults are marked.` : ""), "wrong");
    $("#another").hidden = status !== "solved";
    if (status !== "wrong") return;
    marks = { as: "fault", answer, places: errors.map((error) => error.at) };
    sheet.redraw();
  }

  async function hint() {
    const answer = sheet.answer;
    const step = await call(`${root}/hint`, { body: { id, answer } });
    if (answer !== sheet.answer) return;
    if (step.technique === "solved") return check();
    const isMistake = step.technique === "mistake";
    const pointed = { as: isMistake ? "fault" : "pointed", answer: isMistake ? answer : step.answer, places: [step.at] };
    await goTo([...history, step.answer], pointed, step.text);
    if (isMistake) say(step.text, "wrong");
  }

  onClick("#undo", () => goTo(history.slice(0, -1)));
  onClick("#check", () => check());
  onClick("#hint", hint);
  onClick("#restart", () => sheet.change(board.blank));
  onClick("#print", () => print());
  onClick("#another", async () => {
    const like = new URLSearchParams({ ...board.options, generator: GENERATOR, difficulty: difficulty.replace("extreme", "expert") });
    location.assign((await call(`${root}/random?${like}`)).links.play);
  });

  document.title = `${kind.title}, ${difficulty} · Domino Links`;
  $("#title").textContent = kind.title;
  $("#grade").textContent = difficulty;
  $("#summary").textContent = kind.summary;
  $("#puzzle-id").textContent = `Puzzle ${id}`;
  $("#rules").append(...kind.rules.split("\n\n").map((paragraph) => element("p", {}, paragraph)));
  await goTo(remembered(saved) ?? [board.blank]);
})();
