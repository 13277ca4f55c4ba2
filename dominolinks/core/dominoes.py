"""Dominoes and their sets."""

from functools import cache
from typing import TypeAlias

Domino: TypeAlias = tuple[int, int]  # (2, 1), as it lies
Place: TypeAlias = tuple[int | None, int | None]  # (2, None): room for a domino, with what is known of it

EMPTY: Place = (None, None)
HIGHEST_NUMBER = {6: 3, 10: 4, 15: 5, 21: 6, 28: 7, 36: 8, 45: 9}  # by set size


def upright(domino: Domino) -> Domino:
    """The one name of a domino, whichever way round it lies."""
    return domino if domino[0] <= domino[1] else (domino[1], domino[0])


def turned(domino: Domino) -> Domino:
    return domino[1], domino[0]


def whole(place: Place) -> Domino | None:
    first, second = place
    return None if first is None or second is None else (first, second)


@cache
def domino_set(highest: int, lowest: int = 1) -> tuple[Domino, ...]:
    return tuple((low, high) for low in range(lowest, highest + 1) for high in range(low, highest + 1))


def write(place: Place, bar: str = "|") -> str:
    return bar.join("." if number is None else str(number) for number in place)
