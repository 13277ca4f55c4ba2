"""What a kind of puzzle provides. Routes, jobs, commands and books are written once, against this."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from dominolinks.core.difficulty import Difficulty
from dominolinks.core.errors import Fault
from dominolinks.core.rng import Rng
from dominolinks.render.drawing import Drawing, Style
from dominolinks.schema.fields import Schema

Start = TypeVar("Start")  # what is given
Answer = TypeVar("Answer")  # what a solver fills in, in part or whole
Options = TypeVar("Options")  # a dataclass of all that shapes a puzzle

Json: TypeAlias = dict[str, Any]
Digit: TypeAlias = tuple[int, int]  # (2, 5): the third of five possibilities
TakeDigit: TypeAlias = Callable[[int], int]  # given the number of possibilities, says which it was


class Preset(NamedTuple):
    options: Json
    difficulties: Sequence[Difficulty]


class Verdict(NamedTuple):
    faults: Sequence[Fault]
    complete: bool

    @property
    def status(self) -> str:
        return "wrong" if self.faults else "solved" if self.complete else "incomplete"


@dataclass(frozen=True)
class Step(Generic[Answer]):
    technique: str
    text: str
    at: str
    answer: Answer  # after this step


@dataclass(frozen=True)
class Found(Generic[Start, Answer]):
    start: Start  # with anything that the search had to settle, such as a target
    solutions: Sequence[Answer]


class Kind(Protocol[Start, Answer, Options]):
    name: str
    title: str
    letter: str  # begins its ids
    summary: str  # the rules in brief
    manual: Sequence[str]  # the rules in full, in paragraphs
    options_schema: type[Schema]
    start_schema: type[Schema]
    answer_schema: type[Schema]

    def __hash__(self) -> int: ...

    def presets(self) -> Sequence[Preset]:
        """What is known to be makeable. The first is the smallest, and serves for worked examples."""

    def options(self, asked: Mapping[str, Any], start: Start | None) -> Options:
        """Fill in the defaults that depend on other fields. Refuse what can be seen at once not to exist."""

    def patience(self, options: Options, start: Start | None) -> int:
        """How many candidates in a row may come to nothing before the puzzle is called unavailable."""

    def draft(self, rng: Rng, options: Options, start: Start | None) -> Start | None:
        """The cheap half of making a candidate: a start that gives everything away."""

    def carve(self, draft: Start, rng: Rng, options: Options, start: Start | None) -> tuple[Start, Difficulty] | None:
        """The costly half: a graded candidate that meets the options, if this draft yields one."""

    def is_posed(self, start: Start) -> bool:
        """Whether it asks a question yet. A Fives table does not, until it is dealt a hand."""

    def find(self, start: Start, wanted: int) -> Found[Start, Answer]:
        """`wanted` solutions, or all if there are fewer. It shares no deduction code with `carve` and `grade`."""

    def count(self, start: Start) -> int | None:
        """The exact number of solutions, where it can be had without listing them."""

    def grade(self, start: Start, solution: Answer) -> Difficulty:
        """Of a start with just this solution."""

    def check(self, start: Start, answer: Answer) -> Verdict:
        """By the rules as written."""

    def given(self, start: Start) -> Answer:
        """The answer before anything is filled in."""

    def mistake(self, start: Start, solution: Answer, answer: Answer) -> Step[Answer] | None:
        """Take out the first thing that the solution does not have."""

    def steps(self, start: Start, solution: Answer, answer: Answer) -> Iterator[Step[Answer]]:
        """From an answer with no mistake to the end."""

    def disguise_key(self, start: Start) -> Hashable:
        """Equal for two starts just when they are the same in disguise."""

    def pack(self, start: Start) -> Iterator[Digit]:
        """The start in full, for its id."""

    def unpack(self, take: TakeDigit) -> Start:
        """The reverse of `pack`. Raises ValueError for digits that describe no start."""

    def blank(self, start: Start) -> Start:
        """A spare board like this one, with no puzzle on it."""

    def drawing(self, start: Start, answer: Answer | None, style: Style) -> Drawing: ...

    def show(self, start: Start, answer: Answer | None) -> str:
        """For a terminal."""


AnyKind: TypeAlias = Kind[Any, Any, Any]
