"""Options, random won games, and taking given moves away from them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

from dominolinks.core.difficulty import EXPERT, EXTREME, LEVELS, MEDIUM, Difficulty
from dominolinks.core.dominoes import HIGHEST_NUMBER, domino_set, upright
from dominolinks.core.errors import InvalidError
from dominolinks.core.rng import Rng
from dominolinks.engine.kind import Preset
from dominolinks.kinds.domilogue.formula import DealFormula
from dominolinks.kinds.domilogue.play import Play
from dominolinks.kinds.domilogue.rules import LARGEST_HAND, PLAYERS, TIMINGS, Answer, Move, Start
from dominolinks.kinds.domilogue.techniques import grade, wins_back
from dominolinks.solving.sat import OutOfStepsError

SET_SIZES = (6, 10, 15, 21, 28)
SMALLEST_HAND = 4
LISTED_HANDS = (4, 5, 6, 8, 10, 15)
LARGEST_HAND_FOR_OPENINGS = 6  # beyond this the openings alone are next to never enough
DRAWS_FOR_OPENINGS = 60
TRIES, STEPS_A_TRY = 200, 300


@dataclass(frozen=True)
class Options:
    set_size: int | None  # None with a deal of the user's own
    hand_size: int
    timing: str
    difficulty: Difficulty | None


def presets() -> list[Preset]:
    return [
        Preset({"set_size": set_size, "hand_size": hand_size, "timing": timing}, LEVELS)
        for set_size in SET_SIZES
        for hand_size in reversed(LISTED_HANDS)
        if hand_size <= set_size
        for timing in TIMINGS
    ]


def options(asked: Mapping[str, Any], start: Start | None) -> Options:
    if start:
        return Options(None, start.turns // 2, start.timing, asked.get("difficulty"))
    set_size = asked["set_size"]
    hand_size = asked.get("hand_size", min(set_size, LARGEST_HAND))
    if hand_size > set_size:
        raise InvalidError.at("/hand_size", f"A hand from the set of {set_size} has at most {set_size} dominoes.")
    return Options(set_size, hand_size, asked["timing"], asked.get("difficulty", MEDIUM))


def patience(options: Options, start: Start | None) -> int:
    if start:
        return max(12, 100_000 // max(options.hand_size, 6) ** 3)
    return 150 if _prefers_openings(options) else 400


def _prefers_openings(options: Options) -> bool:
    return options.hand_size < (options.set_size or 0) and options.hand_size <= LARGEST_HAND_FOR_OPENINGS


def random_deal(rng: Rng, options: Options) -> Start:
    """A won game with all its moves given. Small hands are whatever was played from the whole sets."""
    game = _random_game(rng, _whole_sets(options.set_size, options.timing), 2 * options.hand_size)
    a, b = (tuple(sorted(upright(move.domino) for move in game if move.player == player)) for player in PLAYERS)
    return Start(options.timing, (a, b), game)


@cache
def _whole_sets(set_size: int, timing: str) -> Play:
    dominoes = domino_set(HIGHEST_NUMBER[set_size])
    return Play(Start(timing, (dominoes, dominoes), ()))


def _random_game(rng: Rng, play: Play, turns: int) -> tuple[Move, ...]:
    """Many short tries beat one long one, which may be stuck under a bad early move."""
    for _ in range(TRIES if turns < play.start.turns or not play.start.moves else TRIES // 10):
        with suppress(OutOfStepsError):
            return next(play.games(STEPS_A_TRY, rng.shuffled, turns))
    # Only the solver's yes or no steers the choice: its models differ between versions.
    formula, position, game = DealFormula(play.start), play.opening, list[Move]()
    known: tuple[Move, ...] | None = None
    for turn in range(turns):
        for move in rng.shuffled(play.moves(turn, position)):
            if won := known if known and move in known else formula.game_with([*game, move]):
                known, position = won, play.after(position, move)
                game.append(move)
                break
    return tuple(game)


def draft(rng: Rng, options: Options, start: Start | None) -> Start:
    if start:
        return start._replace(moves=_random_game(rng, Play(start), start.turns))
    deal = random_deal(rng, options)
    # One draft in ten takes any deal, or a big batch would run out of those that the openings settle.
    for _ in range(DRAWS_FOR_OPENINGS if _prefers_openings(options) and rng.below(10) else 0):
        if _openings_are_enough(deal, options):
            break
        deal = random_deal(rng, options)
    return deal


def _openings_are_enough(deal: Start, options: Options) -> bool:
    opened = deal._replace(moves=deal.moves[:2])
    try:
        games = list(islice(Play(opened).games(STEPS_A_TRY), 2))  # far quicker than what-ifs that lead nowhere
    except OutOfStepsError:
        return False
    return len(games) == 1 and grade(opened, Answer(deal.moves)) == options.difficulty


def carve(draft: Start, rng: Rng, options: Options, start: Start | None) -> tuple[Start, Difficulty] | None:
    solution, kept = Answer(draft.moves), {*draft.moves[:2], *(start.moves if start else ())}
    candidate = draft._replace(moves=tuple(sorted(kept)))
    if not (_prefers_openings(options) and _openings_are_enough(draft, options)):
        spare = rng.shuffled(move for move in draft.moves if move not in kept)
        candidate = _dig(draft, spare, options.difficulty or EXPERT)
    difficulty = grade(candidate, solution)
    return (candidate, difficulty) if difficulty != EXTREME and options.difficulty in (None, difficulty) else None


def _dig(start: Start, spare: list[Move], level: Difficulty) -> Start:
    """Drop each move in turn if the techniques can win it back; then they still solve the rest."""
    needed = []
    for move in spare:
        without = start._replace(moves=tuple(other for other in start.moves if other != move))
        if wins_back(without, move, level):
            start = without
        else:
            needed.append(move)
    # Taking away the last move after a double opening fixes the mirror image, which can make others spare.
    if len(needed) < len(spare) and any(move.domino == (1, 1) for move in start.moves[:2]):
        return _dig(start, needed, level)
    return start
