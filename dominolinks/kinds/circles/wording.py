"""Every sentence of a circles step. None has more than 35 words, so long lists give way to the marked squares."""

from collections.abc import Iterable, Sequence

from dominolinks.core.bits import members, only
from dominolinks.core.dominoes import write
from dominolinks.kinds.circles.deductions import Counting, Fit, Holds, LastPlace, Layout, Pair
from dominolinks.kinds.circles.rules import CIRCLES, Tag, name_squares, square_pointer
from dominolinks.kinds.circles.tags import dominoes_in, fitting
from dominolinks.kinds.narrating import Wording
from dominolinks.solving.chains import WhatIf
from dominolinks.solving.deduction import CANDIDATES, PENCIL_MARKS, SEARCH, WHAT_IF, Inference, Pencilling, Supposing
from dominolinks.solving.reasoning import Changes, Marks, is_single
from dominolinks.text.words import a_number, either, first_that_fits, listed, sentence, times

SAME_NUMBER, LAST_NUMBER, LAST_PLACE, ONLY_DOMINO = "same-number", "last-number", "last-place", "only-domino"
COUNTING, PAIR = "counting", "pair"

COPY_ACROSS = "Both circles show the same number at every position, so copy each number into the other circle."
_NUDGES = {
    SAME_NUMBER: "Compare the two circles at square {}: one of them knows more than the other.",
    LAST_NUMBER: "Look at square {}, and at which dominoes are left for the places that it lies in.",
    LAST_PLACE: "Look near square {} for a missing domino that has nowhere else to go.",
    ONLY_DOMINO: "Find a tag that only one domino fits, and see what that leaves for square {}.",
    CANDIDATES: "Pencil in what fits around square {}, and let the marks rule each other out.",
    COUNTING: "Count how often each number shows, and see what that leaves for square {}.",
    PAIR: "Find two tags that share the same two dominoes, and see what that leaves for square {}.",
    WHAT_IF: "Try a what-if on square {}: suppose one of its pencil marks, and follow it up.",
    SEARCH: "No technique gets further, so try everything that fits square {}.",
    "mistake": "Something is wrong: look again at square {}.",
}


def nudge(technique: str, square: int) -> str:
    return _NUDGES[technique].format(square + 1)


def mistake(wrong: dict[int, int]) -> str:
    said = listed(f"square {square + 1} is not {a_number(number)}" for square, number in wrong.items())
    return f"There is a mistake: {said}. The way on is without {'it' if len(wrong) == 1 else 'them'}."


def _numbers(marks: int) -> str:
    return a_number(only(marks)) if is_single(marks) else either(members(marks))


def _squares(squares: Sequence[int]) -> str:
    return f"square{'s' if len(squares) > 1 else ''} {listed(square + 1 for square in squares)}"


def _are(changes: Changes) -> str:
    """Such as "squares 3 and 4 are 2, and square 9 is 1 or 4"."""
    by_marks: dict[int, list[int]] = {}
    for square, kept in changes:
        by_marks.setdefault(kept, []).append(square)
    return listed(
        f"{_squares(squares)} is {_numbers(kept)}"
        if len(squares) == 1
        else f"{_squares(squares)} are {either(members(kept))}"
        for kept, squares in by_marks.items()
    )


def _dominoes(dominoes: int, conjunction: str = "and") -> str:
    return listed(map(write, dominoes_in(dominoes)), conjunction)


def _sort_of(tag: Tag) -> str:
    return "sign" if isinstance(tag, str) else "total"


class CirclesNarrator:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def name(self, cell: int) -> str | None:
        return square_pointer(cell) if cell < self._layout.size else None

    def values(self, cell: int, marks: int) -> Sequence[int]:
        return members(marks)

    def word(self, inference: Inference) -> Wording:
        rule, marks = inference.rule, inference.before
        changes = [change for change in inference.changes if change[0] < self._layout.size]
        match rule:
            case Pencilling():
                marked = "Pencil in what fits the marked squares."
                squares = f"Pencil in what fits {_squares([square for square, _ in changes])}."
                each = listed(f"square {square + 1} ({', '.join(map(str, members(kept)))})" for square, kept in changes)
                return Wording(PENCIL_MARKS, first_that_fits(f"Pencil in {each}.", squares, marked))
            case Supposing():
                return Wording(WHAT_IF, f"Suppose {_are(changes)}.")
            case WhatIf():
                [(square, kept)] = changes
                crossed_out = f"So square {square + 1} is not {a_number(rule.value)}: cross out that mark."
                return Wording(WHAT_IF, f"So {_are(changes)}." if is_single(kept) else crossed_out)
            case Fit():
                return self._fit(rule, marks, changes)
            case Holds():
                return self._holds(rule, marks, changes, inference.is_contradiction)
            case LastPlace():
                return self._last_place(rule, marks, changes, inference.is_contradiction)
            case Counting():
                return self._counting(rule, marks, changes, inference.is_contradiction)
            case Pair():
                return self._pair(rule, marks)
        return Wording(SEARCH, f"No technique gets further. Trying everything shows that {_are(changes)}.")

    def _squares_of(self, places: Iterable[int]) -> list[int]:
        return [square for place in places for square in self._layout.squares_of(place)]

    def _tag(self, place: int) -> str:
        tag, where = self._layout.tags[place], name_squares(place, self._layout.size)
        return f"the {_sort_of(tag)} {tag} on {where}"

    def _fit(self, rule: Fit, marks: Marks, changes: Changes) -> Wording:
        layout, place, tag = self._layout, rule.place, self._layout.tags[rule.place]
        squares, circle, (square, kept) = layout.squares_of(place), CIRCLES[place % 2], changes[0]
        [other] = set(squares) - {square}
        seen = rule.seen(marks[other])
        technique = LAST_NUMBER if is_single(seen) or seen == layout.all_numbers else CANDIDATES
        lost = marks[square] ^ kept
        used = fitting(tag, lost, seen) if square == place else fitting(tag, seen, lost)
        outcome = _are(changes) if kept else f"nothing is left for square {square + 1}"
        but = "" if kept else "but "

        if len(changes) > 1 or (tag is not None and seen == layout.all_numbers):
            left = marks[layout.size + place] & fitting(tag, *(rule.seen(marks[each]) for each in squares))
            where = name_squares(place, layout.size) if tag is None else self._tag(place)
            has = f"only {_dominoes(left, 'or')}" if left else "no domino"
            named = sentence(f"{but}the {circle} circle has {has} left for {where}, so {outcome}")
            going_by = f"Going by {where} and the {circle} list"
            text = first_that_fits(named, f"{going_by}, {outcome}.", f"{going_by}, cross out what cannot be there.")
            return Wording(technique, text, squares)

        going_by = sentence(f"{but}going by square {other + 1} and the {circle} list, {outcome}")
        if tag is None and is_single(seen) and is_single(kept) and kept:
            beside = f"{'after' if square != place else 'before'} the {only(seen)}"
            used_up = f"the {circle} circle has used {_dominoes(used)}"
            full = sentence(f"{used_up}, so square {square + 1}, {beside}, is {_numbers(kept)}")
        elif not used:
            full = sentence(f"{but}{_are([(other, seen)])} and the {_sort_of(tag)} is {tag}, so {outcome}")
        else:
            harm = f"repeats the {circle} {_dominoes(used, 'or')}"
            if tag is not None:
                harm = f"breaks the {_sort_of(tag)} {tag} or {harm}"
            if kept:
                full = f"Square {square + 1} cannot be {either(members(lost))}: with square {other + 1}, that {harm}."
                full += f" So it is {_numbers(kept)}." if is_single(kept) else ""
            else:
                full = f"But with square {other + 1}, square {square + 1} then {harm}."
        return Wording(technique, first_that_fits(full, going_by), squares)

    def _holds(self, rule: Holds, marks: Marks, changes: Changes, is_contradiction: bool) -> Wording:
        circle, squares = CIRCLES[rule.place % 2], self._layout.squares_of(rule.place)
        if is_contradiction:
            tag = self._layout.tags[rule.place]
            lying = fitting(tag, *(marks[square] for square in squares))
            lying = rule.domino(marks, rule.place) or (lying if self._layout.is_finished(marks, rule.place) else 0)
            if lying:
                text = f"But the {circle} circle would then have {_dominoes(lying)} once too often."
            else:
                text = f"But then no unused domino fits {self._tag(rule.place)}."
            return Wording(LAST_NUMBER, text, squares)
        domino = _dominoes(rule.domino(marks, rule.place))
        outcome = _are(changes) if changes else f"tick it off the {circle} list"
        if changes and not all(is_single(kept) for _, kept in changes) and self._layout.copies == 1:
            outcome += f": tick it off the {circle} list"
        return Wording(ONLY_DOMINO, f"Only {domino} fits {self._tag(rule.place)}, so {outcome}.", squares)

    def _last_place(self, rule: LastPlace, marks: Marks, changes: Changes, is_contradiction: bool) -> Wording:
        places = [place for place in rule.places(marks) if not self._layout.is_finished(marks, place)]
        missing = self._layout.copies - len(rule.places(marks)) + len(places)
        domino = f"the {CIRCLES[rule.circle]} {_dominoes(rule.domino)}"
        if self._layout.copies > 1:
            domino += f", still needed {times(missing)},"
        if is_contradiction:
            text = f"But {domino} then has {'too few places' if places else 'no place'}."
        else:
            where = " and ".join(name_squares(place, self._layout.size) for place in places)
            text = first_that_fits(
                sentence(f"{domino} fits only {where}, so {_are(changes)}"),
                sentence(f"{domino} has just that many places, so {_are(changes)}"),
                sentence(f"{domino} has just that many places: the marked ones"),
            )
        return Wording(LAST_PLACE, text, self._squares_of(places))

    def _counting(self, rule: Counting, marks: Marks, changes: Changes, is_contradiction: bool) -> Wording:
        (sure, unsure), law = rule.squares(marks), f"each circle shows {rule.number} exactly {times(rule.appearances)}"
        if len(sure) > rule.appearances:
            return Wording(COUNTING, f"But {law}, and that would make too many.", sure)
        if is_contradiction:
            return Wording(COUNTING, f"But {law}, and there is too little room.", sure + unsure)
        if len(sure) < rule.appearances:
            room = f"{law}, and has just that much room for it"
            text = first_that_fits(sentence(f"{room}, so {_are(changes)}"), sentence(f"{room}: the marked squares"))
            return Wording(COUNTING, text, sure + unsure)
        full = f"{law}, and all are there"
        brief = sentence(f"{full}, so no other square is {a_number(rule.number)}")
        return Wording(COUNTING, first_that_fits(sentence(f"{full}, so {_are(changes)}"), brief), sure)

    def _pair(self, rule: Pair, marks: Marks) -> Wording:
        one, other = (name_squares(place, self._layout.size) for place in rule.places)
        circle, dominoes = CIRCLES[rule.places[0] % 2], _dominoes(rule.dominoes(marks))
        text = f"Only {dominoes} fit the tags on {one} and on {other}, so no other {circle} place has either."
        return Wording(PAIR, text, self._squares_of(rule.places))
