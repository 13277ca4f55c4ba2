"""Counters that jobs add to in Redis, since nobody scrapes the workers."""

from collections import Counter
from collections.abc import Mapping

from worker import keys
from worker.connections import Redis

BUCKETS = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, float("inf"))  # seconds a job


def of_run(operation: str, seconds: float, rejected: Mapping[str, int], failed_verification: bool) -> dict[str, int]:
    bucket = next(bound for bound in BUCKETS if seconds <= bound)
    amounts = {f"jobs {operation} {bucket}": 1, f"microseconds {operation}": round(seconds * 1e6)}
    amounts |= {f"rejected {kind}": count for kind, count in rejected.items()}
    amounts |= {"failed-verifications": 1} if failed_verification else {}
    return amounts


def read(redis: Redis) -> Counter[tuple[str, ...]]:
    return Counter({tuple(name.decode().split()): int(amount) for name, amount in redis.hgetall(keys.TOTALS).items()})
