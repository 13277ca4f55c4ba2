"""The puzzle of a day.

At the default options none repeats within a year. Each run of days takes one batch, and the drafts are split into
groups by the hash of their disguise key. Runs take the groups in turn, and a year touches no more runs than there are
groups.
"""

import datetime

from dominolinks.core.rng import Rng
from dominolinks.engine.batch import Batch
from dominolinks.engine.kind import AnyStart
from dominolinks.engine.monitor import Monitor
from dominolinks.engine.puzzle import Puzzle

DAYS_A_RUN, DRAFT_GROUPS = 23, 17


def puzzle_of(batch: Batch, series: str, date: datetime.date) -> Puzzle:
    if not batch.is_default:
        return next(batch.make(["daily", series, date.isoformat()], 1, set(), Monitor()))
    run, day = divmod(date.toordinal(), DAYS_A_RUN)
    return first_days(batch, series, run, day + 1)[-1]


def first_days(batch: Batch, series: str, run: int, days: int) -> list[Puzzle]:
    def is_in_group(draft: AnyStart) -> bool:
        return Rng(batch.kind.disguise_key(draft)).below(DRAFT_GROUPS) == run % DRAFT_GROUPS

    return list(batch.make(["daily", series, run], days, set(), Monitor(), is_in_group))
