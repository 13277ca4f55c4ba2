"""Ids of any kind."""

from collections.abc import Hashable
from typing import NamedTuple

from dominolinks.core.errors import NotFoundError
from dominolinks.engine.batch import identity
from dominolinks.engine.ids import LONGEST, read_id, write_id
from dominolinks.engine.kind import AnyKind, AnyStart
from dominolinks.kinds import KINDS
from dominolinks.schema.base import Notation
from dominolinks.schema.notation import list_of, text
from dominolinks.text.words import either, quoted

MOST_EXCLUDED = 20_000

ID = text(10 * LONGEST)  # an id of the wrong length is just another mistyped one


class Identified(NamedTuple):
    """What an id describes."""

    kind: AnyKind
    start: AnyStart

    @property
    def id(self) -> str:
        return write_id(self.kind, self.start)

    @property
    def identity(self) -> Hashable:
        return identity(self.kind, self.start)


def read_any_id(typed: object) -> Identified:
    for kind in KINDS.values():
        if isinstance(typed, str) and typed.strip().lower().startswith(kind.letter):
            return Identified(kind, read_id(kind, typed))
    letters = either(kind.letter for kind in KINDS.values())
    raise NotFoundError(f"{quoted(typed)} is not the id of a puzzle: an id begins with {letters}.")


def _read_listed_id(value: object) -> Identified:
    try:
        return read_any_id(ID.read(value))
    except NotFoundError as error:
        raise ValueError(error.detail) from None


LISTED_ID = Notation(_read_listed_id, ID.accepts, lambda puzzle: puzzle.id)
EXCLUDED = list_of(LISTED_ID, MOST_EXCLUDED)
