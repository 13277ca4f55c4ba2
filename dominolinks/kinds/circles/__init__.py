"""Circles: two rings of dominoes, each the other's links."""

from collections.abc import Mapping, Sequence

from dominolinks.engine.generator import AnyGenerator, Options
from dominolinks.engine.kind import IdFormat
from dominolinks.engine.printing import Printing
from dominolinks.kinds.circles import (
    counting,
    course,
    disguises,
    draw,
    generator_1,
    generator_2,
    hints,
    id_format_1,
    id_format_2,
    impossible,
    lessons,
    printing,
    rules,
    schema,
    search,
    techniques,
)
from dominolinks.kinds.circles.options import CirclesOptions
from dominolinks.schema.base import AnySchema


class Circles:
    name, title, letter = "circles", "Circles", "c"
    options_type: type[Options] = CirclesOptions
    start_schema: AnySchema = schema.CirclesStart
    answer_schema: AnySchema = schema.CirclesAnswer
    generators: Mapping[int, AnyGenerator] = {1: generator_1, 2: generator_2}
    id_formats: Mapping[int, IdFormat[rules.Start]] = {1: id_format_1, 2: id_format_2}
    printing: Printing[rules.Start, rules.Answer] = printing.CirclesPrinting()

    is_playable = staticmethod(lambda start: True)
    count = staticmethod(counting.count)
    find = staticmethod(search.search)
    why_impossible = staticmethod(impossible.why_impossible)
    grade = staticmethod(techniques.grade)
    course = staticmethod(course.course)
    revealed = staticmethod(rules.revealed)
    check = staticmethod(rules.check)
    given = staticmethod(rules.given)
    mistake = staticmethod(hints.mistake)
    steps = staticmethod(hints.steps)
    disguise_key = staticmethod(disguises.disguise_key)
    show = staticmethod(draw.show)
    blank = staticmethod(rules.blank)
    drawing = staticmethod(draw.draw)

    @property
    def summary(self) -> str:
        return lessons.summary()

    @property
    def manual(self) -> Sequence[str]:
        return lessons.manual()
