"""The JSON shapes of Fives, and the typed form of a play: `13@41`."""

from typing import Any

from marshmallow import ValidationError

from dominolinks.core.dominoes import Domino, upright, write
from dominolinks.kinds.fives.generate import LARGEST_DEALT_HAND, SMALLEST_HAND
from dominolinks.kinds.fives.rules import HIGHEST_TARGET, LARGEST_HAND, PASS, Answer, Start
from dominolinks.kinds.fives.table import ALL, DOMINOES, SPINNERS, IllegalPlayError, Play, Table
from dominolinks.schema.fields import (
    DOMINO,
    CommonOptions,
    Notation,
    Schema,
    Value,
    choice,
    integer,
    list_of,
    nested,
    nullable,
)
from dominolinks.schema.typed import TYPED_DOMINO, read_domino, tidy

LONGEST_RECORD = 300
MOST_PLAYERS = 5


def _read_ordinary(value: object) -> Domino:
    domino = upright(read_domino(value))
    if domino not in DOMINOES:
        raise ValueError(f"{write(domino)} is not an ordinary domino: Fives has the numbers 0 to 6.")
    return domino


ORDINARY = DOMINO._replace(read=_read_ordinary)


class FivesPlay(Schema):
    domino = Value(ORDINARY, required=True)
    on = Value(nullable(ORDINARY), "The domino that it is laid against; null for the first.")

    def build(self, loaded: dict[str, Any]) -> Play:
        return Play(loaded["domino"], loaded.get("on"))


def _spelled_out(typed: str) -> dict[str, str]:
    return dict(zip(("domino", "on"), tidy(typed).replace(" on ", "@").split("@", 1)))


PLAY = nested(FivesPlay, _spelled_out)._replace(typed=rf"{TYPED_DOMINO}(?:(?:\s*@\s*| on ){TYPED_DOMINO})?")
MOVE: Notation = PLAY._replace(
    read=lambda value: PASS if isinstance(value, str) and tidy(value) == PASS else PLAY.read(value),
    write=lambda move: move if move == PASS else PLAY.write(move),
    shape={"anyOf": [PLAY.shape, {"type": "string", "enum": [PASS]}]},
)


class Spinners(Schema):
    spinners = Value(choice(SPINNERS), "Which doubles take four dominoes: all, or the first one laid.", default=ALL)


class FivesOptions(Spinners, CommonOptions):
    hand_size = Value(integer(SMALLEST_HAND, LARGEST_DEALT_HAND), "Dominoes to play.", default=5)


class FivesAnswer(Schema):
    moves = Value(list_of(PLAY, len(DOMINOES)), "The plays from the hand, in order.")

    def build(self, loaded: dict[str, Any]) -> Answer:
        return Answer(loaded.get("moves", ()))


class FivesStart(Spinners):
    table = Value(list_of(PLAY, len(DOMINOES)), "The plays so far, in order.")
    hand = Value(list_of(ORDINARY, LARGEST_HAND))
    target = Value(integer(0, HIGHEST_TARGET), "The points to score. Left out, it is the most that can be scored.")

    def build(self, loaded: dict[str, Any]) -> Start:
        table, plays, hand = Table(loaded["spinners"]), loaded.get("table", ()), loaded.get("hand", ())
        for index, play in enumerate(plays):
            try:
                table.lay(play)
            except IllegalPlayError as error:
                raise ValidationError({"table": {index: [f"Play {index + 1}: {error}."]}}) from None
        for index, domino in enumerate(hand):
            if domino in table.free or domino in hand[:index]:
                raise ValidationError({"hand": {index: [f"{write(domino)} is here twice, but the set has only one."]}})
        return Start(loaded["spinners"], plays, tuple(sorted(hand)), loaded.get("target"))


class FivesRecord(Spinners):
    moves = Value(list_of(MOVE, LONGEST_RECORD), 'One for each turn: a play, or "pass".', required=True)
    players = Value(integer(1, MOST_PLAYERS), "How many take turns.", default=2)
