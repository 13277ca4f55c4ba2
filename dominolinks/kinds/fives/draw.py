"""The table, the hand and a line for each play, as a picture and for a terminal."""

from dominolinks.core.dominoes import EMPTY, write
from dominolinks.kinds.fives.layout import lay_out
from dominolinks.kinds.fives.rules import Answer, Start, cell_names, replay
from dominolinks.kinds.fives.table import ALL, Play, Table, points
from dominolinks.render.drawing import GREY, PENCIL_TYPE, SQUARE, Drawing, Style, rectangle

HALF = (SQUARE + 0.9) / 2  # of a square, with the gap between dominoes
PITCH = 2 * SQUARE + 3
LINE_WIDTH, LINE_HEIGHT = 57, SQUARE + 2.6


def _legal_part(start: Start, answer: Answer | None) -> tuple[tuple[Play, ...], list[int]]:
    totals, _ = replay(start, answer or Answer(()))
    return answer.moves[: len(totals)] if answer else (), totals


def draw(start: Start, answer: Answer | None, style: Style) -> Drawing:
    drawing = Drawing(f"A Fives table of {len(start.table)} dominoes, and a hand of {len(start.hand)}", style)
    plays, totals = _legal_part(start, answer)
    _table(drawing, start, plays)
    if start.hand:
        if not style.key:
            _hand(drawing, start, plays)
        _lines(drawing, start, plays, totals)
        _pencilled_plays(drawing, len(plays))
    return drawing


def _table(drawing: Drawing, start: Start, plays: tuple[Play, ...]) -> None:
    """Centred, with its foot at height 0."""
    placed, free = lay_out(start.table + plays), Table(start.spinners, start.table + plays).free
    squares = [square for lying in placed.values() for square in lying.squares] or [0j]
    xs = [square.real for square in squares]
    origin = complex((min(xs) + max(xs)) / 2, max(square.imag for square in squares) + 1)
    drawing.cover(-LINE_WIDTH, -SQUARE if start.hand else -3 * SQUARE, LINE_WIDTH, 0)
    names = cell_names(start, plays)
    for domino, lying in placed.items():
        along, middle = (lying.squares[1] - lying.squares[0]) / 2, (lying.middle - origin) * HALF
        standing = along.real == 0
        width, height = (SQUARE, 2 * SQUARE) if standing else (2 * SQUARE, SQUARE)
        x, y = middle.real - width / 2, middle.imag - height / 2
        drawing.mark(names[domino], rectangle(x - 0.5, y - 0.5, width + 1, height + 1))
        drawing.domino(
            x,
            y,
            lying.numbers if along.real + along.imag > 0 else (lying.numbers[1], lying.numbers[0]),
            shaded=domino not in start.hand and bool(start.hand),
            standing=standing,
            data_table=write(domino, ""),
            data_open="".join(map(str, sorted(set(free[domino])))) if drawing.style.labels else None,
        )


def _hand(drawing: Drawing, start: Start, plays: tuple[Play, ...]) -> None:
    spinners = "every double spins" if start.spinners == ALL else "the first double spins"
    drawing.line(-LINE_WIDTH, 5, LINE_WIDTH, 5)
    drawing.text(LINE_WIDTH, 11.5, spinners, anchor="end", font_style="italic")
    if start.target is not None:
        drawing.text(-LINE_WIDTH, 11.5, f"Target {start.target}", 7.5, "start", font_weight="bold")
    rows = -(-len(start.hand) // 5)
    across = -(-len(start.hand) // rows)
    for index, domino in enumerate(start.hand):
        row, column = divmod(index, across)
        x = (column - min(across, len(start.hand) - row * across) / 2) * PITCH + 1.5
        y = 18 + row * (SQUARE + 3)
        used = any(play.domino == domino for play in plays)
        drawing.domino(x, y, domino, used, data_hand=write(domino, ""), class_="used" if used else None)
        drawing.mark(f"/hand/{index}", rectangle(x - 0.8, y - 0.8, 2 * SQUARE + 1.6, SQUARE + 1.6))
        if used:
            drawing.strike(x, y, 2 * SQUARE, SQUARE)


def _lines(drawing: Drawing, start: Start, plays: tuple[Play, ...], totals: list[int]) -> None:
    """In two columns: the domino, the one that it is laid against, and the points."""
    top, rows, key = drawing.frame[3] + 6, -(-len(start.hand) // 2), drawing.style.key
    for index in range(len(start.hand)):
        play = plays[index] if index < len(plays) else None
        x = -LINE_WIDTH + index // rows * (LINE_WIDTH + 3)
        if key and play:
            y = top + 1 + index % rows * 9
            drawing.text(x, y, f"{index + 1}.  {play}", 7, "start")
            drawing.text(x + LINE_WIDTH - 6, y, points(totals[index]), 7, "end", font_weight="bold")
            continue
        if index % rows == 0:
            drawing.text(x + 33.5, top, "on", font_style="italic")
            drawing.text(x + 47.5, top, "pts", font_style="italic")
        y = top + 3.5 + index % rows * LINE_HEIGHT
        drawing.text(x + 1.5, y + SQUARE / 2, index + 1, font_weight="bold")
        drawing.domino(x + 5.5, y, play.domino if play else EMPTY, stroke=None if play else GREY, data_play=index)
        if not play:
            drawing.mark(f"/moves/{index}", rectangle(x + 5.5, y, 2 * SQUARE, SQUARE))
        drawing.line(x + 27.5, y + SQUARE, x + 39.5, y + SQUARE)
        drawing.line(x + 42, y + SQUARE, x + 53, y + SQUARE)
        if play:
            drawing.text(x + 33.5, y + SQUARE / 2, write(play.on) if play.on else "–", 7)
            drawing.text(x + 47.5, y + SQUARE / 2, points(totals[index]), 7, font_weight="bold")


def _pencilled_plays(drawing: Drawing, index: int) -> None:
    """They need more room than a line has, so they go underneath."""
    typed = list(map(str, drawing.style.notes.pencil_marks.get(f"/moves/{index}", ())))
    plays = [" on ".join(map("|".join, play.split("@"))) for play in typed]
    for first in range(0, len(plays), 4):
        line = ("" if first else f"{index + 1}:  ") + ", ".join(plays[first : first + 4])
        line += "," if plays[first + 4 :] else ""
        drawing.text(-LINE_WIDTH, drawing.frame[3] + 4.5, line, PENCIL_TYPE, "start", class_="pencil")


def show(start: Start, answer: Answer | None) -> str:
    table = start.laid_out()
    typed = " ".join(play.typed for play in start.table)
    ends = [
        f"{free[0]}|{free[0]}" if a == b else " ".join(map(str, free)) for (a, b), free in table.free.items() if free
    ]
    lines = [
        f"table   {typed}",
        f"ends    {' '.join(ends)} (total {table.total}, spinners: {start.spinners})",
        f"hand    {' '.join(map(write, start.hand))}",
        *([] if start.target is None else [f"target  {start.target}"]),
    ]
    for index, (play, total) in enumerate(zip(*_legal_part(start, answer)), start=1):
        lines.append(f"{index:>6}. {play!s:<10}  total {total:>2}  points {points(total):>2}")
    return "\n".join(lines)
