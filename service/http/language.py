"""The language of a page. The API never looks at this: there, only the field `language` counts."""

from contextlib import suppress

from flask import request

from dominolinks.schema.language import LANGUAGE
from dominolinks.text.languages import ENGLISH

COOKIE = "language"
VARY = {"Vary": "Accept-Language, Cookie"}


def page_language() -> str:
    """By the address, else by the switch, else by the browser."""
    accepted = [tag for tag, quality in request.accept_languages if quality]  # the best first
    for wish in (request.args.get("language"), request.cookies.get(COOKIE), *accepted):
        with suppress(ValueError):
            return LANGUAGE.read(wish)
    return ENGLISH
