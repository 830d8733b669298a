"""What is drawn on a page, in the order in which it is painted."""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from ctypes import c_float, c_int, c_uint, c_void_p
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from citebox.model.geometry import Box
from citebox.ocr.pdf.sheet import Sheet


def bind(function: Any, returns: Any, *takes: Any) -> Callable[..., Any]:  # noqa: ANN401
    """A pdfium function that takes and gives addresses as integers, at a third of the cost of the typed binding."""
    return ctypes.PYFUNCTYPE(returns, *takes)(address(function))


def address(pointer: Any) -> int:  # noqa: ANN401
    return ctypes.cast(pointer, c_void_p).value or 0


_P = c_void_p
_page_object = bind(raw.FPDFPage_GetObject, _P, _P, c_int)
_form_object = bind(raw.FPDFFormObj_GetObject, _P, _P, ctypes.c_ulong)
_form_size = bind(raw.FPDFFormObj_CountObjects, c_int, _P)
_type = bind(raw.FPDFPageObj_GetType, c_int, _P)
_bounds = bind(raw.FPDFPageObj_GetBounds, c_int, _P, _P, _P, _P, _P)
_matrix = bind(raw.FPDFPageObj_GetMatrix, c_int, _P, _P)
_fill = bind(raw.FPDFPageObj_GetFillColor, c_int, _P, _P, _P, _P, _P)
_draw_mode = bind(raw.FPDFPath_GetDrawMode, c_int, _P, _P, _P)
_segments = bind(raw.FPDFPath_CountSegments, c_int, _P)
_render_mode = bind(raw.FPDFTextObj_GetTextRenderMode, c_int, _P)
_font = bind(raw.FPDFTextObj_GetFont, _P, _P)
_font_size = bind(raw.FPDFTextObj_GetFontSize, c_int, _P, _P)
_pixel_size = bind(raw.FPDFImageObj_GetImagePixelSize, c_int, _P, _P, _P)
_segment = bind(raw.FPDFPath_GetPathSegment, _P, _P, c_int)
_segment_type = bind(raw.FPDFPathSegment_GetType, c_int, _P)
_point = bind(raw.FPDFPathSegment_GetPoint, c_int, _P, _P, _P)
_stroke_width = bind(raw.FPDFPageObj_GetStrokeWidth, c_int, _P, _P)
_set_active = bind(raw.FPDFPageObj_SetIsActive, c_int, _P, c_int)

# Where pdfium writes its answers. Pages are surveyed in worker processes, one at a time.
_FLOATS, _INTEGERS = (c_float * 6)(), (c_uint * 4)()
_FLOAT_SLOTS = tuple(ctypes.addressof(_FLOATS) + 4 * index for index in range(4))
_INTEGER_SLOTS = tuple(ctypes.addressof(_INTEGERS) + 4 * index for index in range(4))


class Text(NamedTuple):
    handle: int
    order: int
    box: Box
    nested: bool
    """Within a form XObject, which may clip it, fade it or switch it off."""
    lightness: float | None
    """From 0, black, to 1; None unless it is simply filled with an opaque colour."""
    invisible: bool
    font: int
    size: float
    """The em, in points on the page."""
    across: float
    down: float
    """With `across`, the direction of the baseline on the page as shown, as a unit vector."""


class Shape(NamedTuple):
    """A path or a shading."""

    handle: int
    order: int
    box: Box
    matrix: pdfium.PdfMatrix
    """From the space that it is drawn in to the page as shown."""
    filled: bool
    stroked: bool
    lightness: float | None
    segments: int


class Picture(NamedTuple):
    handle: int
    order: int
    box: Box
    pixels: int


class Drawing(NamedTuple):
    texts: list[Text]
    shapes: list[Shape]
    pictures: list[Picture]


def survey(sheet: Sheet) -> Drawing:
    drawing = Drawing([], [], [])
    page = address(sheet.page.raw)
    handles = [_page_object(page, index) for index in range(raw.FPDFPage_CountObjects(sheet.page))]
    for order, (handle, kind, matrix) in enumerate(_leaves(handles, sheet.matrix)):
        if not _bounds(handle, *_FLOAT_SLOTS):
            continue
        box = shown_box(matrix, *_FLOATS[:4])
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            drawing.texts.append(_text(handle, order, box, matrix, sheet))
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            _pixel_size(handle, *_INTEGER_SLOTS[:2])
            drawing.pictures.append(Picture(handle, order, box, _INTEGERS[0] * _INTEGERS[1]))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            _draw_mode(handle, *_INTEGER_SLOTS[:2])
            filled, stroked = bool(_INTEGERS[0]), bool(_INTEGERS[1])
            lightness = _lightness(handle) if filled else None
            drawing.shapes.append(Shape(handle, order, box, matrix, filled, stroked, lightness, _segments(handle)))
        else:
            drawing.shapes.append(Shape(handle, order, box, matrix, True, False, None, 0))
    return drawing


@contextmanager
def left_out(handles: Iterable[int]) -> Iterator[None]:
    """Within the block, the page is drawn without these objects."""
    handles = list(handles)
    for handle in handles:
        _set_active(handle, 0)
    try:
        yield
    finally:
        for handle in handles:
            _set_active(handle, 1)


def straight_edges(shape: Shape) -> Iterator[Box]:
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


def point_of(segment: int) -> tuple[float, float]:
    _point(segment, *_FLOAT_SLOTS[:2])
    return _FLOATS[0], _FLOATS[1]


def stroke_width(shape: Shape) -> float:
    """In the path's own units."""
    _stroke_width(shape.handle, _FLOAT_SLOTS[0])
    return float(_FLOATS[0])


def shown_box(matrix: pdfium.PdfMatrix, left: float, bottom: float, right: float, top: float) -> Box:
    a, b, c, d, e, f = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
    x, y = (left + right) / 2, (bottom + top) / 2
    half_width, half_height = (right - left) / 2, (top - bottom) / 2
    across, down = abs(a * half_width) + abs(c * half_height), abs(b * half_width) + abs(d * half_height)
    x, y = a * x + c * y + e, b * x + d * y + f
    return Box(x - across, y - down, x + across, y + down)


def _leaves(handles: list[int], matrix: pdfium.PdfMatrix) -> Iterator[tuple[int, int, pdfium.PdfMatrix]]:
    """Each object but the forms, with its kind and the matrix from its form's space to the page as shown."""
    for handle in handles:
        kind = _type(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            _matrix(handle, _FLOAT_SLOTS[0])
            inner = pdfium.PdfMatrix(*_FLOATS).multiply(matrix)
            yield from _leaves([_form_object(handle, index) for index in range(_form_size(handle))], inner)
        else:
            yield handle, kind, matrix


def _lightness(handle: int) -> float | None:
    if not _fill(handle, *_INTEGER_SLOTS):
        return None
    red, green, blue, alpha = _INTEGERS[:]
    return float(0.3 * red + 0.59 * green + 0.11 * blue) / 255 if alpha == 255 else None


def _text(handle: int, order: int, box: Box, matrix: pdfium.PdfMatrix, sheet: Sheet) -> Text:
    mode = _render_mode(handle)
    _font_size(handle, _FLOAT_SLOTS[0])
    font_size = _FLOATS[0]
    _matrix(handle, _FLOAT_SLOTS[0])
    a, b, c, d = _FLOATS[:4]
    run = complex((a * matrix.a + b * matrix.c) * sheet.width, (a * matrix.b + b * matrix.d) * sheet.height)
    rise = complex((c * matrix.a + d * matrix.c) * sheet.width, (c * matrix.b + d * matrix.d) * sheet.height)
    direction = run / abs(run) if run else 1 + 0j
    size = abs((rise / direction).imag * font_size)
    if font_size < 0:
        direction = -direction
    filled = mode in (raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
    invisible = mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    lightness = _lightness(handle) if filled else None
    nested = matrix is not sheet.matrix
    return Text(handle, order, box, nested, lightness, invisible, _font(handle), size, direction.real, direction.imag)
