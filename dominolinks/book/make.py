"""From a request to the file: gather the puzzles, lay out the pages, typeset, and pack."""

import io
import itertools
import zipfile
from collections.abc import Hashable, Iterator
from dataclasses import replace

from dominolinks.book import manifest, paper
from dominolinks.book.contents import gather, worked_example
from dominolinks.book.cover import make_cover
from dominolinks.book.lettering import one_line, refuse_unprintable, template, texts_of, typed_texts
from dominolinks.book.measure import GUTTER, Page, picture
from dominolinks.book.pages import Entry, cross_refer, key_pages, puzzle_pages, spare_page
from dominolinks.book.plan import BookSection, Plan
from dominolinks.core.errors import InvalidError
from dominolinks.engine.kind import AnyKind
from dominolinks.engine.monitor import Monitor
from dominolinks.engine.puzzle import Puzzle
from dominolinks.render.drawing import Drawing, Style
from dominolinks.render.pictures import File
from dominolinks.render.typeset import query, typeset
from dominolinks.schema.base import Json
from dominolinks.text.words import listed


def make_book(plan: Plan, monitor: Monitor) -> File:
    book = _Book(plan, monitor)
    interior, pages = book.interior()
    if plan.format == "pdf":
        return File("book.pdf", interior)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, content in itertools.chain([("book.pdf", interior)], book.extras(pages)):
            member = zipfile.ZipInfo(name)  # dated 1980, so that the bytes repeat
            member.external_attr = 0o644 << 16
            packed.writestr(member, content, zipfile.ZIP_DEFLATED)
    return File("book.zip", archive.getvalue())


class _Book:
    def __init__(self, plan: Plan, monitor: Monitor) -> None:
        self.plan, self.page = plan, Page(plan.page_size, plan.large_print)
        self.sections = plan.sections
        titles = {f"/sections/{index}/title": section.title for index, section in enumerate(self.sections)}
        refuse_unprintable({f"/{name}": text for name, text in typed_texts(plan).items()} | titles)

        self.kinds = list(dict.fromkeys(section.kind for section in self.sections))
        self.examples = self._examples(set())  # for their size; the book's own puzzles may yet displace them
        seen: set[Hashable] = {puzzle.identity for puzzle in plan.excluded}
        gathered = gather(
            self.sections,
            plan.chosen_seed,
            seen,
            monitor,
            lambda index, puzzle: self._refuse_misfit(self.page, index, [Entry(1, puzzle, plan)]),
        )
        numbers = itertools.count(1)
        self.entries = [[Entry(next(numbers), puzzle, plan) for puzzle in puzzles] for puzzles in gathered]
        self.examples = self._examples(seen)

    def interior(self) -> tuple[bytes, int]:
        """A thicker book needs a wider inside margin, which can make it thicker again."""
        for most_pages, inside in paper.INSIDE_MARGINS.items():
            data, body = self._laid_out(replace(self.page, inside=inside))
            if not self.plan.is_paperback or data["pages"] <= most_pages:
                break
        if self.plan.is_paperback and data["pages"] > (limit := paper.most_pages(self.page.size)):
            message = f"This paperback would have {data['pages']} pages, but {self.page.size} allows {limit}."
            raise InvalidError.at("/sections", f"{message} Put fewer puzzles in it, or more on a page.", "too-long")
        return typeset(template("book.typ"), data, body=body, pdf_tags=False), data["pages"]

    def extras(self, pages: int) -> Iterator[tuple[str, bytes | str]]:
        entries = list(itertools.chain(*self.entries))
        if self.plan.is_paperback:
            example, _ = self.examples[self.kinds[0]]
            yield "cover.pdf", make_cover(self.plan, pages, [entry.puzzle for entry in entries], example)
        yield "manifest.json", manifest.write(self.plan, [entry.puzzle for entry in entries])
        for entry in entries:
            yield f"pictures/{entry.number:04}.svg", entry.item.drawing.svg()
            if self.plan.solutions:
                yield f"pictures/{entry.number:04}-solution.svg", entry.key.svg()

    def _examples(self, in_book: set[Hashable]) -> dict[AnyKind, tuple[Puzzle, list[Drawing]]]:
        """For each kind, a puzzle with its pictures before and after."""
        examples, style = {}, Style(self.plan.faces, labels=True)
        for kind in () if self.plan.is_worksheet else self.kinds:
            puzzle = worked_example(kind, in_book)
            examples[kind] = puzzle, [kind.drawing(puzzle.start, shown, style) for shown in (None, puzzle.solution)]
        return examples

    def _refuse_misfit(self, page: Page, index: int, entries: list[Entry]) -> None:
        keys = [entry.key for entry in entries if self.plan.solutions]
        _, example = self.examples.get(self.sections[index].kind, (None, []))
        items = [entry.item for entry in entries]
        page.refuse_unless_it_holds(index, items, keys + example, self.plan.per_page or 1)

    def _laid_out(self, page: Page) -> tuple[Json, Json]:
        """The front pages and the measures; and the body."""
        for index, entries in enumerate(self.entries):
            self._refuse_misfit(page, index, entries)
        data = self._front(page)
        measured = query(template("book.typ"), data, "measured")
        number, headings = measured["front_pages"], measured["headings"]
        # A worksheet's head shares its page with the first puzzles, if any fits under it.
        first = [entry.item for entry in self.entries[0]]
        if self.plan.is_worksheet and page.grid(first, 1, measured["worksheet_head"] + headings[0]):
            number, headings[0] = 0, measured["worksheet_head"] + headings[0]

        first_page, sections = number + 1, []
        for section, entries, heading in zip(data["sections"], self.entries, headings):
            sections.append(list(puzzle_pages(page, entries, self.plan.per_page, heading)))
            section["first_page"], number = number + 1, number + len(sections[-1])
        keys = key_pages(page, self.entries, measured["key_heading"]) if self.plan.solutions else []
        cross_refer(first_page, list(itertools.chain(*sections)), keys)
        data["first_key_page"], number, spare = number + 1, number + len(keys), []
        if self.plan.is_paperback:
            pages = max(paper.FEWEST_PAGES, number + 2 - number % 2)  # even, with the last one empty
            boards = [spare_page(page, entries[0]) for entries in self.entries[: pages - number - 1]]
            spare, number = list(itertools.islice(itertools.cycle(boards), pages - number - 1)), pages
        return data | {"measuring": False, "pages": number}, {"sections": sections, "keys": keys, "spare": spare}

    def _front(self, page: Page) -> Json:
        """Enough to set the front pages, and to measure them."""
        width, height = paper.PAGE_SIZES[page.size]
        return texts_of(self.plan) | {
            "measuring": True,
            "paperback": self.plan.is_paperback,
            "worksheet": self.plan.is_worksheet,
            "solutions": self.plan.solutions,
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
            "ornament": None if self.plan.is_worksheet else self._ornament(page),
            "kinds": [self._rules(page, kind) for kind in self.kinds],
            "sections": list(map(_heading, self.sections, self.entries)),
            "first_key_page": 0,
        }

    def _ornament(self, page: Page) -> Json:
        puzzle, _ = self.examples[self.kinds[0]]
        drawing = puzzle.kind.drawing(puzzle.start, None, Style())
        scale = max(
            page.legible_scale(drawing), min(0.55 * page.width / drawing.width, 0.35 * page.height / drawing.height)
        )
        return picture(drawing, scale) | {"height": drawing.height * scale}

    def _rules(self, page: Page, kind: AnyKind) -> Json:
        if self.plan.is_worksheet:
            own = [entry for entries in self.entries for entry in entries if entry.puzzle.kind is kind]
            legend = max(kind.legend(entry.puzzle.start, entry.item.drawing.style) for entry in own)
            return {"title": kind.title, "summary": f"{kind.summary} {legend}".strip()}
        puzzle, drawings = self.examples[kind]
        return {
            "title": kind.title,
            "manual": kind.manual,
            "steps": [step.text for step in puzzle.steps()],
            "pictures": [
                picture(drawing, page.example_scale(max(drawings, key=lambda each: each.width))) for drawing in drawings
            ],
        }


def _heading(section: BookSection, entries: list[Entry]) -> Json:
    grades = sorted({entry.puzzle.difficulty for entry in entries})
    first, last = entries[0].number, entries[-1].number
    numbers = f"puzzles {first}–{last}" if last > first else f"puzzle {first}"
    return {
        "title": one_line(section.title) or f"{section.kind.title}, {listed(grades)}",
        "kind": section.kind.title,
        "numbers": numbers,
        "first_page": 0,
    }
