"""Domilogue: two strips, each link the partner's latest domino."""

from collections.abc import Mapping, Sequence

from dominolinks.engine.generator import AnyGenerator, Options
from dominolinks.engine.kind import IdFormat
from dominolinks.kinds.domilogue import (
    course,
    disguises,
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
from dominolinks.kinds.domilogue.options import DomilogueOptions
from dominolinks.schema.base import AnySchema


class Domilogue:
    name, title, letter = "domilogue", "Domilogue", "d"
    summary = (
        "Players a and b each build a strip from their own hand, and open with a domino that has a 1. In each later "
        "round, each adds a domino at the left or right end, either way round. The two squares that then touch must "
        "show the domino that the partner played in the round before (with alternating timing, b answers a's domino "
        "of the same round). Find the moves that use up both hands. Shaded moves stay as they lie."
    )
    manual: Sequence[str] = (
        "A domino has two squares, each with a number. 1|2 and 2|1 are the same domino, turned round. Two players, "
        "a and b, work together, and you play both. Each builds a strip of their own from the hand at the top of "
        "their side of the sheet. Find the moves that use up both hands. Shaded moves stay just as they lie.",
        "In round 1, each lays a domino that has a 1. In every later round, each adds one domino to the left or the "
        "right end of their own strip, either way round. Unlike in ordinary dominoes, the two squares that then touch "
        "need not be equal. They are called the link, and must show the same two numbers as a domino of the partner. "
        "On a sheet marked together, that is the partner's domino of the round before. On one marked alternating, "
        "player a moves first, and player b's link is a's domino of the same round instead.",
        "Write each move in the left or the right place of its line, as it lies in the strip. The strip's left end "
        "is then the left square of the latest domino in the left column, or of the opening if there is none; "
        "likewise on the right. Work backwards too: a given move tells you about the partner's domino before it.",
        "If a player's only given move is 1|1, their strip and its mirror image are both right; the solution puts "
        "their second domino on the right. A printed solution shows the two finished strips, with the number of its "
        "round over each domino.",
    )
    options_type: type[Options] = DomilogueOptions
    start_schema: AnySchema = schema.DomilogueStart
    answer_schema: AnySchema = schema.DomilogueAnswer
    generators: Mapping[int, AnyGenerator] = {1: generator_1, 2: generator_2}
    id_formats: Mapping[int, IdFormat[rules.Start]] = {1: id_format_1}

    is_playable = staticmethod(lambda start: True)
    find = staticmethod(search.search)
    count = staticmethod(search.count)
    why_impossible = staticmethod(impossible.why_impossible)
    grade = staticmethod(techniques.grade)
    course = staticmethod(course.course)
    revealed = staticmethod(rules.revealed)
    check = staticmethod(rules.check)
    given = staticmethod(rules.given)
    mistake = staticmethod(hints.mistake)
    steps = staticmethod(hints.steps)
    disguise_key = staticmethod(disguises.disguise_key)
    blank = staticmethod(rules.blank)
    legend = staticmethod(lambda start, style: "")
    drawing = staticmethod(draw.draw)
    show = staticmethod(draw.show)
