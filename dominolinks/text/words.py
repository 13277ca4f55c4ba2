"""Small pieces of English for messages and hints."""

import reprlib
from collections.abc import Iterable

MOST_WORDS = 35  # in one reason of a step

_BRIEF = reprlib.Repr()
_BRIEF.maxstring, _BRIEF.maxlevel = 70, 2


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Such as "1, 2 and 3"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def either(items: Iterable[object]) -> str:
    return listed(items, "or")


def counted(count: int, noun: str) -> str:
    """Such as "1 place" or "2 dominoes"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}{'es' if noun.endswith('o') else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def a_number(number: int) -> str:
    return f"an {number}" if number == 8 else f"a {number}"


def sentence(clause: str) -> str:
    """The clause with a capital and a full stop. A Domilogue player's name, a or b, stays small."""
    first = clause[0] if clause.startswith(("a's", "b's", "a ", "b ")) else clause[0].upper()
    return f"{first}{clause[1:]}."


def first_that_fits(*wordings: str) -> str:
    """Of several wordings of a reason, the fullest first."""
    return next((text for text in wordings if len(text.split()) <= MOST_WORDS), wordings[-1])


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    return _BRIEF.repr(value)
