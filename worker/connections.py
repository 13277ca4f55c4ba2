"""Two tempers of Redis client."""

from typing import Any, TypeAlias

import redis
from redis.backoff import ConstantBackoff, NoBackoff
from redis.retry import Retry

Redis: TypeAlias = Any  # redis-py's own hints allow coroutines everywhere

MOST_CONNECTIONS = 1000  # more than the API has threads


def impatient(url: str, timeout: float = 1.4) -> Redis:
    """For requests, which should hear at once that Redis is down."""
    return redis.Redis.from_url(
        url,
        socket_timeout=timeout,
        socket_connect_timeout=min(timeout, 0.5),
        retry=Retry(NoBackoff(), 0),
        max_connections=MOST_CONNECTIONS,
        protocol=2,  # it needs no handshake, and every job's process connects anew
        driver_info=None,
    )


def patient(url: str) -> Redis:
    """For workers, which wait for Redis to come back."""
    return redis.Redis.from_url(url, retry=Retry(ConstantBackoff(0.5), -1), protocol=2, driver_info=None)
