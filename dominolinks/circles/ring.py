"""Both circles show the same number at every position, so the solvers work on one ring of numbers."""

from collections.abc import Hashable, Iterator, Sequence
from typing import TypeAlias

from dominolinks.circles.rules import MOST_COPIES, MOST_DOMINOES, Answer, Places, Start, answer_of, places_of
from dominolinks.dominoes import EMPTY, HIGHEST_NUMBER, Place
from dominolinks.kind import Digit, TakeDigit

Ring: TypeAlias = list[int]  # [1, 1, 0, 2, ...], with 0 for an empty square

SIZES = [
    (set_size, copies)
    for set_size in HIGHEST_NUMBER
    for copies in range(1, MOST_COPIES + 1)
    if set_size * copies <= MOST_DOMINOES
]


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


def pack(start: Start) -> Iterator[Digit]:
    places = places_of(start)
    yield SIZES.index((start.set_size, start.copies)), len(SIZES)
    any_halves = any((first is None) != (second is None) for first, second in places)
    yield any_halves, 2
    for first, second in places:
        yield first is not None, 2
        if any_halves:
            yield second is not None, 2
    for number in filter(None, ring_of(places)):
        yield number - 1, start.highest


def unpack(take: TakeDigit) -> Start:
    set_size, copies = SIZES[take(len(SIZES))]
    any_halves, size = take(2), 2 * set_size * copies
    shown = [(first := take(2), take(2) if any_halves else first) for _ in range(size)]
    ring = [
        take(HIGHEST_NUMBER[set_size]) + 1 if shown[square][0] or shown[square - 1][1] else None
        for square in range(size)
    ]
    places: list[Place] = [EMPTY] * size
    for index, (has_first, has_second) in enumerate(shown):
        places[index] = (ring[index] if has_first else None, ring[(index + 1) % size] if has_second else None)
    return Start(set_size, copies, *answer_of(places))
