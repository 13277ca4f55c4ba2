"""Every sentence for a solver or a reader goes through here, whole, with its values by name."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from babel.lists import format_list
from babel.numbers import format_decimal

from dominolinks.text.languages import ENGLISH, locale_of, translations

MOST_WORDS = 35  # in one reason of a step

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _language.get()


@contextmanager
def speaking(chosen: str) -> Iterator[None]:
    token = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(token)


def gettext(message: str, /, **values: object) -> str:
    return translations(language()).gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The count is the value {count}."""
    written = str(count) if count < 1000 else number(count)
    return translations(language()).ngettext(singular, plural, count).format(count=written, **values)


def for_gettext(message: str) -> str:
    """Puts a message into the catalogue, for a table that is built before the language is known."""
    return message


def all_of(items: Iterable[object]) -> str:
    """Such as "1, 2 and 3"."""
    return format_list(list(map(str, items)), "standard", locale_of(language()))


def one_of(items: Iterable[object]) -> str:
    return format_list(list(map(str, items)), "or", locale_of(language()))


def number(value: float, pattern: str | None = None) -> str:
    return format_decimal(value, pattern, locale_of(language()))


def first_that_fits(*wordings: str) -> str:
    """Of several wordings of a reason, the fullest first. French sets a space before some marks, which are no words."""
    return next((text for text in wordings if len(text.split(" ")) <= MOST_WORDS), wordings[-1])
