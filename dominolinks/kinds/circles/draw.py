"""A board as a picture, in either of its forms, and for a terminal."""

from dominolinks.core.dominoes import write
from dominolinks.kinds.circles import loop, rings
from dominolinks.kinds.circles.rules import Answer, Start, filled_in, places_of
from dominolinks.render.drawing import LOOP, RINGS, Drawing, Style

DOMINOES_A_LINE = 12
LEGEND = (
    "On a loop you write each number once: the brackets outside it are the outer circle's dominoes, and those inside "
    "are the inner's. A number beside a domino is the total of its two squares. A sign opens towards the greater one."
)


def legend(start: Start, style: Style) -> str:
    return LEGEND if start.tags or style.board == LOOP else ""


def draw(start: Start, answer: Answer | None, style: Style) -> Drawing:
    places = filled_in(start, answer) if answer else places_of(start)
    style = style._replace(board=style.board or (LOOP if start.tags else RINGS))
    return loop.draw(start, places, style) if style.board == LOOP else rings.draw(start, places, style)


def show(start: Start, answer: Answer | None) -> str:
    """Both circles cut at the top and rolled out flat."""
    places = filled_in(start, answer) if answer else places_of(start)
    blocks = []
    for first in range(0, len(places), 2 * DOMINOES_A_LINE):
        part = places[first : first + 2 * DOMINOES_A_LINE]
        squares = "".join(f"{square + 1:<3}" for square in range(first, first + len(part)))
        outer, inner = ("".join(f"[{write(place, '  ')}]" for place in part[circle::2]) for circle in (0, 1))
        lines = [f"square  {squares}", f"outer  {outer}", f"inner     {inner}"]
        if tags := start.tags[first : first + len(part)]:
            above, below = ("".join(f"{tag or '':^6}" for tag in tags[circle::2]) for circle in (0, 1))
            lines = [lines[0], f"tags   {above}", *lines[1:], f"tags      {below}"]
        blocks.append("\n".join(map(str.rstrip, lines)))
    return "\n\n".join(blocks)
