"""The way of one request: from memory, on the spot, from the stock, or through a job."""

import datetime
import time
from contextlib import suppress

from flask import Request, Response

from dominolinks import operations
from dominolinks.core.errors import InvalidError
from dominolinks.core.rng import new_seed
from dominolinks.engine.batch import Monitor
from dominolinks.engine.kind import Json
from dominolinks.operations import OPERATIONS
from dominolinks.schema.fields import load
from service.http.answers import Memory, respond
from service.http.dispatch import Dispatcher, Preference
from service.http.reading import fields_of
from worker import defaults, stock
from worker.jobs import BusyError, Order
from worker.outcome import JSON, Outcome

MOST_QUICK_PUZZLES = 10
A_DAY = 24 * 3600

NEEDS_NO_WORKER = ("check", "picture", "template", "score")
DRAWS_A_SEED = ("random", "puzzles", "book")


class Desk:
    """Serves one operation."""

    def __init__(self, name: str, dispatcher: Dispatcher, memory: Memory, audience: str) -> None:
        self._name, self._operation = name, OPERATIONS[name]
        self._kind, self._verb = name.split("/")
        self._dispatcher, self._memory, self._audience = dispatcher, memory, audience

    def __call__(self, request: Request, **from_path: str) -> Response:
        if request.method == "POST" and self._verb in NEEDS_NO_WORKER:
            return respond(Outcome.of(self._operation(_with_path(fields_of(request), from_path))))
        wants_a_job = Preference.of(request).wants_a_job_at_once
        is_repeatable = request.method != "POST" and (self._verb != "random" or "seed" in request.args)
        today = operations.today() if self._verb == "daily" and "date" not in request.args else None
        key = request.path, request.query_string, today
        if is_repeatable and not wants_a_job and (known := self._memory.recall(key)):
            return known.respond(request, self._caching(today))

        sent = fields_of(request)
        fields = _with_path(sent, from_path) | ({"date": today.isoformat()} if today else {})
        loaded = load(self._operation.schema, fields)
        if self._verb in NEEDS_NO_WORKER or (self._verb == "puzzle-picture" and not loaded["solution"]):
            answer: Outcome | Response = Outcome.of(self._operation.run(loaded, Monitor()))
        elif not wants_a_job and self._is_in_stock(loaded) and (puzzle := self._from_stock(request)):
            answer = Outcome(JSON, puzzle)
        else:
            answer = self._dispatcher.run(request, self._order(fields, loaded), sent)
        if isinstance(answer, Response):
            return answer
        return (
            self._memory.keep(key, answer).respond(request, self._caching(today)) if is_repeatable else respond(answer)
        )

    def _caching(self, today: datetime.date | None) -> str:
        """The undated daily puzzle, which is that of `today`, lasts until midnight UTC."""
        midnight = today and datetime.datetime.combine(today, datetime.time(), datetime.UTC).timestamp() + A_DAY
        return f"{self._audience}, max-age={max(0, int(midnight - time.time())) if midnight else A_DAY}"

    def _order(self, fields: Json, loaded: Json) -> Order:
        if self._verb in DRAWS_A_SEED and "seed" not in loaded:
            fields = fields | {"seed": new_seed()}
        total = sum(section.count for section in loaded["sections"]) if self._verb == "book" else loaded.get("count", 1)
        is_bulk = self._verb == "book" or total > MOST_QUICK_PUZZLES or "max_clues" in loaded
        return Order(self._name, fields, defaults.BULK if is_bulk else defaults.QUICK, total)

    def _is_in_stock(self, loaded: Json) -> bool:
        is_plain = self._verb == "random" and "seed" not in loaded and not loaded["include_solution"]
        return is_plain and loaded["batch"].is_default

    def _from_stock(self, request: Request) -> bytes | None:
        puzzle, is_low = stock.take(self._dispatcher.jobs.redis, self._kind)
        if is_low:
            with suppress(BusyError):
                self._dispatcher.submit(request, Order(f"{self._kind}/stock", {}, defaults.BULK))
        return puzzle


def _with_path(sent: Json, from_path: dict[str, str]) -> Json:
    for name in from_path:
        if name in sent:
            raise InvalidError.at(f"/{name}", f"The path gives the {name}. Leave it out here.")
    return sent | from_path
