"""What every answer gets, errors too: a request id, leave for cross-origin use, and a count."""

import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.http.metrics import Metrics
from service.http.problems import REQUEST_ID
from service.http.responses import Stream

ROUTE = "dominolinks.route"  # in the WSGI environment
HEEDS_PREFER = "dominolinks.heeds_prefer"  # likewise

_FIT_TO_LOG = re.compile(r"[A-Za-z0-9_.:=-]{1,100}")
_ALWAYS = [
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "Location, Retry-After, ETag, X-Request-ID, Preference-Applied, Content-Disposition",
    ),
    ("X-Content-Type-Options", "nosniff"),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Prefer, X-API-Key, X-Request-ID, *",
    ),
    ("Access-Control-Max-Age", "86400"),
]


def enveloped(app: WSGIApplication, metrics: Metrics) -> WSGIApplication:
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, method, offered = time.perf_counter(), environ["REQUEST_METHOD"], environ.get("HTTP_X_REQUEST_ID")
        is_usable = offered and _FIT_TO_LOG.fullmatch(offered)
        request_id = environ[REQUEST_ID] = str(offered) if is_usable else f"{random.getrandbits(64):016x}"

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            metrics.observe(environ.get(ROUTE, "other"), method, status[:3], time.perf_counter() - began)
            preflight = _PREFLIGHT if method == "OPTIONS" else ()
            vary = [("Vary", "Prefer")] if environ.get(HEEDS_PREFER) else []
            return start_response(status, [*headers, *_ALWAYS, *preflight, *vary, ("X-Request-ID", request_id)], error)

        body = app(environ, start)
        if isinstance(body, Stream):
            return body
        try:
            return list(body)  # which the server sends in one piece, and faster
        finally:
            getattr(body, "close", bool)()

    return application
