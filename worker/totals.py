"""Counters that jobs add to in Redis, since each job's process is gone before anyone could scrape it."""

from collections import Counter
from collections.abc import Mapping

from worker import keys
from worker.connections import Redis

BUCKETS = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, float("inf"))  # seconds a job


def record(
    redis: Redis, operation: str, seconds: float, rejected: Mapping[str, int], failed_verification: bool
) -> None:
    bucket = next(bound for bound in BUCKETS if seconds <= bound)
    amounts = {f"jobs {operation} {bucket}": 1, f"microseconds {operation}": round(seconds * 1e6)}
    amounts |= {f"rejected {kind}": count for kind, count in rejected.items()}
    amounts |= {"failed-verifications": 1} if failed_verification else {}
    with redis.pipeline(transaction=False) as pipeline:
        for name, amount in amounts.items():
            pipeline.hincrby(keys.TOTALS, name, amount)
        pipeline.execute()


def read(redis: Redis) -> Counter[tuple[str, ...]]:
    return Counter({tuple(name.decode().split()): int(amount) for name, amount in redis.hgetall(keys.TOTALS).items()})
