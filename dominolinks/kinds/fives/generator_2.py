"""Generator 2: as generator 1, with ratings and normalised seeds. Frozen, with its seeds."""

from dominolinks.engine.generator import DEEP
from dominolinks.kinds.fives.generator_1 import carve, draft, patience, presets, recipe, takes

__all__ = ["carve", "draft", "patience", "presets", "recipe", "takes", "traits"]

traits = DEEP
