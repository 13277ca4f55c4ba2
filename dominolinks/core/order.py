"""Sorting what a user listed, without losing where each item stood."""

from collections.abc import Sequence
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


class _Sorted(tuple[T, ...]):
    as_listed: Sequence[T]


def sorted_keeping_places(items: Sequence[T]) -> tuple[T, ...]:
    """No two may be equal."""
    result = _Sorted(sorted(items))
    result.as_listed = items
    return result


def listed_at(items: Sequence[T], item: T) -> int:
    """Its index before `sorted_keeping_places`, so that a pointer finds it in what the user sent."""
    return (items.as_listed if isinstance(items, _Sorted) else items).index(item)
