"""A drawing as a file."""

from typing import NamedTuple

from dominolinks.render.drawing import PIXELS, Drawing
from dominolinks.render.typeset import typeset

MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf", "zip": "application/zip"}
PICTURE_FORMATS = ("svg", "png", "pdf")
MILLIMETRES_A_UNIT = 0.8
MILLIMETRES_A_POINT = 25.4 / 72
PIXELS_AN_INCH = 200

_ONE_PICTURE = """
#let data = json(bytes(sys.inputs.data))
#set document(date: none, title: data.title)
#set page(width: auto, height: auto, margin: data.margin * 1mm, fill: white)
#image(bytes(data.svg), format: "svg", width: data.width * 1mm, alt: data.title)
"""


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES[self.name.rpartition(".")[2]]


class Sheet(NamedTuple):
    """A page, in points."""

    width: float
    height: float
    margin: float


def render(drawing: Drawing, name: str, format_: str, sheet: Sheet | None = None) -> File:
    """On a sheet, the drawing is as large as the margins allow."""
    if sheet:
        svg, size = _centred_on(sheet, drawing), {"width": sheet.width * MILLIMETRES_A_POINT, "margin": 0}
    else:
        svg, size = drawing.svg(), {"width": drawing.width * MILLIMETRES_A_UNIT, "margin": 3}
    data = {"svg": svg, "title": drawing.title, **size}
    if format_ == "png":
        return File(f"{name}.png", typeset(_ONE_PICTURE, data, "png", ppi=PIXELS_AN_INCH))
    if format_ == "pdf":
        return File(f"{name}.pdf", typeset(_ONE_PICTURE, data))
    return File(f"{name}.svg", svg.encode())


def _centred_on(sheet: Sheet, drawing: Drawing) -> str:
    width, height = drawing.width * PIXELS, drawing.height * PIXELS
    scale = min((sheet.width - 2 * sheet.margin) / width, (sheet.height - 2 * sheet.margin) / height)
    left, top = (sheet.width - width * scale) / 2, (sheet.height - height * scale) / 2
    size = f'width="{sheet.width:.2f}pt" height="{sheet.height:.2f}pt"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {sheet.width:.2f} {sheet.height:.2f}" {size}>'
        f'<g transform="translate({left:.2f} {top:.2f}) scale({scale:.4f})">{drawing.svg()}</g></svg>'
    )
