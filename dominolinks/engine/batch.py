"""The one loop for all kinds: draft, carve, drop disguises, verify."""

import itertools
import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import asdict

from dominolinks.core.errors import NoSolutionError, NotUniqueError, UnavailableError, VerificationError
from dominolinks.core.rng import Rng
from dominolinks.engine.generator import Candidate, Options, Recipe
from dominolinks.engine.ids import write_id
from dominolinks.engine.kind import AnyKind, AnyStart
from dominolinks.engine.monitor import Monitor
from dominolinks.engine.puzzle import Puzzle, puzzle_from, verified
from dominolinks.text.words import counted, either, sentence


class Batch:
    """Puzzles of one recipe, no two the same in disguise."""

    def __init__(self, kind: AnyKind, options: Options, start: AnyStart | None = None) -> None:
        """Refuses what can be seen at once to be impossible."""
        self.kind, self.options, self.start = kind, options, start
        self.generator_number = options.generator
        self._generator = kind.generators[options.generator]
        self.recipe: Recipe = self._generator.recipe(options, start)
        self._patience = self._generator.patience(self.recipe, start)
        # Fields that are not set are left out, so that adding one changes no seed's puzzles.
        self._settings = {name: value for name, value in asdict(self.recipe).items() if value is not None}
        if self.recipe.difficulty:
            self._refuse_missing_difficulty()

    @property
    def is_default(self) -> bool:
        """Whether it is what its generator makes when nothing else is asked."""
        return bool(self.recipe == self._generator.recipe(self.kind.options_type(), None))

    def make(
        self,
        seed: object,
        count: int,
        seen: set[Hashable],
        monitor: Monitor,
        accepts_draft: Callable[[AnyStart], bool] = lambda draft: True,
    ) -> Iterator[Puzzle]:
        """Exactly `count` puzzles that are not in `seen`, which they are added to; or an error."""
        if finished := self._finished_start(count, seen):
            yield finished
            return
        kind, met, made, last_find = self.kind, Counter[Hashable](), 0, 0
        for tries, carved in enumerate(self._candidates(seed, accepts_draft), start=1):
            if carved:
                key = identity(kind, carved.start)
                met[key] += 1
                if met[key] == 1:  # even if excluded: the next volume of a series may use the same seed
                    last_find = tries
                if key not in seen:
                    seen.add(key)
                    yield self._verified(carved)
                    made += 1
                    if made == count:
                        return
                    continue
            monitor.rejected(kind.name)
            is_time_to_take_stock = tries >= 3 * self._patience and not tries % 100
            if tries - last_find == self._patience or (is_time_to_take_stock and made + _most_unmet(met) < count):
                raise UnavailableError(self._shortfall(made, count, bool(met)))

    def _candidates(
        self, seed: object, accepts_draft: Callable[[AnyStart], bool]
    ) -> Iterator[Candidate[AnyStart] | None]:
        """Candidate j depends only on the seed, j and the recipe, so a smaller count gives the first of a batch."""
        start = _without_defaults(self.start)
        name = json.dumps([self.generator_number, self.kind.name, self._settings, start, seed], sort_keys=True)
        for index in itertools.count():
            rng = Rng(name, index)
            draft = self._generator.draft(rng, self.recipe, self.start)
            if not draft:
                yield None
            elif accepts_draft(draft):
                yield self._generator.carve(draft, rng, self.recipe, self.start)

    def _verified(self, candidate: Candidate[AnyStart]) -> Puzzle:
        try:
            return puzzle_from(self.kind, candidate.start, candidate.difficulty)
        except (NoSolutionError, NotUniqueError) as error:
            puzzle_id = write_id(self.kind, candidate.start)
            raise VerificationError(f"{puzzle_id} was generated, but is {error.code}.") from error

    def _finished_start(self, count: int, seen: set[Hashable]) -> Puzzle | None:
        """The user's start, if it is a puzzle already."""
        if self.start is None or not self.kind.is_playable(self.start):
            return None
        try:
            puzzle = verified(self.kind, self.kind.find(self.start, 2))
        except NotUniqueError:
            return None
        already = f"This start is already a puzzle, graded {puzzle.difficulty!s}"
        if self.recipe.difficulty not in (None, puzzle.difficulty):
            raise UnavailableError(f"{already}. Leave the difficulty out, or give less of the start.")
        if count > 1:
            raise UnavailableError(f"{already}, so it gives just one. Give less of the start to get more.")
        if identity(self.kind, puzzle.start) in seen:
            raise UnavailableError(f"{already}, and it is excluded.")
        return puzzle

    def _refuse_missing_difficulty(self) -> None:
        for options, difficulties in self._generator.presets():
            if options.items() <= self._settings.items() and self.recipe.difficulty not in difficulties:
                size = ", ".join(f"{name} {value}" for name, value in options.items())
                raise UnavailableError(
                    f"There are no {self.recipe.difficulty!s} puzzles with {size}. Ask for {either(difficulties)}, "
                    "or for a larger size."
                )

    def _shortfall(self, made: int, count: int, met_any: bool) -> str:
        advice = [
            words
            for words, applies in {
                f"ask for at most {made:,}": made,
                "exclude fewer": met_any and not made,
                "raise max_clues": "max_clues" in self._settings,
                "try another difficulty": self.recipe.difficulty,
                "give less of the start": self.start,
                "choose a larger size": made and not self.start,
            }.items()
            if applies
        ]
        found = f"No such puzzle turned up in {self._patience:,} tries"
        if made:
            found = f"Only {counted(made, 'different puzzle')} turned up, not {count:,}"
        return f"{found}. {sentence(either(advice))}"


def _without_defaults(start: AnyStart) -> object:
    """So that a new optional field of a start, a named tuple, changes no seed's puzzles."""
    if not isinstance(start, tuple):
        return start
    defaults = getattr(start, "_field_defaults", {})
    named = zip(getattr(start, "_fields", ()), start)
    return [value for name, value in named if name not in defaults or value != defaults[name]]


def _most_unmet(met: Counter[Hashable]) -> int:
    """A generous guess at how many more puzzles exist: three times Chao's estimate, from those met once and twice."""
    meetings = Counter(met.values())
    return 3 * (meetings[1] + 1) ** 2 // (2 * meetings[2] + 2)


def identity(kind: AnyKind, start: AnyStart) -> Hashable:
    return kind.name, kind.disguise_key(start)
