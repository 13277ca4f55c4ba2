"""The score sheet and the finished strips, as a picture and for a terminal."""

from collections import Counter

from dominolinks.core.dominoes import EMPTY, upright, write
from dominolinks.kinds.domilogue.rules import (
    LEFT,
    PLAYERS,
    SIDES,
    TOGETHER,
    Answer,
    Move,
    Start,
    Turn,
    move_pointer,
    played,
)
from dominolinks.render.drawing import GREY, PENCIL_TYPE, SQUARE, Drawing, Style, rectangle

LENGTH = 2 * SQUARE
GAP = 1.6
ROW = SQUARE + 2.2
COLUMN = 2 * LENGTH + GAP  # one player's side of the sheet
MIDDLE = 13  # between the players, for the rounds' numbers
MOST_PENCILLED = 6  # in one place
LONGEST_ROW = 8  # dominoes of a finished strip


def draw(start: Start, answer: Answer | None, style: Style) -> Drawing:
    drawing = Drawing(f"A Domilogue deal of {start.turns // 2} rounds", style)
    moves = played(start, answer or Answer(()))
    if style.key:
        _strips(drawing, start, moves)
    else:
        _sheet(drawing, start, moves)
    return drawing


def _sheet(drawing: Drawing, start: Start, moves: dict[Turn, Move]) -> None:
    """Each line has a place for either side, so the latest domino in each column is that end of the strip."""
    for seat, left in enumerate((0, COLUMN + MIDDLE)):
        drawing.text(left + COLUMN / 2, -6, PLAYERS[seat], 9, font_weight="bold", font_style="italic")
        top = _hand(drawing, start, moves, seat, left) + 3
        drawing.line(left, top, left + COLUMN, top)
        top += 3.5
        for side, x in zip(SIDES, (left, left + LENGTH + GAP)):
            drawing.text(x + LENGTH / 2, top + ROW + 2, side, font_style="italic")
        for turn in range(seat, start.turns, 2):
            y = top + turn // 2 * ROW + (6.5 if turn >= 2 else 0)
            _line(drawing, turn, moves.get(turn), moves.get(turn) in start.moves, left, y)
            _notes(drawing, turn, left, y)
            if not seat:
                drawing.text(COLUMN + MIDDLE / 2, y + SQUARE / 2, turn // 2 + 1, font_weight="bold")
    timing = "together" if start.timing == TOGETHER else "alternating: a, then b"
    drawing.text(COLUMN + MIDDLE / 2, drawing.frame[3] + 5.5, timing, font_style="italic")


def _hand(drawing: Drawing, start: Start, moves: dict[Turn, Move], seat: int, left: float) -> float:
    """The dominoes to tick off. Returns where they end."""
    laid = Counter(upright(move.domino) for move in moves.values() if move.turn % 2 == seat)
    hand = start.hands[seat]
    across = 2 if len(hand) == 4 else 3
    for index, domino in enumerate(hand):
        row, column = divmod(index, across)
        in_row = min(across, len(hand) - row * across)
        x = left + COLUMN / 2 + (column - (in_row - 1) / 2) * 14.4
        drawing.chip(x, 4 + row * 8.2, domino, laid[domino] > 0, data_hand=f"{PLAYERS[seat]}{write(domino, '')}")
        laid[domino] -= 1
    return -(-len(hand) // across) * 8.2


def _line(drawing: Drawing, turn: Turn, move: Move | None, given: bool, left: float, y: float) -> None:
    places: dict[str | None, float] = {None: left + (COLUMN - LENGTH) / 2}
    if turn >= 2:
        places = dict(zip(SIDES, (left, left + LENGTH + GAP)))
    for side, x in places.items():
        where = f"{PLAYERS[turn % 2]} {turn // 2 + 1} {side or ''}".strip()
        if move and move.side == side:
            drawing.domino(x, y, move.domino, given, data_move=where)
        elif not given:
            drawing.domino(x, y, EMPTY, stroke="#bbb" if move else GREY, data_move=where)


def _notes(drawing: Drawing, turn: Turn, left: float, y: float) -> None:
    """Pencilled moves stand in the places of their sides, and pencilled ends beside the line."""
    name, marks = move_pointer(turn), drawing.style.notes.pencil_marks
    x, width = (left + (COLUMN - LENGTH) / 2, LENGTH) if turn < 2 else (left, COLUMN)
    drawing.mark(name, rectangle(x - 0.6, y - 0.6, width + 1.2, SQUARE + 1.2))
    for letter, offset in ((":", 0), ("L", 0), ("R", LENGTH + GAP)):
        dominoes = ["|".join(typed[-2:]) for typed in map(str, marks.get(name, ())) if typed[-3] == letter]
        shown = dominoes if len(dominoes) <= MOST_PENCILLED else [*dominoes[: MOST_PENCILLED - 1], "…"]
        if shown:
            drawing.blank_out(x + offset + SQUARE - 1, y + 0.8, 2, SQUARE - 1.6)
            drawing.pencil(x + offset + SQUARE, y + SQUARE / 2, shown, LENGTH)
    for side, beside in zip(SIDES, (x - 2.2, x + width + 2.2)):
        numbers = marks.get(f"{name}/{side}", ())
        for index, number in enumerate(numbers if len(numbers) <= 3 else ()):
            down = (index - (len(numbers) - 1) / 2) * 0.8 * PENCIL_TYPE
            drawing.text(beside, y + SQUARE / 2 + down, number, PENCIL_TYPE, class_="pencil")


def strip(moves: dict[Turn, Move], player: str) -> list[Move]:
    own = [move for move in moves.values() if move.player == player]
    return [move for move in reversed(own) if move.side == LEFT] + [move for move in own if move.side != LEFT]


def _strips(drawing: Drawing, start: Start, moves: dict[Turn, Move]) -> None:
    rounds = start.turns // 2
    across, y = rounds if rounds <= LONGEST_ROW else -(-rounds // (2 if rounds <= 12 else 3)), 0.0
    for player in PLAYERS:
        drawing.text(-4.5, y + SQUARE / 2 - 0.8, player, 9, font_weight="bold", font_style="italic")
        for index, move in enumerate(strip(moves, player)):
            if index and not index % across:
                drawing.text(across * (LENGTH + 1) + 3.5, y + SQUARE / 2, "…", 7)
                y += SQUARE + 9.5
                drawing.text(-4.5, y + SQUARE / 2, "…", 7)
            x = index % across * (LENGTH + 1)
            drawing.domino(x, y, move.domino, move in start.moves)
            drawing.text(x + SQUARE, y - 4, move.round, 7)
        y += SQUARE + 12


def show(start: Start, answer: Answer | None) -> str:
    moves = played(start, answer or Answer(()))
    lines = [f"{player} holds {' '.join(map(write, hand))}" for player, hand in zip(PLAYERS, start.hands)]
    lines += [f"timing: {start.timing}", "", f"round  {'a':<11} b"]
    for turn in range(0, start.turns, 2):
        a, b = (
            f"{write(move.domino)} {move.side or ''}" if move else ".|." for move in map(moves.get, (turn, turn + 1))
        )
        lines.append(f"{turn // 2 + 1:>5}  {a:<11} {b}".rstrip())
    return "\n".join(lines)
