"""A table reduced to its open ends and packed into one integer, so that looking ahead is fast.

Each number has a byte: four bits count the plain ends that show it, and four hold the state of its double.
Above those are two flags, and then the total.
"""

from collections.abc import Iterable
from typing import TypeAlias

from dominolinks.kinds.fives.table import ALL, DOMINOES, Table, Way, is_double

Ends: TypeAlias = int
Outcome: TypeAlias = tuple[int, Ends, Way]  # the points of a play, the ends after it, and the play

_EMPTY, _ONE_SPINNER, _NO_MORE_SPINNERS, TOTAL = 1 << 56, 1 << 57, 1 << 58, 59

# A spinner's state is the number of places left at it. A double that is no spinner has one, and a state of its own.
_NARROW = 5
_STATE_AFTER = {4: 3, 3: 2, 2: 1, 1: 0, _NARROW: 0}
_COUNTING = (4, 3, _NARROW)


def _plain(number: int) -> Ends:
    return (1 << 8 * number) + (number << TOTAL)


def _double(number: int, state: int) -> Ends:
    return (state << 8 * number + 4) + (2 * number * (state in _COUNTING) << TOTAL)


def ends_of(table: Table) -> Ends:
    ends = _ONE_SPINNER * (table.spinners != ALL) + _NO_MORE_SPINNERS * (not table.next_double_spins)
    for domino, free in table.free.items():
        if free and is_double(domino):
            ends += _double(free[0], len(free) if len(free) + table.touching[domino] == 4 else _NARROW)
        else:
            ends += sum(map(_plain, free))
    return ends if table.free else ends + _EMPTY


# For each domino, and each of its numbers: where that number's byte is, the end that the domino adds, and the plays.
_FITS = [
    [
        (
            8 * number,
            0 if low == high else _plain(low + high - number),
            -_plain(number),
            {state: _double(number, after) - _double(number, state) for state, after in _STATE_AFTER.items()},
            Way((low, high), number, False),
            Way((low, high), number, True),
        )
        for number in {low: 0, high: 0}
    ]
    for low, high in DOMINOES
]


def outcomes(ends: Ends, dominoes: Iterable[int]) -> list[Outcome]:
    """Every different play of these dominoes, which are given by their places in `DOMINOES`."""
    if ends & _EMPTY:
        return [_opening(ends, domino) for domino in dominoes]
    found = []
    for domino in dominoes:
        for shift, added, without_plain, without_place, on_plain, on_double in _FITS[domino]:
            if open_ends := ends >> shift & 255:
                laid = ends + added if added else _with_double(ends, shift // 8, 3)
                if open_ends & 15:
                    after = laid + without_plain
                    found.append((0 if (after >> TOTAL) % 5 else after >> TOTAL, after, on_plain))
                if open_ends > 15:
                    after = laid + without_place[open_ends >> 4]
                    found.append((0 if (after >> TOTAL) % 5 else after >> TOTAL, after, on_double))
    return found


def _with_double(ends: Ends, number: int, places: int) -> Ends:
    if ends & _NO_MORE_SPINNERS:
        return ends + _double(number, _NARROW)
    return ends + _double(number, places) + (_NO_MORE_SPINNERS if ends & _ONE_SPINNER else 0)


def _opening(ends: Ends, domino: int) -> Outcome:
    low, high = DOMINOES[domino]
    after = _with_double(ends, low, 4) if low == high else ends + _plain(low) + _plain(high)
    return 0 if (low + high) % 5 else low + high, after - _EMPTY, Way((low, high), None, False)
