"""Finds a PDF page's tick boxes: drawn as shapes, set in a symbol font, or kept as form fields.

Shapes say where a box may be. Whether it is ticked is judged from how it looks, since a tick may be a path, a
character or a picture.
"""

import ctypes
import re
from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from citebox.model.geometry import Box, hull
from citebox.ocr.fragment import BoxedWord, Fragment
from citebox.ocr.pdf.objects import Drawing, PdfText, shown_box
from citebox.ocr.pdf.runs import TextLayer
from citebox.ocr.pdf.viewport import WHOLE, Viewport
from citebox.ocr.tick_boxes import TickBox, is_cross, with_typed_boxes
from citebox.ocr.word_symbols import symbol
from citebox.text.tick_boxes import BOX, EMPTY

# In points.
_SMALLEST, _LARGEST, _THIN, _LONGEST_BLANK = 5.5, 26, 2.6, 60
_SCALE = 3
_MOST = 600
"""With more small shapes than this, a page is a chart."""
_WINGDINGS = re.compile(r"wingdings[ -]?(\d?)", re.IGNORECASE)


def find_widgets(pdf: pdfium.PdfDocument, number: int) -> list[TickBox]:
    """The check boxes and radio buttons among a page's form fields. Call it before the page is flattened."""
    if not pdf.formenv:
        return []
    found = []
    with closing(pdf[number - 1]) as page:
        matrix = Viewport.of(page).matrix
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            widget, rect = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
            kind = raw.FPDFAnnot_GetFormFieldType(pdf.formenv, widget)
            is_hidden = raw.FPDFAnnot_GetFlags(widget) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW)
            if kind in (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON) and not is_hidden:
                raw.FPDFAnnot_GetRect(widget, rect)
                box = shown_box(matrix, rect.left, rect.bottom, rect.right, rect.top).clipped(WHOLE)
                found += [TickBox(box, bool(raw.FPDFAnnot_IsChecked(pdf.formenv, widget)))] if box.area else []
            raw.FPDFPage_CloseAnnot(widget)
    return found


def with_symbol_boxes(layer: TextLayer, texts: Sequence[PdfText]) -> TextLayer:
    """The layer with the boxes and ticks of the Wingdings fonts, which come as "o" or "þ", as what they show."""
    name, fonts = ctypes.create_string_buffer(128), {}
    for font in {text.font for text in texts} - {0}:
        name.value = b""
        raw.FPDFFont_GetBaseFontName(ctypes.cast(font, raw.FPDF_FONT), name, len(name))
        if match := _WINGDINGS.search(name.value.decode("latin-1")):
            fonts[font] = f"wingdings {match[1]}".strip()
    if not fonts:
        return layer
    runs = layer.runs
    signs, unmapped = runs.texts.copy(), runs.unmapped.copy()
    for at, owner in enumerate(runs.owners.tolist()):
        if texts[owner].font in fonts and BOX.match(sign := symbol(fonts[texts[owner].font], ord(signs[at][0]))):
            signs[at], unmapped[at] = sign + signs[at][1:], False
    return layer._replace(runs=runs._replace(texts=signs, unmapped=unmapped))


def find_tick_boxes(
    printed: list[Fragment], widgets: Sequence[TickBox], drawing: Drawing, view: Viewport
) -> tuple[list[Fragment], list[TickBox]]:
    """The text layer's words with typed boxes as signs, and the boxes that are still to be put among them."""
    typed = with_typed_boxes(printed)
    words = [word for fragment in typed for word in fragment.words]
    signs = [word for word in words if word.text == EMPTY] if typed is not printed else []
    crosses = [word for word in words if len(word.text) == 1 and is_cross(word.text)]
    outlines = _outlines(drawing, view)
    if not (widgets or outlines or signs or crosses):
        return typed, []
    edges = np.array([word.box for word in words]).reshape(-1, 4)
    outlines = [box for box in outlines if _is_among_words(box, words, edges, view)]
    marks = [shape.box for shape in drawing.shapes if max(_sides(shape.box, view)) < _LARGEST]
    marks += [word.box for word in crosses]
    overdrawn = [sign.box for sign in signs if any(map(sign.box.meets, marks))]
    painted = {shape.box for shape in drawing.shapes if not shape.stroked and shape.segments > 5}
    found = list(_judged(widgets, outlines, overdrawn, painted, view))
    free = [cross.box for cross in crosses if not any(cross.box.meets(one.box) for one in found)]
    return typed, [*found, *_on_blanks(free, words, drawing, view)]


def _sides(box: Box, view: Viewport) -> tuple[float, float]:
    return box.width * view.width, box.height * view.height


def _outlines(drawing: Drawing, view: Viewport) -> list[Box]:
    """The shapes that have a tick box's size and proportions, and the squares that four short lines make."""
    found, strokes = [], []
    for shape in drawing.shapes:
        width, height = _sides(shape.box, view)
        if not _SMALLEST <= max(width, height) <= _LARGEST:
            continue
        if min(width, height) <= _THIN:
            strokes.append((shape.box, width > height))
        elif 0.7 < width / height < 1.6 and 4 <= shape.segments <= 60:
            found.append(shape.box)
    level, upright = ([box for box, is_level in strokes if is_level == way] for way in (True, False))
    if level and upright and len(strokes) < 4 * _MOST:
        slack = np.array([_THIN / view.width, _THIN / view.height] * 2)
        tops, posts = np.array(level), np.array(upright)
        for top, post in zip(*np.nonzero((abs(tops[:, None, :2] - posts[:, :2]) < slack[:2]).all(axis=2)), strict=True):
            box = hull((level[top], upright[post]))
            width, height = _sides(box, view)
            closes = all((abs(lines[:, 2:] - box[2:]) < slack[2:]).all(axis=1).any() for lines in (tops, posts))
            found += [box] if closes and 0.7 < width / height < 1.6 else []
    if not 0 < len(found) <= _MOST:
        return []
    # Squares that share a side are a table's cells, or the places for a number's digits.
    x0, y0, x1, _ = np.array(found).T
    adjoins = (abs(x1[:, None] - x0) < _THIN / view.width) & (abs(y0[:, None] - y0) < 1 / view.height)
    free = (box for box, is_joined in zip(found, (adjoins | adjoins.T).any(axis=1), strict=True) if not is_joined)
    return sorted(free, key=lambda box: -box.area)


def _is_among_words(box: Box, words: Sequence[BoxedWord], edges: np.ndarray, view: Viewport) -> bool:
    """Whether a shape has words on its line and none but a cross inside it, unlike a numbered circle or a cell."""
    x0, y0, x1, y1 = edges.T
    level, plumb = (y0 < box.y1) & (box.y0 < y1), (x0 < box.x1) & (box.x0 < x1)
    inside = (words[at].text for at in np.flatnonzero(level & plumb).tolist() if words[at].box.meets(box))
    is_beside = level.any() or (view.page.get_rotation() % 180 and plumb.any())
    return bool(is_beside) and all(is_cross(text) or not any(map(str.isalnum, text)) for text in inside)


def _judged(
    widgets: Sequence[TickBox], outlines: Sequence[Box], signs: Sequence[Box], painted: set[Box], view: Viewport
) -> Iterator[TickBox]:
    """The boxes with their states, from a picture of the part of the page that holds them.

    A solid shape, or one of the `painted` ones with anything in it, is a bullet, an icon or a chart's key unless an
    empty box of its size is on the page too.
    """
    boxes = [*(one.box for one in widgets), *signs, *outlines]
    if not boxes:
        return
    around = hull(boxes).grown(3 / view.width, 3 / view.height)
    scale = min(_SCALE, 4000 / max(view.width, view.height))
    grey = np.asarray(view.render(scale, around).convert("L"), np.int16)
    left, top, _, _ = view.window(scale, around)

    def picture(box: Box) -> np.ndarray:
        x0, y0, x1, y1 = view.window(scale, box)
        return grey[max(y0 - top, 0) : y1 - top, max(x0 - left, 0) : x1 - left]

    found = []
    for box, is_checked, _ in widgets:
        # A box that a pen has ticked on top of its field counts too. A field that shows no tick is in doubt.
        is_inked = _inked_share(_trimmed(picture(box))) > 0.04
        found.append(TickBox(box, is_checked or is_inked, is_inked or not is_checked))
    found += (TickBox(box, _inked_share(picture(box)) > 0.04) for box in signs)
    solid = []
    for box in outlines:
        if any(box.meets(one.box) for one in found):
            continue
        shown = picture(box.grown(1.5 / view.width, 1.5 / view.height))
        if min(shown.shape) > 8 and _is_outlined(shown, round(1.5 * scale)):
            paper = float(np.quantile(shown[[0, -1]], 0.75))
            share, is_bare = _inked_share(picture(box), paper), not _inked_share(picture(box), paper + 40)
            found.append(TickBox(box, share > 0.04, not 0.01 < share < 0.06))
            solid += [found[-1]] if share > 0.97 or (box in painted and not is_bare) else []
    empty = [one.box for one in found if not one.ticked and one not in solid]
    for one in found:
        if one not in solid or any(abs(box.height / one.box.height - 1) < 0.3 for box in empty):
            yield one


def _trimmed(picture: np.ndarray) -> np.ndarray:
    """The picture without its white margins, since a field may be larger than the box that it shows."""
    rows, columns = np.nonzero(picture < 240)
    return picture[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] if len(rows) else picture


def _inked_share(picture: np.ndarray, paper: float = 255) -> float:
    """How much of the middle of a box is clearly darker than its ground, which may be tinted."""
    down, across = (round(0.27 * side) for side in picture.shape)
    middle = picture[down : len(picture) - down, across : picture.shape[1] - across]
    return float((middle < paper - 80).mean()) if middle.size else 0.0


def _is_outlined(picture: np.ndarray, margin: int) -> bool:
    """Whether a picture shows a square or a circle that stands free, with `margin` pixels around it."""
    rim = np.concatenate((picture[0], picture[-1], picture[:, 0], picture[:, -1]))
    ink = picture < np.quantile(rim, 0.75) - 35
    ends = (ink[0], ink[-1], ink[:, 0], ink[:, -1])
    if sum(bool(end.any()) for end in ends) > 2:  # a table's rules run on past it
        return False
    for side in (ink, ink[::-1], ink.T, ink.T[::-1]):
        length = side.shape[1]
        band = side[
            : margin + max(round(0.2 * (len(side) - 2 * margin)), 2), round(0.33 * length) : round(0.67 * length)
        ]
        if band.any(axis=0).mean() < 0.95:
            return False
    return True


def _on_blanks(crosses: Sequence[Box], words: Sequence[BoxedWord], drawing: Drawing, view: Viewport) -> list[TickBox]:
    """The short blanks that bear a typed cross and, if there are any, the empty ones of the same length."""
    if not crosses:
        return []
    lines = [word.box for word in words if len(word.text) > 1 and not word.text.strip("_")]
    lines += [shape.box for shape in drawing.shapes if _sides(shape.box, view)[1] <= _THIN]
    ends = [box for box in (shape.box for shape in drawing.shapes) if _sides(box, view)[0] <= _THIN]
    found = []
    for line in lines:
        if 2 * _SMALLEST <= line.width * view.width <= _LONGEST_BLANK:
            box = line._replace(y0=line.y1 - 10 / view.height)
            over = [word for word in words if word.box.meets(box) and word.text.strip("_")]
            is_free = not any(end.clipped(line.grown(2 / view.width, 2 / view.height)).area for end in ends)
            if is_free and all(word.box in crosses and word.box.width < 0.7 * line.width for word in over):
                found.append(TickBox(box, bool(over)))
    lengths = [one.box.width for one in found if one.ticked]
    return [one for one in found if any(0.7 < one.box.width / length < 1.4 for length in lengths)]
