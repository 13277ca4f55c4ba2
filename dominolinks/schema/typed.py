"""Dominoes, and lists of them, as people type them."""

import re
import unicodedata

from dominolinks.core.dominoes import EMPTY, Domino, Place, whole
from dominolinks.text.words import quoted

LONGEST_TEXT = 4000  # far more than any list needs

_SEQUENCES = (list, tuple)
_SQUARE = r"([0-9._?*]|null|none)"
_BAR = r"[|:/\-–—]"
# A comma or a space divides two squares only inside brackets: elsewhere it divides two dominoes.
TYPED_DOMINO = rf"(?:[\[(]\s*{_SQUARE}\s*(?:(?:{_BAR}|,)\s*)?{_SQUARE}\s*[\])]|{_SQUARE}(?:\s*{_BAR}\s*)?{_SQUARE})"
_PLACE = re.compile(rf"{TYPED_DOMINO}|null|none")


def tidy(text: str) -> str:
    """Typed text without its accidents: case, full-width digits, and the ellipsis that editors make of dots."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"This text is too long: the limit is {LONGEST_TEXT:,} characters.")
    return unicodedata.normalize("NFKC", text).strip().lower()


def read_place(value: object) -> Place:
    """`[1, 2]`, `"12"`, `"1|2"`, `"[1:2]"`, `"1."` or `null`."""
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


def split_list(text: str, item: str = TYPED_DOMINO) -> list[str]:
    """The items of a list typed as one string. What is not an item comes back too, for its reader to refuse."""
    text = tidy(text)
    if re.fullmatch(r"\[\s*(\[.*\]|[^\[\]]{2,}[\s,;][^\[\]]{2,})?\s*\]", text, re.DOTALL):
        text = text[1:-1]
    ends_there = r"(?:(?<=[\])])|(?=[\s,;\[(\"']|$))"
    return [match[0] for match in re.finditer(rf"(?:{item}){ends_there}|[^\s,;\"']+", text)]
