// Menus for a kind, its size and a difficulty, offering only what /v1/kinds lists.

import { GENERATOR } from "./api.js";
import { element } from "./dom.js";

const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

// Adds the menus to the container, and returns a function that gives what is chosen.
export function picker(container, kinds) {
  let chosen = { kind: kinds[0].name, ...kinds[0].defaults, difficulty: "medium" };
  let menus = [];

  function menu(name, values, words = String) {
    if (!values.includes(chosen[name])) chosen[name] = values[0];
    const options = values.map((value) => element("option", { value, selected: value === chosen[name] }, words(value)));
    const change = (event) => {
      chosen[name] = values[event.target.selectedIndex];
      if (name === "kind") chosen = { kind: chosen.kind, ...kindChosen().defaults, difficulty: chosen.difficulty };
      if (name === "set_size") delete chosen.hand_size;
      draw();
      container.querySelector(`[data-option=${name}]`).focus();
    };
    return element("label", {}, inWords(name), element("select", { "data-option": name, change }, options));
  }

  const kindChosen = () => kinds.find((kind) => kind.name === chosen.kind);

  function draw() {
    const names = kinds.map((kind) => kind.name);
    const drawn = [menu("kind", names, (name) => kinds[names.indexOf(name)].title)];
    let presets = kindChosen().generators.find((each) => each.number === GENERATOR).presets;
    for (const name of Object.keys(presets[0].options)) {
      drawn.push(menu(name, [...new Set(presets.map((preset) => preset.options[name]))]));
      presets = presets.filter((preset) => preset.options[name] === chosen[name]);
    }
    drawn.push(menu("difficulty", presets[0].difficulties));
    for (const old of menus) old.remove();
    container.prepend(...(menus = drawn));
  }

  draw();
  return () => ({ ...chosen, generator: GENERATOR });
}
