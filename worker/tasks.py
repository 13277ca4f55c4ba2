"""What each job does."""

import json
import logging
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from redis.exceptions import OutOfMemoryError

from dominolinks.core.errors import DominoLinksError, VerificationError
from dominolinks.engine.generator import FIRST_GENERATOR
from dominolinks.engine.monitor import Monitor
from dominolinks.kinds import GAMES, KINDS
from dominolinks.operations import OPERATIONS
from dominolinks.operations.operation import AnyOperation
from dominolinks.schema.base import Json
from worker import games, stock, totals
from worker.connections import Redis
from worker.jobs import BusyError, Ending
from worker.outcome import Outcome
from worker.parcel import Parcel
from worker.records import Job

REPORT_EVERY = 0.2  # seconds

log = logging.getLogger(__name__)


class _JobMonitor(Monitor):
    def __init__(self, job: Job, report: Callable[[int], None]) -> None:
        self._job, self._report, self._reported = job, report, time.monotonic()
        self.rejections = Counter[str]()

    def progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._reported > REPORT_EVERY and total == self._job.total > 1:
            self._report(done)
            self._reported = time.monotonic()

    def rejected(self, kind: str) -> None:
        self.rejections[kind] += 1


def _operate(operation: AnyOperation, redis: Redis, payload: Json, monitor: Monitor) -> Outcome:
    return Outcome.of(operation.answer(operation.load(payload), monitor))


def _refill(kind: str, redis: Redis, payload: Json, monitor: Monitor) -> Outcome:
    return Outcome.of({"stocked": stock.Stock(kind, payload.get("generator", FIRST_GENERATOR)).refill(redis, monitor)})


def _unseen(kind: str, redis: Redis, payload: Json, monitor: Monitor) -> Outcome:
    return Outcome.of(stock.Stock(kind, payload["generator"]).unseen(redis, monitor))


def _play(
    order: type[games.Dealing | games.Moving], kind: str, redis: Redis, payload: Json, monitor: Monitor
) -> Outcome:
    return order(**payload).perform(redis, kind)


Task: TypeAlias = Callable[[Redis, Json, Monitor], Outcome]

_TASKS: dict[str, Task] = {
    **{name: partial(_operate, operation) for name, operation in OPERATIONS.items()},
    **{f"{kind}/new-game": partial(_play, games.Dealing, kind) for kind in GAMES},
    **{f"{kind}/move": partial(_play, games.Moving, kind) for kind in GAMES},
    **{f"{kind}/undo": partial(_play, games.Undoing, kind) for kind, game in GAMES.items() if game.allows_undo},
    **{f"{kind}/stock": partial(_refill, kind) for kind in KINDS},
    **{f"{kind}/unseen": partial(_unseen, kind) for kind in KINDS},
}


def run(redis: Redis, job: Job, payload: bytes, report: Callable[[int], None]) -> Ending:
    """`report` is told how many are done."""
    monitor, began = _JobMonitor(job, report), time.monotonic()
    result = _result(redis, job, payload, monitor)
    seconds = time.monotonic() - began
    if isinstance(result, DominoLinksError):
        ending = Ending.of(result)
    else:  # during an upgrade, the API that waits for a job of format 1 can read no other
        ending = Ending(Parcel.plain(result) if job.format == 1 else Parcel.packed(result))
    log.info("job=%s request=%s %s %s in %.3f s", job.id, job.request_id, job.operation, ending.code or "done", seconds)
    if job.operation not in _TASKS:
        return ending
    failed_verification = isinstance(result, VerificationError)
    return ending._replace(totals=totals.of_run(job.operation, seconds, monitor.rejections, failed_verification))


def _result(redis: Redis, job: Job, payload: bytes, monitor: Monitor) -> Outcome | DominoLinksError:
    try:
        job.require_known_format()
        if not payload or job.operation not in _TASKS:
            raise DominoLinksError("The record of this job does not say what to do. Send the request again.")
        return _TASKS[job.operation](redis, json.loads(payload), monitor)
    except DominoLinksError as error:
        if isinstance(error, VerificationError):
            log.error("job=%s request=%s %s", job.id, job.request_id, error.detail)
        return error
    except OutOfMemoryError:
        return BusyError("Redis is full. Try again shortly.")
    except Exception:
        log.exception("job=%s request=%s failed", job.id, job.request_id)
        return DominoLinksError(f"The job failed on a fault of ours. Please report request {job.request_id}.")
