"""Starts child processes, restarts those that die, and leaves none behind."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType

from worker import defaults

RESTART_DELAY = 1.0  # seconds between two starts of one child
STOP_PATIENCE = defaults.GRACE + 4
_SET_PARENT_DEATH_SIGNAL = 1

log = logging.getLogger(__name__)
_libc = ctypes.CDLL(None)


def die_with_parent(signal_number: int = signal.SIGTERM) -> None:
    """So that even `kill -9` of the parent leaves no orphan. Only Linux offers this."""
    if sys.platform == "linux":
        _libc.prctl(_SET_PARENT_DEATH_SIGNAL, signal_number)


def python_module(module: str, *arguments: object) -> list[str]:
    """With -P, so that a `worker` or `service` in the current folder is not taken for ours."""
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str]
    process: subprocess.Popen[bytes] | None = None
    started: float = 0

    def start(self) -> None:
        # In a group of its own, so that Ctrl-C reaches only the supervisor, which stops the store last.
        self.process = subprocess.Popen(
            self.command, env=self.environment, stdin=subprocess.DEVNULL, process_group=0, preexec_fn=die_with_parent
        )
        self.started = time.monotonic()

    @property
    def is_alive(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def kill(self) -> None:
        """With any children of its own."""
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None


class Supervisor:
    """Children start in stages, which stop in reverse."""

    def __init__(self) -> None:
        self._stages: list[Sequence[Child]] = []
        self.is_stopping = False

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup is respected
                signal.signal(number, self._request_stop)
        return self

    def __exit__(self, *exception: object) -> None:
        for stage in reversed(self._stages):
            for child in stage:
                if child.process:
                    child.process.terminate()
            deadline = time.monotonic() + STOP_PATIENCE
            while any(child.is_alive for child in stage) and time.monotonic() < deadline:
                time.sleep(0.02)
            for child in stage:
                child.kill()

    def start(self, stage: Sequence[Child]) -> None:
        self._stages.append(stage)
        for child in stage:
            child.start()

    def watch(self, each_second: Callable[[], None]) -> None:
        """Until a signal says stop."""
        last = 0.0
        while not self.is_stopping:
            for child in (child for stage in self._stages for child in stage):
                if not child.is_alive and time.monotonic() > child.started + RESTART_DELAY:
                    log.warning("%s ended; starting it again", child.name)
                    child.kill()
                    child.start()
            if time.monotonic() > last + 1:
                each_second()
                last = time.monotonic()
            time.sleep(0.1)

    def _request_stop(self, number: int, frame: FrameType | None) -> None:
        self.is_stopping = True
