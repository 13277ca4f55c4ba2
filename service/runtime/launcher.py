"""Starting the store, the workers and the API under one supervisor."""

import logging
import os
import socket
import time
from contextlib import ExitStack

from redis.exceptions import RedisError

from dominolinks.core.errors import DominoLinksError, InvalidError
from dominolinks.text.words import counted
from service.runtime import store
from service.settings import Settings
from worker import connections, defaults, logs
from worker.jobs import Jobs
from worker.recovery import Recovery
from worker.supervisor import Child, Supervisor, python_module

STORE_PATIENCE = 60  # seconds: Redis may have a long log to replay

log = logging.getLogger(__name__)


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    logs.configure()
    address = _free_address(host, port)
    with ExitStack() as cleanup:
        redis, url = (
            (None, settings.redis_url)
            if settings.redis_url
            else cleanup.enter_context(store.embedded(settings.data_dir, port))
        )
        supervisor = cleanup.enter_context(Supervisor())
        if redis:
            supervisor.start([redis])
            _await_store(supervisor, redis, url)
        api = Child("the API", python_module("service.runtime.server", address, port), _environment(url))
        supervisor.start([api, *_workers(url, workers)])
        shown = f"[{host}]" if ":" in host else host
        log.info(
            "Domino Links is starting at http://%s:%d, with %s on each queue.", shown, port, counted(workers, "worker")
        )
        _watch(supervisor, url)


def work(settings: Settings, workers: int) -> None:
    logs.configure()
    url = settings.redis_url or store.running_url(settings.data_dir)
    with Supervisor() as supervisor:
        supervisor.start(_workers(url, workers))
        log.info("Starting %s on each queue.", counted(workers, "worker"))
        _watch(supervisor, url)


def _environment(url: str) -> dict[str, str]:
    return {**os.environ, "REDIS_URL": url}


def _workers(url: str, count: int) -> list[Child]:
    return [
        Child(f"a {queue} worker", python_module("worker.process", queue), _environment(url))
        for queue in defaults.QUEUES
        for _ in range(count)
    ]


def _free_address(host: str, port: int) -> str:
    """Granian would share a busy port without a word."""
    try:
        found = sorted(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda entry: entry[0])
        family, _, _, _, address = found[0]
        socket.create_server(address, family=family).close()
    except OSError as error:
        raise InvalidError(
            f"Cannot listen on {host} port {port}: {error.strerror}. Choose another --port or --host."
        ) from None
    return str(address[0])


def _await_store(supervisor: Supervisor, redis: Child, url: str) -> None:
    client, deadline = connections.impatient(url), time.monotonic() + STORE_PATIENCE
    while not supervisor.is_stopping:
        try:
            client.ping()
            return
        except RedisError:
            if not redis.is_alive or time.monotonic() > deadline:
                raise DominoLinksError(store.why_it_stopped(redis)) from None
            time.sleep(0.02)


def _watch(supervisor: Supervisor, url: str) -> None:
    recovery, trouble = Recovery(Jobs(connections.impatient(url))), ""

    def sweep() -> None:
        nonlocal trouble
        try:
            recovery.sweep()
            trouble = ""
        except RedisError as error:
            if str(error) != trouble:
                log.warning("Waiting for Redis: %s", error)
            trouble = str(error)

    supervisor.watch(sweep)
