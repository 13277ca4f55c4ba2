"""CaDiCaL, for the starts on which a plain search would wander."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

from dominolinks.core.errors import TooHardError

CONFLICT_BUDGET = 400_000  # work, not seconds, so that every machine gives the same answer


class OutOfStepsError(Exception):
    """A plain search has used up its steps, and should hand over to a `Formula`."""


class Formula:
    """Clauses over variables 1, 2, 3 and so on; a negative number is a variable's opposite."""

    def __init__(self, conflicts: int | None = None) -> None:
        self._solver, self._budget = Cadical195(), conflicts or CONFLICT_BUDGET
        self._variables = 0

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def any_of(self, literals: Iterable[int]) -> None:
        clause = list(literals)
        if not clause:
            never = self.variable()
            self._solver.add_clause([never])
            clause = [-never]
        self._solver.add_clause(clause)

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        if not 0 <= count <= len(literals):
            self.any_of([])
        elif count == 1 and len(literals) <= 16:
            self.any_of(literals)
            for first, second in combinations(literals, 2):
                self.any_of([-first, -second])
        elif literals:
            encoding = CardEnc.equals(list(literals), count, top_id=self._variables, encoding=EncType.seqcounter)
            self._variables = max(self._variables, encoding.nv)
            self._solver.append_formula(encoding.clauses)

    def solve(self, assumed: Sequence[int] = ()) -> set[int] | None:
        """The true variables of one solution, or None if there is none."""
        # The budget lasts one call, and nothing else can interrupt the solver.
        self._solver.conf_budget(max(1, self._budget - self._solver.accum_stats()["conflicts"]))
        solvable = self._solver.solve_limited(assumptions=assumed)
        if solvable is None:
            raise TooHardError("The search ran past its budget. Give more of the start, and try again.")
        return {literal for literal in self._solver.get_model() if literal > 0} if solvable else None
