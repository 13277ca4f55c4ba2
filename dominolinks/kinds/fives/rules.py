"""A Fives puzzle: play out the hand and score the target. And the score of any record."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, cast

from dominolinks.core.dominoes import EMPTY, Domino, write
from dominolinks.core.errors import Fault, InvalidError
from dominolinks.engine.kind import Digit, Json, TakeDigit, Verdict
from dominolinks.kinds.fives.table import DOMINOES, SPINNERS, IllegalPlayError, Play, Table, is_double, points

LARGEST_HAND = 12
HIGHEST_TARGET = 1500  # more than any hand can score
PASS = "pass"


class Start(NamedTuple):
    spinners: str
    table: tuple[Play, ...]
    hand: tuple[Domino, ...]  # upright and in order
    target: int | None

    def laid_out(self) -> Table:
        return Table(self.spinners, self.table)


class Answer(NamedTuple):
    moves: tuple[Play, ...]


def given(start: Start) -> Answer:
    return Answer(())


def blank(start: Start) -> Start:
    return Start(start.spinners, (), (cast(Domino, EMPTY),) * len(start.hand), None)  # only ever drawn


def replay(start: Start, answer: Answer) -> tuple[list[int], Fault | None]:
    """The total after each play, up to the first that is illegal."""
    table, totals = start.laid_out(), list[int]()
    for index, play in enumerate(answer.moves):
        try:
            if play.domino not in start.hand:
                raise IllegalPlayError("not-in-hand", f"{write(play.domino)} is not in the hand")
            table.lay(play)
        except IllegalPlayError as error:
            return totals, Fault(error.code, f"Play {index + 1}: {error}.", f"/moves/{index}")
        totals.append(table.total)
    return totals, None


def judge(start: Start, answer: Answer, target: int) -> Verdict:
    totals, fault = replay(start, answer)
    score, played_out = sum(map(points, totals)), len(totals) == len(start.hand)
    if not fault and played_out and score < target:
        fault = Fault(
            "below-target", f"The hand is played out for {score} points, but the target is {target}.", "/moves"
        )
    return Verdict([fault] if fault else [], played_out)


def score(spinners: str, players: int, record: Sequence[Play | str]) -> Json:
    table, scores, plays = Table(spinners), [0] * players, []
    for index, move in enumerate(record):
        if isinstance(move, Play):
            try:
                table.lay(move)
            except IllegalPlayError as error:
                raise InvalidError.at(f"/moves/{index}", f"Play {index + 1}: {error}.", error.code) from None
        earned = 0 if move == PASS else points(table.total)
        scores[index % players] += earned
        plays.append({"player": index % players + 1, "total": table.total, "points": earned})
    return {"plays": plays, "scores": scores}


def disguise_key(start: Start) -> Hashable:
    table = start.laid_out()
    ends = [
        end
        for domino, free in table.free.items()
        for end in ([(free[0], len(free), table.counts(domino))] if free and is_double(domino) else zip(free))
    ]
    return start.hand, tuple(sorted(ends))


def pack(start: Start) -> Iterator[Digit]:
    yield from ((SPINNERS.index(start.spinners), 2), (len(start.table), 29), (len(start.hand), LARGEST_HAND + 1))
    unused, laid = list(DOMINOES), list[Domino]()
    for domino, on in start.table:
        yield unused.index(domino), len(unused)
        unused.remove(domino)
        if on:
            yield laid.index(on), len(laid)
        laid.append(domino)
    for domino in start.hand:
        yield unused.index(domino), len(unused)
        del unused[: unused.index(domino) + 1]
    yield start.target or 0, HIGHEST_TARGET + 1


def unpack(take: TakeDigit) -> Start:
    spinners, on_table, in_hand = SPINNERS[take(2)], take(29), take(LARGEST_HAND + 1)
    unused, plays, hand = list(DOMINOES), list[Play](), list[Domino]()
    for _ in range(on_table):
        domino = unused.pop(take(len(unused)))
        plays.append(Play(domino, plays[take(len(plays))].domino if plays else None))
    while len(hand) < in_hand and unused:
        index = take(len(unused))
        hand.append(unused[index])
        del unused[: index + 1]
    if not hand:
        raise ValueError(plays)
    try:
        Table(spinners, plays)
    except IllegalPlayError as error:
        raise ValueError(plays) from error
    return Start(spinners, tuple(plays), tuple(hand), take(HIGHEST_TARGET + 1))
