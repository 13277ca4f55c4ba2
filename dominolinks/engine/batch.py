"""The one loop for all kinds: draft, carve, drop disguises, verify."""

import datetime
import itertools
import json
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import asdict
from functools import cache
from typing import Any

from dominolinks.core.difficulty import Difficulty
from dominolinks.core.errors import NoSolutionError, NotUniqueError, UnavailableError, VerificationError
from dominolinks.core.rng import Rng
from dominolinks.engine.ids import write_id
from dominolinks.engine.kind import AnyKind
from dominolinks.engine.puzzle import Puzzle, puzzle_from, verified
from dominolinks.schema.fields import load
from dominolinks.text.words import counted, either, sentence

GENERATOR = 1

# No daily puzzle repeats within a year: each run of days takes one batch, and each batch draws only on the drafts
# whose disguise key hashes to its own shelf. A year touches no more runs than there are shelves.
DAYS_A_RUN, SHELVES = 23, 17


class Monitor:
    """Hears how long work is going. This one does nothing with it."""

    def progress(self, done: int, total: int) -> None:
        pass

    def rejected(self, kind: str) -> None:
        """A candidate came to nothing."""


class Batch:
    """Puzzles of one recipe, no two the same in disguise."""

    def __init__(self, kind: AnyKind, asked: Mapping[str, Any], start: Any = None) -> None:
        self.kind, self.start = kind, start
        self.options = kind.options(asked, start)
        self.difficulty: Difficulty | None = self.options.difficulty
        self._patience = kind.patience(self.options, start)
        # Options that are not set are left out, so that adding one changes no seed's puzzles.
        self._recipe = {name: value for name, value in asdict(self.options).items() if value is not None}
        if self.difficulty:
            self._refuse_missing_difficulty()

    @property
    def is_default(self) -> bool:
        return bool(self.options == default_options(self.kind))

    def make(
        self, seed: object, count: int, seen: set[Hashable], monitor: Monitor, shelf: int | None = None
    ) -> Iterator[Puzzle]:
        """Exactly `count` puzzles that are not in `seen`, which they are added to; or an error."""
        if finished := self._finished_start(count, seen):
            yield finished
            return
        kind, met, made, last_find = self.kind, Counter[Hashable](), 0, 0
        for tries, carved in enumerate(self._candidates(seed, shelf), start=1):
            if carved:
                key = identity(kind, carved[0])
                met[key] += 1
                if met[key] == 1:  # even if excluded: the next volume of a series may use the same seed
                    last_find = tries
                if key not in seen:
                    seen.add(key)
                    yield self._verified(*carved)
                    made += 1
                    if made == count:
                        return
                    continue
            monitor.rejected(kind.name)
            is_time_to_take_stock = tries >= 3 * self._patience and not tries % 100
            if tries - last_find == self._patience or (is_time_to_take_stock and made + _most_unmet(met) < count):
                raise UnavailableError(self._shortfall(made, count, bool(met)))

    def daily(self, series: str, date: datetime.date) -> Puzzle:
        if not self.is_default:
            return next(self.make(["daily", series, date.isoformat()], 1, set(), Monitor()))
        run, day = divmod(date.toordinal(), DAYS_A_RUN)
        return list(self.make(["daily", series, run], day + 1, set(), Monitor(), run % SHELVES))[-1]

    def _candidates(self, seed: object, shelf: int | None) -> Iterator[tuple[Any, Difficulty] | None]:
        """Candidate j depends only on the seed, j and the recipe, so a smaller count gives the first of a batch."""
        kind = self.kind
        name = json.dumps([GENERATOR, kind.name, self._recipe, self.start, seed], sort_keys=True)
        for index in itertools.count():
            rng = Rng(name, index)
            draft = kind.draft(rng, self.options, self.start)
            if not draft:
                yield None
            elif shelf is None or Rng(kind.disguise_key(draft)).below(SHELVES) == shelf:
                yield kind.carve(draft, rng, self.options, self.start)

    def _verified(self, candidate: Any, difficulty: Difficulty) -> Puzzle:
        try:
            return puzzle_from(self.kind, candidate, difficulty)
        except (NoSolutionError, NotUniqueError) as error:
            raise VerificationError(f"{write_id(self.kind, candidate)} was generated, but is {error.code}.") from error

    def _finished_start(self, count: int, seen: set[Hashable]) -> Puzzle | None:
        """The user's start, if it is a puzzle already."""
        if self.start is None or not self.kind.is_posed(self.start):
            return None
        try:
            puzzle = verified(self.kind, self.kind.find(self.start, 2))
        except NotUniqueError:
            return None
        already = f"This start is already a puzzle, graded {puzzle.difficulty!s}"
        if self.difficulty not in (None, puzzle.difficulty):
            raise UnavailableError(f"{already}. Leave the difficulty out, or give less of the start.")
        if count > 1:
            raise UnavailableError(f"{already}, so it gives just one. Give less of the start to get more.")
        if identity(self.kind, puzzle.start) in seen:
            raise UnavailableError(f"{already}, and it is excluded.")
        return puzzle

    def _refuse_missing_difficulty(self) -> None:
        for options, difficulties in self.kind.presets():
            if options.items() <= self._recipe.items() and self.difficulty not in difficulties:
                size = ", ".join(f"{name} {value}" for name, value in options.items())
                raise UnavailableError(
                    f"There are no {self.difficulty!s} puzzles with {size}. Ask for {either(difficulties)}, "
                    "or for a larger size."
                )

    def _shortfall(self, made: int, count: int, met_any: bool) -> str:
        advice = [
            words
            for words, applies in {
                f"ask for at most {made:,}": made,
                "exclude fewer": met_any and not made,
                "raise max_clues": "max_clues" in self._recipe,
                "try another difficulty": self.difficulty,
                "give less of the start": self.start,
                "choose a larger size": made and not self.start,
            }.items()
            if applies
        ]
        found = f"No such puzzle turned up in {self._patience:,} tries"
        if made:
            found = f"Only {counted(made, 'different puzzle')} turned up, not {count:,}"
        return f"{found}. {sentence(either(advice))}"


@cache
def default_options(kind: AnyKind) -> Any:
    return kind.options(load(kind.options_schema, {}), None)


def _most_unmet(met: Counter[Hashable]) -> int:
    """A generous guess at how many more puzzles exist: three times Chao's estimate, from those met once and twice."""
    meetings = Counter(met.values())
    return 3 * (meetings[1] + 1) ** 2 // (2 * meetings[2] + 2)


def identity(kind: AnyKind, start: Any) -> Hashable:
    return kind.name, kind.disguise_key(start)
