"""rq's worker, with its bookkeeping done once a second rather than for each job, and never fatal."""

import os
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from types import FrameType
from typing import Any

from redis.client import Pipeline
from redis.exceptions import OutOfMemoryError, ResponseError
from rq import Queue
from rq.exceptions import StopRequested
from rq.job import Job as RqJob
from rq.serializers import JSONSerializer
from rq.suspension import WORKERS_SUSPENDED
from rq.worker import BaseWorker

from worker import defaults, keys
from worker.connections import Redis
from worker.scripts import Script

BOOKKEEPING = 1  # seconds


class _Queue(Queue):
    @classmethod
    def dequeue_any(cls, queues: Iterable[Queue], timeout: int | None, connection: Redis, *_: Any, **__: Any) -> Any:
        """A plain pop, which a full Redis allows. Only the id is read, so no function that a job names is called."""
        [queue] = queues
        _key, rq_id = cls.lpop([queue.key], timeout, connection)
        return RqJob(rq_id.decode(), connection, JSONSerializer), queue


class LeanWorker(BaseWorker):
    queue_class = _Queue
    max_connection_wait_time = 1.0

    def __init__(self, redis: Redis, queue: str) -> None:
        # With this time to live, rq has an idle worker beat every two seconds.
        super().__init__([queue], connection=redis, serializer=JSONSerializer, worker_ttl=17, maintenance_interval=60)
        self.leave_at = float("inf")  # when a job in hand must be put back
        self._presence = [keys.staffed(queue), keys.staffed_on(socket.gethostname(), queue)]
        self._show_presence = Script(redis, "show_presence")
        self._is_busy, self._is_suspended, self._last_beat = False, False, float("-inf")

    @property
    def takes_more(self) -> bool:
        return not self._stop_requested and not self._is_suspended

    def attend(self, rq_id: str) -> None:
        """Sees this job through, and any that follow at once. It calls `heartbeat` meanwhile."""
        raise NotImplementedError

    def execute_job(self, job: RqJob, queue: Queue) -> None:
        self._is_busy = True
        self.attend(job.id)
        self._is_busy = False

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        if time.monotonic() < self._last_beat + BOOKKEEPING:
            return
        self._last_beat = time.monotonic()
        self._show_presence(self._presence)
        self._is_suspended = bool(self.connection.exists(WORKERS_SUSPENDED))
        if not self.connection.hexists(self.key, "birth"):  # it expired in an outage, or a failover lost it
            self.connection.delete(self.key)
            self.register_birth()
        with suppress(OutOfMemoryError):
            super().heartbeat(timeout)
            super().set_state("busy" if self._is_busy else "idle")

    def check_for_suspension(self, burst: bool) -> None:
        while self._is_suspended and not self._stop_requested:
            time.sleep(BOOKKEEPING)
            self.heartbeat()

    def set_state(self, state: str, pipeline: Pipeline | None = None) -> None:
        """The heartbeat writes it."""

    def register_birth(self) -> None:
        with suppress(ResponseError):  # a full Redis aborts the transaction
            super().register_birth()  # type: ignore[no-untyped-call]
            self.connection.sadd(Queue.redis_queues_keys, self.queues[0].key)

    def register_death(self) -> None:
        with suppress(ResponseError):
            super().register_death()  # type: ignore[no-untyped-call]

    def run_maintenance_tasks(self) -> None:
        with suppress(ResponseError):
            super().run_maintenance_tasks()  # type: ignore[no-untyped-call]

    def subscribe(self) -> None:
        """No commands by pub/sub: cancelling goes by the job's record, and forks are safer without threads."""

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        self._stop_requested = True
        self.leave_at = min(self.leave_at, time.monotonic() + defaults.GRACE)
        last_resort = threading.Timer(defaults.GRACE + 3, os._exit, [1])  # if Redis is gone too, goodbyes never end
        last_resort.daemon = True
        last_resort.start()
        if not self._is_busy:
            raise StopRequested
