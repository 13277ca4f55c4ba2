"""The names that people and programs give to the encodings of text."""

import encodings
import json
import pkgutil
from contextlib import suppress
from encodings.aliases import aliases
from functools import cache

from dominolinks.text.words import quoted

_NO_CHARSETS = {"idna", "punycode", "raw_unicode_escape", "unicode_escape", "undefined"}  # some are quadratic


@cache
def _codecs() -> dict[str, str]:
    """Python remembers every name that it is asked for, so a user's goes no further than this."""
    own = {module.name: module.name for module in pkgutil.iter_modules(encodings.__path__)}
    return {_squeezed(name): codec for name, codec in (aliases | own).items() if codec not in _NO_CHARSETS}


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower())).replace("windows", "cp")


def codec_named(name: str) -> str:
    if codec := _codecs().get(_squeezed(name)):
        with suppress(LookupError):  # such as base64, which gives no text
            "".encode(codec)
            return codec
    raise ValueError(f"{quoted(name)} is not an encoding. Use a name such as utf-8 or windows-1250.")


def as_unicode(content: bytes) -> str | None:
    """The text, if it is UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return None
