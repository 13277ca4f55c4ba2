"""The schemas of the requests that every kind takes, built from the kind's own."""

from functools import cache
from typing import Any, ClassVar

from marshmallow import ValidationError

from dominolinks.core.errors import NotFoundError
from dominolinks.engine.batch import Batch
from dominolinks.engine.ids import LONGEST, read_id
from dominolinks.engine.kind import AnyKind
from dominolinks.kinds import read_any_id
from dominolinks.kinds.circles.schema import Size
from dominolinks.render.drawing import FACES
from dominolinks.render.pictures import PICTURE_FORMATS
from dominolinks.schema.fields import (
    DATE,
    FLAG,
    SEED,
    Notation,
    Schema,
    Value,
    choice,
    instance,
    integer,
    list_of,
    nested,
    text,
)

MOST_PUZZLES = 1000
MOST_SOLUTIONS = 10_000
MOST_EXCLUDED = 20_000

ID = text(10 * LONGEST)  # an id of the wrong length is just another mistyped one


def _read_listed_id(value: object) -> tuple[AnyKind, Any]:
    try:
        return read_any_id(ID.read(value))
    except NotFoundError as error:
        raise ValueError(error.detail) from None


LISTED_ID = Notation(_read_listed_id, ID.accepts)


class Request(Schema):
    """Add a kind with `for_kind`."""

    kind: ClassVar[AnyKind]
    takes: ClassVar[tuple[str, ...]] = ()  # any of: options, start, answer


@cache
def for_kind(request: type[Request], kind: AnyKind) -> type[Schema]:
    parts = {
        "start": Value(nested(kind.start_schema), "What is given."),
        "answer": Value(nested(kind.answer_schema), "What is filled in so far. It may leave out what is given."),
    }
    bases = (request, kind.options_schema) if "options" in request.takes else (request,)
    members = {"kind": kind} | {name: field for name, field in parts.items() if name in request.takes}
    return type(f"{kind.title}{request.__name__}", bases, members)


class _Generating(Request):
    takes: ClassVar[tuple[str, ...]] = ("options",)
    include_solution = Value(FLAG, "Add the solution to each puzzle.", default=False)

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        return loaded | {"batch": Batch(self.kind, loaded, loaded.get("start"))}  # refuses the impossible at once


class RandomRequest(_Generating):
    seed = Value(SEED, "The same seed and options always give the same puzzles. Left out, one is drawn.")


class DailyRequest(_Generating):
    seed = Value(SEED, "Names a series of your own.")
    date = Value(DATE, "Today in UTC if left out.")


class PuzzlesRequest(RandomRequest):
    takes = ("options", "start")
    count = Value(integer(1, MOST_PUZZLES), "Exactly this many, no two the same in disguise.", default=1)
    exclude_ids = Value(list_of(LISTED_ID, MOST_EXCLUDED), "Ids of puzzles not to repeat.", data_key="exclude")

    def prepare(self, data: dict[str, Any]) -> dict[str, Any]:
        """A start that leaves out its size takes it from the options."""
        if not isinstance(data.get("start"), dict):
            return data
        shared = instance(self.kind.start_schema).names & instance(self.kind.options_schema).names
        stated = {name: value for name, value in data["start"].items() if value is not None}
        return data | {"start": {name: data[name] for name in shared & data.keys()} | stated}


class _ById(Request):
    id = Value(ID, "A puzzle's id.")

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        if ("id" in loaded) == ("start" in loaded):
            raise ValidationError("Give either an id or a start.", "start" if "start" in self.takes else "id")
        return loaded if "start" in loaded else loaded | {"start": read_id(self.kind, loaded["id"])}


class PuzzleRequest(_ById):
    include_solution = Value(FLAG, "Add the solution.", default=False)


class SolutionRequest(_ById):
    pass


class SolveRequest(_ById):
    takes = ("start",)
    limit = Value(integer(0, MOST_SOLUTIONS), "How many solutions to list.", default=1)


class CheckRequest(_ById):
    takes = ("start", "answer")

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        if "answer" not in loaded:
            raise ValidationError("Give the answer to check.", "answer")
        return super().build(loaded)


class HintRequest(_ById):
    takes = ("start", "answer")


class _File(Schema):
    format = Value(choice(PICTURE_FORMATS), default=PICTURE_FORMATS[0])


class _Drawing(_ById, _File):
    faces = Value(choice(FACES), "Pips if left out, but digits in a solution.")
    labels = Value(FLAG, "Number the places that hints name, and mark them for a page to click on.", default=False)


class PuzzlePictureRequest(_Drawing):
    solution = Value(FLAG, "Draw the answer key.", default=False)


class PictureRequest(_Drawing):
    takes = ("start", "answer")


class TemplateRequest(Size, _File):
    pass
