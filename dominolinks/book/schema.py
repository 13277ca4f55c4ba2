"""The request for a book."""

import re
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError

from dominolinks.book.paper import PAGE_SIZES
from dominolinks.core.errors import NotFoundError
from dominolinks.engine.kind import AnyKind, Json
from dominolinks.kinds import KINDS, read_any_id
from dominolinks.operations.requests import LISTED_ID, MOST_EXCLUDED, Request, for_kind
from dominolinks.render.drawing import FACES
from dominolinks.schema.fields import (
    FLAG,
    LONGEST_LABEL,
    SEED,
    Notation,
    Schema,
    Value,
    choice,
    instance,
    integer,
    list_of,
    text,
)

MOST_IN_A_BOOK = 2000
MOST_SECTIONS = 100
PER_PAGE = (1, 2, 4, 6)
KIND = choice(KINDS)


@dataclass(frozen=True)
class Section:
    kind: AnyKind
    title: str
    count: int
    options: Json
    starts: tuple[Any, ...]  # from its ids; if there are none, it is generated


class BookSection(Request):
    takes = ("options",)
    kind_name = Value(KIND, "It may be left out beside ids.", data_key="kind")
    title = Value(text(), default="")
    count = Value(integer(1, MOST_IN_A_BOOK), "How many puzzles to generate; 1 if left out.")
    ids = Value(list_of(LISTED_ID, MOST_IN_A_BOOK, 1), "These puzzles, in place of generated ones.")

    def build(self, loaded: dict[str, Any]) -> Section:
        listed = loaded.get("ids", ())
        if listed and loaded.get("count", len(listed)) != len(listed):
            raise ValidationError("Give either a count or ids.", "count")
        for index, (kind, _) in enumerate(listed):
            if kind is not self.kind:
                raise ValidationError(
                    {"ids": {index: [f"This is a {kind.name} puzzle. Give it a section of its own."]}}
                )
        starts = tuple(start for _, start in listed)
        return Section(self.kind, loaded["title"], len(starts) or loaded.get("count", 1), loaded, starts)


def _read_section(value: object) -> Any:
    if not isinstance(value, dict):
        raise ValueError('Give each section as an object, such as {"kind": "circles", "count": 20}.')
    try:
        if value.get("kind") is None and (ids := value.get("ids")) and isinstance(ids, list | str):
            kind, _ = read_any_id(str(ids[0]) if isinstance(ids, list) else re.split(r"[\s,;]+", ids.strip())[0])
        else:
            kind = KINDS[KIND.read(value.get("kind"))]
    except ValueError as error:
        raise ValidationError({"kind": [str(error)]}) from None
    except NotFoundError as error:
        raise ValidationError({"ids": {0: [error.detail]}}) from None
    return instance(for_kind(BookSection, kind)).load(value)


def _read_address(value: object) -> str:
    address = str(text().read(value)).strip().rstrip("/")
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address, re.IGNORECASE):
        raise ValueError("Give the address of a server, such as https://puzzles.example.org.")
    return address


SECTION = Notation(_read_section, {"anyOf": [{"$ref": for_kind(BookSection, kind)} for kind in KINDS.values()]})
_SECTIONS = list_of(SECTION, MOST_SECTIONS, 1)
PAGE_SIZE = choice(PAGE_SIZES, lambda name: re.sub(r'\s|"|in(ch(es)?)?$', "", name).replace("×", "x"))


class BookRequest(Schema):
    sections = Value(_SECTIONS._replace(accepts=_SECTIONS.accepts["anyOf"][0]), required=True)
    title = Value(text(), default="Domino Puzzles")
    subtitle = Value(text(), default="")
    author = Value(text(), default="")
    seed = Value(SEED, "With it, the same request gives the same bytes. Left out, one is drawn.")
    exclude_ids = Value(list_of(LISTED_ID, MOST_EXCLUDED), "The puzzle ids of earlier volumes.", data_key="exclude")
    format = Value(choice(("pdf", "zip")), "The zip adds a manifest, the pictures, and a cover.", default="pdf")
    layout = Value(choice(("book", "worksheet")), default="book")
    page_size = Value(PAGE_SIZE, default="a4")
    binding = Value(choice(("none", "paperback")), "A paperback meets print-on-demand rules.", default="none")
    per_page = Value(choice(PER_PAGE), "Left out, the most that leave room for a pencil.")
    solutions = Value(FLAG, default=True)
    faces = Value(choice(FACES), default=FACES[0])
    large_print = Value(FLAG, "16 pt type and squares of 10 mm.", default=False)
    play_url = Value(Notation(_read_address, text().accepts), "A server, for a QR code that opens each puzzle there.")
    copyright = Value(text(5 * LONGEST_LABEL), default="")
    isbn = Value(text(), default="")
    introduction = Value(text(100 * LONGEST_LABEL), "A blank line begins a paragraph.", default="")

    def build(self, loaded: dict[str, Any]) -> Json:
        if (total := sum(section.count for section in loaded["sections"])) > MOST_IN_A_BOOK:
            raise ValidationError(f"A book holds at most {MOST_IN_A_BOOK:,} puzzles, not {total:,}.", "sections")
        if loaded["layout"] == "worksheet" and loaded["binding"] == "paperback":
            raise ValidationError("A worksheet is not bound. Use layout book, or binding none.", "binding")
        return loaded
