"""A Fives player that sees only its own hand: it deals out the hidden dominoes at random, and plays ahead."""

from collections.abc import Sequence

from dominolinks.dominoes import Domino
from dominolinks.fives.ends import Ends, ends_of, outcomes
from dominolinks.fives.table import DOMINOES, Play, Table
from dominolinks.rng import Rng

TURNS_PLAYED = 24_000  # for one decision, over all samples
MOST_SAMPLES = 400
TURNS_AHEAD = 12

_INDEX = {domino: index for index, domino in enumerate(DOMINOES)}


def choose(table: Table, hand: Sequence[Domino], others: Sequence[int], rng: Rng) -> Play | None:
    """`others` are the sizes of the other hands, in playing order."""
    own = tuple(sorted(_INDEX[domino] for domino in hand))
    choices = outcomes(ends_of(table), own)
    if len(choices) < 2:
        return table.play_for(choices[0][2]) if choices else None
    hidden = [index for domino, index in _INDEX.items() if domino not in table.free and domino not in hand]
    leads = [0.0] * len(choices)
    for _ in range(min(MOST_SAMPLES, TURNS_PLAYED // (TURNS_AHEAD * len(choices)))):
        pile = rng.shuffled(hidden)  # every choice meets the same deal, so luck cancels out
        hands = [[pile.pop() for _ in range(size)] for size in others]
        for index, (earned, ends, way) in enumerate(choices):
            kept = [domino for domino in own if domino != _INDEX[way.domino]]
            leads[index] += earned + _lead(ends, [*map(list, hands), kept], pile.copy())
    return table.play_for(choices[leads.index(max(leads))][2])


def _lead(ends: Ends, hands: list[list[int]], pile: list[int]) -> float:
    """How far the last hand gains on the others' average, when all take their highest score."""
    scores = [0] * len(hands)
    for turn in range(TURNS_AHEAD):
        seat = turn % len(hands)
        hand = hands[seat]
        possible = outcomes(ends, hand)
        if not possible and pile:
            hand.append(pile.pop())
            possible = outcomes(ends, hand[-1:])
        if possible:
            best = possible[0]
            for outcome in possible:
                if outcome[0] > best[0]:
                    best = outcome
            earned, ends, way = best
            scores[seat] += earned
            hand.remove(_INDEX[way.domino])
    return scores[-1] - sum(scores[:-1]) / (len(scores) - 1)
