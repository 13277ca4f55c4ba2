"""The public functions. Each is one route of the HTTP API, without the server."""

from typing import Any

from dominolinks import operations
from dominolinks.core.errors import InvalidError
from dominolinks.engine.kind import Json
from dominolinks.kinds import KINDS, read_any_id
from dominolinks.text.words import either, quoted


def _run(kind: str, operation: str, fields: Json) -> Any:
    if kind not in KINDS:
        raise InvalidError.at("/kind", f"Use {either(KINDS)}, not {quoted(kind)}.")
    return operations.OPERATIONS[f"{kind}/{operation}"](fields)


def _json(kind: str, operation: str, fields: Json) -> Json:
    answer: Json = _run(kind, operation, fields)
    return answer


def list_kinds() -> Json:
    """What can be made."""
    return operations.kinds()


def make_puzzles(kind: str, **fields: Any) -> Json:
    """Verified puzzles. Takes the kind's options, `seed`, `count`, `start` and `exclude`."""
    return _json(kind, "puzzles", fields)


def daily_puzzle(kind: str, **fields: Any) -> Json:
    """Takes the kind's options, `date` and `seed`."""
    return _json(kind, "daily", fields)


def get_puzzle(id: str, *, include_solution: bool = False) -> Json:
    return _json(read_any_id(id)[0].name, "puzzle", {"id": id, "include_solution": include_solution})


def get_solution(id: str) -> Json:
    """The solution, and the steps that lead to it."""
    return _json(read_any_id(id)[0].name, "solution", {"id": id})


def solve(kind: str, **fields: Any) -> Json:
    """Count and list solutions. Takes `id` or `start`, and `limit`."""
    return _json(kind, "solve", fields)


def check(kind: str, **fields: Any) -> Json:
    """Takes `id` or `start`, and `answer`."""
    return _json(kind, "check", fields)


def hint(kind: str, **fields: Any) -> Json:
    """Takes `id` or `start`, and the `answer` so far."""
    return _json(kind, "hint", fields)


def draw(kind: str, **fields: Any) -> bytes:
    """A picture. Takes `id` or `start`, `answer`, `faces` and `format`; or an `id` with `solution=True`."""
    return bytes(_run(kind, "puzzle-picture" if "solution" in fields else "picture", fields).content)


def score(moves: Any, **fields: Any) -> Json:
    """Replay a record of Fives. Takes `players` and `spinners`."""
    return _json("fives", "score", {"moves": moves, **fields})


def make_book(**fields: Any) -> bytes:
    """The PDF, or the zip. Takes `sections` and the other fields of a book."""
    return bytes(operations.OPERATIONS["books/book"](fields).content)
