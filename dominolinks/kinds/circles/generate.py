"""Options, and candidates that meet them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from dominolinks.core.bits import mask_of, members
from dominolinks.core.difficulty import EASY, EXPERT, EXTREME, LEVELS, MEDIUM, Difficulty
from dominolinks.core.dominoes import EMPTY, HIGHEST_NUMBER
from dominolinks.core.errors import InvalidError, UnavailableError
from dominolinks.core.rng import Rng
from dominolinks.engine.kind import Preset
from dominolinks.kinds.circles import sparse
from dominolinks.kinds.circles.dig import Clues, Digger, random_completion, random_ring
from dominolinks.kinds.circles.ring import SIZES, Ring, both_circles, ring_of
from dominolinks.kinds.circles.rules import MOST_DOMINOES, Answer, Places, Start, answer_of, places_of
from dominolinks.kinds.circles.sweep import sweep_for
from dominolinks.text.words import counted

CLUE_STYLES = ("dominoes", "squares")
FEWEST_SQUARES = {(6, 1): 4, (10, 1): 8, (6, 2): 8}  # proven by exhaustive search; domino clues need half as many


@dataclass(frozen=True)
class Options:
    set_size: int
    copies: int
    clue_style: str
    difficulty: Difficulty | None
    max_clues: int | None


def presets() -> list[Preset]:
    return [
        Preset(
            {"set_size": set_size, "copies": copies, "clue_style": style},
            (EASY, MEDIUM, EXPERT) if (set_size, copies) == (6, 1) else LEVELS,
        )
        for set_size, copies in SIZES
        for style in CLUE_STYLES
        if set_size * copies <= (30 if copies > 1 else 45)  # the larger ones can be made, but are no fun
    ]


def size_fault(set_size: int, copies: int) -> str:
    if set_size * copies <= MOST_DOMINOES:
        return ""
    most = MOST_DOMINOES // set_size
    return f"A circle holds at most {MOST_DOMINOES} dominoes, so the set of {set_size} allows copies up to {most}."


def options(asked: Mapping[str, Any], start: Start | None) -> Options:
    size = (start.set_size, start.copies) if start else (asked["set_size"], asked["copies"])
    if fault := size_fault(*size):
        raise InvalidError.at("/copies", fault)
    style, most = asked["clue_style"], asked.get("max_clues")
    if most:
        squares = FEWEST_SQUARES.get(size, HIGHEST_NUMBER[size[0]] - 1)  # two numbers never shown could be swapped
        fewest = squares if style == "squares" else (squares + 1) // 2
        if most < fewest:
            raise UnavailableError(f"No puzzle of this size has fewer than {fewest} such clues. Raise max_clues.")
        if start and _clue_count(start, style) > most:
            raise UnavailableError(f"The start has {counted(_clue_count(start, style), 'clue')}. Raise max_clues.")
    return Options(size[0], size[1], style, asked.get("difficulty", None if start or most else MEDIUM), most)


def _clue_count(start: Start, style: str) -> int:
    places = places_of(start)
    if style == "squares":
        return sum(number is not None for place in places for number in place)
    return sum(place != EMPTY for place in places)


def patience(options: Options, start: Start | None) -> int:
    dominoes = options.set_size * options.copies
    if options.max_clues and not start:
        return max(2, 180 // dominoes)  # each is a long search
    return min(2000, 300_000 // dominoes**2)


def draft(rng: Rng, options: Options, start: Start | None) -> Start:
    if start:
        ring = random_completion(rng, sweep_for(start.set_size, start.copies), ring_of(places_of(start)))
    else:
        ring = random_ring(rng, HIGHEST_NUMBER[options.set_size], options.copies)
    return Start(options.set_size, options.copies, *both_circles(ring))


def carve(draft: Start, rng: Rng, options: Options, start: Start | None) -> tuple[Start, Difficulty] | None:
    sweep, ring = sweep_for(options.set_size, options.copies), ring_of(places_of(draft))
    given = places_of(start) if start else [EMPTY] * len(ring)
    kept = mask_of(square for square, number in enumerate(ring_of(given)) if number) if start else 0
    digger = Digger(sweep, options.clue_style == "dominoes", options.difficulty or EXPERT, kept)

    clues = digger.dig(sweep.marks(ring), digger.order(rng, ring))
    attempts: Iterable[sparse.Attempt] = [(ring, clues)]
    if options.max_clues and not start:
        searched = sparse.attempts(rng, digger, ring, clues, options.max_clues)
        attempts = chain(
            attempts, ((ring, digger.dig(sweep.marks(ring), list(members(few)))) for ring, few in searched)
        )
    for ring, clues in attempts:
        difficulty = digger.grade(sweep.marks(ring), clues)
        if difficulty != EXTREME and options.difficulty in (None, difficulty):
            candidate = _with_clues(rng, options, given, ring, clues)
            if not options.max_clues or _clue_count(candidate, options.clue_style) <= options.max_clues:
                return candidate, difficulty
    return None


def grade(start: Start, solution: Answer) -> Difficulty:
    sweep = sweep_for(start.set_size, start.copies)
    return sweep.grade(sweep.marks(ring_of(places_of(start))), sweep.marks(ring_of(places_of(solution))))


def _with_clues(rng: Rng, options: Options, given: Places, ring: Ring, clues: Clues) -> Start:
    places = given.copy()
    for square in members(clues):
        if options.clue_style == "dominoes":
            places[square] = (ring[square], ring[(square + 1) % len(ring)])
        elif rng.below(2):
            places[square] = (ring[square], places[square][1])
        else:
            places[square - 1] = (places[square - 1][0], ring[square])
    return Start(options.set_size, options.copies, *answer_of(places))
