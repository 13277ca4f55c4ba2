"""Fives: play out a hand so that the ends add up to multiples of five."""

from collections.abc import Mapping, Sequence

from dominolinks.engine.generator import AnyGenerator, Options
from dominolinks.engine.kind import IdFormat
from dominolinks.engine.printing import Printing
from dominolinks.kinds.fives import (
    course,
    draw,
    generator_1,
    generator_2,
    hints,
    id_format_1,
    impossible,
    lessons,
    printing,
    rules,
    schema,
    search,
    techniques,
)
from dominolinks.kinds.fives.options import FivesOptions
from dominolinks.schema.base import AnySchema


class Fives:
    name, title, letter = "fives", "Fives", "f"
    options_type: type[Options] = FivesOptions
    start_schema: AnySchema = schema.FivesStart
    answer_schema: AnySchema = schema.FivesAnswer
    generators: Mapping[int, AnyGenerator] = {1: generator_1, 2: generator_2}
    id_formats: Mapping[int, IdFormat[rules.Start]] = {1: id_format_1}
    printing: Printing[rules.Start, rules.Answer] = printing.FivesPrinting()

    is_playable = staticmethod(lambda start: bool(start.hand))
    find = staticmethod(search.search)
    count = staticmethod(search.count)
    why_impossible = staticmethod(impossible.why_impossible)
    grade = staticmethod(techniques.grade)
    course = staticmethod(course.course)
    revealed = staticmethod(rules.revealed)
    check = staticmethod(search.check)
    given = staticmethod(rules.given)
    mistake = staticmethod(hints.mistake)
    steps = staticmethod(hints.steps)
    disguise_key = staticmethod(rules.disguise_key)
    blank = staticmethod(rules.blank)
    drawing = staticmethod(draw.draw)
    show = staticmethod(draw.show)

    @property
    def summary(self) -> str:
        return lessons.summary()

    @property
    def manual(self) -> Sequence[str]:
        return lessons.manual()
