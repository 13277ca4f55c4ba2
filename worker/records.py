"""What a job is to do, and the record of how it stands."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, get_args

from dominolinks.core.errors import TooNewError
from dominolinks.schema.base import Json
from worker import defaults

FORMAT = 2  # which adds the client, and an outcome that may be compressed and in pieces
Status: TypeAlias = Literal["queued", "running", "done", "failed", "cancelled"]
QUEUED, RUNNING, DONE, FAILED, CANCELLED = get_args(Status)


class Order(NamedTuple):
    operation: str
    payload: Json  # the request, with its seed fixed so that a second run gives the same
    queue: str = defaults.QUICK
    total: int = 1  # for its progress
    request_id: str = ""
    client: str = ""  # whose turn and quota it takes; one word


class Job(NamedTuple):
    """Every format keeps these fields. A record that lacks one reads as its default."""

    id: str
    format: int = 1
    operation: str = ""
    queue: str = defaults.QUICK  # the one that accepted it
    request_id: str = ""
    status: Status = QUEUED
    done: int = 0
    total: int = 1
    delivery: int = 1  # how often it has been handed to rq
    deaths: int = 0  # how often its process has died
    client: str = ""

    @classmethod
    def read(cls, job_id: str, values: Iterable[bytes | None]) -> "Job | None":
        """From what Redis holds for each field."""
        stored = {name: value.decode() for name, value in zip(cls._fields, values) if value is not None}
        fields: Json = {name: int(text) if cls.__annotations__[name] is int else text for name, text in stored.items()}
        fields["id"] = job_id
        return cls(**fields) if stored else None

    def require_known_format(self) -> None:
        if self.format > FORMAT:
            raise TooNewError.of("This job", self.format)

    @property
    def is_unfinished(self) -> bool:
        return self.status in (QUEUED, RUNNING)

    @property
    def rq_id(self) -> str:
        return f"{self.id}-{self.delivery}"


def job_id_in(rq_id: str) -> str:
    return rq_id.partition("-")[0]
