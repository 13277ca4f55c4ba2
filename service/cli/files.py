"""Files as people save them, and writing one without risk to the old."""

import codecs
import json
import os
import re
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from dominolinks.core.errors import InvalidError, MalformedError


def read_text(name: str) -> str:
    """`-` is standard input."""
    try:
        content = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise InvalidError(f"Cannot read {name}: {error.strerror}.") from None
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = _legacy(name, content)
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")


def _legacy(name: str, content: bytes) -> str:
    """Western Windows text has accented letters among plain ones. Runs of them mean some other code page."""
    if not re.search(rb"[\x80-\xff]{3}", content) and not content.startswith(codecs.BOM_UTF8):
        try:
            return content.decode("cp1252")
        except UnicodeDecodeError:
            pass
    raise MalformedError(f"The encoding of {name} is unclear. Save it as UTF-8.")


def parse(text: str, name: str) -> Any:
    """JSON or TOML."""
    is_json = name.lower().endswith(".json") or bool(re.match(r'\s*(\{|\[\s*["{\]])', text))
    try:
        return json.loads(text) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        advice = ' Use straight quotes, ", in place of curly ones.' if re.search("[=:]\\s*[“”„‘’]", text) else ""
        advice += " It holds a no-break space: retype it as a plain one." if "\xa0" in text else ""
        raise MalformedError(f"{name} is not valid {'JSON' if is_json else 'TOML'}: {error}.{advice}") from None


def read_data(name_or_json: str) -> Any:
    if name_or_json.lstrip().startswith("{"):
        return parse(name_or_json, "The argument")
    return parse(read_text(name_or_json), name_or_json)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """The file takes the path's place only once it is whole. Opening it first shows a bad path before the long work."""
    path = path.resolve()
    try:
        if path.exists() and not path.is_file():
            raise InvalidError(f"{path} is not a file. Name the file to write.")
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".dominolinks-", delete=False) as draft:
            try:
                yield draft
                draft.flush()
                os.fsync(draft.fileno())
                os.umask(umask := os.umask(0))
                Path(draft.name).chmod(path.stat().st_mode if path.exists() else 0o666 & ~umask)
                Path(draft.name).replace(path)
            finally:
                Path(draft.name).unlink(missing_ok=True)
    except OSError as error:
        raise InvalidError(f"Cannot write {path}: {error.strerror}.") from None
