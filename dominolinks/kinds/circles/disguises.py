"""Seeing through disguises: turning, reflecting, swapping the circles, and renumbering.

Tags allow only one renumbering, which reverses the numbers. Turning by one square swaps the circles.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from dominolinks.kinds.circles.ring import Ring, both_circles, ring_of
from dominolinks.kinds.circles.rules import Answer, Start, Tag, places_of, tags_of, with_tags

_SHOWN_OR_NOT = bytes([0] + [1] * 255)
_OPPOSITE: dict[Tag, Tag] = {"<": ">", ">": "<"}
_ORDER: dict[Tag, int] = {None: 0, "<": 20, "=": 21, ">": 22} | {total: total for total in range(2, 20)}


def disguise_key(start: Start) -> Hashable:
    """Generator 1 hashes it for its daily puzzles, so for a start with no tags its form is frozen."""
    ring = ring_of(places_of(start))
    if start.tags:
        return start.set_size, min(view.description for view in _views(start, ring, ring))
    return start.set_size, _least_ring(ring)


def canonical(start: Start, solution: Answer) -> tuple[Start, Answer]:
    """The one disguise that all of a puzzle's have in common, with each number shown in both circles."""
    views = _views(start, ring_of(places_of(start)), ring_of(places_of(solution)))
    if not start.tags:
        views = (view.renumbered() for view in views)
    view = min(views, key=lambda view: (view.description, view.solution))
    plain = Start(start.set_size, start.copies, *both_circles(view.ring))
    return with_tags(plain, view.tags), both_circles(view.solution)


def _least_ring(numbers: Ring) -> tuple[int, ...]:
    ring, size = bytes(numbers), len(numbers)
    views = [way[turn : turn + size] for way in (ring * 2, ring[::-1] * 2) for turn in range(size)]
    outlines = [view.translate(_SHOWN_OR_NOT) for view in views]
    least = min(outlines)  # renumbering is slow, and only these views can win
    return tuple(min(_renumbered(view) for view, outline in zip(views, outlines) if outline == least))


def _renumbered(view: bytes) -> bytes:
    """By first appearance; 0 stays 0."""
    in_order_seen = bytes(dict.fromkeys(b"\0" + view))
    return view.translate(bytes.maketrans(in_order_seen, bytes(range(len(in_order_seen)))))


class _View(NamedTuple):
    ring: Sequence[int]
    tags: Sequence[Tag]
    solution: Sequence[int]

    @property
    def description(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return tuple(self.ring), tuple(map(_ORDER.__getitem__, self.tags))

    def renumbered(self) -> "_View":
        both, size = _renumbered(bytes([*self.solution, *self.ring])), len(self.solution)
        return _View(both[size:], self.tags, both[:size])

    def reflected(self) -> "_View":
        tags = [_OPPOSITE.get(tag, tag) for tag in self.tags[::-1]]
        return _View(self.ring[::-1], [*tags[1:], tags[0]], self.solution[::-1])

    def reversed(self, highest: int) -> "_View":
        ring, solution = (
            [highest + 1 - number if number else 0 for number in each] for each in (self.ring, self.solution)
        )
        tags = [2 * highest + 2 - tag if isinstance(tag, int) else _OPPOSITE.get(tag, tag) for tag in self.tags]
        return _View(ring, tags, solution)

    def turned(self, turn: int) -> "_View":
        ring, tags, solution = self
        return _View([*ring[turn:], *ring[:turn]], [*tags[turn:], *tags[:turn]], [*solution[turn:], *solution[:turn]])


def _views(start: Start, ring: Ring, solution: Ring) -> Iterator[_View]:
    views = [_View(ring, tags_of(start), solution)]
    views.append(views[0].reflected())
    if start.tags:
        views += [view.reversed(start.highest) for view in views]
    return (view.turned(turn) for view in views for turn in range(len(ring)))
