"""The files that a command reads, however they were saved."""

import codecs
import json
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from dominolinks.core.errors import InvalidError, MalformedError
from dominolinks.schema.charsets import as_unicode, codec_named
from dominolinks.text.words import quoted

STANDARD_INPUT = "-"
WESTERN = "cp1252"

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NAME_IT = "name its encoding, as in --encoding windows-1250"


def exists(name: str) -> bool:
    return name == STANDARD_INPUT or os.path.exists(name)  # noqa: PTH110 - Path raises on a name that is too long


class Inputs:
    """Remembers what it has read, so that nothing is written over it."""

    def __init__(self, encoding: str | None = None) -> None:
        self._codec = codec_named(encoding) if encoding else None
        self._read: list[os.stat_result] = []

    def has_read(self, path: Path) -> bool:
        """Under any name or link."""
        return path.exists() and any(os.path.samestat(path.stat(), each) for each in self._read)

    def content(self, name: str) -> bytes:
        try:
            with click.open_file(name, "rb") as file:
                with suppress(OSError):  # standard input need not be a file
                    self._read.append(os.fstat(file.fileno()))
                return bytes(file.read())
        except OSError as error:
            raise InvalidError(f"Cannot read {name}: {error.strerror}.") from None

    def text(self, name: str) -> str:
        content = self.content(name)
        if self._codec and not content.startswith(_BYTE_ORDER_MARKS):
            try:
                return unix_text(content.decode(self._codec))
            except UnicodeError:
                raise MalformedError(f"{name} is not in {self._codec}. Try another --encoding.") from None
        text = as_unicode(content)
        return _assumed_western(name, content) if text is None else unix_text(text)

    def data(self, name_or_json: str) -> Any:
        if name_or_json.lstrip().startswith("{"):
            return parse(name_or_json, "The argument")
        return parse(self.text(name_or_json), name_or_json)


def _new_inputs(context: click.Context, flag: click.Parameter, encoding: str | None) -> Inputs:
    try:
        return Inputs(encoding)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


encoding_flag = click.option(
    "--encoding", "inputs", callback=_new_inputs, help="Of a file that is not Unicode, such as windows-1250."
)


def unix_text(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")


def _assumed_western(name: str, content: bytes) -> str:
    """Western Windows text has accented letters among plain ones. Runs of them mean some other code page."""
    text = unix_text(content.decode(WESTERN, "replace"))
    if "\ufffd" in text or re.search(rb"[\x80-\xff]{3}", content) or content.startswith(_BYTE_ORDER_MARKS):
        raise MalformedError(f"The encoding of {name} is unclear. Save it as UTF-8, or {_NAME_IT}.")
    assumed = f"Note: {name} is not UTF-8, so it was read as Windows-1252."
    click.echo(" ".join([assumed, *_samples(text, name), f"If that is wrong, {_NAME_IT}."]), err=True)
    return text


def _samples(text: str, name: str) -> list[str]:
    """What shows a person whether the text was read rightly."""
    title = None
    with suppress(MalformedError, TypeError, KeyError):
        title = parse(text, name)["title"]
    samples = [f"Its title reads {title!r}."] if title else []
    if str(title).isascii() and (
        word := next((word for word in re.split(r"[\s\",]", text) if not word.isascii()), None)
    ):
        samples.append(f"One word reads {quoted(word)}.")
    return samples


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\{|\[\s*["{\]])', text))


def parse(text: str, name: str) -> Any:
    """JSON or TOML."""
    language = "JSON" if name.lower().endswith(".json") or is_json(text) else "TOML"
    try:
        return json.loads(text) if language == "JSON" else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        advice = ' Use straight quotes, ", in place of curly ones.' if re.search("[=:]\\s*[“”„‘’]", text) else ""
        advice += " It holds a no-break space: retype it as a plain one." if "\xa0" in text else ""
        raise MalformedError(f"{name} is not valid {language}: {error}.{advice}") from None
