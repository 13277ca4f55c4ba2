"""What an operation came to, in a form that can be stored: a value, a file or a problem."""

import json
from typing import NamedTuple

from dominolinks.core.errors import DominoLinksError
from dominolinks.engine.kind import Json
from dominolinks.render.pictures import File

JSON, PROBLEM = "application/json", "application/problem+json"

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def problem_of(error: DominoLinksError) -> Json:
    errors = {"errors": [fault._asdict() for fault in error.errors]} if error.errors else {}
    return {"code": error.code, "detail": error.detail} | errors


class Outcome(NamedTuple):
    media_type: str
    body: bytes
    filename: str = ""
    created: str = ""  # the path of what it made

    @classmethod
    def of(cls, result: object) -> "Outcome":
        if isinstance(result, Outcome):
            return result
        if isinstance(result, File):
            return cls(result.media_type, result.content, result.name)
        if isinstance(result, DominoLinksError):
            return cls(PROBLEM, to_json(problem_of(result)).encode())
        return cls(JSON, to_json(result).encode())

    @property
    def is_problem(self) -> bool:
        return self.media_type == PROBLEM
