"""Every error, from any layer, as problem JSON (RFC 9457)."""

import logging
from typing import NamedTuple

from flask import Flask, Response, request
from redis.exceptions import OutOfMemoryError, RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from dominolinks.core.errors import DominoLinksError
from dominolinks.engine.kind import Json
from dominolinks.text.words import either
from worker.outcome import PROBLEM, problem_of, to_json

REQUEST_ID = "dominolinks.request_id"  # in the WSGI environment
RETRY_AFTER = "2"

log = logging.getLogger(__name__)


class Problem(NamedTuple):
    status: int
    title: str


PROBLEMS = {
    "malformed": Problem(400, "The request cannot be read"),
    "unauthorized": Problem(401, "A key or token is missing or wrong"),
    "not-found": Problem(404, "There is no such thing"),
    "method-not-allowed": Problem(405, "This route does not take that method"),
    "conflict": Problem(409, "The game has moved on"),
    "not-ready": Problem(409, "The job has not finished"),
    "cancelled": Problem(409, "The job was cancelled"),
    "too-large": Problem(413, "The body is too large"),
    "invalid": Problem(422, "The request is not valid"),
    "no-solution": Problem(422, "The start has no solution"),
    "not-unique": Problem(422, "The start has more than one solution"),
    "unavailable": Problem(422, "No such puzzle is available"),
    "too-hard": Problem(422, "The search ran past its budget"),
    "rate-limited": Problem(429, "Too many requests"),
    "internal": Problem(500, "Something went wrong on the server"),
    "busy": Problem(503, "The service cannot take this now"),
    "timeout": Problem(504, "The job is still running"),
}


class HttpError(Exception):
    """A problem that only HTTP has."""

    def __init__(self, code: str, detail: str, headers: dict[str, str] | None = None, **members: object) -> None:
        super().__init__(detail)
        self.problem: Json = {"code": code, "detail": detail, **members}
        self.headers = headers or {}


def problem_response(problem: Json, headers: dict[str, str] | None = None) -> Response:
    status, title = PROBLEMS[problem["code"]]
    body = {"type": f"/problems/{problem['code']}", "title": title, "status": status} | problem
    usual = {"Cache-Control": "no-store"} | ({"Retry-After": RETRY_AFTER} if status in (429, 503, 504) else {})
    return Response(to_json(body), status, usual | (headers or {}), content_type=PROBLEM)


def _handle(error: Exception) -> Response:
    if isinstance(error, HttpError):
        return problem_response(error.problem, error.headers)
    if isinstance(error, DominoLinksError):
        return problem_response(problem_of(error))
    if isinstance(error, RedisError):
        log.warning("request=%s Redis: %s", request.environ[REQUEST_ID], error)
        state = "full" if isinstance(error, OutOfMemoryError) or "OOM" in str(error) else "not answering"
        return problem_response({"code": "busy", "detail": f"Redis is {state}. Try again shortly."})
    if isinstance(error, MethodNotAllowed):
        methods = sorted(error.valid_methods or ())
        detail = f"Use {either(method for method in methods if method not in ('HEAD', 'OPTIONS'))} here."
        return problem_response({"code": "method-not-allowed", "detail": detail}, {"Allow": ", ".join(methods)})
    if isinstance(error, HTTPException) and error.code == 404:
        return problem_response({"code": "not-found", "detail": "There is no such route. /docs lists them all."})
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return problem_response({"code": "malformed", "detail": error.description})
    request_id = request.environ[REQUEST_ID]
    log.error("request=%s failed", request_id, exc_info=error)
    return problem_response(
        {"code": "internal", "detail": f"This is a fault of ours. Please report request {request_id}."}
    )


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Exception, _handle)
