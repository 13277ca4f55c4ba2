"""Generator 2's carving: tags and shown squares are taken away while short chains can win them back."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from dominolinks.core.bits import members
from dominolinks.core.difficulty import EASY, EXPERT, Difficulty
from dominolinks.engine.rating import stuck_at
from dominolinks.kinds.circles.course import only_rivals, stages
from dominolinks.kinds.circles.dig import Digger
from dominolinks.kinds.circles.lanes import Marks, Squares
from dominolinks.kinds.circles.rules import Tag
from dominolinks.kinds.circles.sweep import Sweep

LONGEST_CHAIN = 2  # in passes over the board, each of which takes a reason or two
MOST_WHAT_IFS = 3  # tags dropped by their help in one carving: each is one more chance of a step that is too long


class Clues(NamedTuple):
    """Each as a bit at the square where it begins."""

    showing: Squares  # dominoes, or single squares
    tags: Squares

    def joined(self, other: "Clues") -> "Clues":
        return Clues(self.showing | other.showing, self.tags | other.tags)

    def without(self, other: "Clues") -> "Clues":
        return Clues(self.showing & ~other.showing, self.tags & ~other.tags)

    def each(self) -> list["Clues"]:
        showing = [Clues(1 << place, 0) for place in members(self.showing)]
        return showing + [Clues(0, 1 << place) for place in members(self.tags)]


class Carver:
    def __init__(self, digger: Digger, solution: Marks, tags: Sequence[Tag], kept_tags: Squares) -> None:
        """`tags` are those that the places would have. The digger and `kept_tags` hold what the user gave."""
        self._digger, self._solution, self._kept_tags = digger, solution, kept_tags
        self._tags = digger.sweep.tag_spots(tags) if any(tags) else None

    def dig(self, clues: Clues, order: Iterable[Clues]) -> Clues:
        """Drop each of these in turn if what it told can be won back; then the rest is still solved."""
        digger, what_ifs = self._digger, 0
        for clue in order:
            fewer = clues.without(clue)
            shown = digger.shown(fewer.showing)
            told = clue.tags | digger.sweep.after(clue.tags) if clue.tags else digger.shown(clue.showing)
            may_suppose = digger.level == EXPERT and (not clue.tags or what_ifs < MOST_WHAT_IFS)
            taken = self._what_ifs_to_win_back(self._sweep(fewer), shown, told & ~shown, may_suppose)
            if taken is not None:
                clues, what_ifs = fewer, what_ifs + min(taken, 1)
        return clues

    def stuck_at(self, clues: Clues) -> list[Difficulty]:
        """A quick guess at the levels of the steps that easy cannot make."""
        shown = self._digger.shown(clues.showing)
        return stuck_at(list(stages(self._sweep(clues), self._solution, shown, LONGEST_CHAIN)))

    def is_easier(self, clues: Clues) -> bool:
        """Than the level to carve for."""
        marks, level = self._digger.marks(self._solution, clues.showing), self._digger.level
        return level > EASY and self._sweep(clues).settle(marks, Difficulty(level - 1)) == self._solution

    def _sweep(self, clues: Clues) -> Sweep:
        sweep = self._digger.sweep
        return sweep.under(self._tags.only(sweep, clues.tags | self._kept_tags)) if self._tags else sweep

    def _what_ifs_to_win_back(self, sweep: Sweep, shown: Squares, lost: Squares, may_suppose: bool) -> int | None:
        """None if it cannot be done. A what-if may help only if it is short, and works on plain pencil marks."""
        for what_ifs in count() if lost else ():
            known = sweep.known(sweep.settle(sweep.showing(self._solution, shown), self._digger.level, lost))
            if known & lost == lost:
                return what_ifs
            marks = sweep.one_pass(sweep.showing(self._solution, known), EASY) if may_suppose else self._solution
            rivals = members(only_rivals(sweep, marks, self._solution))
            refuted = next((mark for mark in rivals if sweep.passes_to_refute(marks, mark, LONGEST_CHAIN)), None)
            if refuted is None:
                return None
            shown = known | 1 << refuted % sweep.width
        return 0
