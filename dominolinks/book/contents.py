"""The puzzles of a book. Nothing about titles or layout reaches here."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress

from dominolinks.book.plan import BookSection, naming_section, repeated
from dominolinks.core.difficulty import EASY
from dominolinks.core.errors import UnavailableError
from dominolinks.engine.batch import AS_MADE, RISING, Batch, claim_solution, in_order
from dominolinks.engine.generator import FIRST_GENERATOR
from dominolinks.engine.kind import AnyKind
from dominolinks.engine.monitor import Monitor
from dominolinks.engine.options import options_schema
from dominolinks.engine.puzzle import Puzzle, puzzle_from
from dominolinks.schema.base import load


def gather(
    sections: Sequence[BookSection],
    seed: str,
    seen: set[Hashable],
    monitor: Monitor,
    try_out: Callable[[int, Puzzle], None],
) -> list[list[Puzzle]]:
    """`try_out` sees the first puzzle of each section before the long work begins, and may refuse it."""
    sources = []
    for index, section in enumerate(sections):
        with naming_section(index):
            if section.listed:  # claimed at once, so that no generated puzzle repeats one
                sources.append(iter(list(_listed(section, seen))))
            else:
                sources.append(section.batch().make([seed, index], section.size, seen, monitor))
    total, done = sum(section.size for section in sections), len(sections)
    gathered = []
    for index, source in enumerate(sources):
        with naming_section(index):
            gathered.append([next(source)])
        try_out(index, gathered[index][0])
    monitor.progress(done, total)
    for index, source in enumerate(sources):
        with naming_section(index):
            for puzzle in source:
                gathered[index].append(puzzle)
                done += 1
                monitor.progress(done, total)
    return [
        in_order(puzzles, section.order or (RISING if puzzles[0].is_rated else AS_MADE))
        for section, puzzles in zip(sections, gathered)
    ]


def _listed(section: BookSection, seen: set[Hashable]) -> Iterator[Puzzle]:
    for listed in section.listed:
        puzzle = puzzle_from(*listed)
        if listed.identity in seen:
            raise repeated(listed)
        seen.add(listed.identity)
        claim_solution(puzzle, seen)
        yield puzzle


def worked_example(kind: AnyKind, in_book: set[Hashable]) -> Puzzle:
    """A small easy puzzle that gives away none of the book's own."""
    for options, _ in kind.generators[FIRST_GENERATOR].presets():
        with suppress(UnavailableError):
            batch = Batch(kind, load(options_schema(kind), {**options, "difficulty": str(EASY)}))
            return next(batch.make("example", 1, set(in_book), Monitor()))
    raise UnavailableError(f"No {kind.name} puzzle is left for the worked example.")
