"""The way of one request: from the cache, on the spot, from the stock, or through a job."""

from contextlib import suppress

import flask
from flask import Response

from dominolinks.core.errors import InvalidError
from dominolinks.operations import OPERATIONS
from dominolinks.operations.operation import Request
from dominolinks.schema.base import Json
from service.http.cache import AnswerCache, Cached
from service.http.dispatch import Dispatcher, Preference
from service.http.reading import fields_of
from service.http.responses import Tagged, respond
from worker import defaults, stock
from worker.jobs import BusyError, Order
from worker.outcome import JSON, Outcome


class OperationView:
    """Serves one operation, by what its requests declare."""

    def __init__(self, name: str, dispatcher: Dispatcher, cache: AnswerCache) -> None:
        self._name, self._operation = name, OPERATIONS[name]
        self._dispatcher, self._cache = dispatcher, cache

    def __call__(self, http: flask.Request, **from_path: str) -> Response:
        audience = self._dispatcher.settings.audience
        may_cache, wants_a_job = http.method != "POST", Preference.of(http).wants_a_job_at_once
        if may_cache and not wants_a_job and (cached := self._cache.get(http)):
            return cached.respond(http, audience)

        sent = fields_of(http, self._operation.schema)
        fields = _with_path(sent, from_path)
        request: Request = self._operation.load(fields)
        if not request.searches:
            answer: Outcome | Response = Outcome.of(self._operation.answer(request))
        elif request.stock and not wants_a_job and (puzzle := self._from_stock(http, stock.Stock(*request.stock))):
            answer = Outcome(JSON, puzzle)
        else:
            queue = defaults.BULK if request.is_long else defaults.QUICK
            order = Order(self._name, {**fields, **request.pinned()}, queue, request.total)
            answer = self._dispatcher.run(http, order, sent)

        if isinstance(answer, Response):
            return answer
        if not may_cache or not request.is_repeatable:
            return respond(answer)
        cached = Cached(Tagged.of(answer), request.expires)
        self._cache.keep(http, cached)
        return cached.respond(http, audience)

    def _from_stock(self, http: flask.Request, stocked: stock.Stock) -> bytes | None:
        puzzle, is_low = stocked.take(self._dispatcher.jobs.redis)
        if is_low:
            with suppress(BusyError):
                self._dispatcher.submit(http, stocked.order())
        return puzzle


def _with_path(sent: Json, from_path: dict[str, str]) -> Json:
    for name in from_path:
        if name in sent:
            raise InvalidError.at(f"/{name}", f"The path gives the {name}. Leave it out here.")
    return sent | from_path
