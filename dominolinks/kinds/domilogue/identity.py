"""A deal as the digits of its id, and the key that sees through its disguises."""

from collections import Counter
from collections.abc import Hashable, Iterator

from dominolinks.core.dominoes import domino_set, turned, upright
from dominolinks.engine.kind import Digit, TakeDigit
from dominolinks.kinds.domilogue.rules import (
    LARGEST_HAND,
    LEFT,
    PLAYERS,
    SIDES,
    TIMINGS,
    TOGETHER,
    Hand,
    Move,
    Start,
    move_at,
)


def pack(start: Start) -> Iterator[Digit]:
    numbers = {number for hand in start.hands for domino in hand for number in domino}
    lowest, highest = min(*numbers, 1), max(numbers)
    dominoes = domino_set(highest, lowest)
    whole_sets = start.hands == (dominoes, dominoes)
    yield from ((TIMINGS.index(start.timing), 2), (lowest, 2), (highest, 10), (whole_sets, 2))
    for hand in () if whole_sets else start.hands:
        for domino in dominoes:
            yield from [(1, 2)] * hand.count(domino) + [(0, 2)]
    moves = {move.turn: move for move in start.moves}
    for turn in range(start.turns):
        yield turn in moves, 2
        if move := moves.get(turn):
            hand = start.hands[turn % 2]
            yield hand.index(upright(move.domino)), len(hand)
            yield move.domino != upright(move.domino), 2
            if move.side:
                yield SIDES.index(move.side), 2


def unpack(take: TakeDigit) -> Start:
    timing, lowest, highest, whole_sets = TIMINGS[take(2)], take(2), take(10), take(2)
    dominoes = domino_set(highest, lowest)

    def take_hand() -> Hand:
        return dominoes if whole_sets else tuple(domino for domino in dominoes for _ in iter(lambda: take(2), 0))

    hands = take_hand(), take_hand()
    if not 1 <= len(hands[0]) == len(hands[1]) <= LARGEST_HAND:
        raise ValueError(hands)
    moves = []
    for turn in range(2 * len(hands[0])):
        if take(2):
            domino = hands[turn % 2][take(len(hands[0]))]
            domino = turned(domino) if take(2) else domino
            moves.append(move_at(turn, SIDES[take(2)] if turn >= 2 else None, domino))
    for player, hand in zip(PLAYERS, hands):
        if Counter(upright(move.domino) for move in moves if move.player == player) - Counter(hand):
            raise ValueError(moves)
    return Start(timing, hands, tuple(moves))


def disguise_key(start: Start) -> Hashable:
    """The least description over mirrored strips, swapped players, and any numbering that keeps the 1."""
    views = [
        (_numbered_moves(start.moves, swap, mirrored), start.hands[::-1] if swap else start.hands)
        for swap in range(2 if start.timing == TOGETHER else 1)
        for mirrored in ("", "a", "b", "ab")
    ]
    least = min(moves for (moves, _), _ in views)
    return start.timing, least, min(_least_hands(hands, names) for (moves, names), hands in views if moves == least)


def _numbered_moves(moves: tuple[Move, ...], swap: int, mirrored: str) -> tuple[tuple[int, ...], dict[int, int]]:
    """The moves as a row of numbers, with the dominoes' named in order of appearance; and those names."""
    names, described = {1: 0}, list[int]()
    for turn, (_, player, side, domino) in sorted((move.turn ^ swap, move) for move in moves):
        left, right = domino[::-1] if player in mirrored else domino
        described += turn, turn >= 2 and (side == LEFT) != (player in mirrored)
        described += names.setdefault(left, len(names)), names.setdefault(right, len(names))
    return tuple(described), names


def _least_hands(hands: tuple[Hand, Hand], names: dict[int, int]) -> tuple[Hand, ...]:
    """Name the numbers that no move shows, trying each of those that nothing yet tells apart."""

    def renamed(new: dict[int, int]) -> tuple[Hand, ...]:
        return tuple(tuple(sorted(upright((new.get(a, a), new.get(b, b))) for a, b in hand)) for hand in hands)

    def company(number: int) -> list[tuple[int, int]]:
        pairs = [(seat, a + b - number) for seat, hand in enumerate(hands) for a, b in hand if number in (a, b)]
        return sorted((seat, -1 if other == number else names.get(other, 99)) for seat, other in pairs)

    numbers = {number for hand in hands for domino in hand for number in domino}
    unnamed = {number: company(number) for number in numbers - names.keys()}
    if not unnamed:
        return renamed(names)
    least, distinct = min(unnamed.values()), list[int]()
    for number in unnamed:
        if unnamed[number] == least and all(renamed({number: other, other: number}) != hands for other in distinct):
            distinct.append(number)
    return min(_least_hands(hands, names | {number: len(names)}) for number in distinct)
