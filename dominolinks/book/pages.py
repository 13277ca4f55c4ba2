"""Which puzzle and which answer go on which page. The result is the data that `book.typ` sets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import segno

from dominolinks.book.measure import GUTTER, QR_MODULE, Grid, Item, Page, picture
from dominolinks.book.plan import PER_PAGE, Plan
from dominolinks.engine import links
from dominolinks.engine.puzzle import Puzzle
from dominolinks.render.drawing import Drawing, Style
from dominolinks.schema.base import Json


@dataclass
class Entry:
    """One puzzle of the book."""

    number: int
    puzzle: Puzzle
    plan: Plan

    @cached_property
    def printed_id(self) -> str:
        return "" if self.plan.is_worksheet else self.puzzle.id

    @cached_property
    def item(self) -> Item:
        drawing = self.puzzle.kind.drawing(self.puzzle.start, None, Style(self.plan.faces, board=self.plan.board))
        return Item(drawing, len(self.printed_id), self.qr["width"] if self.qr else 0)

    @cached_property
    def key(self) -> Drawing:
        return self.puzzle.kind.drawing(
            self.puzzle.start, self.puzzle.solution, Style("digits", key=True, board=self.plan.board)
        )

    @cached_property
    def qr(self) -> Json | None:
        if not self.plan.play_url:
            return None
        rows = segno.make_qr(self.plan.play_url + links.play_page(self.puzzle.id), error="m", mask=2).matrix
        # Filled squares, not segno's own strokes, which a printer would take for hairlines.
        dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, bit in enumerate(row) if bit)
        side = len(rows) + 2
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 0 {side} {side}"><path d="{dark}"/></svg>'
        return {"layers": [svg], "width": side * QR_MODULE}


def puzzle_pages(page: Page, entries: Sequence[Entry], per_page: int | None, heading: float) -> Iterator[Json]:
    """One section. Its first page has less room, and may hold fewer, under a heading of that height."""
    items = [entry.item for entry in entries]
    usual = page.fullest_grid(items, per_page or max(PER_PAGE))
    assert usual
    grid, left = page.fullest_grid(items, usual.columns * usual.rows, heading), list(entries)
    if not grid:
        yield _grid_page(usual, [])
    while left:
        grid = grid or usual
        count = grid.columns * grid.rows
        yield _grid_page(grid, [_cell(entry, grid.scale) for entry in left[:count]])
        grid, left = usual, left[count:]


def spare_page(page: Page, entry: Entry) -> Json:
    puzzle = entry.puzzle
    drawing = puzzle.kind.drawing(puzzle.kind.blank(puzzle.start), None, entry.item.drawing.style)
    grid = page.fullest_grid([Item(drawing, 0, 0)], max(PER_PAGE))
    assert grid
    return _grid_page(grid, [{"picture": picture(drawing, grid.scale)}] * (grid.columns * grid.rows))


def _grid_page(grid: Grid, cells: list[Json]) -> Json:
    return {"columns": grid.columns, "rows": grid.rows, "caption": grid.caption, "cells": cells}


def _cell(entry: Entry, scale: float) -> Json:
    caption = {
        "number": entry.number,
        "difficulty": str(entry.puzzle.difficulty),
        "id": entry.printed_id,
        "qr": entry.qr,
    }
    return {"caption": caption | {"solution_page": None}, "picture": picture(entry.item.drawing, scale)}


def cross_refer(first_page: int, sheets: Sequence[Json], keys: Sequence[Sequence[Json]]) -> None:
    """Point each puzzle at the page of its answer, and back. The keys follow the sheets."""
    puzzles = [(page, cell["caption"]) for page, sheet in enumerate(sheets, first_page) for cell in sheet["cells"]]
    pages = enumerate(keys, first_page + len(sheets))
    answers = [(page, cell) for page, rows in pages for row in rows for cell in row["cells"]]
    for (puzzle_page, caption), (key_page, answer) in zip(puzzles, answers):
        caption["solution_page"], answer["puzzle_page"] = key_page, puzzle_page


def key_pages(page: Page, sections: Sequence[Sequence[Entry]], heading: float) -> list[list[Json]]:
    """Rows of answers, as many to a page as fit."""
    pages: list[list[Json]] = [[]]
    room = page.height - heading
    for entries in sections:
        scale = max(page.key_scale(entry.key) for entry in entries)
        widest = max(7 * page.small_type, *(entry.key.width * scale for entry in entries))
        columns = max(1, int((page.width + GUTTER / 2) // (widest + GUTTER / 2)))
        for first in range(0, len(entries), columns):
            row = entries[first : first + columns]
            height = max(entry.key.height for entry in row) * scale + 1.5 * page.small_type + 0.7 * GUTTER
            if height > room and pages[-1]:
                pages.append([])
                room = page.height - page.head
            cells = [{"number": entry.number, "picture": picture(entry.key, scale)} for entry in row]
            pages[-1].append({"columns": columns, "height": height, "cells": cells})
            room -= height
    return pages
