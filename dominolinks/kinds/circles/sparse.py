"""Puzzles with very few clues, by searching over the clues and the solution together."""

from collections.abc import Iterator
from typing import TypeAlias

from dominolinks.core.bits import mask_of, members, only
from dominolinks.core.difficulty import EXPERT, HARD
from dominolinks.core.dominoes import HIGHEST_NUMBER
from dominolinks.core.rng import Rng
from dominolinks.kinds.circles.dig import Clues, Digger, random_ring
from dominolinks.kinds.circles.ring import Ring
from dominolinks.kinds.circles.sweep import Marks, Squares

Attempt: TypeAlias = tuple[Ring, Clues]

MOST_STEPS = 20_000  # for one candidate
STEPS_FOR_ONE_RING = 3000
LARGEST_TO_COVER = 30  # squares


def attempts(rng: Rng, digger: Digger, ring: Ring, clues: Clues, most: int) -> Iterator[Attempt]:
    """Starts with at most `most` clues and one solution, at any grade, for as long as the steps last."""
    if digger.level == EXPERT and len(ring) <= LARGEST_TO_COVER:
        return _by_covering(rng, digger, most)
    return _by_annealing(rng, digger, ring, rng.shuffled(members(clues)), most)


def _steps(size: int) -> int:
    return min(MOST_STEPS, 2 * size**3)  # a small board is soon seen through


def _by_annealing(rng: Rng, digger: Digger, ring: Ring, clues: list[int], most: int) -> Iterator[Attempt]:
    """Move a clue or turn part of the ring round, and mostly keep the changes that leave fewer pencil marks."""
    sweep, size = digger.sweep, len(ring)
    solution, clues, doubt = sweep.marks(ring), clues[:most], size * size
    steps = _steps(size)
    while steps > 0:
        steps -= 1
        new_ring, new_solution, new_clues = ring, solution, clues.copy()
        if rng.below(2):
            moved = rng.below(len(clues))
            new_clues[moved] = (clues[moved] + rng.choice((-2, -1, 1, 2))) % size if rng.below(2) else rng.below(size)
        else:
            first, last = _reversible(rng, ring)
            new_ring = _reversed(ring, first, last)
            new_solution = sweep.marks(new_ring)
            if rng.below(3):  # the clues in that part go along with it
                span = last - first - digger.whole_dominoes
                offsets = [(clue - first) % size for clue in clues]
                new_clues = [(first + (span - offset if offset <= span else offset)) % size for offset in offsets]
        marks = sweep.settle(digger.marks(new_solution, mask_of(new_clues)), digger.level)
        new_doubt = (marks ^ new_solution).bit_count()
        tolerance = 30 - rng.below(1 << 30).bit_length()  # each further mark is half as likely to be put up with
        if new_doubt <= doubt + tolerance:
            ring, solution, clues, doubt = new_ring, new_solution, new_clues, new_doubt
            if not doubt:
                steps -= len(clues)  # for the digging that follows
                yield ring, mask_of(clues)


def _reversible(rng: Rng, ring: Ring) -> tuple[int, int]:
    """Between two equal numbers an odd distance apart, a solution can be read backwards and stay one."""
    size = len(ring)
    while True:
        first = rng.below(size)
        last = first + 3 + 2 * rng.below(size // 2 - 1)
        if ring[first] == ring[last % size]:
            return first, last


def _reversed(ring: Ring, first: int, last: int) -> Ring:
    changed = ring.copy()
    for square in range(first, last + 1):
        changed[square % len(ring)] = ring[(first + last - square) % len(ring)]
    return changed


def _by_covering(rng: Rng, digger: Digger, most: int) -> Iterator[Attempt]:
    """At the floors, puzzles are too rare to stumble on. So try ring after ring, each one thoroughly."""
    steps = _steps(digger.sweep.size)
    while steps > 0:
        ring = _bunched_ring(rng, HIGHEST_NUMBER[digger.sweep.set_size], digger.sweep.copies)
        cover = _Cover(digger, ring)
        if clues := cover.find(0, most, 0, [], 0):
            yield ring, clues
        steps -= cover.steps + len(ring)


def _bunched_ring(rng: Rng, highest: int, copies: int) -> Ring:
    """A ring with all the doubles of each number in one run, as nearly all the sparsest puzzles have."""
    plain = random_ring(rng, highest, copies, doubles=False)
    squares = list(range(len(plain))) if rng.below(2) else rng.shuffled(range(len(plain)))
    runs = {plain[square]: square for square in squares}.values()
    ring = [number for square, number in enumerate(plain) for _ in range(1 + 2 * copies * (square in runs))]
    turn = rng.below(len(ring))
    return ring[turn:] + ring[:turn]


class _Cover:
    """Every other solution, a rival, must be ruled out by a clue where it differs. Find few clues that do it all."""

    def __init__(self, digger: Digger, ring: Ring) -> None:
        self.digger, self.sweep, self.steps = digger, digger.sweep, 0
        self.solution = self.sweep.marks(ring)
        size, twice = len(ring), ring * 2
        differences = {
            mask_of(square % size for square in range(first, last) if twice[square] != twice[first + last - square])
            for first in range(size)
            for last in range(first + 3, first + size, 2)
            if twice[first] == twice[last]
        }
        self.rivals = sorted(map(self._clues_on, differences - {0}), key=lambda clues: (clues.bit_count(), clues))

    def find(self, chosen: Clues, more: int, tried: Clues, standing: list[Clues], rivals_seen: int) -> Clues:
        """`chosen` and at most `more` others, none of them `tried`; 0 if there are none."""
        self.steps += 1
        standing = standing + [rival for rival in self.rivals[rivals_seen:] if not rival & chosen]
        if not standing:
            rival = self._rival(self.digger.marks(self.solution, chosen))
            if not rival:
                return chosen
            standing = [self._clues_on(self.sweep.squares_of(rival & ~self.solution))]
            self.rivals += standing
        if self.steps > STEPS_FOR_ONE_RING or _fewest_needed(standing, tried) > more:
            return 0
        rivals_seen = len(self.rivals)
        for clue in members(standing[0] & ~tried):
            rest = [rival for rival in standing if not rival >> clue & 1]
            if (more > 1 or not rest) and (found := self.find(chosen | 1 << clue, more - 1, tried, rest, rivals_seen)):
                return found
            tried |= 1 << clue
        return 0

    def _clues_on(self, squares: Squares) -> Clues:
        return squares | squares >> 1 | (squares & 1) << self.sweep.size - 1 if self.digger.whole_dominoes else squares

    def _rival(self, marks: Marks) -> Marks:
        """Another solution, and a similar one, since that is the hardest to rule out."""
        self.steps += 1
        marks = self.sweep.settle(marks, HARD)
        unsure = self.sweep.unsure(marks)
        if not unsure:
            return 0 if marks == self.solution else marks
        mark = only(unsure & self.solution or unsure)
        return self._rival(self.sweep.assume(marks, mark)) or self._rival(marks ^ 1 << mark)


def _fewest_needed(rivals: list[Clues], tried: Clues) -> int:
    """Rivals that share no clue need one each."""
    claimed = needed = 0
    for rival in rivals:
        if not rival & claimed & ~tried:
            claimed, needed = claimed | rival, needed + 1
    return needed
