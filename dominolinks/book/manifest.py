"""The manifest: a book's puzzles and their solutions, in order."""

import json
from collections.abc import Sequence

from dominolinks.book.plan import Plan
from dominolinks.engine.puzzle import Extras, Puzzle, writers_for

FORMAT = 1


def write(plan: Plan, puzzles: Sequence[Puzzle]) -> str:
    generator = max(section.options.generator for section in plan.sections)
    written = [writers_for(puzzle.kind).write(puzzle.result(Extras(include_solution=True))) for puzzle in puzzles]
    return json.dumps({"format": FORMAT, "seed": plan.chosen_seed, "generator": generator, "puzzles": written})
