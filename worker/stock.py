"""Puzzles made ahead, for seedless requests at the default options. Each has a seed of its own."""

import time
from typing import NamedTuple

from dominolinks.engine.monitor import Monitor
from dominolinks.operations import FOR_KIND
from worker import defaults, keys
from worker.connections import Redis
from worker.jobs import Order
from worker.outcome import to_json

ORDER_LASTS = 30  # seconds, after which a refill that was lost or came short may be ordered again


class Stock(NamedTuple):
    kind: str
    generator: int

    def order(self) -> Order:
        return Order(f"{self.kind}/stock", {"generator": self.generator}, defaults.BULK)

    def take(self, redis: Redis) -> tuple[bytes | None, bool]:
        """A puzzle if there is one, and whether the caller should order more."""
        with redis.pipeline(transaction=False) as pipeline:
            puzzle, left = pipeline.lpop(self._key("ready")).llen(self._key("ready")).execute()
        is_low = left < defaults.STOCK_BATCH
        return puzzle, is_low and bool(redis.set(self._key("ordered"), "", nx=True, ex=ORDER_LASTS))

    def refill(self, redis: Redis, monitor: Monitor) -> int:
        """Gives how many it added."""
        ready, seen, stocked = self._key("ready"), self._key("seen"), 0
        if redis.llen(ready) >= defaults.STOCK_BATCH:  # orders pile up behind a long book
            return 0
        redis.delete(*keys.stock_of_release_1(self.kind))
        random = FOR_KIND[self.kind].random
        for _ in range(defaults.STOCK_BATCH):
            puzzle = random.run(random.load({"generator": self.generator}), monitor)
            if redis.zadd(seen, {puzzle.id: time.time()}, nx=True):
                redis.rpush(ready, to_json(random.writers.write(puzzle)))
                stocked += 1
        redis.zremrangebyrank(seen, 0, -defaults.STOCK_REMEMBERED - 1)
        if stocked > defaults.STOCK_BATCH // 10:  # otherwise a small kind has run dry, and hurrying will not help
            redis.delete(self._key("ordered"))
        return stocked

    def _key(self, part: str) -> str:
        return keys.stock(self.kind, self.generator, part)
