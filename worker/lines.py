"""Reading the lines in which clients' jobs wait their turn. jobs.lua keeps them."""

from typing import NamedTuple

from worker import keys
from worker.connections import Redis
from worker.records import job_id_in


class Place(NamedTuple):
    text: bytes  # as Redis holds it
    queue: str
    job_id: str
    is_first: bool  # in its line, so rq's queue should hold it too


def places(redis: Redis) -> list[Place]:
    found, line_before = [], None
    for text in redis.zrange(keys.LINES, 0, -1):
        client, queue, _, rq_id = text.decode().split(" ")
        found.append(Place(text, queue, job_id_in(rq_id), (client, queue) != line_before))
        line_before = client, queue
    return found
