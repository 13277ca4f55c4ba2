"""`python -m scripts.update_catalogues [LANGUAGE ...]` brings each .po file up to date, and begins those named."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from dominolinks.text.languages import ENGLISH, FOLDER, LANGUAGES, catalogue

ROOT = Path(__file__).parents[1]
KEYWORDS = {"gettext": None, "for_gettext": None, "forGettext": None, "ngettext": (1, 2)}
EXTRACTORS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
OPTIONS = {"silent": "false", "parse_template_string": True, "jsx": False}


def messages_in_use():
    """Each with its files but no line numbers, which would change with every edit."""
    template = Catalog()
    for path in sorted(path for package in ("dominolinks", "service") for path in (ROOT / package).rglob("*.*")):
        if path.suffix in EXTRACTORS and "vendor" not in path.parts:
            for _, message, _, _ in extract_from_file(EXTRACTORS[path.suffix], path, KEYWORDS, options=OPTIONS):
                template.add(message, locations=[(path.relative_to(ROOT).as_posix(), None)])
    return template


def updated(language, template):
    own = catalogue(language) if language in LANGUAGES else Catalog(language, header_comment="", fuzzy=False)
    own.update(template, no_fuzzy_matching=True, update_creation_date=False)
    return own


def write(language, own):
    with (FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, own, width=120, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    in_use = messages_in_use()
    for language in sorted({*LANGUAGES, *sys.argv[1:]} - {ENGLISH}):
        write(language, updated(language, in_use))
