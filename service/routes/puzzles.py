"""The routes for puzzles, pictures and books, written once for every kind."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from dominolinks.engine.kind import AnyKind, Json
from dominolinks.kinds import KINDS
from dominolinks.operations import OPERATIONS
from dominolinks.render.pictures import MEDIA_TYPES, PICTURE_FORMATS
from service.http.answers import Memory
from service.http.desk import NEEDS_NO_WORKER, Desk
from service.http.dispatch import Dispatcher
from service.http.route import Route
from service.routes import shapes
from worker.outcome import JSON


class _Entry(NamedTuple):
    method: str
    path: str  # under /v1/{kind}; one that ends in a dot is served in every picture format
    verb: str
    name: str
    summary: str


_FOR_EVERY_KIND = [
    _Entry("GET", "/random", "random", "get_random_{}", "A new puzzle"),
    _Entry("GET", "/daily", "daily", "get_daily_{}", "The puzzle of a day"),
    _Entry("POST", "/puzzles", "puzzles", "make_{}_puzzles", "A batch of puzzles, or puzzles from your own start"),
    _Entry("GET", "/puzzles/{id}", "puzzle", "get_{}_puzzle", "The puzzle that an id describes"),
    _Entry("GET", "/puzzles/{id}/solution", "solution", "get_{}_solution", "The solution, and the steps to it"),
    _Entry("POST", "/solve", "solve", "solve_{}", "Count and list the solutions of any start"),
    _Entry("POST", "/check", "check", "check_{}", "Judge an answer by the rules"),
    _Entry("POST", "/hint", "hint", "hint_{}", "The next step from an answer, or its first mistake"),
    _Entry("GET", "/puzzles/{id}/picture.", "puzzle-picture", "get_{}", "A picture of a puzzle or its solution"),
    _Entry("POST", "/picture.", "picture", "draw_{}", "A picture of any start, with an answer"),
]
_TEMPLATE = _Entry("GET", "/template.", "template", "get_{}_template", "The empty board")
_SCORE = _Entry("POST", "/score", "score", "score_{}", "The total and the points of each play in a record")
_BOOK = _Entry("POST", "", "book", "make_book", "A book or a worksheet")


def routes(dispatcher: Dispatcher, audience: str) -> Iterator[Route]:
    """`audience` says who may cache: public, or private."""
    memory = Memory()

    def serve(tag: str, entry: _Entry, gives: Json, example: Callable[[], Json]) -> Iterator[Route]:
        operation = f"{tag}/{entry.verb}"
        desk = Desk(operation, dispatcher, memory, audience)
        for format_ in PICTURE_FORMATS if entry.path.endswith(".") else [""]:
            yield Route(
                entry.method,
                f"/v1/{tag}{entry.path}{format_}",
                f"{entry.name.format(tag)}_{format_}".rstrip("_"),
                entry.summary,
                partial(desk, format=format_) if format_ else desk,
                {MEDIA_TYPES[format_]: shapes.BYTES} if format_ else gives,
                tag,
                OPERATIONS[operation].schema,
                hidden=("format",) * bool(format_) + ("id",) * ("{id}" in entry.path),
                is_job=entry.verb not in NEEDS_NO_WORKER,
                example=example,
            )

    for kind in KINDS.values():
        gives = shapes.of_kind(kind)
        for entry in _FOR_EVERY_KIND:
            yield from serve(kind.name, entry, {JSON: gives.get(entry.verb)}, partial(_example, kind, entry.verb))
    yield from serve("circles", _TEMPLATE, {}, lambda: {"set_size": 6})
    yield from serve("fives", _SCORE, {JSON: shapes.SCORE}, lambda: {"moves": "41 13@41 36@13 44@41"})
    files = {MEDIA_TYPES[format_]: shapes.BYTES for format_ in ("pdf", "zip")}
    sections = [{"kind": "circles", "title": "Warm-up", "count": 4, "difficulty": "easy"}]
    yield from serve("books", _BOOK, files, lambda: {"title": "Domino Circles", "seed": "vol-1", "sections": sections})


@cache
def _example_puzzle(kind: AnyKind) -> Json:
    puzzle: Json = OPERATIONS[f"{kind.name}/random"]({"seed": "example", "include_solution": True})
    return puzzle


def _example(kind: AnyKind, operation: str) -> Json:
    puzzle = _example_puzzle(kind)
    examples: dict[str, Json] = {
        "random": {"seed": "example"},
        "daily": {"date": "2027-01-01"},
        "puzzles": {"seed": "example", "count": 2, "difficulty": "easy"},
        "solve": {"start": puzzle["start"]},
        "check": {"id": puzzle["id"], "answer": puzzle["solution"]},
        "picture": {"start": puzzle["start"], "answer": puzzle["solution"]},
    }
    return examples.get(operation, {"id": puzzle["id"]})
