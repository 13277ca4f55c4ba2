"""Exhaustive search: the second road that verifies a puzzle. It uses nothing from the technique solvers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from dominolinks.core.bits import members
from dominolinks.core.dominoes import domino_set, upright
from dominolinks.engine.kind import Found
from dominolinks.kinds.circles.ring import Ring, both_circles, circles_agree, ring_of
from dominolinks.kinds.circles.rules import Answer, Start, places_of
from dominolinks.solving.sat import Formula, OutOfStepsError

STEPS = 10_000  # for backtracking, before the SAT solver takes over
STEPS_FOR_EACH_SOLUTION = 30
WIDEST_LAYER = 250_000  # states at one square, beyond which exact counting gives up

Solution = tuple[int, ...]


def search(start: Start, wanted: int) -> Found[Start, Answer]:
    places = places_of(start)
    ring = ring_of(places)
    appearances = start.squares // start.highest
    if not circles_agree(places) or any(ring.count(number) > appearances for number in set(ring) - {0}):
        return Found(start, [])
    try:
        solutions = list(islice(_backtrack(start, ring, STEPS + STEPS_FOR_EACH_SOLUTION * wanted), wanted))
    except OutOfStepsError:
        solutions = list(islice(_by_sat(start, ring), wanted))
    return Found(start, [both_circles(solution) for solution in solutions])


def _backtrack(start: Start, shown: Ring, steps: int) -> Iterator[Solution]:
    """Fill the square with the fewest choices, and go on from there."""
    size, numbers = len(shown), range(start.highest + 1)
    ring = [0] * size
    left = [[[start.copies] * len(numbers) for _ in numbers] for _ in range(2)]  # by circle and two numbers
    partners = [[(1 << len(numbers)) - 2] * len(numbers) for _ in range(2)]  # by circle and number; 0 takes any

    def lay(square: int, number: int, change: int) -> None:
        ring[square] = number if change < 0 else 0
        for circle, other in ((square % 2, ring[square + 1 - size]), (1 - square % 2, ring[square - 1])):
            if other:
                had = left[circle][number][other]
                left[circle][number][other] = left[circle][other][number] = had + change
                if not had or not had + change:
                    partners[circle][number] ^= 1 << other
                    partners[circle][other] ^= 1 << number if number != other else 0

    def choices(square: int) -> int:
        return partners[square % 2][ring[square + 1 - size]] & partners[1 - square % 2][ring[square - 1]]

    def fill(empty: list[int]) -> Iterator[Solution]:
        nonlocal steps
        if not empty:
            yield tuple(ring)
            return
        steps -= 1
        if steps < 0:
            raise OutOfStepsError
        square = min(empty, key=lambda square: choices(square).bit_count())
        rest = [other for other in empty if other != square]
        for number in members(choices(square)):
            lay(square, number, -1)
            yield from fill(rest)
            lay(square, number, +1)

    for square, number in enumerate(shown):
        if number:
            if not choices(square) >> number & 1:
                return
            lay(square, number, -1)
    yield from fill([square for square in range(size) if not shown[square]])


def _by_sat(start: Start, shown: Ring) -> Iterator[Solution]:
    size, numbers = len(shown), range(1, start.highest + 1)
    formula = Formula()
    holds = [{number: formula.variable() for number in numbers} for _ in shown]
    lies = defaultdict(list)
    for square, number in enumerate(shown):
        formula.exactly(1, list(holds[square].values()))
        if number:
            formula.any_of([holds[square][number]])
        here, beside = holds[square], holds[(square + 1) % size]
        pairs = {pair: formula.variable() for pair in product(numbers, numbers)}
        for (first, second), pair in pairs.items():
            formula.any_of([-pair, here[first]])
            formula.any_of([-pair, beside[second]])
            lies[square % 2, upright((first, second))].append(pair)
        for one in numbers:
            formula.any_of([-here[one], *(pairs[one, other] for other in numbers)])
            formula.any_of([-beside[one], *(pairs[other, one] for other in numbers)])
    for ways in lies.values():
        formula.exactly(start.copies, ways)
    for number in numbers:  # implied, but slow for the solver to find out
        formula.exactly(size // len(numbers), [square[number] for square in holds])

    seen = set()
    while model := formula.solve():
        found = tuple(number for square in holds for number in numbers if square[number] in model)
        for solution in _variations(start, shown, found):
            if solution not in seen:
                seen.add(solution)
                formula.any_of(-holds[square][number] for square, number in enumerate(solution))
                yield solution


def _variations(start: Start, shown: Ring, solution: Solution) -> Iterator[Solution]:
    """The solution, and others found by refilling growing parts of it: far faster than asking SAT for each."""
    yield solution
    empty = [square for square, number in enumerate(shown) if not number]
    for length in range(12, min(len(empty), 40), 4):
        for begin in range(0, len(empty) - length + 1, 8):
            rubbed_out = empty[begin : begin + length]
            part = [0 if square in rubbed_out else number for square, number in enumerate(solution)]
            with suppress(OutOfStepsError):
                yield from _backtrack(start, part, STEPS // 4)


def count(start: Start) -> int | None:
    """Go round once, merging all part-filled rings that have used the same dominoes and end on the same number."""
    shown = ring_of(places_of(start))
    size, numbers = len(shown), range(1, start.highest + 1)
    first = next((square for square in range(size) if shown[square]), 0)
    alike = 1 if shown[first] else len(numbers)  # on an empty board, every first number does as well as 1
    shown[first] = shown[first] or 1

    # A state is one integer: its last number, then four bits for what is left of each domino of each circle.
    shifts = {key: 4 * index for index, key in enumerate(product((0, 1), domino_set(start.highest)), start=1)}
    given = Counter(
        (place % 2, upright((shown[place], shown[(place + 1) % size])))
        for place in range(size)
        if shown[place] and shown[(place + 1) % size]
    )
    layer = {shown[first] + sum((start.copies - given[key]) << shift for key, shift in shifts.items()): 1}
    for place in (step % size for step in range(first, first + size)):
        following = shown[(place + 1) % size]
        if shown[place] and following:
            layer = {state & ~15 | following: ways for state, ways in layer.items()}
            continue
        onward = {
            last: [
                (15 << (shift := shifts[place % 2, upright((last, number))]), number - last - (1 << shift))
                for number in ([following] if following else numbers)
            ]
            for last in numbers
        }
        merged: defaultdict[int, int] = defaultdict(int)
        for state, ways in layer.items():
            for copies_left, change in onward[state & 15]:
                if state & copies_left:
                    merged[state + change] += ways
            if len(merged) > WIDEST_LAYER:
                return None
        layer = merged
    return alike * sum(layer.values())
