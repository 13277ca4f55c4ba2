"""One rq worker on one queue: `python -m worker.process QUEUE`.

It forks for each job, because only a process can be stopped wherever it is, inside C code too.
"""

import gc
import logging
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from types import FrameType

from redis.client import Pipeline
from rq import Queue, Worker
from rq.exceptions import DeserializationError, StopRequested
from rq.executions import Execution
from rq.job import Job as RqJob
from rq.serializers import JSONSerializer

from dominolinks import make_puzzles
from dominolinks.core.errors import TooHardError
from dominolinks.kinds import KINDS
from dominolinks.render import typeset
from worker import connections, defaults, keys, logs, tasks  # noqa: F401 - tasks is loaded once, before the forks
from worker.jobs import TASK, Jobs
from worker.outcome import Outcome
from worker.supervisor import die_with_parent

JOB_SECONDS_SETTING = "DOMINOLINKS_JOB_SECONDS"

log = logging.getLogger("worker.process")


class LeasingWorker(Worker):
    """Holds a lease on its job, and ends the job's process when the job is cancelled, overdue, or to be put back."""

    log_job_description = False
    max_connection_wait_time = 1.0

    def __init__(self, redis_url: str, queue: str, longest_run: int) -> None:
        redis = connections.patient(redis_url)
        super().__init__(
            [queue],
            connection=redis,
            serializer=JSONSerializer,
            job_monitoring_interval=defaults.HEARTBEAT,
            worker_ttl=17,  # rq then has an idle worker beat every two seconds
            maintenance_interval=60,
        )
        self._jobs, self._longest_run = Jobs(redis), longest_run
        self._began = self._leave_at = float("inf")
        self._is_busy, self._last_beat = False, float("-inf")

    def execute_job(self, job: RqJob, queue: Queue) -> None:
        if not _is_ours(job):
            log.error("refused rq job %s, which is not a call of %s", job.id, TASK)
            queue.intermediate_queue.remove(job.id)
            self.connection.delete(job.key)
            return
        job_id = job.args[0]
        self._is_busy, self._began = True, time.monotonic()
        self._renew_lease(job_id)
        super().execute_job(job, queue)
        left = self._jobs.find(job_id)
        if left and left.is_unfinished and left.rq_id == job.id:
            log.warning("job=%s request=%s lost its process", left.id, left.request_id)
            self._jobs.put_back(left, died=not self._stop_requested)
        self._is_busy = False

    def maintain_heartbeats(self, job: RqJob, execution: Execution) -> None:
        self._renew_lease(job.args[0])
        super().maintain_heartbeats(job, execution)
        ours, now = self._jobs.find(job.args[0]), time.monotonic()
        if ours and now > self._began + self._longest_run:
            overdue = TooHardError(f"The job ran past its {self._longest_run} seconds. Ask for less at a time.")
            self._jobs.finish(ours, Outcome.of(overdue))
        elif ours and ours.is_unfinished and now < self._leave_at:
            return
        self._stopped_job_id = job.id
        with suppress(ProcessLookupError):
            os.kill(self.horse_pid, signal.SIGKILL)

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        """Tells /ready that the queue is staffed, but not often: rq would beat four times for each job."""
        if pipeline is not None:
            super().heartbeat(timeout, pipeline)
        if not self.is_horse and time.monotonic() > self._last_beat + defaults.HEARTBEAT / 2:
            self._last_beat = time.monotonic()
            super().heartbeat(timeout)
            self.connection.set(keys.staffed(self.queues[0].name), "", ex=defaults.LEASE)

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        self._stop_requested = True
        self._leave_at = min(self._leave_at, time.monotonic() + defaults.GRACE)
        last_resort = threading.Timer(defaults.GRACE + 3, os._exit, [1])  # if Redis is gone too, goodbyes never end
        last_resort.daemon = True
        last_resort.start()
        if not self._is_busy:
            raise StopRequested

    def main_work_horse(self, job: RqJob, queue: Queue) -> None:
        die_with_parent(signal.SIGKILL)
        super().main_work_horse(job, queue)

    def subscribe(self) -> None:
        """No commands by pub/sub: cancelling goes by the job's record, and forks are safer without threads."""

    def _renew_lease(self, job_id: str) -> None:
        self.connection.set(keys.lease(job_id), self.name, ex=defaults.LEASE)


def _is_ours(job: RqJob) -> bool:
    """rq would call any function, callback or web address that a job names."""
    hooks = (job._success_callback_name, job._failure_callback_name, job._stopped_callback_name, job.webhooks)
    try:
        return job.func_name == TASK and job.instance is None and len(job.args) == 1 and not any(hooks)
    except DeserializationError:
        return False


def main(queue: str) -> None:
    logs.configure()
    if queue == defaults.BULK:
        os.nice(10)
    typeset.fonts()
    for kind in KINDS:  # fills the caches that every forked process then shares
        make_puzzles(kind, seed="warm-up")
    gc.freeze()
    longest_run = int(os.environ.get(JOB_SECONDS_SETTING) or defaults.LONGEST_RUN[queue])
    LeasingWorker(os.environ["REDIS_URL"], queue, longest_run).work(logging_level="WARNING")


if __name__ == "__main__":
    main(sys.argv[1])
