"""An outcome as an HTTP response, the same for a waiting request and the result route."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Request, Response
from werkzeug.wsgi import ClosingIterator

from dominolinks.schema.results import PLAIN
from service.http.problems import problem_response
from worker.defaults import PIECE
from worker.outcome import PROBLEM, Outcome
from worker.parcel import Label, Parcel

NO_STORE = "no-store"


class _Ready(Response):
    """Its headers and its one piece of body are final, so it skips the tidying that is slow beside a cheap request."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return [] if environ["REQUEST_METHOD"] == "HEAD" else cast(list[bytes], self.response)


class Stream(ClosingIterator):
    """A body that is made as the client takes it."""


class _Streamed(Response):
    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return Stream([] if environ["REQUEST_METHOD"] == "HEAD" else self.iter_encoded(), self.close)


def respond(outcome: Outcome, caching: str = NO_STORE) -> Response:
    if error := outcome.error:
        return problem_response(error)
    return _described(_Ready, outcome.body, outcome, caching)


def respond_with_parcel(request: Request, parcel: Parcel) -> Response:
    """As it is stored, if the client takes that. A large one is never held whole."""
    label = parcel.label
    if label.media_type == PROBLEM:
        return respond(parcel.opened())
    stays_packed = label.encoding and request.accept_encodings[label.encoding]
    pieces, size = (parcel.pieces, label.stored_size) if stays_packed else (parcel.unpacked(), label.size)
    if size <= PIECE:
        response = _described(_Ready, b"".join(pieces), label, NO_STORE)
    else:
        response = _described(_Streamed, pieces, label, NO_STORE)
        response.content_length = size
    if label.encoding:
        response.vary.add("Accept-Encoding")
    if stays_packed:
        response.content_encoding = label.encoding
    return response


def _described(sort: type[Response], body: bytes | Iterable[bytes], about: Outcome | Label, caching: str) -> Response:
    headers = [("Cache-Control", caching)]
    if about.filename:
        headers.append(("Content-Disposition", f'inline; filename="{about.filename}"'))  # never a user's text
    if about.created:
        headers.append(("Location", about.created))
    return sort(body, 201 if about.created else 200, headers, content_type=about.media_type)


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
