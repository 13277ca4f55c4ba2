"""Setting passages with Typst. A book is set in parts, because Typst holds all that it sets in memory."""

import io
import json
from collections.abc import Iterator, Sequence

from dominolinks.book import paper
from dominolinks.book.lettering import one_line, template
from dominolinks.book.measure import GUTTER, Page
from dominolinks.book.passages import Passage
from dominolinks.book.plan import Plan
from dominolinks.render.typeset import forget, query, typeset
from dominolinks.schema.base import Json
from dominolinks.text.messages import language

PICTURES_A_PART = 240


class Press:
    def __init__(self, plan: Plan, page: Page) -> None:
        width, height = paper.PAGE_SIZES[page.size]
        self._plan, self._source = plan, template("book.typ")
        self._data = {
            "language": language(),
            "paperback": plan.is_paperback,
            "paper": {"width": width, "height": height, "margin": paper.MARGIN + paper.SAFETY},
            "inside": page.inside + paper.SAFETY,
            "area": {
                "width": page.width,
                "height": page.height,
                "band": page.band,
                "head": page.head,
                "gutter": GUTTER,
            },
            "type": {"body": page.type_size, "small": page.small_type},
            "wide": page.is_wide,
            "first_page": 1,
        }

    def heights(self, stacks: Sequence[Sequence[Json]]) -> list[float]:
        """Of each stack of blocks."""
        return list(query(self._source, self._data, "heights", _body([], stacks, is_measured=True)))

    def measure(self, passages: Sequence[Passage]) -> None:
        """Tell each how many pages it takes."""
        if passages:
            ends = query(self._source, self._data, "ends", _body(passages, is_measured=True))
            for passage, before, end in zip(passages, [0, *ends], ends):
                passage.pages = end - before

    def png(self, passage: Passage, pixels_an_inch: float) -> bytes:
        """Of a passage of one page."""
        data = self._data | {"first_page": passage.number}
        return typeset(self._source, data, "png", _body([passage]), ppi=pixels_an_inch)

    def pdf(self, passages: Sequence[Passage], cover: bytes | None = None) -> bytes:
        """A cover takes the place of the first page."""
        from dominolinks.book.binding import bind  # pypdf takes a tenth of a second to import

        parts = (io.BytesIO(part) for part in self._parts(passages[1:] if cover else passages, cover))
        if self._plan.is_paperback:
            return bind(parts)
        bookmarks = [(passage.title, passage.number) for passage in passages if passage.title]
        return bind(parts, {"/Title": one_line(self._plan.title), "/Author": one_line(self._plan.author)}, bookmarks)

    def _parts(self, passages: Sequence[Passage], cover: bytes | None) -> Iterator[bytes]:
        if cover:
            yield cover
        for index, part in enumerate(_in_parts(passages)):
            if index:
                forget()
            data = self._data | {"first_page": part[0].number}
            yield typeset(self._source, data, body=_body(part), pdf_tags=False)


def _body(passages: Sequence[Passage], stacks: Sequence[Sequence[Json]] = (), is_measured: bool = False) -> str:
    body = {
        "passages": [{"blocks": each.blocks, "folio": each.has_folio, "foot": each.foot} for each in passages],
        "stacks": stacks,
    }
    return json.dumps(body, default=lambda picture: picture.json(is_empty=is_measured))


def _in_parts(passages: Sequence[Passage]) -> Iterator[list[Passage]]:
    part, pictures = list[Passage](), 0
    for passage in passages:
        if pictures >= PICTURES_A_PART:
            yield part
            part, pictures = [], 0
        part.append(passage)
        pictures += len(passage.puzzles) + len(passage.keys)
    yield part
