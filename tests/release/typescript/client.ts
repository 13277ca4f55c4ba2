// A client as its author would write it, from the types that openapi-typescript generates.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];

export async function play(baseUrl: string): Promise<string[]> {
  const api = createClient<paths>({ baseUrl });

  const kinds = await api.GET("/v1/kinds");
  if (kinds.error) throw new Error(kinds.error.detail);
  const options: Schemas["Preset"]["options"] = { ...kinds.data.kinds[0].presets[0].options, copies: 1 };

  const fetched = await api.GET("/v1/circles/random", { params: { query: { seed: "typed", include_solution: true } } });
  if (fetched.error) throw new Error(fetched.error.detail);
  const puzzle: Schemas["CirclesPuzzle"] = fetched.data;

  const hint = await api.POST("/v1/circles/hint", { body: { id: puzzle.id } });
  if (hint.error) throw new Error(hint.error.detail);
  const begun = await api.POST("/v1/circles/check", { body: { start: puzzle.start, answer: hint.data.answer } });
  const finished = await api.POST("/v1/circles/check", { body: { id: puzzle.id, answer: puzzle.solution } });

  // Every field that has a default may be left out, at any depth.
  const solved = await api.POST("/v1/circles/solve", { body: { start: { set_size: 6, outer: "12 .. 33" } } });
  const batch = await api.POST("/v1/fives/puzzles", { body: {} });
  const book: Schemas["BookRequest"] = { sections: [{ kind: "circles" }] };

  // @ts-expect-error: the types are not so loose as to take any size
  const refused = await api.POST("/v1/circles/puzzles", { body: { set_size: 7 } });

  return [options.set_size, puzzle.id, hint.data.technique, begun.data?.status, finished.data?.status]
    .concat([solved.data?.count, batch.data?.puzzles.length, book.sections.length, refused.error?.code])
    .map(String);
}
