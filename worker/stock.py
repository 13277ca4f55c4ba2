"""Puzzles for seedless requests at the default options: made ahead, and none twice. Each has a seed of its own."""

import time
from typing import NamedTuple

from dominolinks.engine.monitor import Monitor
from dominolinks.operations import FOR_KIND
from dominolinks.schema.base import Json
from worker import defaults, keys
from worker.connections import Redis
from worker.outcome import to_json
from worker.records import Order

CLIENT = "stock"  # refills take turns with the clients, and count against none of them
ORDER_LASTS = 30  # seconds, after which a refill that was lost may be ordered again


class Stock(NamedTuple):
    kind: str
    generator: int

    def order_of_refill(self) -> Order:
        return Order(f"{self.kind}/stock", {"generator": self.generator}, defaults.BULK, client=CLIENT)

    def order_of_one(self) -> Order:
        """For a request that cannot be served from what is ready."""
        return Order(f"{self.kind}/unseen", {"generator": self.generator})

    def take(self, redis: Redis) -> tuple[bytes | None, int]:
        """A puzzle if there is one, and how many are left."""
        with redis.pipeline(transaction=False) as pipeline:
            puzzle, left = pipeline.lpop(self._key("ready")).llen(self._key("ready")).execute()
        return puzzle, left

    def claim_refill(self, redis: Redis) -> bool:
        """Whether the caller is the one to order it."""
        return bool(redis.set(self._key("ordered"), "", nx=True, ex=ORDER_LASTS))

    def refill(self, redis: Redis, monitor: Monitor) -> int:
        """Gives how many it added."""
        is_low = redis.llen(self._key("ready")) < defaults.STOCK_BATCH  # orders pile up behind a long book
        wanted = defaults.STOCK_BATCH if is_low else 0
        for _ in range(wanted):
            redis.rpush(self._key("ready"), to_json(self.unseen(redis, monitor)))
        redis.delete(self._key("ordered"), *keys.stock_of_release_1(self.kind))
        return wanted

    def unseen(self, redis: Redis, monitor: Monitor) -> Json:
        """When a small kind has few puzzles left, the older half of those seen may come again."""
        random, seen = FOR_KIND[self.kind].random, self._key("seen")
        while True:
            for _ in range(defaults.STOCK_PATIENCE):
                puzzle = random.run(random.load({"generator": self.generator}), monitor)
                if redis.zadd(seen, {puzzle.id: time.time()}, nx=True):
                    redis.zremrangebyrank(seen, 0, -defaults.STOCK_REMEMBERED - 1)
                    return random.writers.write(puzzle)
            redis.zremrangebyrank(seen, 0, redis.zcard(seen) // 2)

    def _key(self, part: str) -> str:
        return keys.stock(self.kind, self.generator, part)
