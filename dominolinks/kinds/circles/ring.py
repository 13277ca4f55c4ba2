"""Both circles show the same number at every position, so the solvers work on one ring of numbers."""

from collections.abc import Sequence
from typing import TypeAlias

from dominolinks.kinds.circles.rules import Answer, Places, answer_of

Ring: TypeAlias = list[int]  # [1, 1, 0, 2, ...], with 0 for an empty square


def ring_of(places: Places) -> Ring:
    return [place[0] or places[square - 1][1] or 0 for square, place in enumerate(places)]


def circles_agree(places: Places) -> bool:
    return all(len({place[0], places[square - 1][1]} - {None}) < 2 for square, place in enumerate(places))


def both_circles(ring: Sequence[int]) -> Answer:
    numbers = [number or None for number in ring]
    return answer_of(list(zip(numbers, numbers[1:] + numbers[:1])))
