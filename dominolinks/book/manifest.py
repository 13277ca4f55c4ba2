"""The manifest: a book's puzzles and their solutions, in order."""

import json
from collections.abc import Sequence
from dataclasses import replace

from dominolinks.book.plan import Plan
from dominolinks.engine.generator import FIRST_GENERATOR
from dominolinks.engine.puzzle import Extras, Puzzle, writers_for
from dominolinks.schema.base import Json
from dominolinks.schema.results import OMITTED

FORMAT = 1


def write(plan: Plan, puzzles: Sequence[Puzzle]) -> str:
    generator = max(puzzle.generator or FIRST_GENERATOR for puzzle in puzzles)
    written = list(map(_written, puzzles))
    return json.dumps({"format": FORMAT, "seed": plan.chosen_seed, "generator": generator, "puzzles": written})


def _written(puzzle: Puzzle) -> Json:
    """One that was listed by its id has no generator."""
    result = replace(puzzle.result(Extras(include_solution=True)), generator=puzzle.generator or OMITTED)
    return writers_for(puzzle.kind).write(result)
