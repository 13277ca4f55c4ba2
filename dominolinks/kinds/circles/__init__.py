"""Circles: two rings of dominoes, each the other's links."""

from collections.abc import Sequence

from dominolinks.kinds.circles import draw, generate, ring, rules, schema, search, techniques
from dominolinks.schema.fields import Schema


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
    )
    options_schema: type[Schema] = schema.CirclesOptions
    start_schema: type[Schema] = schema.CirclesStart
    answer_schema: type[Schema] = schema.CirclesAnswer

    presets = staticmethod(generate.presets)
    options = staticmethod(generate.options)
    patience = staticmethod(generate.patience)
    draft = staticmethod(generate.draft)
    carve = staticmethod(generate.carve)
    is_posed = staticmethod(lambda start: True)
    count = staticmethod(search.count)
    find = staticmethod(search.search)
    grade = staticmethod(generate.grade)
    check = staticmethod(rules.check)
    given = staticmethod(rules.given)
    mistake = staticmethod(techniques.mistake)
    steps = staticmethod(techniques.steps)
    disguise_key = staticmethod(ring.disguise_key)
    pack = staticmethod(ring.pack)
    unpack = staticmethod(ring.unpack)
    show = staticmethod(draw.show)
    blank = staticmethod(rules.blank)
    drawing = staticmethod(draw.draw)
