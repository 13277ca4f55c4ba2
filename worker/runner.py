"""The warm process in which a worker's jobs run: only a process can be stopped wherever it is, inside C code too.

It is forked from the worker, which has filled its caches and never runs Typst, so a new one takes milliseconds.
"""

import multiprocessing
import resource
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from worker import connections, defaults, tasks
from worker.jobs import Ending
from worker.records import Job
from worker.supervisor import die_with_parent


class RunnerDiedError(Exception):
    pass


class _Ended(NamedTuple):
    ending: Ending
    peak_memory: int


class Runner:
    def __init__(self, redis_url: str) -> None:
        self._redis_url = redis_url
        self._fork()

    def begin(self, job: Job, payload: bytes) -> None:
        if not self._process.is_alive():  # which is no fault of this job's
            self.replace()
        self.done = 0
        with suppress(OSError):  # `ending` will tell
            self._pipe.send((job, payload))

    def ending(self, seconds: float) -> Ending | None:
        """Waits at most that long for news. Progress is kept in `done`."""
        try:
            news: int | _Ended = self._pipe.recv() if self._pipe.poll(seconds) else self.done
        except (EOFError, OSError):
            raise RunnerDiedError from None
        if isinstance(news, int):
            self.done = news
            return None
        if news.peak_memory > defaults.LARGEST_RUNNER:
            self.replace()
        return news.ending

    def replace(self) -> None:
        self.stop()
        self._fork()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _fork(self) -> None:
        self._pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(target=self._serve, args=[far_end])
        self._process.start()
        far_end.close()

    def _serve(self, pipe: Connection) -> None:
        die_with_parent(signal.SIGKILL)
        for number in (signal.SIGINT, signal.SIGTERM):  # the worker decides when a job must stop
            signal.signal(number, signal.SIG_IGN)
        self._pipe.close()
        redis = connections.patient(self._redis_url)
        with suppress(EOFError, ConnectionError):  # the worker has gone
            while True:
                job, payload = pipe.recv()
                pipe.send(_Ended(tasks.run(redis, job, payload, pipe.send), _peak_memory()))


def _peak_memory() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
