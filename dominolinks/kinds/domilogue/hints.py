"""The easiest deduction that a sheet has, with the fewest reasons; those as steps; and the first mistake."""

import math
from collections.abc import Iterator
from itertools import combinations

from dominolinks.core.difficulty import EASY, EXPERT, EXTREME, HARD, MEDIUM, Difficulty
from dominolinks.core.dominoes import upright
from dominolinks.engine.steps import MISTAKE, Reason, Step
from dominolinks.kinds.domilogue import wording
from dominolinks.kinds.domilogue.candidates import InHand
from dominolinks.kinds.domilogue.marks import ANY_MOVE, code_of
from dominolinks.kinds.domilogue.rules import PLAYERS, Answer, Move, Start, can_mirror, mirror, move_pointer
from dominolinks.kinds.domilogue.techniques import NextLink, OwnLink, PartnersLink, Sheet, Unplayed
from dominolinks.kinds.narrating import reasons_of
from dominolinks.solving import shortest
from dominolinks.solving.chains import Part, replay
from dominolinks.solving.deduction import CANDIDATES, SEARCH, WHAT_IF, Deduction, Position
from dominolinks.solving.reasoning import is_single

_TECHNIQUES = {EASY: wording.ONLY_MOVE, MEDIUM: wording.ONLY_ROUND, HARD: CANDIDATES, EXPERT: WHAT_IF, EXTREME: SEARCH}


def deduce(sheet: Sheet, game: tuple[Move, ...], most_reasons: float = math.inf) -> tuple[Difficulty, Deduction]:
    """Raises TooLongError where it is plain that the deduction takes more reasons."""
    fitting, pencilled = sheet.fitting(), sheet.pencil_marks()
    written = [sheet.available(cell) if cell in fitting else marks for cell, marks in enumerate(pencilled)]
    position = Position(written, pencilled, list(fitting))
    if only_moves := [_only_move(sheet, position, move) for move in sheet.only_moves(fitting)]:
        return EASY, min(only_moves, key=lambda deduction: len(deduction.chain))
    if only_rounds := [_only_round(sheet, position, move) for move in sheet.only_rounds(fitting)]:
        return MEDIUM, min(only_rounds, key=lambda deduction: sum(len(each.changes) for each in deduction.reasons))
    waking, wanted = sheet.reasoner.reading, {turn: code_of(game[turn]) for turn in fitting}
    if found := shortest.by_rules(position, waking, most_reasons):
        return HARD, found
    if found := shortest.by_what_ifs(position, waking, waking, wanted, most_reasons):
        return EXPERT, found
    turn = min(wanted, key=lambda turn: pencilled[turn].bit_count())
    return EXTREME, Deduction.by_search(position, turn, wanted[turn])


def _only_move(sheet: Sheet, position: Position, move: Move) -> Deduction:
    """By the fewest of the tests."""
    turn, marks = move.turn, position.written.copy()
    tests = [
        Part(OwnLink(turn, sheet.fits_before(turn))),
        Part(PartnersLink(turn, sheet.fits_after(turn))),
        Part(NextLink(turn, sheet.fits_next(turn))),
    ]
    if is_single(marks[turn]):
        tests, marks[turn] = [Part(Unplayed(turn, marks[turn]))], ANY_MOVE
    chains = (chain for length in (1, 2, 3) for chain in combinations(tests, length))
    chain = next(chain for chain in chains if is_single(replay(marks, chain)[turn]))
    return Deduction(Position(marks, marks, [turn]), chain, [(turn, 1 << code_of(move))])


def _only_round(sheet: Sheet, position: Position, move: Move) -> Deduction:
    seat, domino = move.turn % 2, upright(move.domino)
    rule = InHand(domino, sheet.start.hands[seat].count(domino), range(seat, sheet.start.turns, 2))
    return Deduction.of(position, [Part(rule)])


def _flipped(start: Start, solution: Answer, answer: Answer) -> list[str]:
    """The players whose strip the answer has begun as the mirror image of the solution's."""
    agreeing = len(set(answer.moves) & set(solution.moves))
    return [
        player
        for player in PLAYERS
        if can_mirror(start, player) and len(set(answer.moves) & set(mirror(solution.moves, player))) > agreeing
    ]


def mistake(start: Start, solution: Answer, answer: Answer) -> Step[Answer] | None:
    right = mirror(solution.moves, _flipped(start, solution, answer))
    wrong = min((move for move in answer.moves if move not in right), key=lambda move: move.turn, default=None)
    if not wrong:
        return None
    rest = sorted({*answer.moves, *start.moves} - {wrong}, key=lambda move: (move.turn, move.side or "", move.domino))
    reason, at = Reason(MISTAKE, wording.mistake(wrong), [move_pointer(wrong.turn)]), answer.moves.index(wrong)
    return Step.of(MISTAKE, wording.nudge(MISTAKE, wrong.turn), f"/moves/{at}", Answer(tuple(rest)), [reason])


def steps(start: Start, solution: Answer, answer: Answer) -> Iterator[Step[Answer]]:
    flipped = _flipped(start, solution, answer)
    game, sheet = mirror(solution.moves, flipped), Sheet(start, flipped)
    sheet.write(answer.moves)
    while sheet.open_turns():
        level, deduction = deduce(sheet, game)
        reasons, found = reasons_of(deduction, wording.DomilogueNarrator(sheet)), deduction.filled
        sheet.write(game[turn] for turn, _ in found)
        moves, nudge = sorted(sheet.moves.values()), wording.nudge(_TECHNIQUES[level], deduction.where_to_look)
        yield Step.of(
            _TECHNIQUES[level], nudge, f"/moves/{moves.index(game[found[0][0]])}", Answer(tuple(moves)), reasons
        )
