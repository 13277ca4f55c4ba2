"""A deduction as data: the reasons that a person is told, each made by one rule. Each kind puts them into words."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from dominolinks.solving.chains import Chain, WhatIf, replay, shortened, states, trimmed
from dominolinks.solving.reasoning import Changes, Marks, Rule, is_contradiction, is_single

CANDIDATES, WHAT_IF, SEARCH, PENCIL_MARKS = "candidates", "what-if", "search", "pencil-marks"


class Pencilling:
    """Writing down what fits some cells, going by the board alone."""


class Supposing:
    """The first reason of a what-if. Its last is the `WhatIf` itself."""


class Searching:
    """Trying everything, where no technique gets further."""


class Inference(NamedTuple):
    rule: Rule | Pencilling | Supposing | Searching
    before: Marks
    changes: Changes  # that its sentence tells
    supposed: int | None = None  # the cell of the what-if that it is inside
    at_a_glance: tuple[tuple[int, int], ...] = ()  # further changes, which follow without saying

    @property
    def is_contradiction(self) -> bool:
        return is_contradiction(self.changes)


class Position(NamedTuple):
    written: Marks  # what is on the paper
    pencilled: Marks  # with what fits each cell pencilled in
    open_cells: Collection[int]  # those that a solver has yet to fill


@dataclass(frozen=True)
class Deduction:
    position: Position
    chain: Chain
    filled: Changes  # what it writes in

    @classmethod
    def of(cls, position: Position, chain: Chain) -> "Deduction":
        """Up to the first rule of the chain that fills any cell, and with all that this one fills."""
        marks = position.pencilled
        while True:
            ends = [*states(marks, chain)[1:], replay(marks, chain)]
            last = next(index for index, end in enumerate(ends) if _filled(position, end))
            goal = partial(_holds, filled=_filled(position, ends[last]))
            needed = shortened(marks, chain[: last + 1], goal)
            if len(needed) == len(chain):
                return cls(position, trimmed(marks, needed, goal), _filled(position, ends[last]))
            chain = needed

    @classmethod
    def by_search(cls, position: Position, cell: int, value: int) -> "Deduction":
        return cls(position, (), [(cell, 1 << value)])

    @cached_property
    def reasons(self) -> list[Inference]:
        written, pencilled, _ = self.position
        if not self.chain:
            return [Inference(Searching(), written, self.filled)]
        *leading, last = _inferences(pencilled, self.chain, None)
        told = [*leading, last._replace(changes=self.filled, at_a_glance=())]
        if changes := [(cell, pencilled[cell]) for cell in self._pencil_cells(told)]:
            told.insert(0, Inference(Pencilling(), written, changes))
        return told

    @property
    def where_to_look(self) -> int:
        """The cell of its first what-if, or else the first that it fills."""
        return next((reason.supposed for reason in self.reasons if reason.supposed is not None), self.filled[0][0])

    def uses(self, rule_type: type) -> bool:
        return any(isinstance(reason.rule, rule_type) for reason in self.reasons)

    def _pencil_cells(self, told: list[Inference]) -> list[int]:
        """Those whose marks the chain needs, and those that it leaves with several."""
        written, pencilled, _ = self.position
        narrowed = {cell for reason in told for cell, kept in reason.changes if not is_single(kept)}
        marks = pencilled.copy()
        for cell in range(len(marks)):
            if written[cell] != pencilled[cell] and cell not in narrowed:
                marks[cell] = written[cell]
                if not _holds(replay(marks, self.chain), self.filled):
                    marks[cell] = pencilled[cell]
        return [cell for cell in range(len(marks)) if marks[cell] != written[cell]]


def _filled(position: Position, marks: Marks) -> Changes:
    return [(cell, marks[cell]) for cell in position.open_cells if is_single(marks[cell])]


def _holds(marks: Marks, filled: Changes) -> bool:
    return all(marks[cell] == value for cell, value in filled)


def _inferences(marks: Marks, chain: Chain, supposed: int | None) -> list[Inference]:
    """What is obvious goes with the reason before it."""
    told = [] if supposed is None else [Inference(Supposing(), marks, [(supposed, marks[supposed])], supposed)]
    for part, before in zip(chain, states(marks, chain)):
        changes = part.narrow(before)
        changes = [change for change in changes if not change[1]][:1] or changes
        if isinstance(part.rule, WhatIf):
            told += _inferences(part.rule.supposed(before), part.rule.chain, part.rule.cell)
        if part is chain[-1] or not all(part.rule.is_obvious(before, cell) for cell, _ in changes):
            told.append(Inference(part.rule, before, changes, supposed))
        elif told:
            told[-1] = told[-1]._replace(at_a_glance=(*told[-1].at_a_glance, *changes))
    return [reason for reason in told if reason.changes]
