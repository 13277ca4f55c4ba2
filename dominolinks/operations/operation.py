"""What every request and operation declares, so that a server needs to know none of them by name."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from dominolinks.engine.monitor import Monitor
from dominolinks.render.pictures import File
from dominolinks.schema.base import Json, JsonSchema, Schema, load
from dominolinks.schema.language import InALanguage
from dominolinks.schema.results import PLAIN, Writers
from dominolinks.text.languages import ENGLISH
from dominolinks.text.messages import speaking


class Request:
    """The base of every request's dataclass."""

    may_search: ClassVar[bool] = True  # if not, no such request ever needs a worker

    @property
    def searches(self) -> bool:
        return self.may_search

    @property
    def is_heavy(self) -> bool:
        """Whether, though it needs no worker, it can take tenths of a second or tens of megabytes."""
        return False

    @property
    def is_long(self) -> bool:
        """Whether it is known beforehand to take seconds or more."""
        return False

    @property
    def total(self) -> int:
        """What its progress counts up to."""
        return 1

    @property
    def is_repeatable(self) -> bool:
        """Whether the same request gives the same answer again, until `expires`."""
        return True

    @property
    def expires(self) -> datetime.datetime | None:
        return None

    @property
    def stock(self) -> tuple[str, int] | None:
        """A kind and a generator, if any of their default puzzles would answer it."""
        return None

    def pinned(self) -> Mapping[str, str]:
        """Values for the fields that it leaves to chance or the clock, so that a job gives the same when run again."""
        return {}


R = TypeVar("R", bound=Request)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Operation(Generic[R, Result]):
    request_type: type[R]
    schema: type[Schema[R]]
    work: Callable[[R, Monitor], Result]
    result_type: type[Result]  # a dataclass, or File
    writers: Writers = PLAIN

    def load(self, fields: object) -> R:
        return load(self.schema, fields)

    def run(self, request: R, monitor: Monitor) -> Result:
        with speaking(request.language if isinstance(request, InALanguage) else ENGLISH):
            return self.work(request, monitor)

    def answer(self, request: R, monitor: Monitor | None = None) -> Json | File:
        result = self.run(request, monitor or Monitor())
        return result if isinstance(result, File) else self.writers.write(result)

    @property
    def result_shape(self) -> JsonSchema:
        return self.writers.of(self.result_type).shape


AnyOperation: TypeAlias = Operation[Any, Any]
