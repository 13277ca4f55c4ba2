"""The techniques' findings, one at a time and in a player's words."""

from collections.abc import Callable, Iterator

from dominolinks.core.dominoes import upright, write
from dominolinks.engine.kind import Step
from dominolinks.kinds.domilogue.marks import code_of, name_turn
from dominolinks.kinds.domilogue.rules import PLAYERS, SIDES, Answer, Move, Start, Turn, can_mirror, mirror
from dominolinks.kinds.domilogue.techniques import Sheet
from dominolinks.solving.reasoning import Deduction, is_single
from dominolinks.text.words import a_number, listed, sentence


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
    text = f"There is a mistake: {name_turn(wrong.turn)} is not {wrong}. Take it back."
    rest = sorted({*answer.moves, *start.moves} - {wrong}, key=lambda move: (move.turn, move.side or "", move.domino))
    return Step("mistake", text, f"/moves/{answer.moves.index(wrong)}", Answer(tuple(rest)))


def steps(start: Start, solution: Answer, answer: Answer) -> Iterator[Step[Answer]]:
    flipped = _flipped(start, solution, answer)
    game, sheet = mirror(solution.moves, flipped), Sheet(start, flipped)
    sheet.write(answer.moves)
    while sheet.open_turns():
        technique, turn, text = _deduce(sheet, game)
        sheet.write([game[turn]])
        moves = sorted(sheet.moves.values())
        yield Step(technique, text, f"/moves/{moves.index(game[turn])}", Answer(tuple(moves)))


def _deduce(sheet: Sheet, game: tuple[Move, ...]) -> Deduction:
    fitting = sheet.fitting()
    for move in sheet.only_moves(fitting):
        return Deduction("only-move", move.turn, _only_move(sheet, move))
    for move in sheet.only_rounds(fitting):
        text = (
            f"{move.player} has yet to play {write(upright(move.domino))}. Beside the known moves it fits no other "
            f"round, and fits round {move.round} only one way: {move}."
        )
        return Deduction("only-round", move.turn, text)
    return sheet.reasoner.next_cell(sheet.pencil_marks(), {turn: code_of(game[turn]) for turn in fitting})


def _only_move(sheet: Sheet, move: Move) -> str:
    turn = move.turn
    tests: dict[Callable[[Sheet, Turn], str], int] = {
        _own_link: sheet.fits_before(turn),
        _partners_link: sheet.fits_after(turn),
        _next_link: sheet.fits_next(turn),
    }
    for spared in reversed(list(tests)):  # tell only the tests that it takes
        left = sheet.available(turn)
        for test, passing in tests.items():
            left &= passing if test != spared else -1
        if is_single(left):
            del tests[spared]
    reasons = [sentence(reason(sheet, turn)) for reason in tests]
    if turn < 2:
        reasons.insert(0, "An opening has a 1.")
    if sheet.sets_mirror_image(turn):
        reasons.append(f"After a double opening either side will do, so take the {move.side}.")
    return " ".join([*reasons, f"Of {move.player}'s unplayed dominoes, only {move} fits round {move.round}."])


def _own_link(sheet: Sheet, turn: Turn) -> str:
    partner = sheet.before(turn)
    assert partner
    ends = [f"{a_number(end)} on the {side}" for side, end in zip(SIDES, sheet.ends[turn - 2]) if end is not None]
    return (
        f"{PLAYERS[turn % 2]}'s link in round {turn // 2 + 1} must be {write(partner.domino)}, "
        f"{partner.player}'s domino of round {partner.round}"
    ) + (f", and the strip ends in {listed(ends)}" if ends else "")


def _partners_link(sheet: Sheet, turn: Turn) -> str:
    partner = sheet.after(turn)
    assert partner
    end = sheet.end_against(partner)
    shows = f"has {a_number(partner.touching)}" if end is None else f"is {write(upright((end, partner.touching)))}"
    own = f"{PLAYERS[turn % 2]}'s domino of round {turn // 2 + 1}"
    return f"{partner.player}'s link in round {partner.round} {shows}, and must be {own}"


def _next_link(sheet: Sheet, turn: Turn) -> str:
    needed = sheet.end_needed_next(turn)
    assert needed
    return f"{name_turn(turn + 2)} needs {a_number(needed[1])} at the {SIDES[needed[0]]} end to make its link"
