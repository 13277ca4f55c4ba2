"""An outcome as an HTTP response, the same for a waiting request and the result route; and a memory of them."""

import hashlib
import json
import threading
from collections.abc import Hashable, Iterable
from typing import NamedTuple, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from cachetools import LRUCache
from flask import Request, Response

from service.http.problems import problem_response
from worker.outcome import Outcome

NO_STORE = "no-store"
MEMORY_BYTES = 32 << 20


class _Ready(Response):
    """Its headers and its one piece of body are final, so it skips the tidying that is slow beside a cheap request."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return [] if environ["REQUEST_METHOD"] == "HEAD" else cast(list[bytes], self.response)


def respond(outcome: Outcome, caching: str = NO_STORE) -> Response:
    if outcome.is_problem:
        return problem_response(json.loads(outcome.body))
    headers = [("Cache-Control", caching)]
    if outcome.filename:
        headers.append(("Content-Disposition", f'inline; filename="{outcome.filename}"'))  # never a user's text
    if outcome.created:
        headers.append(("Location", outcome.created))
    return _Ready(outcome.body, 201 if outcome.created else 200, headers, content_type=outcome.media_type)


class Tagged(NamedTuple):
    outcome: Outcome
    etag: str

    @classmethod
    def of(cls, outcome: Outcome) -> "Tagged":
        return cls(outcome, f'"{hashlib.blake2b(outcome.body, digest_size=12).hexdigest()}"')

    def respond(self, request: Request, caching: str) -> Response:
        held = request.environ.get("HTTP_IF_NONE_MATCH", "")
        if not self.outcome.is_problem and (self.etag in held or held == "*"):
            return Response(status=304, headers={"ETag": self.etag, "Cache-Control": caching})
        response = respond(self.outcome, caching)
        if not self.outcome.is_problem:
            response.headers.add("ETag", self.etag)
        return response


class Memory:
    """The latest answers to GETs that always give the same, so that a puzzle is verified once."""

    def __init__(self) -> None:
        self._answers: LRUCache[Hashable, Tagged] = LRUCache(
            MEMORY_BYTES, lambda tagged: len(tagged.outcome.body) + 2000
        )
        self._lock = threading.Lock()

    def recall(self, key: Hashable) -> Tagged | None:
        with self._lock:
            return self._answers.get(key)

    def keep(self, key: Hashable, outcome: Outcome) -> Tagged:
        tagged = Tagged.of(outcome)
        if not outcome.is_problem or json.loads(outcome.body)["code"] in ("no-solution", "not-unique", "unavailable"):
            with self._lock:
                self._answers[key] = tagged
        return tagged
