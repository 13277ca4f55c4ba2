"""The score of any record of Fives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from dominolinks.core.errors import InvalidError
from dominolinks.engine.monitor import Monitor
from dominolinks.kinds.fives.options import Spinners
from dominolinks.kinds.fives.rules import MOST_PLAYERS
from dominolinks.kinds.fives.schema import MOVE
from dominolinks.kinds.fives.table import IllegalPlayError, Play, Table, points
from dominolinks.operations.operation import Request
from dominolinks.schema.notation import integer, list_of
from dominolinks.schema.requests import optional, required

LONGEST_RECORD = 300


@dataclass(frozen=True, kw_only=True)
class FivesRecord(Spinners, Request):
    may_search: ClassVar[bool] = False
    moves: tuple[Play | str, ...] = required(list_of(MOVE, LONGEST_RECORD), 'One for each turn: a play, or "pass".')
    players: int = optional(integer(1, MOST_PLAYERS), "How many take turns.", default=2)


@dataclass(frozen=True)
class ScoredPlay:
    player: int  # counted from 1
    total: int
    points: int


@dataclass(frozen=True)
class ScoreResult:
    plays: Sequence[ScoredPlay]
    scores: Sequence[int]


def score(record: FivesRecord, monitor: Monitor) -> ScoreResult:
    table, scores, plays = Table(record.spinners), [0] * record.players, []
    for index, move in enumerate(record.moves):
        earned, seat = 0, index % record.players
        if isinstance(move, Play):
            try:
                table.lay(move)
            except IllegalPlayError as error:
                raise InvalidError.at(f"/moves/{index}", error.told(index), error.code) from None
            earned = points(table.total)
        scores[seat] += earned
        plays.append(ScoredPlay(seat + 1, table.total, earned))
    return ScoreResult(plays, scores)
