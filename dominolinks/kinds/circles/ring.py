"""Both circles show the same number at every position, so the solvers work on one ring of numbers."""

from collections.abc import Hashable, Sequence
from typing import TypeAlias

from dominolinks.kinds.circles.rules import Answer, Places, Start, answer_of, places_of

Ring: TypeAlias = list[int]  # [1, 1, 0, 2, ...], with 0 for an empty square


def ring_of(places: Places) -> Ring:
    return [place[0] or places[square - 1][1] or 0 for square, place in enumerate(places)]


def circles_agree(places: Places) -> bool:
    return all(len({place[0], places[square - 1][1]} - {None}) < 2 for square, place in enumerate(places))


def both_circles(ring: Sequence[int]) -> Answer:
    numbers = [number or None for number in ring]
    return answer_of(list(zip(numbers, numbers[1:] + numbers[:1])))


def disguise_key(start: Start) -> Hashable:
    """The least of the ring's turns and reflections, renumbered by first appearance. One square swaps the circles."""
    ring = bytes(ring_of(places_of(start)))
    size = len(ring)
    views = [way[turn : turn + size] for way in (ring * 2, ring[::-1] * 2) for turn in range(size)]
    outlines = [view.translate(_SHOWN_OR_NOT) for view in views]
    least = min(outlines)  # renumbering is slow, and only these views can win
    return start.set_size, min(_renumbered(view) for view, outline in zip(views, outlines) if outline == least)


_SHOWN_OR_NOT = bytes([0] + [1] * 255)


def _renumbered(view: bytes) -> tuple[int, ...]:
    names = {0: 0}
    return tuple(names.setdefault(number, len(names)) for number in view)
