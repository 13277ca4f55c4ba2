"""Puzzle ids, such as `c1-4hb7wzk-q2xnm8d`: the kind's letter, the format version, the start in full, and a check."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from dominolinks.core.errors import NotFoundError, TooNewError
from dominolinks.engine.kind import AnyKind, AnyStart, Digit
from dominolinks.text.words import either, quoted

ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # no 0, o, 1, i or l, which print alike
LONGEST = 200
GROUP = 10

# The whole id, read as a number, leaves a fixed remainder by this prime, the largest that fits four characters.
# That catches every slip within three neighbouring characters, and all but one in 900,000 of the rest.
_CHECK_PRIME = 923_513
_CHECK_ROOM = len(ALPHABET) ** 4


def write_id(kind: AnyKind, start: AnyStart) -> str:
    version = next(version for version, format_ in kind.id_formats.items() if format_.holds(start))
    prefix = f"{kind.letter}{version}"
    number = _join(kind.id_formats[version].pack(start)) * _CHECK_ROOM
    number += (int(prefix, 36) - number) % _CHECK_PRIME
    text = ""
    while number:
        number, index = divmod(number, len(ALPHABET))
        text = ALPHABET[index] + text
    groups = -(-len(text) // GROUP)
    cuts = [len(text) * group // groups for group in range(groups + 1)]
    return "-".join([prefix, *(text[begin:end] for begin, end in pairwise(cuts))])


def read_id(kind: AnyKind, typed: str) -> AnyStart:
    """The start that an id describes."""
    text = typed.strip().lower()
    prefix = re.match(rf"{kind.letter}([1-9][0-9]?)-", text)
    version = int(prefix[1]) if prefix else 0
    if version > max(kind.id_formats):
        later = TooNewError.of(f"The id {quoted(typed)}", version).detail
        raise NotFoundError(f"{later} Or it is mistyped: those of this release begin with {_prefixes(kind)}.")
    if version and len(text) <= LONGEST:
        with suppress(ValueError):
            return _read(kind, version, text)
    raise NotFoundError(
        f"{quoted(typed)} is not the id of a {kind.name} puzzle. "
        f"Such an id begins with {_prefixes(kind)}, and has no 0, o, 1, i or l after that."
    )


def _prefixes(kind: AnyKind) -> str:
    return either(f"{kind.letter}{version}-" for version in kind.id_formats)


@lru_cache(maxsize=4096)
def _read(kind: AnyKind, version: int, text: str) -> AnyStart:
    number = 0
    for character in text.partition("-")[2].replace("-", ""):
        number = number * len(ALPHABET) + ALPHABET.index(character)
    number //= _CHECK_ROOM

    def take(possibilities: int) -> int:
        nonlocal number
        number, digit = divmod(number, possibilities)
        return digit

    start = kind.id_formats[version].unpack(take)
    if write_id(kind, start) != text:  # tests the prefix, the check and the hyphens at once
        raise ValueError(text)
    return start


def _join(digits: Iterable[Digit]) -> int:
    number, weight = 0, 1
    for digit, possibilities in digits:
        number += digit * weight
        weight *= possibilities
    return number
