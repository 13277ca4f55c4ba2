"""Random numbers that depend on the seed alone, on every machine and Python version."""

import hashlib
import itertools
import json
import secrets
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_BLOCK = struct.Struct("<128I")


def _words(key: bytes) -> Iterator[int]:
    for block in itertools.count():
        yield from _BLOCK.unpack(hashlib.shake_128(b"%d:%s" % (block, key)).digest(_BLOCK.size))


class Rng:
    """A stream of choices, named by any JSON values."""

    def __init__(self, *name: object) -> None:
        self._words = _words(json.dumps(name, sort_keys=True).encode())

    def below(self, bound: int) -> int:
        return next(self._words) * bound >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: next(self._words))


def new_seed() -> str:
    """From the system, since forked workers would share the state of any generator in the process."""
    return secrets.token_hex(8)
