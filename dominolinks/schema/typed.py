"""Dominoes as people type them, and the tidying that all typed text gets.

A pattern that reads a user's text must take linear time: never put two repeats side by side that can match the same
character.
"""

import re
import unicodedata
from itertools import product

from dominolinks.core.dominoes import EMPTY, Domino, Place, whole
from dominolinks.text.words import quoted

LONGEST_TEXT = 4000  # far more than any list needs

_SEQUENCES = (list, tuple)
_SQUARE = r"([0-9._?*]|null|none)"
_BAR = r"[|:/\-–—]"
# A comma or a space divides two squares only inside brackets: elsewhere it divides two dominoes.
TYPED_DOMINO = rf"(?:[\[(]\s*{_SQUARE}\s*(?:(?:{_BAR}|,)\s*)?{_SQUARE}\s*[\])]|{_SQUARE}(?:\s*{_BAR}\s*)?{_SQUARE})"
_PLACE = re.compile(rf"{TYPED_DOMINO}|null|none")

# Unicode has a tile's back and then 0|0 to 6|6, lying and again standing.
_TILES = ["(.|.)", *(f"({first}|{second})" for first, second in product(range(7), repeat=2))] * 2
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"  # they come along when text is copied
_SPELLED_OUT = dict(enumerate(_TILES, ord("🀰"))) | dict.fromkeys(map(ord, _INVISIBLE), "")
_HYPHENS = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))


def refuse_too_long(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"This text is too long: the limit is {LONGEST_TEXT:,} characters.")


def plain(text: str) -> str:
    """Typed text without its accidents: case, full-width digits, tiles, and the ellipsis that editors make of dots."""
    refuse_too_long(text)
    if not text.isascii():  # one character at a time, because a run of accents takes quadratic time to normalise
        text = "".join(unicodedata.normalize("NFKC", character) for character in text.translate(_SPELLED_OUT))
    return text.lower()


def tidy(text: str) -> str:
    return plain(text).strip()


def with_plain_hyphens(text: str) -> str:
    return text.translate(_HYPHENS)


def read_place(value: object) -> Place:
    """`[1, 2]`, `"12"`, `"1|2"`, `"[1:2]"`, `"1."`, `"🀺"` or `null`."""
    if isinstance(value, _SEQUENCES) and len(value) == 2:
        first, second = value
        if (first is None or (type(first) is int and 0 <= first <= 9)) and (
            second is None or (type(second) is int and 0 <= second <= 9)
        ):
            return first, second
    elif value is None:
        return EMPTY
    elif isinstance(value, str) and (match := _PLACE.fullmatch(tidy(value))):
        squares = [int(square) if square.isdigit() else None for square in match.groups() if square]
        return (squares[0], squares[1]) if squares else EMPTY
    raise ValueError(f'{quoted(value)} is not a domino. Write two digits, as [1, 2] or "12" or "1|2".')


def read_domino(value: object) -> Domino:
    domino = whole(read_place(value))
    if domino is None:
        raise ValueError(f'{quoted(value)} is not a whole domino. Give both its numbers, as [1, 2] or "12".')
    return domino
