"""The one function that jobs run. rq stores its import path, so it may never move."""

import json
import logging
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from redis.exceptions import OutOfMemoryError
from rq import get_current_job

from dominolinks.core.errors import DominoLinksError, VerificationError
from dominolinks.engine.generator import FIRST_GENERATOR
from dominolinks.engine.monitor import Monitor
from dominolinks.kinds import GAMES, KINDS
from dominolinks.operations import OPERATIONS
from dominolinks.operations.operation import AnyOperation
from dominolinks.schema.base import Json
from worker import games, stock, totals
from worker.connections import Redis
from worker.jobs import BusyError, Job, Jobs
from worker.outcome import Outcome

REPORT_EVERY = 0.2  # seconds

log = logging.getLogger(__name__)


class _JobMonitor(Monitor):
    def __init__(self, jobs: Jobs, job: Job) -> None:
        self._jobs, self._job, self._reported = jobs, job, time.monotonic()
        self.rejections = Counter[str]()

    def progress(self, done: int, total: int) -> None:
        if time.monotonic() - self._reported > REPORT_EVERY and total == self._job.total > 1:
            self._jobs.report(self._job, done, total)
            self._reported = time.monotonic()

    def rejected(self, kind: str) -> None:
        self.rejections[kind] += 1


def _operate(operation: AnyOperation, redis: Redis, payload: Json, monitor: Monitor) -> Outcome:
    return Outcome.of(operation.answer(operation.load(payload), monitor))


def _refill(kind: str, redis: Redis, payload: Json, monitor: Monitor) -> Outcome:
    return Outcome.of({"stocked": stock.Stock(kind, payload.get("generator", FIRST_GENERATOR)).refill(redis, monitor)})


def _play(
    order: type[games.Dealing | games.Moving], kind: str, redis: Redis, payload: Json, monitor: Monitor
) -> Outcome:
    return order(**payload).perform(redis, kind)


Task: TypeAlias = Callable[[Redis, Json, Monitor], Outcome]

_REFILLS: dict[str, Task] = {f"{kind}/stock": partial(_refill, kind) for kind in KINDS}
_TASKS: dict[str, Task] = {
    **{name: partial(_operate, operation) for name, operation in OPERATIONS.items()},
    **{f"{kind}/new-game": partial(_play, games.Dealing, kind) for kind in GAMES},
    **{f"{kind}/move": partial(_play, games.Moving, kind) for kind in GAMES},
    **_REFILLS,
}


def run(job_id: str) -> None:
    carrier = get_current_job()
    assert carrier
    jobs = Jobs(carrier.connection)
    job = jobs.find(job_id)
    payload = jobs.start(job) if job else None
    if not job or payload is None:
        return
    monitor, began = _JobMonitor(jobs, job), time.monotonic()
    result = _result(jobs, job, payload, monitor)
    seconds = time.monotonic() - began
    if job.operation in _TASKS:
        totals.record(jobs.redis, job.operation, seconds, monitor.rejections, isinstance(result, VerificationError))
    ending = result.code if isinstance(result, DominoLinksError) else "done"
    log.info("job=%s request=%s %s %s in %.3f s", job.id, job.request_id, job.operation, ending, seconds)
    jobs.finish(job, Outcome.of(result) if isinstance(result, DominoLinksError) else result)
    if job.operation in _REFILLS:
        jobs.forget_soon(job.id)  # nobody asks after it


def _result(jobs: Jobs, job: Job, payload: bytes, monitor: Monitor) -> Outcome | DominoLinksError:
    try:
        job.require_known_format()
        if not payload or job.operation not in _TASKS:
            raise DominoLinksError("The record of this job does not say what to do. Send the request again.")
        return _TASKS[job.operation](jobs.redis, json.loads(payload), monitor)
    except DominoLinksError as error:
        if isinstance(error, VerificationError):
            log.error("job=%s request=%s %s", job.id, job.request_id, error.detail)
        return error
    except OutOfMemoryError:
        return BusyError("Redis is full. Try again shortly.")
    except Exception:
        log.exception("job=%s request=%s failed", job.id, job.request_id)
        return DominoLinksError(f"The job failed on a fault of ours. Please report request {job.request_id}.")
