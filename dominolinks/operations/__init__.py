"""What can be asked for. Each takes a loaded request and gives JSON or a file; HTTP, commands and Python share them."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from dominolinks.book.make import make_book
from dominolinks.book.schema import BookRequest
from dominolinks.core.rng import new_seed
from dominolinks.engine.batch import GENERATOR, Monitor, default_options, identity
from dominolinks.engine.kind import AnyKind, Json, Step
from dominolinks.engine.puzzle import Puzzle, posed, puzzle_from, verified
from dominolinks.kinds import KINDS
from dominolinks.kinds.fives import rules as fives
from dominolinks.kinds.fives.schema import FivesRecord
from dominolinks.operations import requests
from dominolinks.render.drawing import Style
from dominolinks.render.pictures import File, render
from dominolinks.schema.fields import Schema, dump, load

COUNTED_AT_LEAST = 1000


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def kinds() -> Json:
    return {
        "kinds": [
            {
                "name": kind.name,
                "title": kind.title,
                "rules": "\n\n".join(kind.manual),
                "id_prefix": kind.letter,
                "summary": kind.summary,
                "defaults": _default_preset(kind),
                "presets": [
                    {"options": options, "difficulties": list(map(str, difficulties))}
                    for options, difficulties in kind.presets()
                ],
            }
            for kind in KINDS.values()
        ]
    }


def _default_preset(kind: AnyKind) -> Json:
    return {name: getattr(default_options(kind), name) for name in kind.presets()[0].options}


def puzzles(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    seed, count = request.get("seed", new_seed()), request.get("count", 1)
    excluded = {identity(*puzzle) for puzzle in request.get("exclude_ids", ())}
    made: list[Json] = []
    monitor.progress(0, count)
    for puzzle in request["batch"].make(seed, count, excluded, monitor):
        made.append(puzzle.to_json(request["include_solution"]))
        monitor.progress(len(made), count)
    return {"seed": seed, "generator": GENERATOR, "puzzles": made}


def random(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    batch = puzzles(kind, request, monitor)
    [puzzle] = batch.pop("puzzles")
    return {**puzzle, **batch}


def daily(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    date = request.get("date") or today()
    found: Puzzle = request["batch"].daily(request.get("seed", ""), date)
    return found.to_json(request["include_solution"]) | {"date": date.isoformat(), "generator": GENERATOR}


def puzzle(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    return puzzle_from(kind, request["start"]).to_json(request["include_solution"])


def solution(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    found = puzzle_from(kind, request["start"])
    steps = [_step(kind, step) for step in found.steps()]
    return {"solution": dump(kind.answer_schema, found.solution), "steps": steps}


def hint(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    found = puzzle_from(kind, request["start"])
    return _step(kind, found.hint(request.get("answer") or kind.given(found.start)))


def _step(kind: AnyKind, step: Step[Any]) -> Json:
    answer = dump(kind.answer_schema, step.answer)
    return {"technique": step.technique, "text": step.text, "at": step.at, "answer": answer}


def solve(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    start, most = request["start"], max(COUNTED_AT_LEAST, request["limit"])
    found = kind.find(posed(kind, start), most + 1)
    count = len(found.solutions) if len(found.solutions) <= most else kind.count(start)
    unique = verified(kind, found) if count == 1 else None
    before, after = dump(kind.start_schema, start), dump(kind.start_schema, found.start)
    return {
        "count": most if count is None else count,
        "exact": count is not None,
        "solutions": [dump(kind.answer_schema, answer) for answer in found.solutions[: request["limit"]]],
        "id": unique and unique.id,
        "difficulty": unique and str(unique.difficulty),
    } | {name: after[name] for name, value in before.items() if value is None}  # what the search settled


def check(kind: AnyKind, request: Json, monitor: Monitor) -> Json:
    verdict = kind.check(posed(kind, request["start"]), request["answer"])
    return {"status": verdict.status, "errors": [fault._asdict() for fault in verdict.faults]}


def score(request: Json, monitor: Monitor) -> Json:
    return fives.score(request["spinners"], request["players"], request["moves"])


def picture(kind: AnyKind, request: Json, monitor: Monitor) -> File:
    start, key = request["start"], request.get("solution", False)
    answer = puzzle_from(kind, start).solution if key else request.get("answer")
    style = Style(request.get("faces", "digits" if key else "pips"), key, request["labels"])
    name = request.get("id", kind.name).strip().lower() + ("-solution" if key else "")
    return render(kind.drawing(start, answer, style), name, request["format"])


def template(request: Json, monitor: Monitor) -> File:
    circles = KINDS["circles"]
    empty = load(circles.start_schema, {name: request[name] for name in ("set_size", "copies")})
    return render(circles.drawing(empty, None, Style()), "template", request["format"])


class Operation(NamedTuple):
    schema: type[Schema]
    run: Callable[[Json, Monitor], Any]  # gives JSON or a File

    def __call__(self, data: object, monitor: Monitor | None = None) -> Any:
        return self.run(load(self.schema, data), monitor or Monitor())


_FOR_EVERY_KIND: dict[str, tuple[type[requests.Request], Callable[[AnyKind, Json, Monitor], Any]]] = {
    "random": (requests.RandomRequest, random),
    "daily": (requests.DailyRequest, daily),
    "puzzles": (requests.PuzzlesRequest, puzzles),
    "puzzle": (requests.PuzzleRequest, puzzle),
    "solution": (requests.SolutionRequest, solution),
    "puzzle-picture": (requests.PuzzlePictureRequest, picture),
    "solve": (requests.SolveRequest, solve),
    "check": (requests.CheckRequest, check),
    "hint": (requests.HintRequest, hint),
    "picture": (requests.PictureRequest, picture),
}

# Stored jobs hold these names, so none may change.
OPERATIONS = {
    f"{kind.name}/{name}": Operation(requests.for_kind(request, kind), partial(run, kind))
    for kind in KINDS.values()
    for name, (request, run) in _FOR_EVERY_KIND.items()
} | {
    "circles/template": Operation(requests.TemplateRequest, template),
    "fives/score": Operation(FivesRecord, score),
    "books/book": Operation(BookRequest, make_book),
}
