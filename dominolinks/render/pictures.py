"""A drawing as a file."""

from typing import NamedTuple

from dominolinks.render.drawing import Drawing
from dominolinks.render.typeset import typeset

MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf", "zip": "application/zip"}
PICTURE_FORMATS = ("svg", "png", "pdf")
MILLIMETRES_A_UNIT = 0.8
PIXELS_AN_INCH = 200

_ONE_PICTURE = """
#let data = json(bytes(sys.inputs.data))
#set document(date: none, title: data.title)
#set page(width: auto, height: auto, margin: 3mm, fill: white)
#image(bytes(data.svg), format: "svg", width: data.width * 1mm, alt: data.title)
"""


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES[self.name.rpartition(".")[2]]


def render(drawing: Drawing, name: str, format_: str) -> File:
    data = {"svg": drawing.svg(), "title": drawing.title, "width": drawing.width * MILLIMETRES_A_UNIT}
    if format_ == "png":
        return File(f"{name}.png", typeset(_ONE_PICTURE, data, "png", ppi=PIXELS_AN_INCH))
    if format_ == "pdf":
        return File(f"{name}.pdf", typeset(_ONE_PICTURE, data))
    return File(f"{name}.svg", drawing.svg().encode())
