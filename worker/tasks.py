"""The one function that jobs run. rq stores its import path, so it may never move."""

import logging
import time
from collections import Counter
from typing import Any

from redis.exceptions import OutOfMemoryError
from rq import get_current_job

from dominolinks.core.errors import DominoLinksError, VerificationError
from dominolinks.engine.batch import Monitor
from dominolinks.engine.kind import Json
from dominolinks.operations import OPERATIONS
from worker import games, stock, totals
from worker.jobs import FORMAT, BusyError, Job, Jobs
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


def perform(redis: Any, operation: str, payload: Json, monitor: Monitor) -> object:
    match operation.split("/"):
        case [kind, "new-game"]:
            return games.create(redis, kind, payload)
        case [kind, "move"]:
            return games.move(redis, kind, payload)
        case [kind, "stock"]:
            return stock.refill(redis, kind, monitor)
    return OPERATIONS[operation](payload, monitor)


def run(job_id: str) -> None:
    carrier = get_current_job()
    assert carrier
    jobs = Jobs(carrier.connection)
    job = jobs.find(job_id)
    payload = job and jobs.start(job)
    if not job or payload is None:
        return
    monitor, began = _JobMonitor(jobs, job), time.monotonic()
    result = _result(jobs, job, payload, monitor)
    seconds = time.monotonic() - began
    totals.record(jobs.redis, job.operation, seconds, monitor.rejections, isinstance(result, VerificationError))
    ending = result.code if isinstance(result, DominoLinksError) else "done"
    log.info("job=%s request=%s %s %s in %.3f s", job.id, job.request_id, job.operation, ending, seconds)
    jobs.finish(job, Outcome.of(result))
    if job.operation.endswith("/stock"):
        jobs.forget_soon(job.id)  # nobody asks after it


def _result(jobs: Jobs, job: Job, payload: Json, monitor: Monitor) -> object:
    if job.format != FORMAT:
        return DominoLinksError(f"This worker cannot read jobs of format {job.format}. Upgrade the workers first.")
    try:
        return perform(jobs.redis, job.operation, payload, monitor)
    except DominoLinksError as error:
        if isinstance(error, VerificationError):
            log.error("job=%s request=%s %s", job.id, job.request_id, error.detail)
        return error
    except OutOfMemoryError:
        return BusyError("Redis is full. Try again shortly.")
    except Exception:
        log.exception("job=%s request=%s failed", job.id, job.request_id)
        return DominoLinksError(f"The job failed on a fault of ours. Please report request {job.request_id}.")
