"""Pencil marks, and the rules that narrow them, for any kind that can state its rules over cells."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol, TypeAlias

from dominolinks.core.bits import members, only

Marks: TypeAlias = list[int]  # for each cell, the set of what it may still hold
Changes: TypeAlias = list[tuple[int, int]]  # cells, each with the fewer marks that it keeps; none is a contradiction
Premises: TypeAlias = Iterable[tuple[int, int]]  # cells, each with the marks that have to be gone from it

EVERY_MARK = -1


class Rule(Protocol):
    @property
    def is_local(self) -> bool:
        """Whether a contradiction that it finds is one cell left empty, and not a count that fails."""

    def narrow(self, marks: Marks) -> Changes: ...

    def premises(self, marks: Marks, cell: int, kept: int) -> Premises:
        """Of that change. To name too many only makes an explanation look longer than it is."""

    def is_obvious(self, marks: Marks, cell: int) -> bool:
        """Whether a person makes that change at a glance, so that it needs no reason of its own."""


class WatchingRule(Rule, Protocol):
    @property
    def cells(self) -> Iterable[int]:
        """The cells that it reads."""


def narrowed(marks: Marks, kept: Iterable[tuple[int, int]]) -> Changes:
    """Those of the kept marks that are news."""
    return [(cell, marks[cell] & keep) for cell, keep in kept if marks[cell] & ~keep]


def is_single(marks: int) -> bool:
    return not marks & (marks - 1)


def is_contradiction(changes: Changes) -> bool:
    return any(not kept for _, kept in changes)


def assuming(marks: Marks, cell: int, value: int) -> Marks:
    supposed = marks.copy()
    supposed[cell] = 1 << value
    return supposed


def wrong_guesses(marks: Marks, solution: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    """Cells with the fewest marks first. A right guess can lead to no contradiction, so none is tried."""
    for cell in sorted(solution, key=lambda cell: marks[cell].bit_count()):
        for value in members(marks[cell] & ~(1 << solution[cell])):
            yield cell, value


class Reasoner:
    """Finds where the rules lead, without saying why."""

    def __init__(self, rules: Sequence[WatchingRule], cells: int) -> None:
        self._rules, self._readers = rules, [0] * cells
        for index, rule in enumerate(rules):
            for cell in rule.cells:
                self._readers[cell] |= 1 << index

    def reading(self, marks: Marks, changed: Iterable[int]) -> Iterator[Rule]:
        """The rules that may have news after those cells have changed."""
        waiting = 0
        for cell in changed:
            waiting |= self._readers[cell]
        while waiting:
            yield self._rules[only(waiting & -waiting)]
            waiting &= waiting - 1

    def settle(self, marks: Marks, changed: int | None = None) -> bool:
        """Narrow the marks in place as far as the rules go. False if they contradict each other."""
        waiting = (1 << len(self._rules)) - 1 if changed is None else self._readers[changed]
        while waiting:
            rule = self._rules[only(waiting & -waiting)]
            waiting &= waiting - 1
            for cell, kept in rule.narrow(marks):
                marks[cell] = kept
                if not kept:
                    return False
                waiting |= self._readers[cell]
        return all(marks)

    def fails_soon(self, marks: Marks, changed: int, most_rules: int) -> bool:
        """Whether that many rules, each wave of them after the last, reach a contradiction. Narrows in place."""
        wave = {changed}
        while wave and most_rules > 0:
            rules, wave = list(self.reading(marks, wave)), set()
            for rule in rules:
                if changes := rule.narrow(marks):
                    if is_contradiction(changes):
                        return True
                    most_rules -= 1
                for cell, kept in changes:
                    marks[cell] = kept
                    wave.add(cell)
        return False

    def refutes(self, marks: Marks, cell: int, value: int) -> bool:
        """Whether trying this value, on settled marks, leads to a contradiction."""
        return not self.settle(assuming(marks, cell, value), cell)

    def solves_by_what_ifs(self, marks: Marks, solution: Mapping[int, int]) -> bool:
        """Whether what-ifs, on settled marks, leave each cell of the solution just its value. Narrows in place."""
        while guesses := list(wrong_guesses(marks, solution)):
            before = marks.copy()
            for cell, value in guesses:
                if marks[cell] >> value & 1 and self.refutes(marks, cell, value):
                    marks[cell] ^= 1 << value
                    self.settle(marks, cell)
            if marks == before:
                return False
        return True
