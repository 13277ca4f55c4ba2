"""A container's health check: `python -m worker.health` succeeds if this host has a live worker on every queue."""

import datetime
import os
import socket
import sys

from rq import Worker

from worker import connections, defaults


def unstaffed_queues(redis_url: str) -> set[str]:
    lately = datetime.datetime.now(datetime.UTC) - datetime.timedelta(seconds=2 * defaults.LEASE)
    here = [
        worker for worker in Worker.all(connections.impatient(redis_url)) if worker.hostname == socket.gethostname()
    ]
    alive = [worker for worker in here if worker.last_heartbeat and worker.last_heartbeat > lately]
    return set(defaults.QUEUES) - {queue for worker in alive for queue in worker.queue_names()}


if __name__ == "__main__":
    if unstaffed := unstaffed_queues(os.environ["REDIS_URL"]):
        sys.exit(f"No worker here on: {', '.join(sorted(unstaffed))}")
