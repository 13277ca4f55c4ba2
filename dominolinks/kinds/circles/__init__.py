"""Circles: two rings of dominoes, each the other's links."""

from collections.abc import Mapping, Sequence

from dominolinks.engine.generator import AnyGenerator, Options
from dominolinks.engine.kind import IdFormat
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
    rules,
    schema,
    search,
    techniques,
)
from dominolinks.kinds.circles.options import CirclesOptions
from dominolinks.schema.base import AnySchema


class Circles:
    name, title, letter = "circles", "Circles", "c"
    summary = (
        "Fill both circles so that each uses every domino on its list, either way round. "
        "Both circles show the same number at every position. Shaded clues stay as they lie."
    )
    manual: Sequence[str] = (
        "A domino has two squares, each with a number. 1|2 and 2|1 are the same domino, turned round. "
        "Fill the two circles so that each uses every domino on its list in the middle, as often as it is "
        "listed. Shaded clues stay just as they lie.",
        "Neighbouring dominoes need not match. The two squares where they meet are called their link. "
        "The inner circle is turned by half a domino, so every domino lies against a link of the other circle, "
        "and it must show the same two numbers as that link.",
        "It follows that both circles show the same number at every position. So begin by copying each clue into "
        "the other circle, and tick off every domino that is complete. Then look for a square where all numbers but "
        "one would make a domino that is used up, or for a missing domino that has only one place left.",
        f"Some boards have tags, or are drawn as one loop. {draw.LEGEND}",
    )
    options_type: type[Options] = CirclesOptions
    start_schema: AnySchema = schema.CirclesStart
    answer_schema: AnySchema = schema.CirclesAnswer
    generators: Mapping[int, AnyGenerator] = {1: generator_1, 2: generator_2}
    id_formats: Mapping[int, IdFormat[rules.Start]] = {1: id_format_1, 2: id_format_2}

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
    legend = staticmethod(draw.legend)
    drawing = staticmethod(draw.draw)
