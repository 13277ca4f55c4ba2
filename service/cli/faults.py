"""Errors as a terminal shows them."""

from collections.abc import Sequence

from dominolinks.core.errors import Fault


def with_clues(sentence: str, errors: Sequence[Fault]) -> str:
    """Under it, the messages that it does not hold already."""
    return "\n".join([sentence, *(f"  {error.message}" for error in errors if error.message not in sentence)])
