"""Highlights and notes on a PDF's pages. It parses users' files, so it is run in a child process."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.annotations import Highlight, Text
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from citebox.model.geometry import Box

Point = tuple[float, float]
Colour = tuple[float, float, float]

_OUTLINE: Colour = (0.75, 0.2, 0.09)
_PAD = 1.0
_NOTE = Box(0.01, 0.01, 0.04, 0.035)


class Mark(NamedTuple):
    page: int
    """Counts from 1."""
    quote: tuple[Box, ...]
    value: tuple[Box, ...]
    turn: int
    """Quarter turns clockwise by which the print lies on the page as shown."""
    note: str
    colour: Colour


def annotated(pdfs: Sequence[bytes], pages: int, marks: Iterable[Mark], notes: Mapping[int, str]) -> bytes:
    """`pdfs` as one, which must have `pages` pages: with another count, the marks would land on the wrong ones."""
    writer = _joined(pdfs)
    if len(writer.pages) != pages:
        raise ValueError("The pages are counted differently.")
    for mark in marks:
        writer.add_annotation(mark.page - 1, _highlight(writer, writer.pages[mark.page - 1], mark))
    for number, text in notes.items():
        note = Text(rect=_bounds(_corners(writer.pages[number - 1], _NOTE)), text=text, title_bar="citebox")
        writer.add_annotation(number - 1, note)
    return _written(writer)


def bound(pdfs: Sequence[bytes], names: Sequence[str]) -> bytes:
    """One after another, with a bookmark for each."""
    return _written(_joined(pdfs, names))


def _joined(pdfs: Sequence[bytes], names: Sequence[str] = ()) -> PdfWriter:
    """A PDF that is only restricted, not locked, opens with the empty password, which the reader tries by itself."""
    readers = [PdfReader(io.BytesIO(pdf)) for pdf in pdfs]
    if len(readers) == 1:
        return PdfWriter(clone_from=readers[0])
    writer = PdfWriter()
    for at, reader in enumerate(readers):
        writer.append(reader, outline_item=names[at] if names else None)
    _keep_layers(writer, readers)
    return writer


def _keep_layers(writer: PdfWriter, readers: Iterable[PdfReader]) -> None:
    """Appending drops the list of layers, and what a document hides would then be shown over its text."""
    layers, hidden = ArrayObject(), ArrayObject()
    for reader in readers:
        if "/OCProperties" in reader.root_object:
            own = reader.root_object["/OCProperties"].get_object().clone(writer)  # type: ignore[union-attr]
            groups, shown = own["/OCGs"], own["/D"]  # type: ignore[index]
            on, off = (list(shown[key]) if key in shown else [] for key in ("/ON", "/OFF"))
            layers.extend(groups)
            hidden.extend([one for one in groups if one not in on] if shown.get("/BaseState") == "/OFF" else off)
    if layers:
        writer.root_object[NameObject("/OCProperties")] = _dictionary(OCGs=layers, D=_dictionary(OFF=hidden))


def _written(writer: PdfWriter) -> bytes:
    writer.pdf_header = max(writer.pdf_header, "%PDF-1.4")  # the first with blend modes
    writer.write(data := io.BytesIO())
    return data.getvalue()


def _highlight(writer: PdfWriter, page: PageObject, mark: Mark) -> Highlight:
    quads = [_corners(page, box, mark.turn) for box in mark.quote]
    outlines = [_bounds(_corners(page, box), _PAD) for box in mark.value]
    rect = _bounds([corner for box in (*mark.quote, *mark.value) for corner in _corners(page, box)], 2 * _PAD)
    # Viewers expect the upper edge and then the lower, each from left to right, and not the order in the standard.
    points = _numbers(number for quad in quads for at in (0, 1, 3, 2) for number in quad[at])
    highlight = Highlight(rect=rect, quad_points=points, title_bar="citebox", printing=True)
    drawing = ["/Tint gs", _operation(mark.colour, "rg"), _operation(_OUTLINE, "RG"), _operation([_PAD / 2], "w")]
    drawing += [_rectangle(_bounds(quad, _PAD), "f") for quad in quads] + [_rectangle(one, "S") for one in outlines]
    appearance = StreamObject()
    appearance.set_data("\n".join(drawing).encode())
    # Multiplying, the usual way, would darken a table's row once more for each cell that cites it.
    resources = _dictionary(ExtGState=_dictionary(Tint=_dictionary(BM=NameObject("/Darken"))))
    appearance.update(
        _dictionary(Type=NameObject("/XObject"), Subtype=NameObject("/Form"), BBox=_numbers(rect), Resources=resources)
    )
    look = _dictionary(N=writer._add_object(appearance))
    highlight.update(_dictionary(Contents=TextStringObject(mark.note), C=_numbers(mark.colour), AP=look))
    return highlight


def _corners(page: PageObject, box: Box, turn: int = 0) -> list[Point]:
    """In the page's own space, clockwise from the top left of print that lies at `turn`."""
    left, bottom, right, top = _shown(page)
    corners = [(box.x0, box.y0), (box.x1, box.y0), (box.x1, box.y1), (box.x0, box.y1)]
    for _ in range(int(page.rotation / 90) % 4):
        corners = [(y, 1 - x) for x, y in corners]
    return [(left + x * (right - left), top - y * (top - bottom)) for x, y in corners[turn:] + corners[:turn]]


def _shown(page: PageObject) -> Box:
    """The part of the crop box that is on the paper. Either box may be given from any corner."""
    paper, crop = (_bounds([box.lower_left, box.upper_right]) for box in (page.mediabox, page.cropbox))
    return crop.clipped(paper) if crop.area else paper


def _bounds(points: Iterable[Point], pad: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(*map(float, (min(xs), min(ys), max(xs), max(ys)))).grown(pad, pad)


def _rectangle(box: Box, paint: str) -> str:
    return _operation((box.x0, box.y0, box.width, box.height), f"re {paint}")


def _operation(operands: Iterable[float], operator: str) -> str:
    return " ".join([*(f"{number:.3f}" for number in operands), operator])


def _numbers(numbers: Iterable[float]) -> ArrayObject:
    return ArrayObject(FloatObject(round(number, 3)) for number in numbers)


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})
