"""A Fives player that sees only what its seat may: it deals out the hidden dominoes at random, and plays ahead."""

from collections.abc import Sequence
from typing import TypeAlias

from dominolinks.core.dominoes import Domino
from dominolinks.core.rng import Rng
from dominolinks.kinds.fives.ends import Ends, ends_of, outcomes
from dominolinks.kinds.fives.table import DOMINOES, Play, Table, Way
from dominolinks.kinds.fives.techniques import hand_of

# A hand as the others see it: for each domino in it, the set of those that its owner's play has ruled out.
Hidden: TypeAlias = list[int]

TURNS_PLAYED = 12_000  # for one decision, over all samples
TURNS_AHEAD = 8
FADE = 0.85  # how much less each later turn weighs, being less sure

_INDEX = {domino: index for index, domino in enumerate(DOMINOES)}


def watch(hand: Hidden, table: Table, play: Play | None, has_drawn: bool) -> Hidden:
    """What a turn tells of a hand. Whoever draws has nothing that fits; whoever plays had no higher score, we guess."""
    possible = outcomes(ends_of(table), range(len(DOMINOES)))
    if has_drawn or not play:
        fitting = hand_of(way.domino for _, _, way in possible)
        return [ruled_out | fitting for ruled_out in [*hand, *[0] * (has_drawn and not play)]]
    earned = max(points for points, _, way in possible if way == play.way)
    better = hand_of(way.domino for points, _, way in possible if points > earned)
    left = sorted(hand, key=lambda ruled_out: (not ruled_out >> _INDEX[play.domino] & 1, ruled_out.bit_count()))[:-1]
    return [ruled_out | better for ruled_out in left]


def choose(table: Table, hand: Sequence[Domino], may_pass: bool, others: Sequence[Hidden], rng: Rng) -> Play | None:
    """`others` are in playing order. None is a pass."""
    own = sorted(_INDEX[domino] for domino in hand)
    choices: list[tuple[int, Ends, Way | None]] = [*outcomes(ends_of(table), own)]
    if may_pass:
        choices.append((0, ends_of(table), None))
    unseen = [index for domino, index in _INDEX.items() if domino not in table.free and domino not in hand]
    leads = dict.fromkeys(choices, 0.0)
    stages = max(2, (len(choices) - 1).bit_length())
    while len(leads) > 1:  # the worse half drops out after each stage
        for _ in range(TURNS_PLAYED // (TURNS_AHEAD * stages * len(leads))):
            hands, pile = _sample(unseen, others, rng)  # every choice meets the same deal, so luck cancels out
            for choice in leads:
                earned, ends, way = choice
                kept = [domino for domino in own if not way or domino != _INDEX[way.domino]]
                leads[choice] += earned + _lead(ends, [*map(list, hands), kept], pile.copy())
        best_first = sorted(leads.items(), key=lambda weighed: -weighed[1])
        leads = dict(best_first[: (len(leads) + 1) // 2])
    [(_, _, way)] = leads
    return way and table.play_for(way)


def _sample(unseen: list[int], others: Sequence[Hidden], rng: Rng) -> tuple[list[list[int]], list[int]]:
    pile, hands = rng.shuffled(unseen), [list[int]() for _ in others]
    for hand, hidden in zip(hands, others):
        for ruled_out in sorted(hidden, key=int.bit_count, reverse=True):
            hand.append(rng.choice([domino for domino in pile if not ruled_out >> domino & 1] or pile))
            pile.remove(hand[-1])
    return hands, pile


def _lead(ends: Ends, hands: list[list[int]], pile: list[int]) -> float:
    """How far the last hand gains on the others' average, when all take their highest score."""
    lead, weight, rivals = 0.0, 1.0, len(hands) - 1
    for turn in range(TURNS_AHEAD):
        hand = hands[turn % len(hands)]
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
            lead += weight * earned if hand is hands[-1] else -weight * earned / rivals
            hand.remove(_INDEX[way.domino])
        weight *= FADE
    return lead
