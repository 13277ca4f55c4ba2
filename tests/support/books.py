"""Making books, and reading them back."""

import io
import json
import shutil
import subprocess
import zipfile
from functools import cache

import pdfplumber
import pypdf
import pypdfium2

import dominolinks
from tests.support.stack import needs

MIXED = [
    {"kind": "circles", "title": "Warm-up", "count": 7, "difficulty": "easy"},
    {"kind": "domilogue", "count": 3},
    {"kind": "fives", "count": 3},
]
MILLIMETRE = 72 / 25.4


def book(**fields):
    return dominolinks.make_book(**{"sections": MIXED, "seed": "vol-1"} | fields)


def unpacked(**fields):
    archive = zipfile.ZipFile(io.BytesIO(book(format="zip", **fields)))
    return {name: archive.read(name) for name in archive.namelist()}


@cache
def paperback(**fields):
    return unpacked(binding="paperback", **fields)


def pages_of(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def reader_of(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf))


def texts_of(pdf):
    return [page.extract_text() for page in reader_of(pdf).pages]


def prose_of(pdf):
    """Each page's words on one line. It is much quicker than `texts_of`."""
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return [" ".join(page.replace("\ufffe", "").replace("’", "'").split()) for page in pages]


def image_of(pdf, index, scale):
    """With so many pixels to a point."""
    return pypdfium2.PdfDocument(pdf)[index].render(scale=scale).to_pil().convert("RGB")


def puzzles_of(packed):
    return json.loads(packed["manifest.json"])["puzzles"]


def ids_of(packed):
    return [puzzle["id"] for puzzle in puzzles_of(packed)]


def squeezed(text):
    return "".join(text.split())


def output_of(program, *arguments):
    return subprocess.run([needs(shutil.which(program), program), *arguments], capture_output=True, check=True).stdout
