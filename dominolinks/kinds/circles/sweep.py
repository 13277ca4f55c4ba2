"""The deductions of `techniques.py`, made on every square at once and without their reasons.

The generator asks "do these techniques solve it?" thousands of times, so this module answers with a few dozen
operations on long integers for each pass over the board. A test holds both modules to the same grades.

A *lane* has one bit for each square, and a spare bit on top. The pencil marks are one lane for each number: the
squares where it may stand. Bit s of a lane also stands for the *place* on squares s and s + 1, which is in the outer
circle for even s, and in the inner circle for odd s. The dominoes have a lane of places each, laid out in rows:

    row 0:  1|1  2|2  3|3  4|4  -       A row is one lane longer than the marks. So copies of the marks laid a row
    row 1:  1|2  2|3  3|4  4|1  -       apart give every domino its first number, and copies laid end to end slip
    row 2:  1|3  2|4  -    -    -       by one lane in each row, and give it its second.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from dominolinks.core.bits import mask_of, members
from dominolinks.core.difficulty import EASY, EXPERT, EXTREME, HARD, MEDIUM, Difficulty
from dominolinks.core.dominoes import HIGHEST_NUMBER

Marks: TypeAlias = int  # 0 is a contradiction
Squares: TypeAlias = int  # one lane


def _halvings(count: int, stride: int) -> list[int]:
    """The shifts that fold `count` pieces, `stride` bits apart, onto the first."""
    return [stride << step for step in reversed(range((count - 1).bit_length()))]


def _union(pieces: int, shifts: list[int]) -> int:
    for shift in shifts:
        pieces |= pieces >> shift
    return pieces


def _in_just_one(pieces: int, shifts: list[int]) -> int:
    twice = 0
    for shift in shifts:
        upper = pieces >> shift
        twice |= twice >> shift | pieces & upper
        pieces |= upper
    return pieces ^ twice


class Sweep:
    def __init__(self, set_size: int, copies: int) -> None:
        numbers = HIGHEST_NUMBER[set_size]
        self.set_size, self.copies = set_size, copies
        self.size = size = 2 * set_size * copies
        self.width = width = size + 1
        self.appearances = (numbers + 1) * copies
        self.all_squares = (1 << size) - 1
        self.number_lanes = range(0, numbers * width, width)
        self.each_number = mask_of(self.number_lanes)
        self.all_marks = self.each_number * self.all_squares

        rows, row = numbers // 2 + 1, (numbers + 1) * width
        dominoes = [index // numbers * row + index % numbers * width for index in range(set_size)]
        self.row_apart = mask_of(range(0, rows * row, row))
        self.end_to_end = mask_of(range(0, (rows + 1) * numbers * width, numbers * width))
        self.each_domino = mask_of(dominoes)
        self.all_places = self.each_domino * self.all_squares
        self.circles = [self.each_domino * mask_of(range(circle, size, 2)) for circle in (0, 1)]
        self.spare_bits = self.each_domino << size

        self.over_numbers = _halvings(numbers, width)
        self.over_dominoes = _halvings(dominoes[-1] // width + 1, width)
        self.over_rows = _halvings(rows, row)
        self.over_ends = _halvings(dominoes[-1] // (numbers * width) + 1, numbers * width)

    def marks(self, ring: Sequence[int]) -> Marks:
        """The marks of a ring with 0 for an empty square."""
        shown = mask_of(square for square, number in enumerate(ring) if number)
        written = mask_of((number - 1) * self.width + square for square, number in enumerate(ring) if number)
        return self.showing(written, shown)

    def showing(self, solution: Marks, shown: Squares) -> Marks:
        """A solution with all but the shown squares rubbed out."""
        return solution | (self.all_squares ^ shown) * self.each_number

    def ring(self, solution: Marks) -> list[int]:
        ring = [0] * self.size
        for mark in members(solution):
            ring[mark % self.width] = mark // self.width + 1
        return ring

    def known(self, marks: Marks) -> Squares:
        return _in_just_one(marks, self.over_numbers) & self.all_squares

    def squares_of(self, marks: Marks) -> Squares:
        return _union(marks, self.over_numbers) & self.all_squares

    def on(self, marks: Marks, squares: Squares) -> Marks:
        return marks & squares * self.each_number

    def unsure(self, marks: Marks) -> Marks:
        return marks ^ self.on(marks, self.known(marks))

    def assume(self, marks: Marks, mark: int) -> Marks:
        """Write in one mark, named by its bit."""
        return marks & ~(self.each_number << mark % self.width) | 1 << mark

    def refutes(self, marks: Marks, mark: int) -> bool:
        return not self.settle(self.assume(marks, mark), HARD)

    def grade(self, marks: Marks, solution: Marks) -> Difficulty:
        for level in (EASY, MEDIUM, HARD):
            marks = self.settle(marks, level, self.all_squares)
            if marks == solution:
                return level
        while marks != solution:
            before = marks
            for mark in members(marks ^ solution):  # a what-if on a right number can lead nowhere
                if marks >> mark & 1 and self.refutes(marks, mark):
                    marks = self.settle(marks ^ 1 << mark, HARD)
            if marks == before:
                return EXTREME
        return EXPERT

    def settle(self, marks: Marks, level: Difficulty, goal: Squares = 0) -> Marks:
        """Apply the techniques up to `level`, but no what-if, until they run dry or the goal's squares are known."""
        while marks:
            known = self.known(marks)
            if goal and known & goal == goal:
                break
            narrowed = self._fit_dominoes(marks, known, level)
            if narrowed == marks and level >= HARD:
                narrowed = self._count_numbers(marks, known)
            if narrowed == marks:
                break
            marks = narrowed
        return marks

    def _fit_dominoes(self, marks: Marks, known: Squares, level: Difficulty) -> Marks:
        """One pass of last number, last place and candidates, as far as the level allows."""
        last, each_number, each_domino = self.size - 1, self.each_number, self.each_domino
        next_marks = (marks >> 1 | (marks & each_number) << last) & self.all_marks
        next_known = known >> 1 | (known & 1) << last
        forwards = marks * self.row_apart & next_marks * self.end_to_end
        backwards = marks * self.end_to_end & next_marks * self.row_apart
        places = (forwards | backwards) & self.all_places
        taken = (known & next_known) * each_domino

        last_places = 0
        for circle in self.circles:
            laid = places & circle & taken
            used_up, too_many = self._tally(laid)
            places ^= (places & circle & used_up) ^ (laid & used_up)
            if level > EASY:
                enough, to_spare = self._tally(places & circle)
                if too_many or enough != self.all_places:
                    return 0
                last_places |= places & circle & (enough ^ to_spare)

        if level < HARD:  # with no pencil marks, a domino that fits both ways round tells nothing
            last_places &= forwards ^ backwards | self.all_marks
        filled = _union(last_places, self.over_dominoes) & self.all_squares
        if filled.bit_count() < last_places.bit_count():  # two dominoes need the same place
            return 0
        places ^= places & filled * each_domino ^ last_places
        forwards &= places
        backwards &= places
        as_first = _union(forwards, self.over_rows) | _union(backwards, self.over_ends)
        as_second = _union(forwards, self.over_ends) | _union(backwards, self.over_rows)
        if level < HARD:  # and only a known square tells on its neighbour
            as_first |= (self.all_squares ^ (next_known | filled)) * each_number
            as_second |= (self.all_squares ^ (known | filled)) * each_number
        as_second &= self.all_marks
        return marks & as_first & (as_second << 1 | as_second >> last & each_number)

    def _tally(self, places: int) -> tuple[int, int]:
        """The lanes with at least `copies` bits, each filled up; and those with more."""
        spare, ones = self.spare_bits, self.each_domino
        for _ in range(self.copies):
            borrowed = (places | spare) - ones  # only an empty lane has to borrow its spare bit
            places &= borrowed
        enough, more = borrowed & spare, ((places | spare) - ones) & spare
        return enough - (enough >> self.size), more - (more >> self.size)

    def _count_numbers(self, marks: Marks, known: Squares) -> Marks:
        for lane in self.number_lanes:
            possible = marks >> lane & self.all_squares
            fewest, most = (possible & known).bit_count(), possible.bit_count()
            if not fewest <= self.appearances <= most:
                return 0
            if fewest == self.appearances < most:
                return marks ^ (possible & ~known) << lane
            if fewest < self.appearances == most:
                return marks & ~(possible * self.each_number) | possible << lane
        return marks


sweep_for = cache(Sweep)
