"""From a deduction to the reasons of a step, for the kinds that reason with pencil marks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from dominolinks.engine.steps import Reason
from dominolinks.solving.deduction import Deduction, Inference


class Wording(NamedTuple):
    technique: str
    text: str
    looks_at: Iterable[int] = ()  # besides the cells that it changes


class Narrator(Protocol):
    def name(self, cell: int) -> str | None:
        """None for a cell that only the rules know."""

    def values(self, cell: int, marks: int) -> Sequence[int | str]: ...

    def word(self, inference: Inference) -> Wording: ...


def reasons_of(deduction: Deduction, narrator: Narrator) -> list[Reason]:
    return [_reason(inference, narrator) for inference in deduction.reasons]


def _reason(inference: Inference, narrator: Narrator) -> Reason:
    technique, text, looks_at = narrator.word(inference)
    changes = [*inference.changes, *inference.at_a_glance]
    if inference.is_contradiction and inference.supposed is not None:
        [(cell, _)] = inference.changes
        has_empty_cell = getattr(inference.rule, "is_local", False) and narrator.name(cell)
        changes = [(cell if has_empty_cell else inference.supposed, 0)]
    leaves = {name: narrator.values(cell, kept) for cell, kept in changes if (name := narrator.name(cell))}
    cells = dict.fromkeys([*filter(None, map(narrator.name, looks_at)), *leaves])
    return Reason(technique, text, list(cells), leaves, inference.supposed is not None)
