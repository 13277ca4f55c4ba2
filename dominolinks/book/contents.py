"""The puzzles of a book. Nothing about titles or layout reaches here."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress

from dominolinks.book.schema import Section
from dominolinks.core.difficulty import EASY
from dominolinks.core.errors import DominoLinksError, UnavailableError
from dominolinks.engine.batch import Batch, Monitor, identity
from dominolinks.engine.kind import AnyKind
from dominolinks.engine.puzzle import Puzzle, puzzle_from
from dominolinks.schema.fields import load


@contextmanager
def naming_section(index: int) -> Iterator[None]:
    try:
        yield
    except DominoLinksError as error:
        own = f"/sections/{index}"
        faults = [fault._replace(at=own + fault.at) for fault in error.errors]
        raise type(error)(f"Section {index + 1}: {error.detail}", faults) from None


def gather(
    sections: Sequence[Section],
    seed: str,
    seen: set[Hashable],
    monitor: Monitor,
    try_out: Callable[[int, Puzzle], None],
) -> list[list[Puzzle]]:
    """`try_out` sees the first puzzle of each section before the long work begins, and may refuse it."""
    sources = []
    for index, section in enumerate(sections):
        with naming_section(index):
            if section.starts:  # claimed at once, so that no generated puzzle repeats one
                sources.append(iter(list(_listed(section, seen))))
            else:
                sources.append(Batch(section.kind, section.options).make([seed, index], section.count, seen, monitor))
    total, done = sum(section.count for section in sections), len(sections)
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
    return gathered


def _listed(section: Section, seen: set[Hashable]) -> Iterator[Puzzle]:
    for start in section.starts:
        puzzle = puzzle_from(section.kind, start)
        if identity(section.kind, start) in seen:
            raise UnavailableError(f"{puzzle.id} repeats another puzzle of this book or of exclude. Take it out.")
        seen.add(identity(section.kind, start))
        yield puzzle


def worked_example(kind: AnyKind, in_book: set[Hashable]) -> Puzzle:
    """A small easy puzzle that gives away none of the book's own."""
    for options, _ in kind.presets():
        with suppress(UnavailableError):
            batch = Batch(kind, load(kind.options_schema, options) | {"difficulty": EASY})
            return next(batch.make("example", 1, set(in_book), Monitor()))
    raise UnavailableError(f"No {kind.name} puzzle is left for the worked example.")
