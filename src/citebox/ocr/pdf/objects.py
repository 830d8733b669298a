"""Lists the text, shapes and pictures of a PDF page, in the order in which they are painted."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from ctypes import c_float, c_uint, c_void_p
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from citebox.model.geometry import Box
from citebox.ocr.pdf.native import Handle, bind, handle_of
from citebox.ocr.pdf.viewport import Viewport

_page_object = bind(raw.FPDFPage_GetObject, Handle)
_form_object = bind(raw.FPDFFormObj_GetObject, Handle)
_form_size = bind(raw.FPDFFormObj_CountObjects)
_type = bind(raw.FPDFPageObj_GetType)
_bounds = bind(raw.FPDFPageObj_GetBounds)
_matrix = bind(raw.FPDFPageObj_GetMatrix)
_fill = bind(raw.FPDFPageObj_GetFillColor)
_draw_mode = bind(raw.FPDFPath_GetDrawMode)
_segments = bind(raw.FPDFPath_CountSegments)
_render_mode = bind(raw.FPDFTextObj_GetTextRenderMode)
_font = bind(raw.FPDFTextObj_GetFont, c_void_p)
_font_size = bind(raw.FPDFTextObj_GetFontSize)
_pixel_size = bind(raw.FPDFImageObj_GetImagePixelSize)
_segment = bind(raw.FPDFPath_GetPathSegment, Handle)
_segment_type = bind(raw.FPDFPathSegment_GetType)
_point = bind(raw.FPDFPathSegment_GetPoint)
_stroke_width = bind(raw.FPDFPageObj_GetStrokeWidth)
_set_active = bind(raw.FPDFPageObj_SetIsActive)

_FILLED = (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)

# Where pdfium writes its answers. Pages are surveyed in worker processes, one at a time.
_FLOATS, _INTEGERS = (c_float * 6)(), (c_uint * 4)()
_FLOAT_SLOTS = tuple(ctypes.byref(_FLOATS, 4 * index) for index in range(4))
_INTEGER_SLOTS = tuple(ctypes.byref(_INTEGERS, 4 * index) for index in range(4))


class PdfText(NamedTuple):
    """A text object: characters drawn in one font and colour. `order` is its place in the order of painting."""

    handle: Handle
    order: int
    box: Box
    nested: bool
    """Whether it lies within a form XObject, which may clip it, fade it or switch it off."""
    lightness: float | None
    """From 0, black, to 1; None unless it is simply filled with an opaque colour."""
    invisible: bool
    font: int
    size: float
    """The em, in points on the page."""
    across: float
    down: float
    """With `across`, the direction of the baseline on the page as shown, as a unit vector."""
    baseline: float
    """How far down the page it lies, in points, measured square to that direction."""


class PdfShape(NamedTuple):
    """A path or a shading."""

    handle: Handle
    order: int
    box: Box
    matrix: pdfium.PdfMatrix
    """From the space that it is drawn in to the page as shown."""
    filled: bool
    stroked: bool
    lightness: float | None
    segments: int


class PdfPicture(NamedTuple):
    """An image object. `pixels` is how many the image itself has."""

    handle: Handle
    order: int
    box: Box
    pixels: int


class Drawing(NamedTuple):
    """All the objects of a page, by kind."""

    texts: list[PdfText]
    shapes: list[PdfShape]
    pictures: list[PdfPicture]


def list_objects(view: Viewport) -> Drawing:
    """Lists a page's objects, those within form XObjects too, with their boxes on the page as shown."""
    drawing = Drawing([], [], [])
    page = handle_of(view.page.raw)
    handles = [_page_object(page, index) for index in range(raw.FPDFPage_CountObjects(view.page))]
    for order, (handle, kind, matrix) in enumerate(_leaves(handles, view.matrix)):
        if not _bounds(handle, *_FLOAT_SLOTS):
            continue
        box = shown_box(matrix, *_FLOATS[:4])
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            drawing.texts.append(_text(handle, order, box, matrix, view))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            _pixel_size(handle, *_INTEGER_SLOTS[:2])
            drawing.pictures.append(PdfPicture(handle, order, box, _INTEGERS[0] * _INTEGERS[1]))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            _draw_mode(handle, *_INTEGER_SLOTS[:2])
            filled, stroked = bool(_INTEGERS[0]), bool(_INTEGERS[1])
            lightness = _lightness(handle) if filled else None
            drawing.shapes.append(PdfShape(handle, order, box, matrix, filled, stroked, lightness, _segments(handle)))
        else:
            drawing.shapes.append(PdfShape(handle, order, box, matrix, True, False, None, 0))
    return drawing


@contextmanager
def without_objects(handles: Iterable[Handle]) -> Iterator[None]:
    """Within the block, the page is drawn without these objects."""
    handles = list(handles)
    for handle in handles:
        _set_active(handle, 0)
    try:
        yield
    finally:
        for handle in handles:
            _set_active(handle, 1)


def straight_edges(shape: PdfShape) -> Iterator[Box]:
    """The box of each straight stretch of a path."""
    _matrix(shape.handle, _FLOAT_SLOTS[0])
    matrix = pdfium.PdfMatrix(*_FLOATS).multiply(shape.matrix)
    last = (0.0, 0.0)
    for index in range(shape.segments):
        segment = _segment(shape.handle, index)
        x, y = point_of(segment)
        if _segment_type(segment) == raw.FPDF_SEGMENT_LINETO:
            yield shown_box(matrix, *last, x, y)
        last = x, y


def point_of(segment: Handle) -> tuple[float, float]:
    """The point at which a path's segment ends, in the path's own units."""
    _point(segment, *_FLOAT_SLOTS[:2])
    return _FLOATS[0], _FLOATS[1]


def stroke_width(shape: PdfShape) -> float:
    """The width of a path's line, in the path's own units."""
    _stroke_width(shape.handle, _FLOAT_SLOTS[0])
    return float(_FLOATS[0])


def shown_box(matrix: pdfium.PdfMatrix, left: float, bottom: float, right: float, top: float) -> Box:
    """The upright box around a rectangle that `matrix` has moved to the page as shown."""
    a, b, c, d, e, f = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
    x, y = (left + right) / 2, (bottom + top) / 2
    half_width, half_height = (right - left) / 2, (top - bottom) / 2
    across, down = abs(a * half_width) + abs(c * half_height), abs(b * half_width) + abs(d * half_height)
    x, y = a * x + c * y + e, b * x + d * y + f
    return Box(x - across, y - down, x + across, y + down)


def _leaves(handles: list[Handle], matrix: pdfium.PdfMatrix) -> Iterator[tuple[Handle, int, pdfium.PdfMatrix]]:
    """Each object but the forms, with its kind and the matrix from its form's space to the page as shown."""
    for handle in handles:
        kind = _type(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            _matrix(handle, _FLOAT_SLOTS[0])
            inner = pdfium.PdfMatrix(*_FLOATS).multiply(matrix)
            yield from _leaves(
                [_form_object(handle, ctypes.c_ulong(index)) for index in range(_form_size(handle))], inner
            )
        else:
            yield handle, kind, matrix


def _lightness(handle: Handle) -> float | None:
    """How light an object's fill is, from 0 to 1; None unless it is an opaque colour."""
    if not _fill(handle, *_INTEGER_SLOTS):
        return None
    red, green, blue, alpha = _INTEGERS[:]
    return float(0.3 * red + 0.59 * green + 0.11 * blue) / 255 if alpha == 255 else None


def _text(handle: Handle, order: int, box: Box, matrix: pdfium.PdfMatrix, view: Viewport) -> PdfText:
    mode = _render_mode(handle)
    _font_size(handle, _FLOAT_SLOTS[0])
    font_size = _FLOATS[0]
    _matrix(handle, _FLOAT_SLOTS[0])
    a, b, c, d, e, f = _FLOATS[:]
    right = complex(matrix.a * view.width, matrix.b * view.height)
    up = complex(matrix.c * view.width, matrix.d * view.height)
    run = (a * right + b * up) * font_size
    direction = run / abs(run) if run else 1 + 0j
    size = abs(((c * right + d * up) / direction).imag * font_size)
    baseline = ((e * right + f * up + complex(matrix.e * view.width, matrix.f * view.height)) / direction).imag
    lightness = _lightness(handle) if mode in _FILLED else None
    nested, invisible = matrix is not view.matrix, mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    font = _font(handle) or 0
    return PdfText(
        handle, order, box, nested, lightness, invisible, font, size, direction.real, direction.imag, baseline
    )
