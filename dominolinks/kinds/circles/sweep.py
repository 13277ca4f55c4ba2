"""The deductions of `techniques.py`, made on every square at once and without their reasons.

A generator asks "do these techniques solve it?" thousands of times, so each pass over the board is a few dozen
operations on the long integers of `lanes.py`. A test holds both modules to the same grades.
"""

from functools import cache

from dominolinks.core.bits import members
from dominolinks.core.difficulty import EASY, EXPERT, EXTREME, HARD, MEDIUM, Difficulty
from dominolinks.kinds.circles.lanes import Lanes, Marks, Spots, Squares


class Sweep(Lanes):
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

    def refutes(self, marks: Marks, mark: int) -> bool:
        return not self.settle(self.assume(marks, mark), HARD)

    def settle(self, marks: Marks, level: Difficulty, goal: Squares = 0) -> Marks:
        """Apply the techniques up to `level`, but no what-if, until they run dry or the goal's squares are known."""
        finds_last_places, has_pencil_marks = level >= MEDIUM, level >= HARD
        while marks:
            known = self.known(marks)
            if goal and known & goal == goal:
                break
            narrowed = self._fit_dominoes(marks, known, finds_last_places, has_pencil_marks)
            if narrowed == marks and has_pencil_marks:
                narrowed = self._count_numbers(marks, known)
            if narrowed == marks:
                break
            marks = narrowed
        return marks

    def _fit_dominoes(self, marks: Marks, known: Squares, finds_last_places: bool, has_pencil_marks: bool) -> Marks:
        """One pass of last number, last place and candidates: a square keeps the numbers that some domino gives it."""
        forwards, backwards = self.ways_to_lie(marks)
        next_is_known = self.before(known)
        spots = self._tick_off(forwards | backwards, known & next_is_known)
        claimed = 0
        if finds_last_places:
            last_spots = self._last_spots(spots)
            if last_spots is None:
                return 0
            if not has_pencil_marks:  # without them, a domino that fits both ways round tells nothing
                last_spots &= forwards ^ backwards | self.all_marks  # the first row holds the doubles
            claimed = self.places_of(last_spots)
            if claimed.bit_count() < last_spots.bit_count():  # two dominoes need the same place
                return 0
            spots ^= spots & claimed * self.each_domino ^ last_spots
        # Without pencil marks, only a known square or a claimed place tells on a square.
        trusting = None if has_pencil_marks else (next_is_known | claimed, known | claimed)
        return marks & self.numbers_shown(forwards & spots, backwards & spots, trusting)

    def _tick_off(self, spots: Spots, finished: Squares) -> Spots:
        """A domino that its circle has used up keeps only the places where it lies. With one too many, it has none."""
        laid = spots & finished * self.each_domino
        for circle in self.circles:
            used_up, too_many = self.with_enough(laid & circle)
            spots ^= (spots ^ laid) & circle & used_up | laid & circle & too_many
        return spots

    def _last_spots(self, spots: Spots) -> Spots | None:
        """Those of the dominoes that have just enough in their circle. None if a domino has too few."""
        last_spots = 0
        for circle in self.circles:
            enough, to_spare = self.with_enough(spots & circle)
            if enough != self.all_spots:
                return None
            last_spots |= spots & circle & (enough ^ to_spare)
        return last_spots

    def _count_numbers(self, marks: Marks, known: Squares) -> Marks:
        """Every number shows equally often."""
        appearances = self.size // len(self.number_lanes)
        for lane in self.number_lanes:
            possible = marks >> lane & self.all_squares
            fewest, most = (possible & known).bit_count(), possible.bit_count()
            if not fewest <= appearances <= most:
                return 0
            if fewest == appearances < most:
                return marks ^ (possible & ~known) << lane
            if fewest < appearances == most:
                return marks & ~(possible * self.each_number) | possible << lane
        return marks


sweep_for = cache(Sweep)
