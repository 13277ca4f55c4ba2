"""Both circles show the same number at every position, so the solvers work on one ring of numbers."""

from collections.abc import Hashable, Iterator, Sequence
from typing import TypeAlias

from dominolinks.core.dominoes import EMPTY, HIGHEST_NUMBER
from dominolinks.engine.kind import Digit, TakeDigit
from dominolinks.kinds.circles.rules import MOST_COPIES, MOST_DOMINOES, Answer, Places, Start, answer_of, places_of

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
    """Whole dominoes take a bit for each place. With single squares, each position says which circles show it."""
    places = places_of(start)
    ring, any_halves = ring_of(places), any(place.count(None) == 1 for place in places)
    yield from ((SIZES.index((start.set_size, start.copies)), len(SIZES)), (any_halves, 2))
    if any_halves:
        for square, number in enumerate(ring):
            circles = bool(places[square][0]) + 2 * bool(places[square - 1][1])
            yield 3 * (number - 1) + circles if number else 0, 3 * start.highest + 1
    else:
        yield from ((place != EMPTY, 2) for place in places)
        yield from ((number - 1, start.highest) for number in ring if number)


def unpack(take: TakeDigit) -> Start:
    set_size, copies = SIZES[take(len(SIZES))]
    highest, squares = HIGHEST_NUMBER[set_size], range(2 * set_size * copies)
    if take(2):
        digits = [take(3 * highest + 1) for _ in squares]
        ring, circles = [(digit + 2) // 3 for digit in digits], [digit and (digit - 1) % 3 + 1 for digit in digits]
    else:
        laid = [take(2) for _ in squares]
        circles = [laid[square] + 2 * laid[square - 1] for square in squares]
        ring = [shown and take(highest) + 1 for shown in circles]
    firsts = [number if shown & 1 else None for number, shown in zip(ring, circles)]
    seconds = [number if shown & 2 else None for number, shown in zip(ring, circles)]
    return Start(set_size, copies, *answer_of(list(zip(firsts, seconds[1:] + seconds[:1]))))
