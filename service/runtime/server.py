"""The API in a granian server: `python -m service.runtime.server HOST PORT`."""

import signal
import sys
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from service.settings import THREADS, Settings
from worker import defaults, logs
from worker.supervisor import die_with_parent

MOST_CONNECTIONS = 4096  # idle ones count too


def application() -> WSGIApplication:
    from service.app import create_app  # only in granian's child, so that its parent stays small

    die_with_parent(signal.SIGKILL)
    logs.configure()
    return create_app(Settings.from_environment())


def serve(target: str, host: str, port: int) -> None:
    Granian(
        target,
        host,
        port,
        interface=Interfaces.WSGI,
        factory=True,
        http=HTTPModes.http1,
        websockets=False,
        blocking_threads=THREADS,
        backlog=MOST_CONNECTIONS,
        backpressure=MOST_CONNECTIONS,
        log_level=LogLevels.error,
        workers_kill_timeout=defaults.GRACE + 2,
    ).serve()


if __name__ == "__main__":
    serve("service.runtime.server:application", sys.argv[1], int(sys.argv[2]))
