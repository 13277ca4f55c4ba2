"""Making a book."""

from collections.abc import Mapping
from dataclasses import dataclass

from dominolinks.book.make import make_book
from dominolinks.book.plan import Plan
from dominolinks.engine.monitor import Monitor
from dominolinks.operations.operation import Request
from dominolinks.render.pictures import File


@dataclass(frozen=True, kw_only=True)
class BookRequest(Plan, Request):
    @property
    def is_long(self) -> bool:
        return True

    @property
    def total(self) -> int:
        return self.size

    def pinned(self) -> Mapping[str, str]:
        return {"seed": self.chosen_seed}


def print_book(request: BookRequest, monitor: Monitor) -> File:
    return make_book(request, monitor)
