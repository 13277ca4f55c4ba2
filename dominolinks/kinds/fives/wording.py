"""What the look-ahead finds, and every sentence of a Fives step. None has more than 35 words."""

from typing import NamedTuple, TypeAlias

from dominolinks.core.errors import Fault
from dominolinks.kinds.fives.table import Play
from dominolinks.text.words import first_that_fits, listed


class Scored(NamedTuple):
    play: Play
    points: int


class Follows(NamedTuple):
    """A stretch of the best line."""

    plays: list[Scored]
    earlier: int  # how many of its plays have been told
    total: int | None  # of the whole line, if it ends here


class Tempting(NamedTuple):
    """The other play that scores most at once, with the best that can follow it."""

    plays: list[Scored]  # fewer than `depth` if it gets stuck
    depth: int
    to_beat: int
    right_points: int  # of the right play, at once


class Chosen(NamedTuple):
    plays: list[Scored]  # the right one
    ends: list[int]  # what counts after it
    depth: int
    rivals: int
    best_rival: int | None  # its total; None if all get stuck


Finding: TypeAlias = Follows | Tempting | Chosen

_NUDGES = {
    "best-play": "For play {}, add up the ends that each play would leave, and take the best score.",
    "two-ahead": "For play {}, the best score now is not enough: look at what can follow each play.",
    "three-ahead": "For play {}, look three plays ahead, and compare the totals.",
    "to-the-end": "For play {}, follow each beginning to the end of the hand, and compare the totals.",
    "mistake": "Something is wrong: look again at play {}.",
}


def nudge(technique: str, index: int) -> str:
    return _NUDGES[technique].format(index + 1)


def mistake(index: int, play: Play, fault: Fault | None, target: int) -> str:
    wrong = fault.message if fault else f"Play {index + 1}, {play}, is legal, but no line reaches {target} after it."
    return f"{wrong} The way on is from just before it."


def _plays(plays: list[Scored]) -> str:
    return listed(f"{each.play} for {each.points}" for each in plays)


def say(finding: Finding) -> str:
    match finding:
        case Follows(plays, earlier, total):
            first, *rest = plays
            told = (
                f"Then come {_plays(plays)}"
                if earlier
                else f"{first.play} scores {first.points or 'nothing'}, and then allows {_plays(rest)}"
            )
            return f"{told}." if total is None else f"{told}: {total} in {earlier + len(plays)} plays."
        case Tempting():
            return _tempting(finding)
    return _chosen(finding)


def _tempting(finding: Tempting) -> str:
    (first, *rest), depth, to_beat, right_points = finding
    if depth == 1:
        return (
            f"The best of the rest, {first.play}, scores only {first.points}."
            if first.points
            else f"{first.play} also fits, but neither it nor any other play scores."
        )
    lure = (
        f"{first.play} is tempting, with {first.points} at once" if first.points else f"{first.play} may look as good"
    )
    if first.points < right_points:
        lure = f"The next best start is {first.play}, for {first.points}"
    if len(rest) + 1 < depth:
        return f"{lure}, but the hand then gets stuck."
    total = first.points + sum(each.points for each in rest)
    return first_that_fits(
        f"{lure}. But the best to follow is {_plays(rest)}: {total}, not {to_beat}.",
        f"{lure}. But its best line makes only {total}, not {to_beat}.",
    )


def _chosen(finding: Chosen) -> str:
    [(play, earned)], ends, depth, rivals, best_rival = finding
    total = f"{' + '.join(map(str, ends))} = {sum(ends)}" if len(ends) > 1 else sum(ends)
    if not rivals:
        opening = "Nothing else can be played. Lay"
    elif depth == 1 or rivals == 1:
        opening = "So lay"
    else:
        opening = f"Every other start {'gets stuck' if best_rival is None else f'makes at most {best_rival}'}, so lay"
    scores = f"which scores {earned or 'nothing'}"
    return first_that_fits(*(f"{opening} {play}: the ends make {each}, {scores}." for each in (total, sum(ends))))
