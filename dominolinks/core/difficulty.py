"""The grades, easiest first."""

from enum import IntEnum


class Difficulty(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    EXTREME = 5  # one solution, but beyond the techniques: never generated

    def __str__(self) -> str:
        return self.name.lower()


EASY, MEDIUM, HARD, EXPERT, EXTREME = Difficulty
LEVELS = (EASY, MEDIUM, HARD, EXPERT)
