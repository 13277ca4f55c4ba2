"""The command that prints a book with no server."""

import signal
import sys
import zipfile
from pathlib import Path
from typing import Any

import click

from dominolinks.core.errors import InvalidError
from dominolinks.engine.options import options_schema
from dominolinks.operations import BOOK
from dominolinks.schema.base import Json, instance
from service.cli import files, flags
from service.cli.progress import progress_bar


@click.command()
@click.argument("plan", required=False)
@click.option("--plan", "plan_flag", hidden=True)
@click.option("--output", "-o", type=click.Path(path_type=Path), help="book.pdf if left out; a .zip adds the rest.")
@click.option("--exclude", multiple=True, help="An earlier volume's manifest.json or zip. Give it once for each.")
@flags.kind
@click.option("--count", help="How many puzzles. Default 20.")
@flags.of_kinds(options_schema)
@flags.of_schemas([("book", BOOK.schema)], but=["sections", "exclude"])
def book(plan: str | None, plan_flag: str | None, output: Path | None, exclude: tuple[str, ...], **values: Any) -> None:
    """Print a book or a worksheet: one section from the flags, or any from a PLAN in TOML or JSON."""
    request = _request(plan or plan_flag, flags.given(values))
    if exclude:
        planned = request.get("exclude") or []
        earlier = [puzzle_id for name in exclude for puzzle_id in _ids_in(name)]
        request["exclude"] = [*(planned if isinstance(planned, list) else str(planned).split()), *earlier]
    ending = output.suffix.lower()[1:] if output else ""
    format_ = str(request.setdefault("format", "zip" if ending == "zip" else "pdf")).lower()
    if {ending, format_} == {"pdf", "zip"}:
        raise InvalidError(f"The format is {format_}, but the output is named {output}. Make them agree.")
    output = output or Path("book.zip" if format_ == "zip" else "book.pdf")

    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that the draft is removed
    with files.replacing(output) as draft, progress_bar("Making the book") as monitor:
        draft.write(BOOK.run(BOOK.load(request), monitor).content)
    click.echo(f"Wrote {output}")
    if format_ == "pdf" and str(request.get("binding")).lower() == "paperback":
        click.echo("For the cover too, name the output book.zip.")


def _request(plan: str | None, values: Json) -> Json:
    section = {name: values.pop(name) for name in list(values) if name not in instance(BOOK.schema).inputs}
    if not plan:
        return values | {"sections": [{"kind": "circles", "count": 20} | section]}
    if section:
        raise InvalidError(f"The plan has the sections. Put {next(iter(section))} there, not in a flag.")
    planned = files.read_data(plan)
    if not isinstance(planned, dict):
        raise InvalidError(f"{plan} should hold the fields of a book, such as title and sections.")
    return planned | values


def _ids_in(name: str) -> list[str]:
    try:
        if zipfile.is_zipfile(name):
            with zipfile.ZipFile(name) as archive:
                manifest = files.parse(archive.read("manifest.json").decode(), name)
        else:
            manifest = files.read_data(name)
        return [puzzle["id"] for puzzle in manifest["puzzles"]]
    except (KeyError, TypeError, zipfile.BadZipFile):
        raise InvalidError(f"{name} is not a book's manifest.json, or the zip that holds one.") from None
