"""A verified puzzle."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated

from dominolinks.core.difficulty import Difficulty
from dominolinks.core.errors import InvalidError, NoSolutionError, NotUniqueError, VerificationError
from dominolinks.engine import links
from dominolinks.engine.ids import write_id
from dominolinks.engine.kind import Answer, AnyAnswer, AnyKind, AnyStart, Found, Start, Step
from dominolinks.schema.base import nested
from dominolinks.schema.results import OMITTED, Omitted, Writers


@cache
def writers_for(kind: AnyKind) -> Writers:
    """For results that hold starts and answers of this kind."""
    return Writers(kind.title, {Start: nested(kind.start_schema), Answer: nested(kind.answer_schema)})


@dataclass(frozen=True)
class PuzzleResult:
    id: str
    kind: str
    difficulty: Difficulty
    start: AnyStart
    verified: Annotated[bool, "A search independent of the generator found exactly one solution."]
    links: links.PuzzleLinks
    solution: AnyAnswer | Omitted = OMITTED
    seed: str | Omitted = OMITTED
    generator: int | Omitted = OMITTED
    date: datetime.date | Omitted = OMITTED


@dataclass(frozen=True)
class Puzzle:
    kind: AnyKind
    start: AnyStart
    solution: AnyAnswer
    difficulty: Difficulty

    @cached_property
    def id(self) -> str:
        return write_id(self.kind, self.start)

    def steps(self) -> Iterator[Step[AnyAnswer]]:
        return self.kind.steps(self.start, self.solution, self.kind.given(self.start))

    def hint(self, answer: AnyAnswer) -> Step[AnyAnswer]:
        kind, start, solution = self.kind, self.start, self.solution
        step = kind.mistake(start, solution, answer) or next(kind.steps(start, solution, answer), None)
        return step or Step("solved", "The puzzle is solved.", "", answer)

    def result(self, include_solution: bool = False) -> PuzzleResult:
        kind, solution = self.kind.name, self.solution if include_solution else OMITTED
        return PuzzleResult(self.id, kind, self.difficulty, self.start, True, links.of_puzzle(kind, self.id), solution)


def require_playable(kind: AnyKind, start: AnyStart) -> None:
    if not kind.is_playable(start):
        raise InvalidError.at(
            "/start", "There is nothing to play yet. Give a hand, or ask for a puzzle from this start."
        )


def verified(kind: AnyKind, found: Found[AnyStart, AnyAnswer], difficulty: Difficulty | None = None) -> Puzzle:
    """The puzzle, if the exhaustive search found just one solution and the rule checker accepts it."""
    if not found.solutions:
        raise NoSolutionError("This start has no solution. Take something out of it.")
    if len(found.solutions) > 1:
        raise NotUniqueError("This start has more than one solution. Ask for a puzzle from it, to have more added.")
    [solution] = found.solutions
    if kind.check(found.start, solution).status != "solved":
        raise VerificationError(f"The rules refuse the solution found for {write_id(kind, found.start)}.")
    return Puzzle(kind, found.start, solution, difficulty or kind.grade(found.start, solution))


def puzzle_from(kind: AnyKind, start: AnyStart, difficulty: Difficulty | None = None) -> Puzzle:
    require_playable(kind, start)
    return verified(kind, kind.find(start, 2), difficulty)
