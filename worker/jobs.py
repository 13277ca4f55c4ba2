"""The record of each job. rq only carries a job's id to a worker, so nothing that rq loses is lost."""

import secrets
import time
from typing import Literal, NamedTuple, TypeAlias, get_args

from rq import Queue
from rq.job import Job as RqJob
from rq.serializers import JSONSerializer

from dominolinks.core.errors import DominoLinksError, InvalidError, NotFoundError, TooNewError
from dominolinks.schema.base import Json
from worker import defaults, keys
from worker.connections import Redis
from worker.outcome import Outcome, to_json

FORMAT = 1
TASK = "worker.tasks.run"
Status: TypeAlias = Literal["queued", "running", "done", "failed", "cancelled"]
QUEUED, RUNNING, DONE, FAILED, CANCELLED = get_args(Status)

_ACCEPT = """
local job, unfinished, idempotency = unpack(KEYS)
local id, now, kept, limit, fingerprint = unpack(ARGV, 1, 5)
local earlier = idempotency and redis.call('GET', idempotency)
if earlier then return earlier end
if redis.call('ZCOUNT', unfinished, now - kept, '+inf') >= tonumber(limit) then return false end
redis.call('HSET', job, unpack(ARGV, 6))
redis.call('EXPIRE', job, kept)
redis.call('ZADD', unfinished, now, id)
redis.call('EXPIRE', unfinished, kept)
if idempotency then redis.call('SET', idempotency, id .. ' ' .. fingerprint, 'EX', kept) end
return id .. ' ' .. fingerprint
"""

# Changes a job only while it has no outcome. So of a cancellation and any number of runs, the first to end it counts.
_UPDATE = """
local job, outcome, unfinished = unpack(KEYS)
local id, kept, fields = ARGV[1], ARGV[2], 3 + ARGV[3]
local status = redis.call('HGET', job, 'status') or redis.call('EXISTS', job) == 1 and 'queued'
if status ~= 'queued' and status ~= 'running' then return 0 end
redis.call('HSET', job, unpack(ARGV, 4, fields))
if #ARGV > fields then
  redis.call('XADD', outcome, '1-1', unpack(ARGV, fields + 1))
  redis.call('HDEL', job, 'payload')
  redis.call('EXPIRE', job, kept)
  redis.call('EXPIRE', outcome, kept)
  redis.call('ZREM', unfinished, id)
end
return 1
"""


class BusyError(DominoLinksError):
    code = "busy"


class CancelledError(DominoLinksError):
    code = "cancelled"


class Order(NamedTuple):
    operation: str
    payload: Json  # the request as it was sent, with its seed fixed so that a second run gives the same
    queue: str = defaults.QUICK
    total: int = 1  # for its progress
    request_id: str = ""


class Job(NamedTuple):
    """Every format keeps these fields. A record that lacks one reads as its default."""

    id: str
    format: int = 1
    operation: str = ""
    queue: str = defaults.QUICK
    request_id: str = ""
    status: Status = QUEUED
    done: int = 0
    total: int = 1
    delivery: int = 1  # how often it has been handed to rq
    deaths: int = 0  # how often its process has died

    def require_known_format(self) -> None:
        if self.format > FORMAT:
            raise TooNewError.of("This job", self.format)

    @property
    def is_unfinished(self) -> bool:
        return self.status in (QUEUED, RUNNING)

    @property
    def rq_id(self) -> str:
        return f"{self.id}-{self.delivery}"


class Jobs:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self.queues = {name: Queue(name, connection=redis, serializer=JSONSerializer) for name in defaults.QUEUES}
        self._accept, self._update = redis.register_script(_ACCEPT), redis.register_script(_UPDATE)

    def submit(self, order: Order, limit: int, idempotency: tuple[str, str] | None = None) -> str:
        """`idempotency` is the digests of the client's key and of its request. Gives the id of the job to wait for."""
        operation, payload, queue, total, request_id = order
        job = Job(secrets.token_hex(16), FORMAT, operation, queue, request_id, QUEUED, 0, total, 1, 0)
        key, fingerprint = idempotency or ("", "")
        accepted = self._accept(
            [keys.job(job.id), keys.unfinished(queue), *([keys.idempotency(key)] if key else [])],
            [
                job.id,
                int(time.time()),
                defaults.KEPT,
                limit,
                fingerprint,
                *_flat(job._asdict(), payload=to_json(payload)),
            ],
        )
        if not accepted:
            raise BusyError(f"The {queue} queue is full. Try again shortly.")
        job_id, _, first_fingerprint = str(accepted.decode()).partition(" ")
        if first_fingerprint != fingerprint:
            message = "This Idempotency-Key was used for another request. Send a new key with each new request."
            raise InvalidError.at("", message, "idempotency-key-reused")
        if job_id == job.id:
            self._deliver(job)
        return job_id

    def find(self, job_id: str) -> Job | None:
        values = self.redis.hmget(keys.job(job_id), Job._fields)
        stored = {name: value.decode() for name, value in zip(Job._fields, values) if value is not None}
        fields: Json = {name: int(text) if Job.__annotations__[name] is int else text for name, text in stored.items()}
        fields["id"] = job_id
        return Job(**fields) if stored else None

    def get(self, job_id: str) -> Job:
        job = self.find(job_id) if job_id.isalnum() else None
        if not job:
            raise NotFoundError("There is no such job. Jobs are kept for 24 hours.")
        job.require_known_format()
        return job

    def outcome(self, job_id: str, seconds: float = 0) -> Outcome | None:
        """Waits that long for it, in slices, so that a silent Redis is noticed soon."""
        deadline = time.monotonic() + seconds
        while True:
            milliseconds = min(500, int(1000 * (deadline - time.monotonic())))
            if read := self.redis.xread({keys.outcome(job_id): 0}, block=milliseconds if milliseconds > 0 else None):
                [(_, [(_, entry)])] = read
                media_type, body, filename, created = (entry[name.encode()] for name in Outcome._fields)
                return Outcome(media_type.decode(), body, filename.decode(), created.decode())
            if milliseconds <= 0:
                return None

    def forget_soon(self, job_id: str) -> None:
        with self.redis.pipeline(transaction=False) as pipeline:
            for key in (keys.job(job_id), keys.outcome(job_id)):
                pipeline.expire(key, defaults.KEPT_ONCE_ANSWERED)
            pipeline.execute()

    def start(self, job: Job) -> bytes | None:
        """The payload, unless the job has ended meanwhile."""
        payload = self.redis.hget(keys.job(job.id), "payload")
        return (payload or b"") if self._change(job, status=RUNNING) else None

    def report(self, job: Job, done: int, total: int) -> None:
        self._change(job, done=done, total=total)

    def finish(self, job: Job, outcome: Outcome) -> None:
        if outcome.error:
            self._change(job, outcome, status=FAILED)
        else:
            self._change(job, outcome, status=DONE, done=job.total)

    def cancel(self, job: Job) -> None:
        """Its worker notices at the next heartbeat, and kills the process."""
        if self._change(job, Outcome.of(CancelledError("This job was cancelled.")), status=CANCELLED):
            self._withdraw(job)

    def put_back(self, job: Job, died: bool) -> None:
        """At the front of its queue; or fail it, if it keeps killing its process."""
        self._withdraw(job)
        deaths = job.deaths + 1 if died else job.deaths
        if deaths >= defaults.MOST_ATTEMPTS:
            detail = f"The job's process died {defaults.MOST_ATTEMPTS} times. Ask for less at a time."
            self.finish(job, Outcome.of(DominoLinksError(detail)))
        elif self._change(job, status=QUEUED, delivery=job.delivery + 1, deaths=deaths):
            self._deliver(job._replace(delivery=job.delivery + 1), at_front=True)

    def _change(self, job: Job, outcome: Outcome | None = None, **fields: object) -> bool:
        ending = _flat(outcome._asdict()) if outcome else []
        return bool(
            self._update(
                [keys.job(job.id), keys.outcome(job.id), keys.unfinished(job.queue)],
                [job.id, defaults.KEPT, 2 * len(fields), *_flat(fields), *ending],
            )
        )

    def _deliver(self, job: Job, at_front: bool = False) -> None:
        queue = self.queues[job.queue]
        carrier = queue.create_job(
            TASK, (job.id,), job_id=job.rq_id, timeout=-1, ttl=defaults.KEPT, result_ttl=0, failure_ttl=60
        )
        with self.redis.pipeline() as pipeline:
            queue.enqueue_job(carrier, pipeline, at_front)
            pipeline.execute()

    def _withdraw(self, job: Job) -> None:
        queue = self.queues[job.queue]
        with self.redis.pipeline() as pipeline:
            pipeline.lrem(queue.key, 0, job.rq_id)
            pipeline.lrem(queue.intermediate_queue_key, 0, job.rq_id)
            pipeline.expire(RqJob.key_for(job.rq_id), defaults.KEPT_ONCE_ANSWERED)
            pipeline.execute()


def _flat(fields: dict[str, object], **more: object) -> list[object]:
    return [part for pair in (fields | more).items() for part in pair]
