"""Reads a page of a PDF from its text layer, by OCR, or both."""

import math
from collections import Counter
from contextlib import closing
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as raw

from citebox.model.document import Page, Source
from citebox.model.geometry import Box, hull
from citebox.ocr.fragment import Fragment
from citebox.ocr.layout import lay_out_page
from citebox.ocr.messages import failed_page
from citebox.ocr.pdf.damage import DamageFinder
from citebox.ocr.pdf.files import PdfiumError, open_page, open_pdf
from citebox.ocr.pdf.garbled_fonts import borne_out, find_doubts, mended, without_guesses
from citebox.ocr.pdf.native import Handle
from citebox.ocr.pdf.objects import Drawing, left_out, survey
from citebox.ocr.pdf.region_ocr import Ocr, Scanner
from citebox.ocr.pdf.regions import Region, find_regions
from citebox.ocr.pdf.ruled_lines import find_ruling
from citebox.ocr.pdf.runs import read_layer
from citebox.ocr.pdf.strikeouts import with_strikes
from citebox.ocr.pdf.viewport import WHOLE, Sheet
from citebox.ocr.pdf.visibility import are_seen, maybe_hidden
from citebox.ocr.pdf.words import join_runs

_DAMAGED = "This page is damaged."
_GARBLED = "Some text on this page is in a font that does not name its characters, and OCR could not read it."
_SCRIPTED = "This is an XFA form, whose pages only Adobe Reader can draw. Print it to a PDF there."
_SURE_IN_A_PICTURE = 0.8


class _Doubted(NamedTuple):
    """The text of one font that OCR is to check."""

    fragments: list[Fragment]
    suspect: bool


class _TextLayer(NamedTuple):
    """What a person can see of it."""

    trusted: list[Fragment]
    doubted: list[_Doubted]
    settled: list[Handle]
    """The text objects that OCR need not see."""


class _Reading(NamedTuple):
    printed: list[Fragment]
    scanned: list[Fragment]
    scan_angle: float = 0.0
    unread: str | None = None


class PdfReader:
    """Not for threads, as pdfium is not. Each worker process has its own."""

    def __init__(self, data: bytes, figure_pages: int) -> None:
        self._pdf = open_pdf(data)
        self._figures = len(self._pdf) <= figure_pages
        self._scanner = Scanner()
        self._damage = DamageFinder(data, len(self._pdf))

    def read(self, number: int, ocr: Ocr) -> Page:
        try:
            sheet = Sheet.of(open_page(self._pdf, number))
        except PdfiumError:
            return failed_page(number, _DAMAGED, retry=False)
        with closing(sheet.page):
            drawing = survey(sheet)
            layer = _text_layer(drawing, sheet)
            regions, figures_left = find_regions(drawing, sheet, layer.trusted, self._figures)
            needs_ocr = bool(regions or layer.doubted)
            reading = self._with_ocr(layer, regions, drawing, sheet, ocr) if needs_ocr else _Reading(layer.trusted, [])
            ruling = find_ruling(drawing, sheet)

        printed, scanned, scan_angle, unread = reading
        aspect = sheet.width / sheet.height
        angle = scan_angle if _count(scanned) > _count(printed) else _main_angle(printed, aspect)
        printed = with_strikes(printed, ruling.lines, aspect)
        logos = [region.box for region in regions if region.is_logo(sheet)]
        asides = [[fragment for fragment in scanned if logo.meets(_box(fragment))] for logo in logos]
        inline = [fragment for fragment in scanned if not any(fragment in aside for aside in asides)]
        text, words, problem = lay_out_page(printed + inline, aspect, angle, ruling, asides)
        unread = unread or problem
        if not words and self._damage.is_damaged(number):
            unread = _DAMAGED
        elif self._pdf.get_formtype() == raw.FORMTYPE_XFA_FULL and len(self._pdf) == 1 and not drawing.shapes:
            unread = _SCRIPTED
        source: Source = "mixed" if printed and scanned else "ocr" if needs_ocr and not printed else "text"
        return Page(
            number=number,
            source=source,
            text=text,
            words=words,
            aspect=aspect,
            angle=angle,
            unread=unread,
            figures_left=figures_left,
        )

    def _with_ocr(self, layer: _TextLayer, regions: list[Region], drawing: Drawing, sheet: Sheet, ocr: Ocr) -> _Reading:
        lines = [_box(fragment) for doubted in layer.doubted for fragment in doubted.fragments]
        boxes = [
            box.grown(4 / sheet.width, 3 / sheet.height).clipped(WHOLE) for box in [*lines, *(r.box for r in regions)]
        ]
        with left_out(layer.settled):
            scan = self._scanner.scan(sheet, boxes, drawing.pictures, ocr)
        is_page = any(region.is_page for region in regions)
        unread = scan.unread if is_page else None

        marks = [mark for fragment in scan.fragments for mark in fragment.marks]
        printed = list(layer.trusted)
        for fragments, suspect in layer.doubted:
            verdict = borne_out(fragments, marks)
            if verdict or (verdict is None and not suspect):
                printed += (mended(fragment, marks) for fragment in fragments)
            elif verdict is None and sum(len(fragment.text) for fragment in fragments) >= 20:
                unread = unread or _GARBLED
            elif verdict is False:
                unread = unread or scan.unread

        def is_print(fragment: Fragment) -> bool:
            """OCR makes stray signs of arrows, emblems and signatures. A faint line is kept, to go to review."""
            sure = sum(mark.confidence for mark in fragment.marks) > _SURE_IN_A_PICTURE * len(fragment.marks)
            return sum(map(str.isalnum, fragment.text)) >= (1 if sure else 5) or any(map(_box(fragment).meets, lines))

        scanned = [fragment for fragment in scan.fragments if is_page or is_print(fragment)]
        return _Reading(printed, _beyond(scanned, printed), scan.angle, unread)


def _text_layer(drawing: Drawing, sheet: Sheet) -> _TextLayer:
    texts = drawing.texts
    if all(text.invisible for text in texts):
        return _TextLayer([], [], [])
    hidden = maybe_hidden(drawing, sheet)
    layer = read_layer(sheet, texts, hidden)
    listed = set(layer.runs.owners.tolist())
    layer = layer.take(are_seen(layer.runs, hidden, texts, sheet))
    doubts = find_doubts(layer, texts, sheet)
    doubted = np.logical_or.reduce([np.zeros(len(layer.runs.starts), bool), *(doubt.runs for doubt in doubts)])
    layer = without_guesses(layer, doubted)
    settled = listed - set(layer.runs.owners[doubted].tolist())
    return _TextLayer(
        join_runs(layer.take(~doubted) if doubts else layer, texts, sheet),
        [_Doubted(join_runs(layer.take(doubt.runs), texts, sheet), doubt.suspect) for doubt in doubts],
        [texts[index].handle for index in settled],
    )


def _beyond(scanned: list[Fragment], printed: list[Fragment]) -> list[Fragment]:
    """Without the words that the text layer has too. Other words in the same place stay: a stamp may lie on a scan."""
    lines = [(_box(fragment), fragment.text) for fragment in printed]
    kept = []
    for fragment in scanned:
        marks = tuple(
            mark
            for mark in fragment.marks
            if not any(box.meets(mark.box) and _is_in(mark.text, text) for box, text in lines)
        )
        if marks:
            kept.append(fragment._replace(marks=marks))
    return kept


def _is_in(word: str, line: str) -> bool:
    from rapidfuzz.fuzz import partial_ratio

    return partial_ratio(word.lower(), line.replace(" ", "").lower()) >= 65


def _box(fragment: Fragment) -> Box:
    return hull(mark.box for mark in fragment.marks)


def _count(fragments: list[Fragment]) -> int:
    return sum(len(fragment.marks) for fragment in fragments)


def _main_angle(fragments: list[Fragment], aspect: float) -> float:
    words: Counter[float] = Counter()
    for marks, start, end, _, _ in fragments:
        degrees = math.degrees(math.atan2(end.y - start.y, (end.x - start.x) * aspect))
        words[round((degrees + 45) % 360 - 45, 1) + 0.0] += len(marks)
    return words.most_common(1)[0][0] if words else 0.0
