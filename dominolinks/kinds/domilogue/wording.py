"""Every sentence of a Domilogue step. None has more than 35 words, so long lists give way to the pencil marks."""

from collections.abc import Sequence

from dominolinks.core.bits import members, only
from dominolinks.core.dominoes import upright, write
from dominolinks.kinds.domilogue.candidates import End, InHand, Link, end_cell
from dominolinks.kinds.domilogue.marks import ON_SIDE, dominoes_of, laying, move_of
from dominolinks.kinds.domilogue.rules import PLAYERS, SIDES, Move, Turn, move_pointer
from dominolinks.kinds.domilogue.techniques import NextLink, OwnLink, PartnersLink, Sheet, Unplayed
from dominolinks.kinds.narrating import Wording
from dominolinks.solving.chains import WhatIf
from dominolinks.solving.deduction import CANDIDATES, PENCIL_MARKS, SEARCH, WHAT_IF, Inference, Pencilling, Supposing
from dominolinks.solving.reasoning import Changes, Marks, is_contradiction, is_single
from dominolinks.text.words import a_number, either, first_that_fits, listed, sentence

ONLY_MOVE, ONLY_ROUND = "only-move", "only-round"

_NUDGES = {
    ONLY_MOVE: "Look at {}: hold the unplayed dominoes against the known moves around it.",
    ONLY_ROUND: "Look at {}: one of the unplayed dominoes has no other round to go to.",
    CANDIDATES: "Pencil in what fits the rounds near {}, and let the marks rule each other out.",
    WHAT_IF: "Try a what-if on {}: suppose one of its pencil marks, and follow it up.",
    SEARCH: "No technique gets further, so try everything that fits {}.",
    "mistake": "Something is wrong: look again at {}.",
}


def nudge(technique: str, turn: Turn) -> str:
    return _NUDGES[technique].format(f"{PLAYERS[turn % 2]}'s move in round {turn // 2 + 1}")


def mistake(wrong: Move) -> str:
    return f"There is a mistake: {_move(wrong.turn)} is not {wrong}. The way on is without it."


def _move(turn: Turn) -> str:
    return f"{PLAYERS[turn % 2]}'s round-{turn // 2 + 1} move"


def _domino(turn: Turn) -> str:
    return f"{PLAYERS[turn % 2]}'s round-{turn // 2 + 1} domino"


def _link(turn: Turn) -> str:
    return f"{PLAYERS[turn % 2]}'s round-{turn // 2 + 1} link"


def _rounds(turns: Sequence[Turn]) -> str:
    return f"round{'s' if len(turns) > 1 else ''} {listed(turn // 2 + 1 for turn in turns)}"


def _numbers(marks: int) -> str:
    return a_number(only(marks)) if is_single(marks) else either(members(marks))


def _ends(marks: dict[int, int]) -> str:
    """By their sides."""
    if len(marks) == 2 and all(map(is_single, marks.values())):
        return f"ends {only(marks[0])} and {only(marks[1])}"
    return ", or ".join(f"{SIDES[side]} end {either(members(numbers))}" for side, numbers in marks.items())


def _moves(turn: Turn, moves: int, among: int = -1) -> str:
    """Such as "1|2 or 1|3 (left), or 2|1 (right)"; just the dominoes, where that says as much."""
    dominoes = dominoes_of(moves)
    if moves.bit_count() > len(dominoes) and among & sum(map(laying, dominoes)) == moves:
        return either(map(write, dominoes))
    if moves.bit_count() > 2 and moves in (among & ON_SIDE[0], among & ON_SIDE[1]) and moves != among:
        return f"on the {SIDES[0 if moves & ON_SIDE[0] else 1]}"
    parts = []
    for on_side in ON_SIDE:
        if laid := [move_of(turn, code) for code in members(moves & on_side)]:
            side = (f" on the {laid[0].side}" if is_single(moves) else f" ({laid[0].side})") if laid[0].side else ""
            parts.append(either(write(move.domino) for move in laid) + side)
    return ", or ".join(parts)


class DomilogueNarrator:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._turns = sheet, sheet.start.turns

    def name(self, cell: int) -> str:
        if cell < self._turns:
            return move_pointer(cell)
        turn, side = divmod(cell - self._turns, 2)
        return f"{move_pointer(turn)}/{SIDES[side]}"

    def values(self, cell: int, marks: int) -> Sequence[int | str]:
        return [move_of(cell, code).typed for code in members(marks)] if cell < self._turns else members(marks)

    def word(self, inference: Inference) -> Wording:
        rule, marks, changes = inference.rule, inference.before, inference.changes
        cell, kept = changes[0]
        match rule:
            case Pencilling():
                return Wording(PENCIL_MARKS, self._pencilling(changes))
            case Supposing():
                return Wording(WHAT_IF, f"Suppose {_move(cell)} is {_moves(cell, kept)}.")
            case WhatIf() if is_single(kept):
                return Wording(WHAT_IF, f"So {_move(cell)} is {_moves(cell, kept)}.")
            case WhatIf():
                return Wording(WHAT_IF, f"So {_move(cell)} is not {move_of(cell, rule.value)}: cross out that mark.")
            case Unplayed() | OwnLink() | PartnersLink() | NextLink():
                return self._test(rule, marks, kept)
            case Link():
                return self._link_rule(rule, marks, changes)
            case End():
                return self._end_rule(rule, marks, changes)
            case InHand():
                return self._in_hand(rule, marks, changes)
        return Wording(
            SEARCH, f"No technique gets further. Trying everything shows that {self._outcome(marks, cell, kept)}."
        )

    def _pencilling(self, changes: Changes) -> str:
        turns = [turn for turn, _ in changes]
        own = {player: [turn for turn in turns if PLAYERS[turn % 2] == player] for player in PLAYERS}
        whose = listed(f"{player}'s {_rounds(each)}" for player, each in own.items() if each)
        mirror = (
            " After a double opening, one side is enough." if any(map(self._sheet.sets_mirror_image, turns)) else ""
        )
        each = "; ".join(f"{_move(turn)} is {_moves(turn, kept)}" for turn, kept in changes)
        named = [f"Pencil in: {each}.{mirror}"] if sum(kept.bit_count() for _, kept in changes) <= 3 else []
        return first_that_fits(*named, f"Pencil in {whose}.{mirror}", f"Pencil in the marked rounds.{mirror}")

    def _end(self, cell: int) -> str:
        turn, side = divmod(cell - self._turns, 2)
        return f"{PLAYERS[turn % 2]}'s {SIDES[side]} end after round {turn // 2 + 1}"

    def _outcome(self, marks: Marks, cell: int, kept: int, spoken_of: Turn | None = None) -> str:
        if cell >= self._turns:
            return f"{self._end(cell)} is {_numbers(kept)}" if kept else f"nothing fits {self._end(cell)}"
        if not kept:
            return f"nothing is left for {_move(cell)}"
        stays, goes = _moves(cell, kept, marks[cell]), _moves(cell, marks[cell] ^ kept, marks[cell])
        says_what_stays = is_single(kept) or len(stays) <= len(goes) + 4
        if cell == spoken_of:
            return f"{PLAYERS[cell % 2]} {f'plays {stays}' if says_what_stays else f'cannot play {goes}'}"
        return f"{_move(cell)} is {stays if says_what_stays else f'not {goes}'}"

    def _so(self, premises: Sequence[str], marks: Marks, changes: Changes, spoken_of: Turn | None = None) -> str:
        """With the fullest of the premises that leaves room for what follows."""
        but = "but " if is_contradiction(changes) else ""
        outcome = listed(self._outcome(marks, cell, kept, spoken_of) for cell, kept in changes)
        return first_that_fits(
            *(sentence(f"{but}{premise}, so {outcome}") for premise in premises),
            *(f"{sentence(premise)} Cross out the marks that do not fit that." for premise in premises),
        )

    def _test(self, rule: Unplayed | OwnLink | PartnersLink | NextLink, marks: Marks, kept: int) -> Wording:
        sheet, turn = self._sheet, rule.turn
        player, looks_at = PLAYERS[turn % 2], []
        premise = f"{player} has one domino left"
        if isinstance(rule, OwnLink) and (partner := sheet.before(turn)):
            ends = {side: end for side, end in enumerate(sheet.ends[turn - 2]) if end is not None}
            premise = f"{_link(turn)} must be {write(upright(partner.domino))}"
            if ends:
                premise += f", against {_ends({side: 1 << end for side, end in ends.items()})}"
            looks_at = [partner.turn, *(end_cell(self._turns, turn - 2, side) for side in ends)]
        elif isinstance(rule, PartnersLink) and (partner := sheet.after(turn)):
            end = sheet.end_against(partner)
            shows = (
                f"has {a_number(partner.touching)}" if end is None else f"is {write(upright((end, partner.touching)))}"
            )
            premise, looks_at = f"{_link(partner.turn)} {shows}", [partner.turn]
        elif isinstance(rule, NextLink) and (needed := sheet.end_needed_next(turn)):
            premise = f"{_move(turn + 2)} needs {a_number(needed[1])} at the {SIDES[needed[0]]} end"
            looks_at = [turn + 2]
        elif turn < 2:
            premise = "an opening has a 1"
        mirror = ", or its mirror image" if sheet.sets_mirror_image(turn) and is_single(kept) else ""
        so = f"{player} plays" if isinstance(rule, OwnLink) else f"{_move(turn)} is"
        said = [sentence(f"{premise}, so {so} {_moves(turn, kept, marks[turn])}{mirror}"), sentence(premise)]
        return Wording(ONLY_MOVE, first_that_fits(*said), looks_at)

    def _link_rule(self, rule: Link, marks: Marks, changes: Changes) -> Wording:
        changed, answered = {cell for cell, _ in changes}, _domino(rule.partner)
        sides = [side for side in (0, 1) if marks[rule.turn] & ON_SIDE[side]]
        against = _ends({side: marks[rule.ends[side]] for side in sides})
        link, wanted = _link(rule.turn), either(map(write, dominoes_of(marks[rule.partner])))
        plain = f"{link} is {answered}"
        if changed == {rule.partner}:
            made = rule.links_made(marks)
            unmade = [domino for domino in dominoes_of(marks[rule.partner]) if domino not in made]
            can = f"cannot be {either(map(write, unmade))}" if 0 < len(unmade) < len(made) else ""
            premises = [f"{link} {can or f'can only be {either(map(write, made))}'}", plain]
        elif rule.partner in changed:
            premises = [f"{plain}, against {against}", plain]
        elif changed == {rule.turn}:
            lost = marks[rule.turn] ^ changes[0][1]
            against = _ends({side: marks[rule.ends[side]] for side in sides if lost & ON_SIDE[side]})
            premises = [f"{link} must be {wanted}, against {against}", f"{link} must be {wanted}", plain]
        else:
            premises = [f"{link} must be {wanted}, made on the {SIDES[sides[0]]}"] if len(sides) == 1 else []
            premises += [f"{link} must be {wanted}", plain]
        looks_at = [rule.turn, rule.partner, *(rule.ends[side] for side in sides)]
        return Wording(CANDIDATES, self._so(premises, marks, changes, rule.turn), looks_at)

    def _end_rule(self, rule: End, marks: Marks, changes: Changes) -> Wording:
        needed = f"{self._end(rule.after)} is {_numbers(marks[rule.after])}"
        if rule.turn >= 2 and is_contradiction(changes):
            text = self._so([f"{needed} and was {_numbers(marks[rule.before])} before", needed], marks, changes)
        elif any(cell != rule.after for cell, _ in changes):
            text = self._so([needed], marks, changes, rule.turn)
        else:
            text = sentence(f"by those marks, {self._outcome(marks, *changes[0])}")
        return Wording(CANDIDATES, text, rule.cells)

    def _in_hand(self, rule: InHand, marks: Marks, changes: Changes) -> Wording:
        player, domino, (sure, unsure) = PLAYERS[rule.cells[0]], write(rule.domino), rule.turns(marks)
        if len(sure) > rule.copies:
            too_often = f"But {player} would then play {domino} too often: in {_rounds(sure)}."
            return Wording(CANDIDATES, too_often, sure)
        if is_contradiction(changes):
            return Wording(CANDIDATES, f"But {player} would then have no round left for {domino}.", rule.cells)
        if len(sure) == rule.copies:
            uses = f"{player} uses up {domino} in {_rounds(sure)}"
            rest = f"{uses}, so cross it out in {_rounds([turn for turn, _ in changes])}."
            fills = any(is_single(kept) for _, kept in changes)
            return Wording(CANDIDATES, self._so([uses], marks, changes) if fills else rest, sure)
        return Wording(ONLY_ROUND, self._so([f"{player}'s {domino} fits no other round"], marks, changes), unsure)
