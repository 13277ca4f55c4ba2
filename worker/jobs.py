"""The life of a job in Redis. rq only carries a job's id to a worker, so nothing that rq loses is lost."""

import logging
import secrets
import time
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rq import Queue
from rq.serializers import JSONSerializer

from dominolinks.core.errors import DominoLinksError, InvalidError, NotFoundError
from dominolinks.schema.base import Json
from worker import defaults, keys
from worker.connections import Redis
from worker.outcome import Outcome, to_json
from worker.parcel import Parcel
from worker.records import CANCELLED, DONE, FAILED, FORMAT, QUEUED, Job, Order, job_id_in
from worker.scripts import Script

TASK = "worker.tasks.run"
_TO_START = [*Job._fields, "payload"]

log = logging.getLogger(__name__)


class BusyError(DominoLinksError):
    code = "busy"


class CancelledError(DominoLinksError):
    code = "cancelled"


class OverQuotaError(DominoLinksError):
    code = "over-quota"


class Limits(NamedTuple):
    queue: int  # unfinished jobs; as many again are let in from clients with few waiting
    quota: int  # bytes of a client's requests and results

    @property
    def few(self) -> int:
        return max(1, self.queue // 100)


class Ending(NamedTuple):
    """What a run came to."""

    parcel: Parcel
    code: str = ""  # of its error
    totals: Mapping[str, int] = {}  # to add to the metrics

    @classmethod
    def of(cls, error: DominoLinksError) -> "Ending":
        return cls(Parcel.plain(Outcome.of(error)), error.code)


class Started(NamedTuple):
    job: Job
    payload: bytes


class Jobs:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self.queues = {name: Queue(name, connection=redis, serializer=JSONSerializer) for name in defaults.QUEUES}
        self._accept, self._start, self._renew, self._deliver_again, self._finish, self._forget = (
            Script(redis, name) for name in ("accept", "start", "renew", "deliver_again", "finish", "forget")
        )
        self._finish_and_start_next = Script(redis, "finish_and_start_next")

    def submit(self, order: Order, limits: Limits, idempotency: tuple[str, str] | None = None) -> str:
        """`idempotency` is the digests of the client's key and of its request. Gives the id of the job to wait for."""
        operation, queue, client, payload = order.operation, order.queue, order.client, to_json(order.payload)
        job = Job(secrets.token_hex(16), FORMAT, operation, queue, order.request_id, total=order.total, client=client)
        key, fingerprint = idempotency or ("", "")
        answer: str = self._accept(
            *(job.id, queue, client, defaults.RECORD_BYTES + len(payload)),
            *(int(time.time()), limits.queue, limits.few, limits.quota),
            *(key and keys.idempotency(key), fingerprint, job._asdict() | {"payload": payload}),
            self._carrier(job, queue),
        ).decode()
        if answer == "queue-full":
            raise BusyError(f"The {queue} queue is full. Try again shortly.")
        if answer == "over-quota":
            raise OverQuotaError(
                f"Your jobs hold {limits.quota >> 20:,} MB, which is all that one client may. "
                "Free some with DELETE /v1/jobs/{id}?forget=true, or wait until they expire."
            )
        job_id, _, first_fingerprint = answer.partition(" ")
        if first_fingerprint != fingerprint:
            message = "This Idempotency-Key was used for another request. Send a new UUID with each new request."
            raise InvalidError.at("", message, "idempotency-key-reused")
        return job_id

    def find(self, job_id: str) -> Job | None:
        return Job.read(job_id, self.redis.hmget(keys.job(job_id), Job._fields))

    def get(self, job_id: str) -> Job:
        job = self.find(job_id) if job_id.isalnum() else None
        if not job:
            raise NotFoundError("There is no such job. Jobs are kept for 24 hours.")
        job.require_known_format()
        return job

    def parcel(self, job_id: str, seconds: float = 0) -> Parcel | None:
        """The job's outcome, if it comes within that time."""
        read = self.redis.xread({keys.outcome(job_id): 0}, count=1, block=int(1000 * seconds) or None)
        if not read:
            return None
        [(_, [(_, entry)])] = read
        label, [first] = Parcel.begun_by(entry)
        return Parcel(label, self._pieces(job_id, first, label.stored_size))

    def cancel(self, job: Job) -> None:
        """Its worker notices at the next heartbeat, and kills the process."""
        self.finish(job, Ending.of(CancelledError("This job was cancelled.")))

    def forget(self, job_id: str) -> None:
        """Frees all that it holds, and stops it if it is unfinished."""
        self._forget(job_id)

    def start(self, rq_id: str, worker: str) -> Started | None:
        """Takes a lease on the job, unless it has ended or been put back meanwhile."""
        return _started(*self._start(rq_id, worker, _TO_START))

    def renew(self, job: Job, worker: str, done: int) -> int | None:
        """How many clients wait for the job's queue; None if the job is no longer this worker's."""
        waiting: int | None = self._renew(job.rq_id, worker, done)
        return waiting

    def finish(self, job: Job, ending: Ending) -> None:
        """Raises OutOfMemoryError if Redis has no room for a large outcome."""
        self._finish(*_to_finish(job, ending))

    def finish_and_start_next(self, job: Job, ending: Ending, queue: str, worker: str) -> Started | None:
        """In one trip to Redis, where a busy worker would make three."""
        taken = self._finish_and_start_next(*_to_finish(job, ending), queue, worker, _TO_START)
        return _started(*taken) if taken else None

    def put_back(self, job: Job, died: bool, worker: str = "") -> None:
        """At the front of its queue, unless another worker has it; or fail it, if it keeps killing its process."""
        deaths = job.deaths + 1 if died else job.deaths
        if deaths >= defaults.MOST_ATTEMPTS:
            detail = f"The job's process died {defaults.MOST_ATTEMPTS} times. Ask for less at a time."
            self.finish(job, Ending.of(DominoLinksError(detail)))
        else:
            self._requeue(job._replace(deaths=deaths), worker)

    def move(self, job: Job, queue: str, worker: str) -> None:
        """To run from its start, when its client's turn comes there."""
        self._requeue(job, worker, queue)

    def _requeue(self, job: Job, worker: str, other_queue: str = "") -> None:
        again = job._replace(delivery=job.delivery + 1)
        changes = {"status": QUEUED, "done": 0, "delivery": again.delivery, "deaths": again.deaths}
        carrier = self._carrier(again, other_queue or job.queue)
        self._deliver_again(job.rq_id, worker, other_queue, again.rq_id, changes, carrier)

    def _carrier(self, job: Job, queue: str) -> Json:
        """The fields of rq's own job, which a script stores in the same step as ours."""
        carrier = self.queues[queue].create_job(TASK, (job.id,), job_id=job.rq_id, timeout=-1, description=TASK)
        return {name: value for name, value in carrier.to_dict().items() if value}

    def _pieces(self, job_id: str, piece: bytes, size: int) -> Iterator[bytes]:
        number, left = 1, size - len(piece)
        yield piece
        while left:
            number += 1
            entries = self.redis.xrange(keys.outcome(job_id), f"1-{number}", count=1)
            if not entries:
                raise NotFoundError("The job was forgotten while its result was being read.")
            piece = entries[0][1][b"piece"]
            left -= len(piece)
            yield piece


def _started(rq_id: bytes, *values: bytes | None) -> Started | None:
    if job := Job.read(job_id_in(rq_id.decode()), values):
        return Started(job, values[-1] or b"")
    log.warning("refused rq job %s, which carries no unfinished job of ours", rq_id.decode())
    return None


def _to_finish(job: Job, ending: Ending) -> tuple[object, ...]:
    label = ending.parcel.label
    needs_room, may_be_sent_again = label.stored_size > defaults.SMALL_RESULT, ending.code == BusyError.code
    failure = {"status": CANCELLED if ending.code == CancelledError.code else FAILED}
    changes = failure if ending.code else {"status": DONE, "done": job.total}
    size = defaults.RECORD_BYTES + label.stored_size
    head = job.id, int(time.time()), size, needs_room, may_be_sent_again
    return *head, changes, ending.totals, *ending.parcel.entries()
