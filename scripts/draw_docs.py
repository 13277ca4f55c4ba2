"""Draws the pictures in docs/pictures. The spread needs pdftoppm."""

import io
import re
import subprocess
from pathlib import Path

from PIL import Image

import dominolinks

FOLDER = Path("docs/pictures")
TAGGED = {"set_size": 10, "tags": {"outer": "7 5 4 3 . . 4 6 8 .", "inner": ". 2 4 3"}}


def puzzle_id(kind, **options):
    return dominolinks.make_puzzles(kind, seed="docs", **options)["puzzles"][0]["id"]


def spread():
    sections = [
        {"kind": "circles", "title": "Warm-up", "count": 2, "difficulty": "easy"},
        {"kind": "domilogue", "count": 4},
    ]
    pdf = dominolinks.make_book(sections=sections, seed="docs", page_size="6x9", binding="paperback")
    command = ["pdftoppm", "-png", "-gray", "-r", "90", "-singlefile", "-f"]
    pages = [
        Image.open(io.BytesIO(subprocess.run([*command, page, "-"], input=pdf, capture_output=True, check=True).stdout))
        for page in ("4", "7", "8", "9")
    ]
    width, height = pages[0].size
    opened = Image.new("L", (len(pages) * (width + 2) + 2, height + 4), 170)
    for index, page in enumerate(pages):
        opened.paste(page, (2 + index * (width + 2), 2))
    opened.save(FOLDER / "spread.png", optimize=True)


def techniques():
    """The rules page names each picture by a puzzle's id and a step; it shows the board before that step."""
    for name, shown, number in re.findall(
        r"pictures/((\S+)-step-(\d+)\.svg)", Path("docs/rules.md").read_text("utf-8")
    ):
        kind = dominolinks.get_puzzle(shown)["kind"]
        (FOLDER / name).write_bytes(dominolinks.draw(kind, id=shown, step=number, faces="digits"))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in ("circles", "domilogue", "fives"):
        (FOLDER / f"{name}.svg").write_bytes(dominolinks.draw(name, id=puzzle_id(name)))
        (FOLDER / f"{name}-solution.svg").write_bytes(dominolinks.draw(name, id=puzzle_id(name), solution=True))
    for name, fields in {"tags": {}, "tags-solution": {"solution": True}, "tags-rings": {"board": "rings"}}.items():
        (FOLDER / f"{name}.svg").write_bytes(dominolinks.draw("circles", start=TAGGED, **fields))
    techniques()
    spread()
