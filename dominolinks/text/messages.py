"""Every sentence for a solver or a reader goes through here, whole, with its values by name."""

from collections.abc import Iterable

from dominolinks.text.words import either, listed


def gettext(message: str, /, **values: object) -> str:
    return message.format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The count is the value {count}."""
    return (singular if count == 1 else plural).format(count=count, **values)


def all_of(items: Iterable[object]) -> str:
    """Such as "1, 2 and 3"."""
    return listed(items)


def one_of(items: Iterable[object]) -> str:
    return either(items)
