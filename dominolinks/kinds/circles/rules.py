"""Two circles of dominoes, each domino the link of the two that it touches. The checker applies just that."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from dominolinks.core.dominoes import EMPTY, HIGHEST_NUMBER, Domino, Place, domino_set, turned, write
from dominolinks.core.errors import Fault, InvalidError
from dominolinks.engine.kind import Verdict
from dominolinks.text.messages import gettext, ngettext

Circle: TypeAlias = tuple[Place, ...]  # ((1, 1), (1, 2), (None, None), ...), clockwise from the top

# Both circles as one list, by the square where each place begins: outer 0, inner 0, outer 1, inner 1, ...
Places: TypeAlias = list[Place]

Tag: TypeAlias = int | str | None  # a place's total, or the sign between its first square and its second

CIRCLES = ("outer", "inner")
MOST_DOMINOES = 60  # in one circle
MOST_COPIES = 4
SIGNS = ("<", ">", "=")

_NAMES: dict[Place, Domino] = {way: domino for domino in domino_set(9) for way in (domino, turned(domino))}


class Start(NamedTuple):
    set_size: int
    copies: int
    outer: Circle
    inner: Circle
    tags: tuple[Tag, ...] = ()  # in the order of `Places`; none at all if no place has one

    @property
    def squares(self) -> int:
        return 2 * self.set_size * self.copies

    @property
    def highest(self) -> int:
        return HIGHEST_NUMBER[self.set_size]


class Answer(NamedTuple):
    outer: Circle
    inner: Circle


def places_of(board: Start | Answer) -> Places:
    places = [*board.outer, *board.inner]
    places[::2], places[1::2] = board.outer, board.inner
    return places


def answer_of(places: Sequence[Place]) -> Answer:
    return Answer(tuple(places[::2]), tuple(places[1::2]))


def tags_of(start: Start) -> tuple[Tag, ...]:
    return start.tags or (None,) * start.squares


def with_tags(start: Start, tags: Sequence[Tag]) -> Start:
    return start._replace(tags=tuple(tags) if any(tags) else ())


def obeys(tag: Tag, first: int, second: int) -> bool:
    sign = "<" if first < second else ">" if first > second else "="
    return tag in (None, first + second, sign)


def given(start: Start) -> Answer:
    return Answer(start.outer, start.inner)


def revealed(start: Start, solution: Answer) -> Start:
    return Start(start.set_size, start.copies, *solution)


def blank(start: Start) -> Start:
    empty = padded((), len(start.outer))
    return start._replace(outer=empty, inner=empty, tags=())


def padded(circle: Circle, length: int) -> Circle:
    return circle + (EMPTY,) * (length - len(circle))


def pointer(place: int) -> str:
    return f"/{CIRCLES[place % 2]}/{place // 2}"


def square_pointer(square: int) -> str:
    return f"/outer/{square // 2}/{square % 2}"


def circle_name(place: int) -> str:
    return gettext("inner circle") if place % 2 else gettext("outer circle")


def about_place(place: int, squares: int) -> dict[str, object]:
    """The values of a message. People count the squares from 1, clockwise from the top."""
    return {"circle": circle_name(place), "first": place + 1, "second": (place + 1) % squares + 1}


def filled_in(start: Start, answer: Answer) -> Places:
    """The answer, with the clues wherever it is empty."""
    length = len(start.outer)
    for name, circle in zip(CIRCLES, answer):
        if len(circle) > length:
            message = f"The {name} circle has room for {length} dominoes, but the answer gives {len(circle)}."
            raise InvalidError.at(f"/answer/{name}", message)
    written = places_of(Answer(padded(answer.outer, length), padded(answer.inner, length)))
    return [_under(place, clue) if None in place else place for place, clue in zip(written, places_of(start))]


def _under(place: Place, clue: Place) -> Place:
    return (clue[0] if place[0] is None else place[0]), (clue[1] if place[1] is None else place[1])


def check(start: Start, answer: Answer) -> Verdict:
    places, clues = filled_in(start, answer), places_of(start)
    faults = [
        *_changed_clues(places, clues),
        *_strange_numbers(start, places),
        *_repeated_dominoes(start, places, clues),
        *_broken_links(places),
        *_broken_tags(start, places),
    ]
    return Verdict(faults, complete=None not in chain(*places))


def _fault(code: str, place: int, places: Places, complaint: str) -> Fault:
    about = about_place(place, len(places))
    lying = gettext("The {circle} has {domino} on squares {first} and {second}.", domino=write(places[place]), **about)
    return Fault(code, f"{lying} {complaint}", pointer(place))


def _changed_clues(places: Places, clues: Places) -> Iterator[Fault]:
    for index, (place, clue) in enumerate(zip(places, clues)):
        if clue != EMPTY and clue != place and not _could_be(place, clue):
            yield _fault(
                "changed-clue", index, places, gettext("But the clue there is {clue}, lying just so.", clue=write(clue))
            )


def _strange_numbers(start: Start, places: Places) -> Iterator[Fault]:
    if strange := set(chain(*places)) - {None, *range(1, start.highest + 1)}:
        for index, place in enumerate(places):
            if strange.intersection(place):
                complaint = gettext("But this set has only the numbers 1 to {highest}.", highest=start.highest)
                yield _fault("not-in-set", index, places, complaint)


def _repeated_dominoes(start: Start, places: Places, clues: Places) -> Iterator[Fault]:
    for circle in (0, 1):
        names = list(map(_NAMES.get, places[circle::2]))
        for name in dict.fromkeys(names):
            if name and names.count(name) > start.copies:
                laid = [2 * index + circle for index, other in enumerate(names) if other == name]
                laid.sort(key=lambda index: places[index] != clues[index])  # a clue is not the one to blame
                already = ngettext(
                    "But it has that domino already, on squares {first} and {second}.",
                    "But it has that domino {count} times already, first on squares {first} and {second}.",
                    start.copies,
                    **about_place(laid[0], len(places)),
                )
                yield from (_fault("repeated-domino", index, places, already) for index in laid[start.copies :])


def _broken_links(places: Places) -> Iterator[Fault]:
    for index, (before, place, after) in enumerate(zip(places[-1:] + places, places, places[1:] + places[:1])):
        link = (before[1], after[0])
        if place != link and not _could_be(place, link) and not _could_be(place, (link[1], link[0])):
            yield _fault(
                "broken-link", index, places, gettext("But the link that it touches is {link}.", link=write(link))
            )


def _broken_tags(start: Start, places: Places) -> Iterator[Fault]:
    """Half a domino breaks its tag too, if no number of the set could mend that."""
    numbers = range(1, start.highest + 1)
    for index, (tag, place) in enumerate(zip(start.tags, places)):
        firsts, seconds = (numbers if number is None else [number] for number in place)
        if not any(obeys(tag, first, second) for first in firsts for second in seconds):
            yield _fault("broken-tag", index, places, gettext("But its tag is {tag}.", tag=tag))


def _could_be(place: Place, link: Place) -> bool:
    return all(None in pair or pair[0] == pair[1] for pair in zip(place, link))
