"""Adds highlights and notes to the pages of a PDF that citebox has made."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pypdf import PageObject, PdfWriter
from pypdf.annotations import Highlight, Text
from pypdf.generic import (
    ArrayObject,
    FloatObject,
    NameObject,
    StreamObject,
    TextStringObject,
)

from citebox.model.geometry import Box
from citebox.system.binder import dictionary

Point = tuple[float, float]
Colour = tuple[float, float, float]

_OUTLINE: Colour = (0.75, 0.2, 0.09)
_PAD = 1.0
_NOTE = Box(0.01, 0.01, 0.04, 0.035)


class Annotation(NamedTuple):
    """A citation's highlight on one page, with the note that it opens."""

    page: int
    """Counts from 1."""
    quote: tuple[Box, ...]
    value: tuple[Box, ...]
    turn: int
    """Quarter turns clockwise by which the print lies on the page as shown."""
    note: str
    colour: Colour


def annotate(writer: PdfWriter, before: int, marks: Iterable[Annotation], notes: Mapping[int, str]) -> None:
    """Adds a document's marks and notes. `before` is the number of pages in front of its first."""
    for mark in marks:
        page = writer.pages[before + mark.page - 1]
        writer.add_annotation(page, _highlight(writer, page, mark))
    for number, text in notes.items():
        page = writer.pages[before + number - 1]
        writer.add_annotation(page, Text(rect=_bounds(corners(page, _NOTE)), text=text, title_bar="citebox"))


def _highlight(writer: PdfWriter, page: PageObject, mark: Annotation) -> Highlight:
    """Builds the annotation with an appearance of its own: a tint on the quote, and an outline around the value."""
    quads = [corners(page, box, mark.turn) for box in mark.quote]
    outlines = [_bounds(corners(page, box), _PAD) for box in mark.value]
    rect = _bounds([corner for box in (*mark.quote, *mark.value) for corner in corners(page, box)], 2 * _PAD)
    # Viewers expect the upper edge and then the lower, each from left to right, and not the order in the standard.
    points = _numbers(number for quad in quads for at in (0, 1, 3, 2) for number in quad[at])
    highlight = Highlight(rect=rect, quad_points=points, title_bar="citebox", printing=True)
    drawing = ["/Tint gs", operation(mark.colour, "rg"), operation(_OUTLINE, "RG"), operation([_PAD / 2], "w")]
    drawing += [_rectangle(_bounds(quad, _PAD), "f") for quad in quads] + [_rectangle(one, "S") for one in outlines]
    appearance = StreamObject()
    appearance.set_data("\n".join(drawing).encode())
    # Multiplying, the usual way, would darken a table's row once more for each cell that cites it.
    resources = dictionary(ExtGState=dictionary(Tint=dictionary(BM=NameObject("/Darken"))))
    appearance.update(
        dictionary(Type=NameObject("/XObject"), Subtype=NameObject("/Form"), BBox=_numbers(rect), Resources=resources)
    )
    look = dictionary(N=writer._add_object(appearance))
    highlight.update(dictionary(Contents=TextStringObject(mark.note), C=_numbers(mark.colour), AP=look))
    return highlight


def corners(page: PageObject, box: Box, turn: int = 0) -> list[Point]:
    """Returns a box's corners in the page's own space, clockwise from the top left of print that lies at `turn`."""
    points = [(box.x0, box.y0), (box.x1, box.y0), (box.x1, box.y1), (box.x0, box.y1)]
    width, height = page.mediabox.width, page.mediabox.height
    return [(x * width, (1 - y) * height) for x, y in points[turn:] + points[:turn]]


def _bounds(points: Iterable[Point], pad: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(*map(float, (min(xs), min(ys), max(xs), max(ys)))).grown(pad, pad)


def _rectangle(box: Box, paint: str) -> str:
    return operation((box.x0, box.y0, box.width, box.height), f"re {paint}")


def operation(operands: Iterable[float], operator: str) -> str:
    """Writes one operation of a PDF content stream."""
    return " ".join([*(f"{number:.3f}" for number in operands), operator])


def _numbers(numbers: Iterable[float]) -> ArrayObject:
    return ArrayObject(FloatObject(round(number, 3)) for number in numbers)
