"""Pencil marks and what-ifs, for any kind that can state its rules over cells, and the story of a deduction."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Protocol, TypeAlias

from dominolinks.core.bits import members, only

Marks: TypeAlias = list[int]  # for each cell, the set of what it may still hold
Changes: TypeAlias = list[tuple[int, int]]  # cells, each with the fewer marks that it keeps; none is a contradiction
Describe: TypeAlias = Callable[[int, int], tuple[str, str]]  # a cell and one value, as ("square 5", "a 2")

CANDIDATES, COUNTING, WHAT_IF, SEARCH = "candidates", "counting", "what-if", "search"
WHAT_IFS_COMPARED = 8  # to find a short one


class Rule(Protocol):
    @property
    def technique(self) -> str: ...

    @property
    def cells(self) -> Iterable[int]:
        """The cells that it reads."""

    def narrow(self, marks: Marks) -> Changes: ...

    def tell(self, marks: Marks, changes: Changes) -> str:
        """Why these marks lead to these changes, in sentences; empty if it goes without saying."""


class Deduction(NamedTuple):
    technique: str
    cell: int
    text: str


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


class Reasoner:
    def __init__(self, rules: Sequence[Rule], cells: int, describe: Describe) -> None:
        """The rules come simplest first, and are tried in that order."""
        self._rules, self._describe = rules, describe
        self._readers = [0] * cells
        for index, rule in enumerate(rules):
            for cell in rule.cells:
                self._readers[cell] |= 1 << index

    def settle(self, marks: Marks, changed: int | None = None) -> bool:
        """Narrow the marks in place as far as the rules go. False if they contradict each other."""
        for _ in self._applied(marks, changed):
            pass
        return all(marks)

    def refutes(self, marks: Marks, cell: int, value: int) -> bool:
        """Whether trying this value, on settled marks, leads to a contradiction."""
        return not self.settle(assuming(marks, cell, value), cell)

    def solves_by_what_ifs(self, marks: Marks, solution: dict[int, int]) -> bool:
        """Whether what-ifs, on settled marks, leave each cell of the solution just its value. Narrows in place."""
        while guesses := list(_wrong_guesses(marks, solution)):
            before = marks.copy()
            for cell, value in guesses:
                if marks[cell] >> value & 1 and self.refutes(marks, cell, value):
                    marks[cell] ^= 1 << value
                    self.settle(marks, cell)
            if marks == before:
                return False
        return True

    def next_cell(self, marks: Marks, solution: dict[int, int]) -> Deduction:
        """The first of the solution's cells, all still open, that pencil marks or what-ifs can fill, and why."""
        working, used = marks.copy(), list[Rule]()
        while True:
            for rule in self._applied(working, None):
                used.append(rule)
                if any(is_single(working[cell]) for cell in solution):
                    break
            if filled := [cell for cell in solution if is_single(working[cell])]:
                return self._deduction(marks, used, filled[0])
            what_if = self._shortest_what_if(working, solution)
            if what_if is None:
                cell = min(solution, key=lambda cell: working[cell].bit_count())
                found = " is ".join(self._describe(cell, solution[cell]))
                return Deduction(SEARCH, cell, f"No technique gets further. Trying everything shows that {found}.")
            used.append(what_if)
            working = _replay(working, [what_if])

    def _applied(self, marks: Marks, changed: int | None) -> Iterator[Rule]:
        """Each rule that narrows the marks, just after it has, up to the first contradiction."""
        waiting = (1 << len(self._rules)) - 1 if changed is None else self._readers[changed]
        while waiting:
            rule = self._rules[only(waiting & -waiting)]
            waiting &= waiting - 1
            if changes := rule.narrow(marks):
                for cell, kept in changes:
                    marks[cell] = kept
                    waiting |= self._readers[cell]
                yield rule
                if is_contradiction(changes):
                    return

    def _shortest_what_if(self, marks: Marks, solution: dict[int, int]) -> "WhatIf | None":
        refuted = (guess for guess in _wrong_guesses(marks, solution) if self.refutes(marks, *guess))
        what_ifs = []
        for cell, value in islice(refuted, WHAT_IFS_COMPARED):
            supposed = assuming(marks, cell, value)
            chain = _needed(supposed, list(self._applied(supposed.copy(), cell)), lambda after: not all(after))
            what_ifs.append(WhatIf(cell, value, chain, self._describe))
        return min(what_ifs, key=lambda what_if: (marks[what_if.cell].bit_count(), len(what_if.chain)), default=None)

    def _deduction(self, marks: Marks, used: list[Rule], cell: int) -> Deduction:
        chain = _needed(marks, used, lambda after: is_single(after[cell]))
        technique = max((rule.technique for rule in chain), key=(CANDIDATES, COUNTING, WHAT_IF).index)
        return Deduction(technique, cell, f"Pencil in what fits. {_story(marks, chain)}")


@dataclass(frozen=True)
class WhatIf:
    """One value tried in one cell, and the chain of rules that then fails."""

    cell: int
    value: int
    chain: Sequence[Rule]
    describe: Describe
    technique = WHAT_IF
    cells = ()

    def narrow(self, marks: Marks) -> Changes:
        if all(_replay(assuming(marks, self.cell, self.value), self.chain)):
            return []
        return narrowed(marks, [(self.cell, ~(1 << self.value))])

    def tell(self, marks: Marks, changes: Changes) -> str:
        [(_, kept)] = changes
        story = _story(assuming(marks, self.cell, self.value), self.chain)
        cell, value = self.describe(self.cell, self.value)
        outcome = self.describe(self.cell, only(kept))[1] if is_single(kept) else f"not {value}"
        return f"Suppose {cell} is {value}. {story} So {cell} is {outcome}."


@dataclass(frozen=True)
class _PartOf:
    """A rule, as far as it changes some cells: a story leaves out what it does not need."""

    rule: Rule
    cells: set[int]

    @property
    def technique(self) -> str:
        return self.rule.technique

    def narrow(self, marks: Marks) -> Changes:
        return [(cell, kept) for cell, kept in self.rule.narrow(marks) if cell in self.cells or not kept]

    def tell(self, marks: Marks, changes: Changes) -> str:
        return self.rule.tell(marks, changes)


def _wrong_guesses(marks: Marks, solution: dict[int, int]) -> Iterator[tuple[int, int]]:
    """Cells with the fewest marks first. A right guess can lead to no contradiction, so none is tried."""
    for cell in sorted(solution, key=lambda cell: marks[cell].bit_count()):
        for value in members(marks[cell] & ~(1 << solution[cell])):
            yield cell, value


def _replay(marks: Marks, chain: Iterable[Rule]) -> Marks:
    marks = marks.copy()
    for rule in chain:
        for cell, kept in rule.narrow(marks):
            marks[cell] = kept
            if not kept:
                return marks
    return marks


def _needed(marks: Marks, chain: list[Rule], reached: Callable[[Marks], bool]) -> list[Rule]:
    """The chain without the links that its conclusion can do without."""
    before = [marks]
    for rule in chain[:-1]:
        before.append(_replay(before[-1], [rule]))
    needed: list[Rule] = []
    for rule, earlier in zip(reversed(chain), reversed(before)):
        cells = {cell for cell, _ in rule.narrow(earlier)}
        if reached(_replay(earlier, needed)):
            continue
        for cell in sorted(cells) if len(cells) > 1 else ():
            if reached(_replay(earlier, [_PartOf(rule, cells - {cell}), *needed])):
                cells.remove(cell)
        needed.insert(0, _PartOf(rule, cells))
    return needed


def _story(marks: Marks, chain: Iterable[Rule]) -> str:
    told = []
    for rule in chain:
        if changes := rule.narrow(marks):
            told.append(rule.tell(marks, changes))
            if is_contradiction(changes):
                break
            marks = _replay(marks, [rule])
    return " ".join(filter(None, told))
