"""The hard technique: pencil marks for moves and ends rule each other out, forwards and backwards.

The cells are the turns, and after them the left and the right end that each turn leaves.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from dominolinks.core.bits import members
from dominolinks.core.dominoes import Domino, write
from dominolinks.kinds.domilogue.marks import (
    FREE,
    LAYING,
    ON_SIDE,
    TOUCHING,
    dominoes_of,
    laying,
    move_of,
    name_moves,
    name_turn,
)
from dominolinks.kinds.domilogue.rules import PLAYERS, SIDES, Hand, Turn, answered
from dominolinks.solving.reasoning import (
    CANDIDATES,
    Changes,
    Marks,
    Reasoner,
    Rule,
    is_contradiction,
    is_single,
    narrowed,
)
from dominolinks.text.words import a_number, either, listed, sentence


def end_cell(turns: int, turn: Turn, side: int) -> int:
    return turns + 2 * turn + side


def _end_is(marks: Marks, cell: int, numbers: int) -> str:
    turn, side = divmod(cell - len(marks) // 3, 2)
    end = f"{PLAYERS[turn % 2]}'s {SIDES[side]} end after round {turn // 2 + 1}"
    if not numbers:
        return f"nothing fits {end}"
    return f"{end} is {a_number(members(numbers)[0]) if is_single(numbers) else either(members(numbers))}"


def _outcome(marks: Marks, cell: int, kept: int) -> str:
    if cell >= len(marks) // 3:
        return _end_is(marks, cell, kept)
    if not kept:
        return f"nothing is left for {name_turn(cell)}"
    lost = marks[cell] ^ kept
    if kept.bit_count() <= max(2, lost.bit_count()):
        return f"{name_turn(cell)} is {name_moves(cell, kept, marks[cell])}"
    return f"{name_turn(cell)} is not {name_moves(cell, lost, marks[cell])}"


def _so(premise: str, marks: Marks, changes: Changes) -> str:
    changes = [change for change in changes if not change[1]][:1] or changes
    outcome = listed(_outcome(marks, cell, kept) for cell, kept in changes)
    return sentence(f"{'but ' if is_contradiction(changes) else ''}{premise}, so {outcome}")


@dataclass(frozen=True)
class Link:
    """A move and the end that it is laid against make the partner's domino."""

    turn: Turn
    partner: Turn
    ends: tuple[int, int]  # the cells, before this turn
    numbers: tuple[int, ...]
    technique = CANDIDATES

    @property
    def cells(self) -> tuple[int, ...]:
        return self.turn, self.partner, *self.ends

    def narrow(self, marks: Marks) -> Changes:
        partner, moves, links, usable = marks[self.partner], 0, 0, [0, 0]
        for side, cell in enumerate(self.ends):
            on_side = marks[self.turn] & ON_SIDE[side]
            for touching in self.numbers if on_side else ():
                if ways := on_side & TOUCHING[touching]:
                    for end in members(marks[cell]):
                        if link := partner & LAYING[end][touching]:
                            moves, links = moves | ways, links | link
                            usable[side] |= 1 << end
        if not moves:
            return [(self.turn, 0)]
        ends = [(cell, usable[side]) for side, cell in enumerate(self.ends) if not usable[1 - side]]
        return narrowed(marks, [(self.turn, moves), (self.partner, links), *ends])

    def tell(self, marks: Marks, changes: Changes) -> str:
        player, partner = PLAYERS[self.turn % 2], PLAYERS[self.partner % 2]
        dominoes = dominoes_of(marks[self.partner])
        premise = (
            f"{player}'s link in round {self.turn // 2 + 1} is {partner}'s domino of round {self.partner // 2 + 1}"
        )
        if len(dominoes) <= 3 and changes[0][0] != self.partner:
            premise += f" ({either(map(write, dominoes))})"
        ends = [
            f"a {SIDES[side]} end of {either(members(marks[cell]))}"
            for side, cell in enumerate(self.ends)
            if marks[self.turn] & ON_SIDE[side]
        ]
        if changes[0][0] not in self.ends:
            premise += f", made against {' or '.join(ends)}"
        return _so(premise, marks, changes)


@dataclass(frozen=True)
class End:
    """An end of the strip is the free number of the move laid there, or else what it was before."""

    turn: Turn
    side: int
    before: int  # cells
    after: int
    technique = CANDIDATES

    @property
    def cells(self) -> tuple[int, ...]:
        return (self.turn, self.after) if self.turn < 2 else (self.turn, self.before, self.after)

    def narrow(self, marks: Marks) -> Changes:
        opening = self.turn < 2
        here = marks[self.turn] if opening else marks[self.turn] & ON_SIDE[self.side]
        showing = TOUCHING if opening and not self.side else FREE
        laid = ends = 0
        for number in members(marks[self.after]):
            if ways := here & showing[number]:
                laid, ends = laid | ways, ends | 1 << number
        elsewhere = marks[self.turn] ^ here
        unchanged = marks[self.before] & marks[self.after] if elsewhere else 0
        if not laid and not unchanged:
            return [(self.turn, 0)]
        kept = [(self.turn, laid | elsewhere if unchanged else laid), (self.after, ends | unchanged)]
        return narrowed(marks, kept if laid else [*kept, (self.before, unchanged)])

    def tell(self, marks: Marks, changes: Changes) -> str:
        if changes[0][0] == self.turn:
            return _so(_end_is(marks, self.after, marks[self.after]), marks, changes)
        if self.turn >= 2 and not marks[self.turn] & ON_SIDE[self.side]:
            return _so(f"{name_turn(self.turn)} goes on the {SIDES[1 - self.side]}", marks, changes)
        if is_single(marks[self.turn]):
            return sentence(f"that means {_outcome(marks, *changes[0])}")
        return sentence(
            f"whatever {PLAYERS[self.turn % 2]} plays in round {self.turn // 2 + 1}, {_outcome(marks, *changes[0])}"
        )


@dataclass(frozen=True)
class InHand:
    """A domino is played as often as it is held."""

    domino: Domino
    copies: int
    cells: range  # the player's turns
    technique = CANDIDATES

    def narrow(self, marks: Marks) -> Changes:
        ways = laying(self.domino)
        possible = [turn for turn in self.cells if marks[turn] & ways]
        unsure = [turn for turn in possible if marks[turn] & ~ways]
        if not len(possible) - len(unsure) <= self.copies <= len(possible):
            return [(self.cells[0], 0)]
        if len(possible) - len(unsure) == self.copies:
            return [(turn, marks[turn] & ~ways) for turn in unsure]
        return [(turn, marks[turn] & ways) for turn in unsure] if len(possible) == self.copies else []

    def tell(self, marks: Marks, changes: Changes) -> str:
        ways, player, domino = laying(self.domino), PLAYERS[self.cells[0]], write(self.domino)
        sure = [f"round {turn // 2 + 1}" for turn in self.cells if not marks[turn] & ~ways]
        if is_contradiction(changes):
            if len(sure) > self.copies:
                return f"But {player} would then play {domino} in {listed(sure)}, which is once too often."
            return f"But {player} would then be left holding {domino}: no round has room for it."
        if len(sure) == self.copies:
            return _so(f"{player} can only play {domino} in {listed(sure)}, which uses it up", marks, changes)
        return _so(f"{player}'s {domino} fits no other round", marks, changes)


@lru_cache(maxsize=16)
def reasoner_for(timing: str, hands: tuple[Hand, Hand]) -> Reasoner:
    turns = 2 * len(hands[0])
    rules: list[Rule] = []
    for turn in range(turns):
        numbers = tuple(sorted({number for domino in hands[turn % 2] for number in domino}))
        before = end_cell(turns, turn - 2, 0), end_cell(turns, turn - 2, 1)
        if turn >= 2:
            rules.append(Link(turn, answered(turn, timing), before, numbers))
        rules += [End(turn, side, before[side], end_cell(turns, turn, side)) for side in (0, 1)]
    for seat, hand in enumerate(hands):
        rules += [InHand(domino, copies, range(seat, turns, 2)) for domino, copies in Counter(hand).items()]
    return Reasoner(rules, 3 * turns, lambda turn, code: (name_turn(turn), str(move_of(turn, code))))
