"""Puzzle ids, such as `c1-4hb7wzk-q2xnm8d`: the kind's letter, the format version, the start in full, and a check."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from dominolinks.core.errors import NotFoundError
from dominolinks.engine.kind import AnyKind, Digit
from dominolinks.text.words import quoted

FORMAT = 1
ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # no 0, o, 1, i or l, which print alike
LONGEST = 200
GROUP = 10

# The whole id, read as a number, leaves a fixed remainder by this prime, the largest that fits four characters.
# That catches every slip within three neighbouring characters, and all but one in 900,000 of the rest.
_CHECK_PRIME = 923_513
_CHECK_ROOM = len(ALPHABET) ** 4


def write_id(kind: AnyKind, start: Any) -> str:
    prefix = f"{kind.letter}{FORMAT}"
    number = _join(kind.pack(start)) * _CHECK_ROOM
    number += (int(prefix, 36) - number) % _CHECK_PRIME
    text = ""
    while number:
        number, index = divmod(number, len(ALPHABET))
        text = ALPHABET[index] + text
    groups = -(-len(text) // GROUP)
    cuts = [len(text) * group // groups for group in range(groups + 1)]
    return "-".join([prefix, *(text[begin:end] for begin, end in pairwise(cuts))])


def read_id(kind: AnyKind, typed: str) -> Any:
    """The start that an id describes."""
    text = typed.strip().lower()
    try:
        if len(text) <= LONGEST:
            return _read(kind, text)
    except ValueError:
        pass
    raise NotFoundError(
        f"{quoted(typed)} is not the id of a {kind.name} puzzle. "
        f"Such an id begins with {kind.letter}{FORMAT}-, and has no 0, o, 1, i or l after that."
    )


@lru_cache(maxsize=4096)
def _read(kind: AnyKind, text: str) -> Any:
    number = 0
    for character in text.partition("-")[2].replace("-", ""):
        number = number * len(ALPHABET) + ALPHABET.index(character)
    number //= _CHECK_ROOM

    def take(possibilities: int) -> int:
        nonlocal number
        number, digit = divmod(number, possibilities)
        return digit

    start = kind.unpack(take)
    if write_id(kind, start) != text:  # tests the prefix, the check and the hyphens at once
        raise ValueError(text)
    return start


def _join(digits: Iterable[Digit]) -> int:
    number, weight = 0, 1
    for digit, possibilities in digits:
        number += digit * weight
        weight *= possibilities
    return number
