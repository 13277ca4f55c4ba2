"""The one technique of Fives: look some plays ahead, and take the best total."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from dominolinks.core.bits import members
from dominolinks.core.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from dominolinks.core.dominoes import Domino, write
from dominolinks.engine.kind import Step
from dominolinks.kinds.fives.ends import Ends, ends_of, outcomes
from dominolinks.kinds.fives.rules import LARGEST_HAND, Answer, Start, replay
from dominolinks.kinds.fives.table import DOMINOES, Table, Way, points
from dominolinks.text.words import listed

Hand: TypeAlias = int  # a bit for each of DOMINOES

BIT = {domino: 1 << index for index, domino in enumerate(DOMINOES)}
DEPTH = {EASY: 1, MEDIUM: 2, HARD: 3, EXPERT: LARGEST_HAND}
TECHNIQUES = {EASY: "best-play", MEDIUM: "two-ahead", HARD: "three-ahead", EXPERT: "to-the-end"}
STUCK = -1 << 20


def hand_of(dominoes: Iterable[Domino]) -> Hand:
    return sum({BIT[domino] for domino in dominoes})


class Option(NamedTuple):
    total: int  # the best over the plays looked at
    earned: int
    ends: Ends
    way: Way


class LookAhead:
    """Remembers the positions that it has weighed."""

    def __init__(self) -> None:
        self._best: dict[tuple[Ends, Hand, int], int] = {}

    def options(self, ends: Ends, hand: Hand, depth: int) -> list[Option]:
        """The plays that do not get stuck within `depth` plays, the best first."""
        depth = min(depth, hand.bit_count())
        weighed = [
            Option(earned + self._best_total(after, hand ^ BIT[way.domino], depth - 1), earned, after, way)
            for earned, after, way in outcomes(ends, members(hand))
        ]
        return sorted((option for option in weighed if option.total >= 0), key=lambda option: -option.total)

    def clear_best(self, ends: Ends, hand: Hand, depth: int) -> Option | None:
        match self.options(ends, hand, depth):
            case [best, *others] if not others or others[0].total < best.total:
                return best
        return None

    def line(self, ends: Ends, hand: Hand, depth: int) -> list[Option] | None:
        """The hand played out by always looking this far ahead; None if that ever leaves a doubt."""
        line = []
        while hand:
            if not (best := self.clear_best(ends, hand, depth)):
                return None
            line.append(best)
            ends, hand = best.ends, hand ^ BIT[best.way.domino]
        return line

    def grade(self, ends: Ends, hand: Hand, solution: list[Way]) -> Difficulty:
        for level in (EASY, MEDIUM, HARD):
            if [option.way for option in self.line(ends, hand, DEPTH[level]) or ()] == solution:
                return level
        return EXPERT

    def _best_total(self, ends: Ends, hand: Hand, depth: int) -> int:
        if not depth:
            return 0
        best = self._best.get((ends, hand, depth))
        if best is None:
            best = STUCK
            for earned, after, way in outcomes(ends, members(hand)):
                total = earned + self._best_total(after, hand ^ BIT[way.domino], depth - 1) if depth > 1 else earned
                if total > best:
                    best = total
            self._best[ends, hand, depth] = best
        return best


def grade(start: Start, solution: Answer) -> Difficulty:
    return LookAhead().grade(ends_of(start.laid_out()), hand_of(start.hand), [play.way for play in solution.moves])


def mistake(start: Start, solution: Answer, answer: Answer) -> Step[Answer] | None:
    totals, fault = replay(start, answer)
    for index, play in enumerate(answer.moves):
        if fault and index == len(totals):
            text = fault.message
        elif play.way != solution.moves[index].way:
            text = f"Play {index + 1}, {play}, is legal, but no line reaches {start.target} after it."
        else:
            continue
        back = "Take it back" if index + 1 == len(answer.moves) else "Take it back, with the plays after it"
        return Step("mistake", f"{text} {back}.", f"/moves/{index}", Answer(answer.moves[:index]))
    return None


def steps(start: Start, solution: Answer, answer: Answer) -> Iterator[Step[Answer]]:
    look, difficulty, plays = LookAhead(), grade(start, solution), answer.moves
    table = Table(start.spinners, start.table + plays)
    for way in [play.way for play in solution.moves[len(plays) :]]:
        ends, hand = ends_of(table), hand_of(start.hand) ^ hand_of(play.domino for play in plays)
        level = difficulty  # look no further than this play needs
        while level > EASY and (best := look.clear_best(ends, hand, DEPTH[Difficulty(level - 1)])) and best.way == way:
            level = Difficulty(level - 1)
        plays += table.follow([way])
        counted = " + ".join(map(str, filter(None, map(table.counts, table.free))))
        total = f"{counted} = {table.total}" if "+" in counted else table.total
        scored = f"which scores {points(table.total) or 'nothing'}"
        text = f"Lay {plays[-1]}: the ends make {total}, {scored}. {_reason(look, ends, hand, level)}"
        yield Step(TECHNIQUES[level], text, f"/moves/{len(plays) - 1}", Answer(plays))


def _reason(look: LookAhead, ends: Ends, hand: Hand, level: Difficulty) -> str:
    if len(outcomes(ends, members(hand))) == 1:
        return "Nothing else can be played."
    depth = min(DEPTH[level], hand.bit_count())
    best, *others = look.options(ends, hand, depth)
    if depth == 1:
        return f"No other play scores more than {others[0].total}." if others[0].total else "No other play scores."
    then, option = [], best
    for left in range(depth - 1, 0, -1):
        hand ^= BIT[option.way.domino]
        option = look.options(option.ends, hand, left)[0]
        against = f"{option.way.number}|{option.way.number}" if option.way.on_double else f"the {option.way.number}"
        then.append(f"{write(option.way.domino)} on {against} for {option.earned}")
    rivals = f"makes at most {others[0].total}" if others else "gets stuck sooner"
    return f"With {listed(then)} to follow, that makes {best.total} in {depth} plays. Any other beginning {rivals}."
