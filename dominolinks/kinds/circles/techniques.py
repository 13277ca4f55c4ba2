"""The techniques as a person uses them, one at a time and with reasons. `sweep.py` is their fast twin.

The cells are the squares, and after them one for each circle: the dominoes that it has not used up.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from dominolinks.core.bits import mask_of, members, only
from dominolinks.core.difficulty import Difficulty
from dominolinks.core.dominoes import Domino, domino_set, upright, write
from dominolinks.engine.kind import Step
from dominolinks.kinds.circles.ring import Ring, both_circles, ring_of
from dominolinks.kinds.circles.rules import (
    CIRCLES,
    Answer,
    Start,
    answer_of,
    filled_in,
    name_squares,
    places_of,
    pointer,
)
from dominolinks.kinds.circles.sweep import sweep_for
from dominolinks.solving.reasoning import (
    CANDIDATES,
    COUNTING,
    Changes,
    Deduction,
    Marks,
    Reasoner,
    Rule,
    is_contradiction,
    is_single,
    narrowed,
)
from dominolinks.text.words import a_number, counted, either, listed, sentence, times


def _bit(first: int, second: int) -> int:
    return 1 << 10 * min(first, second) + max(first, second)


def _is(square: int, marks: int) -> str:
    numbers = members(marks)
    return f"square {square + 1} is {a_number(numbers[0]) if len(numbers) == 1 else either(numbers)}"


def _are(changes: Changes) -> str:
    return listed(_is(square, kept) for square, kept in changes)


def _has_used(circle: int, dominoes: set[Domino]) -> str:
    return f"the {CIRCLES[circle]} circle has used {listed(map(write, sorted(dominoes)))}"


@dataclass(frozen=True)
class _OnBoard:
    size: int
    copies: int
    technique = CANDIDATES

    def after(self, square: int) -> int:
        return (square + 1) % self.size

    def places_for(self, marks: Marks, circle: int, domino: Domino) -> tuple[list[int], list[int]]:
        """Where the domino lies in that circle, and where else its numbers are marked."""
        low, high = domino
        laid, possible = list[int](), list[int]()
        for place in range(circle, self.size, 2):
            first, second = marks[place], marks[self.after(place)]
            if (first >> low & second >> high | first >> high & second >> low) & 1:
                (laid if is_single(first) and is_single(second) else possible).append(place)
        return laid, possible


@dataclass(frozen=True)
class TickOff(_OnBoard):
    """A finished domino is ticked off, and may not be one too many."""

    place: int

    @property
    def cells(self) -> tuple[int, ...]:
        return self.place, self.after(self.place)

    def narrow(self, marks: Marks) -> Changes:
        if not all(is_single(marks[square]) for square in self.cells):
            return []
        domino = self._domino(marks)
        laid = len(self.places_for(marks, self.place % 2, domino)[0])
        if laid > self.copies:
            return [(self.place, 0)]
        return narrowed(marks, [(self.size + self.place % 2, ~_bit(*domino))]) if laid == self.copies else []

    def tell(self, marks: Marks, changes: Changes) -> str:
        if not is_contradiction(changes):
            return ""
        return f"The {CIRCLES[self.place % 2]} circle would then have {write(self._domino(marks))} once too often."

    def _domino(self, marks: Marks) -> Domino:
        return upright((only(marks[self.place]), only(marks[self.after(self.place)])))


@dataclass(frozen=True)
class Neighbour(_OnBoard):
    """A square keeps only the numbers that can make an unused domino with the square beside it."""

    square: int
    beside: int
    circle: int

    @property
    def cells(self) -> tuple[int, ...]:
        return self.beside, self.size + self.circle

    def narrow(self, marks: Marks) -> Changes:
        mine, theirs, unused = marks[self.square], marks[self.beside], marks[self.size + self.circle]
        if is_single(mine) and is_single(theirs):
            return []
        fitting = (number for number in members(mine) if any(unused & _bit(number, other) for other in members(theirs)))
        return narrowed(marks, [(self.square, mask_of(fitting))])

    def reason(self, marks: Marks, kept: int) -> str:
        lost = members(marks[self.square] ^ kept)
        return _has_used(self.circle, {upright((one, other)) for one in lost for other in members(marks[self.beside])})

    def tell(self, marks: Marks, changes: Changes) -> str:
        [(_, kept)] = changes
        premise = f"{_is(self.beside, marks[self.beside])} and {self.reason(marks, kept)}"
        if not kept:
            return sentence(f"but {premise}, so no number is left for square {self.square + 1}")
        lost = f"square {self.square + 1} cannot be {either(members(marks[self.square] ^ kept))}"
        return sentence(f"{premise}, so {lost}, which leaves {either(members(kept))}")


@dataclass(frozen=True)
class LastPlace(_OnBoard):
    """A missing domino fits only as many places as there are copies of it left."""

    circle: int
    domino: Domino

    @property
    def cells(self) -> tuple[int, ...]:
        return (*range(self.size), self.size + self.circle)

    def narrow(self, marks: Marks) -> Changes:
        if not marks[self.size + self.circle] & _bit(*self.domino):
            return []
        laid, possible = self.places_for(marks, self.circle, self.domino)
        if len(laid) + len(possible) < self.copies:
            return [(self.size + self.circle, 0)]
        if len(laid) + len(possible) > self.copies:
            return []
        kept: Changes = []
        for place in possible:
            ways = [
                (first, second)
                for first, second in (self.domino, self.domino[::-1])
                if marks[place] >> first & marks[self.after(place)] >> second & 1
            ]
            kept += zip((place, self.after(place)), map(mask_of, zip(*ways)))
        return narrowed(marks, kept)

    def tell(self, marks: Marks, changes: Changes) -> str:
        laid, possible = self.places_for(marks, self.circle, self.domino)
        needs = f"the {CIRCLES[self.circle]} circle still needs {write(self.domino)}"
        if self.copies - len(laid) > 1:
            needs += f" {times(self.copies - len(laid))}"
        if is_contradiction(changes):
            room = f"only {counted(len(possible), 'place')}" if possible else "no place"
            return sentence(f"but {needs}, and has {room} for it")
        where = " and on ".join(name_squares(place, self.size) for place in possible)
        return sentence(f"{needs}, which fits only on {where}, so {_are(changes)}")


@dataclass(frozen=True)
class Counting(_OnBoard):
    """Every number shows equally often."""

    number: int
    appearances: int
    technique = COUNTING

    @property
    def cells(self) -> range:
        return range(self.size)

    def narrow(self, marks: Marks) -> Changes:
        bit = 1 << self.number
        possible = [square for square in self.cells if marks[square] & bit]
        unsure = [square for square in possible if marks[square] != bit]
        if not len(possible) - len(unsure) <= self.appearances <= len(possible):
            return [(0, 0)]
        if len(possible) - len(unsure) == self.appearances:
            return narrowed(marks, [(square, ~bit) for square in unsure])
        return narrowed(marks, [(square, bit) for square in unsure]) if len(possible) == self.appearances else []

    def tell(self, marks: Marks, changes: Changes) -> str:
        law = f"each circle shows {self.number} exactly {times(self.appearances)}"
        shown = marks[: self.size].count(1 << self.number)
        if is_contradiction(changes):
            return sentence(f"but {law}, and that would make too {'many' if shown > self.appearances else 'few'}")
        if shown < self.appearances:
            return sentence(f"{law}, and has just that much room for it, so {_are(changes)}")
        filled = [(square, kept) for square, kept in changes if is_single(kept)]
        none_else = f"{law}, and all are there, so no other square is {a_number(self.number)}"
        return sentence(f"{none_else}: {_are(filled)}" if filled else none_else)


class Board:
    """The rules of one size of board."""

    def __init__(self, size: int, copies: int, highest: int) -> None:
        self.size, self.all_numbers = size, mask_of(range(1, highest + 1))
        self.tick_offs = [TickOff(size, copies, place) for place in range(size)]
        self.neighbours = [
            Neighbour(size, copies, square, beside % size, min(square, beside) % 2)
            for square in range(size)
            for beside in (square - 1, square + 1)
        ]
        self.last_places = [LastPlace(size, copies, side, domino) for side in (0, 1) for domino in domino_set(highest)]
        counting = [Counting(size, copies, number, size // highest) for number in range(1, highest + 1)]
        rules: list[Rule] = [*self.tick_offs, *counting, *self.neighbours, *self.last_places]
        self.reasoner = Reasoner(rules, size + 2, lambda square, number: (f"square {square + 1}", a_number(number)))

    def written(self, ring: Ring) -> Marks:
        """What is on the paper, with its dominoes ticked off."""
        marks = [1 << number if number else self.all_numbers for number in ring] + [(1 << 100) - 1] * 2
        for tick_off in self.tick_offs:
            for cell, kept in tick_off.narrow(marks):
                marks[cell] = kept
        return marks

    def deduce(self, ring: Ring, solution: Ring) -> tuple[Deduction, list[int]]:
        """The easiest deduction that there is, and the squares that it fills."""
        written = self.written(ring)
        fitting = written.copy()
        objections: dict[int, list[tuple[Neighbour, int]]] = {}
        for rule in self.neighbours:
            if ring[rule.beside] and not ring[rule.square]:
                for square, kept in rule.narrow(written):
                    fitting[square] &= kept
                    objections.setdefault(square, []).append((rule, kept))

        if last_numbers := [square for square in objections if is_single(fitting[square])]:
            square = min(last_numbers, key=lambda square: len(objections[square]))
            return _last_number(written, objections[square], solution[square]), [square]
        for last_place in self.last_places:
            if changes := [(square, kept) for square, kept in last_place.narrow(fitting) if is_single(kept)]:
                squares = [square for square, _ in changes]
                return Deduction("last-place", squares[0], last_place.tell(fitting, changes)), squares
        empty = {square: number for square, number in enumerate(solution) if not ring[square]}
        deduction = self.reasoner.next_cell(fitting, empty)
        return deduction, [deduction.cell]


_board = cache(Board)


def _last_number(written: Marks, objections: list[tuple[Neighbour, int]], number: int) -> Deduction:
    """Beside a known square, every other number would repeat a used-up domino."""
    objections = [(rule, kept) for rule, kept in objections if is_single(kept)][:1] or objections
    rule = objections[0][0]
    beside = listed(f"the {only(written[rule.beside])}" for rule, _ in objections)
    side = "between" if len(objections) == 2 else "after" if rule.after(rule.beside) == rule.square else "before"
    reasons = ", and ".join(rule.reason(written, kept) for rule, kept in objections)
    text = sentence(f"{reasons}, so square {rule.square + 1}, {side} {beside}, is {a_number(number)}")
    return Deduction("last-number", rule.square, text)


def grade(start: Start, solution: Answer) -> Difficulty:
    sweep = sweep_for(start.set_size, start.copies)
    return sweep.grade(sweep.marks(ring_of(places_of(start))), sweep.marks(ring_of(places_of(solution))))


def steps(start: Start, solution: Answer, answer: Answer) -> Iterator[Step[Answer]]:
    places, solved = filled_in(start, answer), ring_of(places_of(solution))
    ring = ring_of(places)
    if uncopied := [index for index, place in enumerate(places_of(both_circles(ring))) if place != places[index]]:
        text = "Both circles show the same number at every position, so copy each number into the other circle."
        yield Step("same-number", text, pointer(uncopied[0]), both_circles(ring))
    board = _board(start.squares, start.copies, start.highest)
    while not all(ring):
        deduction, squares = board.deduce(ring, solved)
        for square in squares:
            ring[square] = solved[square]
        yield Step(deduction.technique, deduction.text, pointer(deduction.cell & ~1), both_circles(ring))


def mistake(start: Start, solution: Answer, answer: Answer) -> Step[Answer] | None:
    places, clues, solved = filled_in(start, answer), places_of(start), places_of(solution)
    size = len(places)
    wrong = [
        (index, half)
        for index in range(size)
        for half in (0, 1)
        if places[index][half] not in (None, solved[index][half])
    ]
    if not wrong:
        return None
    first = wrong[0][0]
    squares = {(index + half) % size: places[index][half] for index, half in wrong if index == first}
    for index, half in wrong:  # in both circles
        if (index + half) % size in squares:
            places[index] = (places[index][0], clues[index][1]) if half else (clues[index][0], places[index][1])
    said = listed(f"square {square + 1} is not {a_number(number or 0)}" for square, number in squares.items())
    return Step("mistake", f"There is a mistake: {said}. Rub that out.", pointer(first), answer_of(places))
