"""The kinds of puzzle, and the games."""

from typing import Any

from dominolinks.core.errors import NotFoundError
from dominolinks.engine.game import AnyGame
from dominolinks.engine.ids import read_id
from dominolinks.engine.kind import AnyKind
from dominolinks.kinds.circles import Circles
from dominolinks.kinds.domilogue import Domilogue
from dominolinks.kinds.domilogue.game import DomilogueGame
from dominolinks.kinds.fives import Fives
from dominolinks.kinds.fives.game import FivesGame
from dominolinks.text.words import either, quoted

_ALL: list[AnyKind] = [Circles(), Domilogue(), Fives()]

KINDS = {kind.name: kind for kind in _ALL}
GAMES: dict[str, AnyGame] = {"domilogue": DomilogueGame(), "fives": FivesGame()}


def read_any_id(typed: str) -> tuple[AnyKind, Any]:
    """The kind and the start that an id describes."""
    for kind in _ALL:
        if typed.strip().lower().startswith(kind.letter):
            return kind, read_id(kind, typed)
    letters = either(kind.letter for kind in _ALL)
    raise NotFoundError(f"{quoted(typed)} is not the id of a puzzle: an id begins with {letters}.")
