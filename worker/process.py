"""One worker on one queue: `python -m worker.process QUEUE`."""

import gc
import logging
import os
import sys
import time
from contextlib import suppress

from redis.exceptions import OutOfMemoryError

from dominolinks import make_puzzles
from dominolinks.core.errors import TooHardError
from dominolinks.kinds import KINDS
from dominolinks.render import typeset
from dominolinks.text.languages import LANGUAGES, translations
from worker import connections, defaults, keys, logs, stock
from worker.jobs import BusyError, Ending, Jobs, Started
from worker.records import Job
from worker.rq_worker import LeanWorker
from worker.runner import Runner, RunnerDiedError

JOB_SECONDS_SETTING = "DOMINOLINKS_JOB_SECONDS"

log = logging.getLogger("worker.process")


class LeasingWorker(LeanWorker):
    """Holds a lease on its job, and ends the run when the job is cancelled, overdue, in the way, or to be put back."""

    def __init__(self, redis_url: str, queue: str, runner: Runner) -> None:
        super().__init__(connections.patient(redis_url), queue)
        self._jobs, self._runner, self._queue = Jobs(self.connection), runner, queue
        self._longest_run = int(os.environ.get(JOB_SECONDS_SETTING) or defaults.LONGEST_RUN[queue])

    def attend(self, rq_id: str) -> None:
        started = self._jobs.start(rq_id, self.name)
        while started:
            started = self._see_through(*started)
            self.heartbeat()

    def _see_through(self, job: Job, payload: bytes) -> Started | None:
        """Gives the next job, if one was waiting."""
        self._runner.begin(job, payload)
        try:
            ending = self._await_ending(job)
        except RunnerDiedError:
            log.warning("job=%s request=%s lost its process", job.id, job.request_id)
            self._jobs.put_back(job, not self._stop_requested, self.name)
            ending = None
        if not ending:
            self._runner.replace()
            return None
        following = None
        try:
            if self.takes_more:
                following = self._jobs.finish_and_start_next(job, ending, self._queue, self.name)
            else:
                self._jobs.finish(job, ending)
        except OutOfMemoryError:
            self._wait_for_room(job, ending)
        if job.client == stock.CLIENT:
            self._jobs.forget(job.id)  # nobody asks after it
        return following

    def _await_ending(self, job: Job) -> Ending | None:
        """None if the run must stop."""
        began = beaten = time.monotonic()
        while not (ending := self._runner.ending(max(0, beaten + defaults.HEARTBEAT - time.monotonic()))):
            if time.monotonic() >= beaten + defaults.HEARTBEAT:
                if not self._may_go_on(job, time.monotonic() - began):
                    return None
                beaten = time.monotonic()
        return ending

    def _may_go_on(self, job: Job, seconds: float) -> bool:
        waiting = self._keep(job)
        if waiting is None:
            return False
        if seconds > self._longest_run:
            overdue = TooHardError(f"The job ran past its {self._longest_run} seconds. Ask for less at a time.")
            self._jobs.finish(job, Ending.of(overdue))
            return False
        if self._queue == defaults.QUICK and waiting and seconds >= defaults.QUICK_BUDGET:
            log.info("job=%s request=%s makes way, and moves to the slow queue", job.id, job.request_id)
            self._jobs.move(job, defaults.SLOW, self.name)
            return False
        return True

    def _keep(self, job: Job) -> int | None:
        """How many clients wait for this queue; None if the job is no longer this worker's."""
        self.heartbeat()
        if time.monotonic() < self.leave_at:
            return self._jobs.renew(job, self.name, self._runner.done)
        self._jobs.put_back(job, False, self.name)
        return None

    def _wait_for_room(self, job: Job, ending: Ending) -> None:
        """While Redis takes no work, waiting for room holds up nobody new. Otherwise it soon must end."""
        log.warning("job=%s request=%s waits for room in Redis", job.id, job.request_id)
        began = last_full = time.monotonic()
        while time.monotonic() < min(began + self._longest_run, last_full + defaults.WAIT_FOR_ROOM):
            time.sleep(2 * defaults.HEARTBEAT)
            if self._keep(job) is None:
                return
            if self._is_redis_full():
                last_full = time.monotonic()
            elif self._try_to_finish(job, ending):
                return
        no_room = BusyError("Redis is too full for this result. Try again later, or ask for less at a time.")
        self._jobs.finish(job, Ending.of(no_room))

    def _try_to_finish(self, job: Job, ending: Ending) -> bool:
        with suppress(OutOfMemoryError):
            self._jobs.finish(job, ending)
            return True
        return False

    def _is_redis_full(self) -> bool:
        with suppress(OutOfMemoryError):
            self.connection.set(keys.NOTHING, "", xx=True)
            return False
        return True


def main(queue: str) -> None:
    logs.configure()
    os.nice(defaults.NICENESS[queue])
    typeset.fonts()
    for language in LANGUAGES:
        translations(language)
    for kind in KINDS:  # fills the caches that every runner then starts with
        make_puzzles(kind, seed="warm-up")
    gc.freeze()
    redis_url = os.environ["REDIS_URL"]
    runner = Runner(redis_url)
    try:
        LeasingWorker(redis_url, queue, runner).work(logging_level="WARNING")
    finally:
        runner.stop()


if __name__ == "__main__":
    main(sys.argv[1])
