"""Calling the functions of jobs.lua."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any

from rq import Queue
from rq.intermediate_queue import IntermediateQueue
from rq.job import Job as RqJob

from worker import defaults, keys
from worker.connections import Redis

_PART = "%s"  # where Lua puts an id or a name
_QUEUE = Queue.redis_queue_namespace_prefix + _PART
_KEYS = {
    "job": keys.job(_PART),
    "outcome": keys.outcome(_PART),
    "lease": keys.lease(_PART),
    "unfinished": keys.unfinished(_PART),
    "usage": keys.usage(_PART),
    "lines": keys.LINES,
    "totals": keys.TOTALS,
    "nothing": keys.NOTHING,
    "queue": _QUEUE,
    "intermediate": IntermediateQueue.get_intermediate_queue_key(_QUEUE),
    "carrier": RqJob.key_for(_PART),
}
_LIBRARY = f"""
local KEY = {{{", ".join(f"{name} = {pattern!r}" for name, pattern in _KEYS.items())}}}
local KEPT, LEASE, QUICK = {defaults.KEPT}, {defaults.LEASE}, {defaults.QUICK!r}
{files("worker").joinpath("jobs.lua").read_text("utf-8")}
"""


class Script:
    def __init__(self, redis: Redis, function: str) -> None:
        self._script = redis.register_script(f"{_LIBRARY}return {function}()")

    def __call__(self, *arguments: object) -> Any:
        return self._script(args=[part for argument in arguments for part in _flat(argument)])


def _flat(argument: object) -> Iterator[object]:
    if isinstance(argument, Mapping):
        argument = [part for pair in argument.items() for part in pair]
    if isinstance(argument, list):
        yield len(argument)
        yield from argument
    else:
        yield str(argument) if isinstance(argument, bool) else argument
