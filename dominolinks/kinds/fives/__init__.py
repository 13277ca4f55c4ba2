"""Fives: play out a hand so that the ends add up to multiples of five."""

from collections.abc import Mapping, Sequence

from dominolinks.engine.generator import AnyGenerator, Options
from dominolinks.engine.kind import IdFormat
from dominolinks.kinds.fives import (
    course,
    draw,
    generator_1,
    generator_2,
    hints,
    id_format_1,
    impossible,
    rules,
    schema,
    search,
    techniques,
)
from dominolinks.kinds.fives.options import FivesOptions
from dominolinks.schema.base import AnySchema


class Fives:
    name, title, letter = "fives", "Fives", "f"
    summary = (
        "Play the whole hand, each domino matching an open end. After each play, add up the ends: a total that is a "
        "multiple of 5 is scored. A double counts both squares until two dominoes touch it, and nothing after that; "
        "a double that spins takes up to four dominoes, any other two. Score the target."
    )
    manual: Sequence[str] = (
        "The shaded dominoes lie on the table, and the white ones under the line are your hand. Play the whole hand, "
        "one domino after another, and score the target. Just one order and choice of places reaches it. "
        "Write down each domino, the one that you lay it on, and the points.",
        "Each domino must match an open end: lay one of its squares against a free square with the same number. "
        "A blank is 0. A double lies crosswise. If it spins, up to four dominoes may touch it, on its sides and tips; "
        "if not, two. Each puzzle says whether every double spins, or only the first that was laid.",
        "After each play, add up the ends. A plain domino's free square counts its number. A double counts both its "
        "squares as long as at most one domino touches it, and nothing after that, though you may still play on it. "
        "If the total is a multiple of 5, you score that total.",
    )
    options_type: type[Options] = FivesOptions
    start_schema: AnySchema = schema.FivesStart
    answer_schema: AnySchema = schema.FivesAnswer
    generators: Mapping[int, AnyGenerator] = {1: generator_1, 2: generator_2}
    id_formats: Mapping[int, IdFormat[rules.Start]] = {1: id_format_1}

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
    legend = staticmethod(lambda start, style: "")
    drawing = staticmethod(draw.draw)
    show = staticmethod(draw.show)
