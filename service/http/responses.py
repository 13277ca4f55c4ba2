"""An outcome as an HTTP response, the same for a waiting request and the result route."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Request, Response

from dominolinks.schema.results import PLAIN
from service.http.problems import problem_response
from worker.outcome import PROBLEM, Outcome

NO_STORE = "no-store"


class _Ready(Response):
    """Its headers and its one piece of body are final, so it skips the tidying that is slow beside a cheap request."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return [] if environ["REQUEST_METHOD"] == "HEAD" else cast(list[bytes], self.response)


def respond(outcome: Outcome, caching: str = NO_STORE) -> Response:
    if error := outcome.error:
        return problem_response(error)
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
        if self.outcome.media_type == PROBLEM:
            return respond(self.outcome)
        held = request.environ.get("HTTP_IF_NONE_MATCH", "")
        if self.etag in held or held == "*":
            return Response(status=304, headers={"ETag": self.etag, "Cache-Control": caching})
        response = respond(self.outcome, caching)
        response.headers.add("ETag", self.etag)
        return response


def respond_with(result: object) -> Response:
    return respond(Outcome.of(PLAIN.write(result)))
