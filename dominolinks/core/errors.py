"""What can go wrong, each with the stable code that the API reports."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple


class Fault(NamedTuple):
    """One thing that is wrong with a request or an answer."""

    code: str
    message: str
    at: Annotated[str, "A JSON pointer."]  # such as "/inner/3"


class DominoLinksError(Exception):
    """`code` is stable, `detail` says what to change, and `errors` lists the faults of an invalid request.

    A start with no solution has a `reason` too, and its `errors` point at the clues that it is about.
    """

    code = "internal"

    def __init__(self, detail: str, errors: Sequence[Fault] = (), reason: str | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.errors = tuple(errors)
        self.reason = reason


class MalformedError(DominoLinksError):
    code = "malformed"


class InvalidError(DominoLinksError):
    code = "invalid"

    @classmethod
    def at(cls, pointer: str, message: str, code: str = "invalid") -> "InvalidError":
        return cls(message, [Fault(code, message, pointer)])


class NotFoundError(DominoLinksError):
    code = "not-found"


class ConflictError(DominoLinksError):
    code = "conflict"


class NoSolutionError(DominoLinksError):
    code = "no-solution"


class NotUniqueError(DominoLinksError):
    code = "not-unique"


class UnavailableError(DominoLinksError):
    code = "unavailable"


class TooHardError(DominoLinksError):
    code = "too-hard"


class TooNewError(DominoLinksError):
    code = "too-new"

    @classmethod
    def of(cls, what: str, format_: object) -> "TooNewError":
        return cls(f"{what} has format {format_}, from a later release of Domino Links. Upgrade this one to open it.")


class VerificationError(DominoLinksError):
    """Two parts that must agree did not. This is a bug, so it stops the job and is never skipped over."""
