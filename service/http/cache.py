"""The latest answers to GETs that always give the same, so that a puzzle is verified once."""

import datetime
import threading
from typing import NamedTuple

from cachetools import LRUCache
from flask import Request, Response

from service.http.responses import Tagged

LARGEST = 32 << 20  # bytes
OVERHEAD = 2000  # bytes an answer, for its key and objects
A_DAY = 24 * 3600
LASTING_PROBLEMS = ("no-solution", "not-unique", "unavailable")


class Cached(NamedTuple):
    answer: Tagged
    expires: datetime.datetime | None

    @property
    def seconds_left(self) -> float:
        return (self.expires - datetime.datetime.now(datetime.UTC)).total_seconds() if self.expires else A_DAY

    def respond(self, request: Request, audience: str) -> Response:
        return self.answer.respond(request, f"{audience}, max-age={max(0, int(self.seconds_left))}")


class AnswerCache:
    """Keyed by the whole address, which names the generator unless that is the first."""

    def __init__(self) -> None:
        self._answers = LRUCache[tuple[str, bytes], Cached](
            LARGEST, lambda cached: len(cached.answer.outcome.body) + OVERHEAD
        )
        self._lock = threading.Lock()

    def get(self, request: Request) -> Cached | None:
        with self._lock:
            cached = self._answers.get((request.path, request.query_string))
        return cached if cached and cached.seconds_left > 0 else None

    def keep(self, request: Request, cached: Cached) -> None:
        error = cached.answer.outcome.error
        if not error or error.code in LASTING_PROBLEMS:
            with self._lock:
                self._answers[request.path, request.query_string] = cached
