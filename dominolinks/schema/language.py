"""The field `language`, for every request that gives text."""

import re
from dataclasses import dataclass

from dominolinks.schema.notation import choice
from dominolinks.schema.requests import optional
from dominolinks.text.languages import ENGLISH, LANGUAGES

LANGUAGE = choice(LANGUAGES, spelling=lambda tag: re.split("[-_.]", tag, maxsplit=1)[0])  # de-AT, de_DE.UTF-8


@dataclass(frozen=True, kw_only=True)
class InALanguage:
    language: str = optional(
        LANGUAGE, "Of its rules, steps, messages and labels. Errors stay English.", default=ENGLISH
    )
