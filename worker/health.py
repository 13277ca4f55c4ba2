"""A container's health check: `python -m worker.health` succeeds if this host has a live worker on every queue."""

import os
import socket
import sys

from worker import connections, defaults, keys


def unstaffed_queues(redis_url: str) -> list[str]:
    redis, host = connections.impatient(redis_url), socket.gethostname()
    return [queue for queue in defaults.QUEUES if not redis.exists(keys.staffed_on(host, queue))]


if __name__ == "__main__":
    if unstaffed := unstaffed_queues(os.environ["REDIS_URL"]):
        sys.exit(f"No worker here on: {', '.join(unstaffed)}")
