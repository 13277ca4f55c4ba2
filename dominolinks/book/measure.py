"""How large things are on a page, and how many fit. All lengths are in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from dominolinks.book import paper
from dominolinks.book.plan import PER_PAGE
from dominolinks.core.errors import InvalidError
from dominolinks.render.drawing import LINE, Drawing
from dominolinks.schema.base import Json
from dominolinks.text.words import either

GUTTER = 16.0
LARGE_TYPE = 16.05  # a hair over, for rounding
QR_MODULE = 0.5 * paper.MILLIMETRE
ID_CHARACTER = 0.54  # the widest that an id's characters average, in ems
GRIDS = {1: [(1, 1)], 2: [(1, 2), (2, 1)], 4: [(2, 2)], 6: [(2, 3), (3, 2)]}  # columns and rows


class Item(NamedTuple):
    """A puzzle as it goes on a page."""

    drawing: Drawing
    id_length: int
    qr_size: float


class Grid(NamedTuple):
    columns: int
    rows: int
    scale: float  # points for a unit of the drawings
    caption: float  # its height


@dataclass(frozen=True)
class Page:
    size: str
    large_print: bool
    inside: float = paper.MARGIN

    @property
    def type_size(self) -> float:
        return LARGE_TYPE if self.large_print else 11 if self.width > 400 else 10.5

    @property
    def small_type(self) -> float:
        return LARGE_TYPE if self.large_print else 8

    @property
    def band(self) -> float:
        """The height of the foot, with the page number."""
        return 2.2 * self.small_type

    @property
    def head(self) -> float:
        """The height of the running head, which a heading of one line fits too."""
        return 3 * self.type_size

    @property
    def width(self) -> float:
        return paper.PAGE_SIZES[self.size][0] - self.inside - paper.MARGIN - 2 * paper.SAFETY

    @property
    def height(self) -> float:
        return paper.PAGE_SIZES[self.size][1] - 2 * (paper.MARGIN + paper.SAFETY) - self.band

    def legible_scale(self, drawing: Drawing) -> float:
        return (LARGE_TYPE if self.large_print else 7.05) / drawing.smallest_type

    def pencil_scale(self, drawing: Drawing) -> float:
        return max(self.legible_scale(drawing), (10 if self.large_print else 6) * paper.MILLIMETRE / drawing.square)

    def key_scale(self, drawing: Drawing) -> float:
        """A little more than legible, where there is room."""
        return max(self.legible_scale(drawing), min(8.2 / drawing.smallest_type, self.width / drawing.width))

    def example_scale(self, drawing: Drawing) -> float:
        """For two side by side, if they stay legible."""
        return max(self.legible_scale(drawing), min((self.width - 2 * GUTTER) / 2 / drawing.width, 1.7))

    def grid(self, items: Sequence[Item], per_page: int, heading: float = 0) -> Grid | None:
        """The arrangement of that many that draws them largest, if any leaves room for a pencil."""
        widest, tallest = max(item.drawing.width for item in items), max(item.drawing.height for item in items)
        smallest = max(self.pencil_scale(item.drawing) for item in items)
        largest = max(smallest, 16 * paper.MILLIMETRE / items[0].drawing.square)
        grids = []
        for columns, rows in GRIDS[per_page]:
            width = (self.width - (columns - 1) * GUTTER) / columns
            caption = self._caption(items, width)
            height = (self.height - max(heading, self.head) - (rows - 1) * GUTTER) / rows - caption
            grids.append(Grid(columns, rows, min(width / widest, height / tallest, largest), caption))
        best = max(grids, key=lambda grid: grid.scale)
        return best if best.scale >= smallest else None

    def fullest_grid(self, items: Sequence[Item], most: int, heading: float = 0) -> Grid | None:
        grids = (self.grid(items, per_page, heading) for per_page in reversed(PER_PAGE) if per_page <= most)
        return next(filter(None, grids), None)

    def holds(self, items: Sequence[Item], others: Sequence[Drawing], per_page: int) -> bool:
        """`others` need only be legible: answer keys and worked examples."""
        room = self.height - self.head - self.band
        return bool(self.grid(items, per_page)) and all(
            self.legible_scale(other) <= min(self.width / other.width, room / other.height) for other in others
        )

    def refuse_unless_it_holds(
        self, section: int, items: Sequence[Item], others: Sequence[Drawing], per_page: int
    ) -> None:
        if self.holds(items, others, per_page):
            return
        advice = []
        if fewer := [count for count in PER_PAGE if self.holds(items, others, count)]:
            advice.append(f"per_page {either(fewer)}")
        if sizes := [size for size in paper.PAGE_SIZES if replace(self, size=size).holds(items, others, per_page)]:
            advice.append(f"page_size {either(sizes)}")
        if self.large_print and replace(self, large_print=False).holds(items, others, per_page):
            advice.append("large_print false")
        if not sizes and not fewer:
            advice.append("board loop, or a smaller puzzle (rings of up to 36 dominoes fit a4 and letter)")
        what = f"{per_page} of these puzzles do" if per_page > 1 else "the largest of these puzzles does"
        if self.grid(items, per_page):
            what = "the largest answer key or worked example does"
        message = f"Section {section + 1}: {what} not fit on {self.size} at a usable size. Use {', or '.join(advice)}."
        raise InvalidError.at("/per_page" if fewer else "/page_size", message, "does-not-fit")

    def _caption(self, items: Sequence[Item], width: float) -> float:
        """The number and the difficulty; then the solution's page and the id, on one line if they fit."""
        qr, characters = max(item.qr_size for item in items), max(item.id_length for item in items)
        across = (width - qr) / (self.small_type * ID_CHARACTER)
        id_lines = math.ceil(characters / max(across - 10, 11)) if characters > across else min(characters, 1)
        pointer_lines = 1 if across < 34 else 0  # too narrow for the solution's page beside the number
        return max(qr, 1.5 * self.type_size + 1.2 * self.small_type * (id_lines + pointer_lines)) + 4


def picture(drawing: Drawing, scale: float) -> Json:
    return {"layers": drawing.layers(max(paper.THINNEST_LINE / scale, 0.8 * LINE)), "width": drawing.width * scale}
