"""A verified puzzle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dominolinks.core.difficulty import Difficulty
from dominolinks.core.errors import InvalidError, NoSolutionError, NotUniqueError, VerificationError
from dominolinks.engine.ids import write_id
from dominolinks.engine.kind import AnyKind, Found, Json, Step
from dominolinks.schema.fields import dump


@dataclass(frozen=True)
class Puzzle:
    kind: AnyKind
    start: Any
    solution: Any
    difficulty: Difficulty

    @cached_property
    def id(self) -> str:
        return write_id(self.kind, self.start)

    def steps(self) -> Iterator[Step[Any]]:
        return self.kind.steps(self.start, self.solution, self.kind.given(self.start))

    def hint(self, answer: Any) -> Step[Any]:
        kind, start, solution = self.kind, self.start, self.solution
        step = kind.mistake(start, solution, answer) or next(kind.steps(start, solution, answer), None)
        return step or Step("solved", "The puzzle is solved.", "", answer)

    def to_json(self, include_solution: bool = False) -> Json:
        path = f"/v1/{self.kind.name}/puzzles/{self.id}"
        links = {
            "self": path,
            "solution": f"{path}/solution",
            "picture": f"{path}/picture.svg",
            "play": f"/p/{self.id}",
        }
        return {
            "id": self.id,
            "kind": self.kind.name,
            "difficulty": str(self.difficulty),
            "start": dump(self.kind.start_schema, self.start),
            "verified": True,
            "links": links,
        } | ({"solution": dump(self.kind.answer_schema, self.solution)} if include_solution else {})


def posed(kind: AnyKind, start: Any) -> Any:
    if not kind.is_posed(start):
        raise InvalidError.at(
            "/start", "There is nothing to play yet. Give a hand, or ask for a puzzle from this start."
        )
    return start


def verified(kind: AnyKind, found: Found[Any, Any], difficulty: Difficulty | None = None) -> Puzzle:
    """The puzzle, if the exhaustive search found just one solution and the rule checker accepts it."""
    if not found.solutions:
        raise NoSolutionError("This start has no solution. Take something out of it.")
    if len(found.solutions) > 1:
        raise NotUniqueError("This start has more than one solution. Ask for a puzzle from it, to have more added.")
    [solution] = found.solutions
    if kind.check(found.start, solution).status != "solved":
        raise VerificationError(f"The rules refuse the solution found for {write_id(kind, found.start)}.")
    return Puzzle(kind, found.start, solution, difficulty or kind.grade(found.start, solution))


def puzzle_from(kind: AnyKind, start: Any, difficulty: Difficulty | None = None) -> Puzzle:
    return verified(kind, kind.find(posed(kind, start), 2), difficulty)
