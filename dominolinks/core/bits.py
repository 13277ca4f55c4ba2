"""Sets of small numbers, held as the bits of an integer."""

from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(found)


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def only(mask: int) -> int:
    """The member of a set of one."""
    return mask.bit_length() - 1
