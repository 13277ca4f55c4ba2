"""What a generator provides. A kind lists its generators by number, and each is frozen once it is released."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from marshmallow import ValidationError

from dominolinks.core.difficulty import EASY, EXTREME, LEVELS, Difficulty
from dominolinks.core.rng import Rng
from dominolinks.schema.notation import choice, decimal
from dominolinks.schema.requests import optional

FIRST_GENERATOR = 1  # the default for ever, so that seeds keep their puzzles
RATING = decimal(EASY.value, EXTREME.value)


@dataclass(frozen=True, kw_only=True)
class Options:
    """What shapes a puzzle, as it was asked for. Each kind adds fields of its own."""

    difficulty: Difficulty | None = optional(
        choice(LEVELS), "The hardest technique needed. Medium, unless a start or max_clues is given.", default=None
    )
    generator: int | None = None  # None is the first that takes the rest
    is_ramped: bool = False  # for a daily puzzle
    min_rating: float | None = optional(RATING, "No puzzle is rated lower. It takes generator 2.", default=None)
    max_rating: float | None = optional(RATING, "No puzzle is rated higher. It takes generator 2.", default=None)

    def __post_init__(self) -> None:
        if (self.min_rating or 0) > (self.max_rating or EXTREME):
            raise ValidationError("Give a min_rating that is no higher than max_rating.", "min_rating")

    @property
    def needs_ratings(self) -> bool:
        return self.is_ramped or self.filters_by_rating

    @property
    def filters_by_rating(self) -> bool:
        return self.min_rating is not None or self.max_rating is not None

    def admits(self, rating: float) -> bool:
        return (self.min_rating or 0) <= rating <= (self.max_rating or EXTREME)

    @property
    def is_slow(self) -> bool:
        """Whether even one such puzzle can take seconds."""
        return False


class Recipe(Protocol):
    """A generator's own dataclass of the options, with every default filled in. Its fields are part of each seed."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def difficulty(self) -> Difficulty | None: ...


Start = TypeVar("Start")
Asked = TypeVar("Asked", bound=Options, contravariant=True)
OwnRecipe = TypeVar("OwnRecipe", bound=Recipe)


class Preset(NamedTuple):
    options: Mapping[str, int | str]
    difficulties: Sequence[Difficulty]


@dataclass(frozen=True)
class Candidate(Generic[Start]):
    """A start that the generator takes for a puzzle, not yet verified."""

    start: Start
    difficulty: Difficulty


class Traits(NamedTuple):
    """What the generating loop does for a generator, beyond what it did for the first."""

    rates: bool = False  # its puzzles come with a rating, and can be chosen by it
    normalises_seeds: bool = False  # so that é is one seed, however it is typed
    varies_solutions: bool = False  # it keeps to the solution of its draft, and a batch repeats none needlessly
    fills_a_year: bool = True  # its default puzzles are many enough for no day of a year to repeat another
    # By the options and the start: whether that is only a part, even if it is a puzzle or has no solution.
    must_add_to: Callable[[Any, Any], bool] = lambda options, start: False
    # By a random stream, the recipe and a start: every draft, where there are few enough to try them all.
    all_drafts: Callable[[Rng, Any, Any], Sequence[Any] | None] = lambda rng, recipe, start: None


DEEP = Traits(rates=True, normalises_seeds=True, varies_solutions=True)


class Generator(Protocol[Start, Asked, OwnRecipe]):
    @property
    def traits(self) -> Traits: ...

    def takes(self, options: Asked, start: Start | None) -> bool:
        """Whether it knows every option and sort of clue here."""

    def presets(self) -> Sequence[Preset]:
        """What is known to be makeable. The first is the smallest, and serves for worked examples."""

    def recipe(self, options: Asked, start: Start | None) -> OwnRecipe:
        """Fill in the defaults that depend on other fields. Refuse what can be seen at once not to exist."""

    def patience(self, recipe: OwnRecipe, start: Start | None) -> int:
        """How many drafts in a row may come to nothing before the puzzle is called unavailable."""

    def draft(self, rng: Rng, recipe: OwnRecipe, start: Start | None) -> Start | None:
        """The cheap half of making a candidate: a start that gives everything away."""

    def carve(self, draft: Start, rng: Rng, recipe: OwnRecipe, start: Start | None) -> Candidate[Start] | None:
        """The costly half: a graded candidate that meets the recipe, if this draft yields one."""


AnyGenerator: TypeAlias = Generator[Any, Any, Any]
