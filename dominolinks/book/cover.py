"""The cover of a paperback."""

from collections.abc import Sequence

from dominolinks.book import paper
from dominolinks.book.lettering import template, texts_of
from dominolinks.book.measure import Page, picture
from dominolinks.book.plan import Plan
from dominolinks.engine.puzzle import Puzzle
from dominolinks.render.drawing import Style
from dominolinks.render.typeset import typeset
from dominolinks.text.words import counted


def make_cover(plan: Plan, pages: int, puzzles: Sequence[Puzzle], example: Puzzle) -> bytes:
    """It shows the first puzzle, or the worked example if that one would be too small to read."""
    width, height = paper.PAGE_SIZES[plan.page_size]
    for shown in (puzzles[0], example):
        drawing = shown.kind.drawing(shown.start, None, Style(plan.faces))
        scale = min(0.66 * width / drawing.width, 0.4 * height / drawing.height)
        if scale >= Page(plan.page_size, large_print=False).legible_scale(drawing):
            break
    kinds = dict.fromkeys(puzzle.kind for puzzle in puzzles)
    data = texts_of(plan) | {
        "paper": {"width": width, "height": height, "bleed": paper.BLEED},
        "spine": pages * paper.SPINE_A_PAGE,
        "spine_text": pages >= paper.FEWEST_PAGES_FOR_SPINE_TEXT,
        "picture": picture(drawing, scale),
        "blurb": f"{counted(len(puzzles), 'domino puzzle')}, each with exactly one solution.",
        "kinds": [{"title": kind.title, "summary": kind.summary} for kind in kinds],
    }
    return typeset(template("cover.typ"), data, pdf_tags=False)
