"""Puzzles made ahead, for seedless requests at the default options. Each has a seed of its own."""

import time
from typing import Any

from dominolinks.engine.batch import Monitor
from dominolinks.operations import OPERATIONS
from worker import defaults, keys
from worker.outcome import to_json

ORDER_LASTS = 30  # seconds, after which a refill that was lost or came short may be ordered again


def take(redis: Any, kind: str) -> tuple[bytes | None, bool]:
    """A puzzle if there is one, and whether the caller should order more."""
    with redis.pipeline(transaction=False) as pipeline:
        puzzle, left = pipeline.lpop(keys.stock(kind, "ready")).llen(keys.stock(kind, "ready")).execute()
    return puzzle, left < defaults.STOCK_BATCH and bool(
        redis.set(keys.stock(kind, "ordered"), "", nx=True, ex=ORDER_LASTS)
    )


def refill(redis: Any, kind: str, monitor: Monitor) -> dict[str, int]:
    ready, seen, stocked = keys.stock(kind, "ready"), keys.stock(kind, "seen"), 0
    if redis.llen(ready) >= defaults.STOCK_BATCH:  # orders pile up behind a long book
        return {"stocked": 0}
    for _ in range(defaults.STOCK_BATCH):
        puzzle = OPERATIONS[f"{kind}/random"]({}, monitor)
        if redis.zadd(seen, {puzzle["id"]: time.time()}, nx=True):
            redis.rpush(ready, to_json(puzzle))
            stocked += 1
    redis.zremrangebyrank(seen, 0, -defaults.STOCK_REMEMBERED - 1)
    if stocked > defaults.STOCK_BATCH // 10:  # otherwise a small kind has run dry, and hurrying will not help
        redis.delete(keys.stock(kind, "ordered"))
    return {"stocked": stocked}
