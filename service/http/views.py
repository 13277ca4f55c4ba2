"""The way of one request: from the cache, on the spot, from the stock, or through a job."""

import datetime
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import flask
from flask import Response
from redis.exceptions import OutOfMemoryError

from dominolinks.core.errors import InvalidError
from dominolinks.operations import OPERATIONS
from dominolinks.operations.operation import Request
from dominolinks.operations.restating import load_to_store
from dominolinks.schema.base import Json
from service.http.cache import AnswerCache, Cached
from service.http.dispatch import Dispatcher, Preference
from service.http.reading import fields_of
from service.http.responses import Tagged, respond
from service.http.threads import require_thread
from service.settings import SMALL_BODY
from worker import defaults
from worker.jobs import BusyError
from worker.outcome import JSON, Outcome
from worker.records import Order
from worker.stock import Stock


class _Search(NamedTuple):
    """All that is kept of a request while it waits: loaded, 20,000 ids take tens of megabytes."""

    order: Order
    idempotency: tuple[str, str] | None
    stock: Stock | None
    is_repeatable: bool
    expires: datetime.datetime | None


class OperationView:
    """Serves one operation, by what its requests declare."""

    def __init__(self, name: str, dispatcher: Dispatcher, cache: AnswerCache) -> None:
        self._name, self._operation = name, OPERATIONS[name]
        self._dispatcher, self._cache = dispatcher, cache

    def __call__(self, http: flask.Request, **from_path: str) -> Response:
        may_cache, wants_a_job = http.method != "POST", Preference.of(http).wants_a_job_at_once
        if may_cache and not wants_a_job and (cached := self._cache.get(http)):
            return cached.respond(http, self._dispatcher.settings.audience)
        if self._operation.request_type.may_search:
            require_thread(http.environ)

        read, heavy_work = partial(self._read, http, from_path), self._dispatcher.heavy_work
        asked = heavy_work.do(http, read) if _size(http) > SMALL_BODY else read()
        if isinstance(asked, Request):
            answer = partial(self._operation.answer, asked)
            outcome = Outcome.of(heavy_work.do(http, answer) if asked.is_heavy else answer())
            return self._keep(http, outcome, asked.expires) if may_cache and asked.is_repeatable else respond(outcome)
        if asked.stock and not wants_a_job and (puzzle := self._from_stock(http, asked.stock)):
            return respond(Outcome(JSON, puzzle))
        run = partial(self._dispatcher.run, http, asked.order, asked.idempotency)
        if may_cache and asked.is_repeatable:
            return run(lambda _, parcel: self._keep(http, parcel.opened(), asked.expires))
        return run()

    def _read(self, http: flask.Request, from_path: dict[str, str]) -> Request | _Search:
        sent = fields_of(http, self._operation.schema)
        request, restated = load_to_store(self._operation.schema, _with_path(sent, from_path))
        assert isinstance(request, Request)
        if not request.searches:
            return request
        stock = Stock(*request.stock) if request.stock else None
        if stock:
            order = stock.order_of_one()
        else:
            queue = defaults.BULK if request.is_long else defaults.QUICK
            order = Order(self._name, {**restated(), **request.pinned()}, queue, request.total)
        return _Search(order, self._dispatcher.idempotency(http, sent), stock, request.is_repeatable, request.expires)

    def _keep(self, http: flask.Request, outcome: Outcome, expires: datetime.datetime | None) -> Response:
        cached = Cached(Tagged.of(outcome), expires)
        self._cache.keep(http, cached)
        return cached.respond(http, self._dispatcher.settings.audience)

    def _from_stock(self, http: flask.Request, stock: Stock) -> bytes | None:
        redis = self._dispatcher.jobs.redis
        puzzle, left = stock.take(redis)
        with suppress(BusyError, OutOfMemoryError):
            if left < defaults.STOCK_BATCH and stock.claim_refill(redis):
                self._dispatcher.submit(http, stock.order_of_refill())
        return puzzle


def _size(http: flask.Request) -> int:
    return int(http.environ.get("CONTENT_LENGTH") or 0) + len(http.query_string)


def _with_path(sent: Json, from_path: dict[str, str]) -> Json:
    for name in from_path:
        if name in sent:
            raise InvalidError.at(f"/{name}", f"The path gives the {name}. Leave it out here.")
    return sent | from_path
