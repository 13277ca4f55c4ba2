"""Handing a request to the workers, and waiting for it as long as the client prefers."""

import hashlib
import json
import logging
import re
import threading
from dataclasses import dataclass
from typing import NamedTuple

from flask import Request, Response
from redis.exceptions import RedisError

from dominolinks.schema.base import Json
from dominolinks.schema.results import PLAIN
from service.http.problems import REQUEST_ID, HttpError
from service.http.responses import NO_STORE
from service.settings import MOST_WAITING, Settings
from worker.jobs import BusyError, Job, Jobs, Order, Status
from worker.outcome import JSON, Outcome, to_json

log = logging.getLogger(__name__)


class Preference(NamedTuple):
    """From the Prefer header (RFC 7240)."""

    respond_async: bool
    wait: int | None

    @classmethod
    def of(cls, request: Request) -> "Preference":
        header = request.environ.get("HTTP_PREFER", "").lower()
        wait = re.search(r'\bwait\s*=\s*"?([0-9]{1,9})', header) if header else None
        return cls("respond-async" in header, int(wait[1]) if wait else None)

    @property
    def wants_a_job_at_once(self) -> bool:
        return self.respond_async and not self.wait


def _path_of(job_id: str) -> str:
    return f"/v1/jobs/{job_id}"


@dataclass(frozen=True)
class Progress:
    done: int
    total: int


@dataclass(frozen=True)
class JobLinks:
    self: str
    result: str


@dataclass(frozen=True)
class JobResult:
    id: str
    status: Status
    progress: Progress
    links: JobLinks

    @classmethod
    def of(cls, job: Job) -> "JobResult":
        path = _path_of(job.id)
        return cls(job.id, job.status, Progress(job.done, job.total), JobLinks(path, f"{path}/result"))


def idempotency_key(request: Request) -> str:
    return request.headers.get("Idempotency-Key", "").strip() if request.method == "POST" else ""


class Dispatcher:
    def __init__(self, jobs: Jobs, settings: Settings) -> None:
        self.jobs, self.settings = jobs, settings
        self._waiting_room = threading.Semaphore(MOST_WAITING)

    def submit(self, request: Request, order: Order, idempotency: tuple[str, str] | None = None) -> str:
        request_id = request.environ[REQUEST_ID]
        job_id = self.jobs.submit(order._replace(request_id=request_id), self.settings.queue_limit, idempotency)
        log.info("job=%s request=%s %s queued", job_id, request_id, order.operation)
        return job_id

    def run(self, request: Request, order: Order, sent: Json) -> Outcome | Response:
        """The job's outcome, or the 202 that tells of it. `sent` is the request before a seed was drawn for it."""
        preference, idempotency = Preference.of(request), _idempotency(request, sent)
        if preference.wants_a_job_at_once:
            return self._accepted(self.submit(request, order, idempotency))
        if not self._waiting_room.acquire(blocking=False):
            raise BusyError("Too many requests are waiting. Try again shortly, or send Prefer: respond-async.")
        try:
            job_id = self.submit(request, order, idempotency)
            longest = self.settings.wait_seconds
            outcome = self._wait(job_id, longest if preference.wait is None else min(longest, preference.wait))
        finally:
            self._waiting_room.release()
        if outcome:
            if not idempotency:
                self.jobs.forget_soon(job_id)
            return outcome
        if preference.respond_async:
            return self._accepted(job_id)
        path = _path_of(job_id)
        raise HttpError("timeout", f"The job goes on. Follow it at {path}, and fetch {path}/result.", job=path)

    def _wait(self, job_id: str, seconds: int) -> Outcome | None:
        try:
            return self.jobs.outcome(job_id, seconds)
        except RedisError:
            path = _path_of(job_id)
            raise HttpError("busy", f"Redis is not answering. The job is kept: ask {path} shortly.", job=path) from None

    def _accepted(self, job_id: str) -> Response:
        job = JobResult.of(self.jobs.get(job_id))
        headers = {"Location": job.links.self, "Preference-Applied": "respond-async", "Cache-Control": NO_STORE}
        return Response(to_json(PLAIN.write(job)), 202, headers, content_type=JSON)


def _idempotency(request: Request, sent: Json) -> tuple[str, str] | None:
    """Keys are private to an API key, and to a seat in a game."""
    if not (key := idempotency_key(request)):
        return None
    owner = [request.headers.get(name) for name in ("X-API-Key", "Authorization")]
    return _digest([owner, key]), _digest([request.path, sent])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
