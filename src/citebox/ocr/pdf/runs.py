"""Measures the characters of a page's text layer.

Asking pdfium about each character would take most of the time that a page needs. So a word that one text object
draws is measured whole, and only the others character by character. Either is a run.
"""

import ctypes
import re
from collections.abc import Collection
from contextlib import closing
from ctypes import c_uint, c_void_p
from itertools import repeat
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from citebox.ocr.pdf.native import Handle, bind, handle_of
from citebox.ocr.pdf.objects import PdfText
from citebox.ocr.pdf.right_to_left import in_printed_order, turned_lines
from citebox.ocr.pdf.viewport import Viewport
from citebox.text.direction import has_right_to_left

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]

UNMAPPED = "\ufffd"

_unicode = bind(raw.FPDFText_GetUnicode, c_uint)
_is_hyphen = bind(raw.FPDFText_IsHyphen)
_has_map_error = bind(raw.FPDFText_HasUnicodeMapError)
_text_object = bind(raw.FPDFText_GetTextObject, c_void_p)
_count_rects = bind(raw.FPDFText_CountRects)
_rect = bind(raw.FPDFText_GetRect)

# Where pdfium writes the left, top, right and bottom of each of a batch of runs.
_BATCH = 1024
_EDGES = (ctypes.c_double * (4 * _BATCH))()
_EDGE_SLOTS = [[ctypes.byref(_EDGES, 8 * (4 * run + edge)) for run in range(_BATCH)] for edge in range(4)]

_LINE_END_HYPHEN = "\x02"
_BLANK = re.compile("_{3,}")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SPACING_ACCENT = re.compile("[´`¨ˆ˜¸ˇ˚˘¯˙˝]")


class Runs(NamedTuple):
    """A page's runs as parallel arrays, in pdfium's order."""

    texts: NDArray[np.object_]
    starts: Indexes
    ends: Indexes
    owners: Indexes
    """Which of the page's text objects draws it."""
    boxes: Floats
    """Around the ink, in 0–1 on the page as shown."""
    unmapped: Flags
    """Its font does not say which characters it shows, so its text is pdfium's guess."""

    def take(self, chosen: Indexes | Flags) -> "Runs":
        """Only the runs that `chosen` picks."""
        return Runs._make(column[chosen] for column in self)


class TextLayer(NamedTuple):
    """A page's text layer: its characters, and the measured runs of them."""

    characters: str
    """One for each of pdfium's indexes, so what lies beyond 16 bits is two."""
    runs: Runs

    def take(self, chosen: Flags) -> "TextLayer":
        """The layer with only the runs that `chosen` picks."""
        return TextLayer(self.characters, self.runs.take(chosen))


def read_layer(view: Viewport, texts: list[PdfText], singly: Collection[int]) -> TextLayer:
    """Reads and measures a page's text layer.

    `singly` names the text objects to be measured character by character, as a part of one may be hidden.
    """
    with closing(view.page.get_textpage()) as text_page:
        handle = handle_of(text_page.raw)
        characters = _characters(text_page)
        spans = _word_spans(characters)
        owners = {text.handle.value or 0: index for index, text in enumerate(texts)}
        runs, parts = _measure(handle, characters, spans, owners, view)
        split = (parts > 1) | _is_spread(runs, texts, view) | np.isin(runs.owners, list(singly))
        if _SPACING_ACCENT.search(characters):
            accents = [match.start() for match in _SPACING_ACCENT.finditer(characters)]
            split[np.searchsorted(runs.starts, accents, side="right") - 1] = True
        if has_right_to_left(characters):
            split |= turned_lines(runs.texts, runs.owners, texts) >= 0
        split &= runs.ends - runs.starts > 1
        if split.any():
            starts = np.array([at for start, end in spans[split].tolist() for at in range(start, end)])
            single, _ = _measure(handle, characters, np.column_stack((starts, starts + 1)), owners, view)
            runs = Runs._make(map(np.concatenate, zip(runs.take(~split), single, strict=True)))
            runs = runs.take(np.argsort(runs.starts))
        runs = runs.take((runs.owners >= 0) & ~np.isnan(runs.boxes[:, 0]))
        layer = TextLayer(characters, runs)
        return _as_printed(layer, text_page, texts, view) if has_right_to_left(characters) else layer


def _as_printed(layer: TextLayer, text_page: pdfium.PdfTextPage, texts: list[PdfText], view: Viewport) -> TextLayer:
    """The layer with the lines that hold Hebrew or Arabic written anew after the rest, from left to right."""
    characters, runs = layer
    numbers = turned_lines(runs.texts, runs.owners, texts)
    places = [
        (run, int(runs.starts[run]), int(numbers[run]), texts[runs.owners[run]])
        for run in np.flatnonzero(numbers >= 0).tolist()
    ]
    chosen, written, starts = [], [], []
    for word in in_printed_order(text_page, characters, places, view):
        characters += " "
        for glyph in word:
            chosen.append(glyph.run)
            written.append(glyph.text)
            starts.append(len(characters))
            characters += glyph.text
    first, lengths = np.array(starts, np.intp), np.array(list(map(len, written)), np.intp)
    turned = runs.take(np.array(chosen, np.intp))._replace(
        texts=np.array(written, object), starts=first, ends=first + lengths
    )
    return TextLayer(characters, Runs._make(map(np.concatenate, zip(runs.take(numbers < 0), turned, strict=True))))


def _characters(text_page: pdfium.PdfTextPage) -> str:
    """The page's text, with one character for each of pdfium's indexes."""
    handle, count = handle_of(text_page.raw), text_page.count_chars()
    units = (ctypes.c_ushort * (count + 1))()
    if count and raw.FPDFText_GetText(text_page, 0, count, units) == count + 1:
        characters = bytes(units)[:-2].decode("utf-16-le", "surrogatepass")
    else:
        characters = ""
    if len(characters) != count:  # pdfium left something out, or two units made one character
        characters = "".join(chr(min(_unicode(handle, index), 0x10FFFF)) for index in range(count))
    return _CONTROL.sub(lambda at: _LINE_END_HYPHEN if _is_hyphen(handle, at.start()) == 1 else UNMAPPED, characters)


def _word_spans(characters: str) -> Indexes:
    """The start and end of each word.

    Line-end hyphens and blanks part words too: pdfium runs the first on into the next line, and the second into its
    caption.
    """
    if not characters:
        return np.zeros((0, 2), np.intp)
    codes = np.frombuffer(characters.encode("utf-32-le", "surrogatepass"), np.uint32)
    ink = ~np.strings.isspace(codes.view("U1"))
    joined = ink[:-1] & ink[1:] & (codes[:-1] != ord(_LINE_END_HYPHEN))
    for blank in _BLANK.finditer(characters):
        joined[[at - 1 for at in blank.span() if 0 < at < len(codes)]] = False
    return np.column_stack((np.flatnonzero(ink & np.r_[True, ~joined]), np.flatnonzero(ink & np.r_[~joined, True]) + 1))


def _measure(
    handle: Handle, characters: str, spans: Indexes, owners: dict[int, int], view: Viewport
) -> tuple[Runs, Indexes]:
    """The runs for `spans`, and how many text objects each consists of."""
    starts, ends = spans[:, 0].tolist(), spans[:, 1].tolist()
    lengths = (spans[:, 1] - spans[:, 0]).tolist()
    edges = np.empty((len(starts), 4))
    parts: list[int] = []
    for first in range(0, len(starts), _BATCH):
        batch = slice(first, first + _BATCH)
        # The maps are drawn on in turn, as a rectangle can be fetched only right after it is counted.
        counting = map(_count_rects, repeat(handle), starts[batch], lengths[batch])
        parts += [
            count for count, _ in zip(counting, map(_rect, repeat(handle), repeat(0), *_EDGE_SLOTS), strict=False)
        ]
        edges[batch] = np.ctypeslib.as_array(_EDGES).reshape(-1, 4)[: len(parts) - first]
    counts = np.array(parts, np.intp)
    edges[(counts < 1) | (edges[:, :2] == edges[:, 2:]).all(axis=1)] = np.nan  # a run without ink
    a, b, c, d, e, f = view.matrix.get()
    xs, ys = edges[:, 0::2], edges[:, 1::2]
    points = np.stack((a * xs + c * ys + e, b * xs + d * ys + f), axis=2)
    owned_by = np.array(list(map(owners.get, map(_text_object, repeat(handle), starts), repeat(-1))), np.intp)
    # A text object has one font, so its first run speaks for all.
    _, firsts, groups = np.unique(owned_by, return_index=True, return_inverse=True)
    runs = Runs(
        np.array([characters[start:end] for start, end in zip(starts, ends, strict=True)], object),
        spans[:, 0],
        spans[:, 1],
        owned_by,
        np.hstack((np.minimum(points[:, 0], points[:, 1]), np.maximum(points[:, 0], points[:, 1]))),
        np.array(list(map(_has_map_error, repeat(handle), spans[firsts, 0].tolist())))[groups] == 1,
    )
    return runs, counts


def _is_spread(runs: Runs, texts: list[PdfText], view: Viewport) -> Flags:
    """For each run, whether it is too long for its characters.

    Some programs reach the next cell of a table by letter spacing, where pdfium sees no end of the word.
    """
    sizes = np.array([text.size for text in texts])[runs.owners]
    lengths = ((runs.boxes[:, 2:] - runs.boxes[:, :2]) * (view.width, view.height)).max(axis=1)
    spread: Flags = lengths > sizes * (0.7 * (runs.ends - runs.starts) + 0.4)
    return spread
