"""Reads a page of a PDF from its text layer, by OCR, or both."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from PIL import Image

from citebox.model.document import Page
from citebox.ocr.fragment import Fragment
from citebox.ocr.layout import lay_out
from citebox.ocr.messages import failed_page
from citebox.ocr.pdf.hiding import are_seen, maybe_hidden
from citebox.ocr.pdf.joining import Printed, join_runs
from citebox.ocr.pdf.objects import Drawing, survey
from citebox.ocr.pdf.opening import PdfiumError, open_page, open_pdf
from citebox.ocr.pdf.runs import read_layer
from citebox.ocr.pdf.sheet import Sheet

if TYPE_CHECKING:
    from citebox.ocr.scan import Scan


class PdfReader:
    def __init__(self, data: bytes) -> None:
        self._pdf = open_pdf(data)

    def read(self, number: int, ocr: Callable[[Image.Image], "Scan"]) -> Page:
        try:
            page = open_page(self._pdf, number)
        except PdfiumError:
            return failed_page(number, "This page is damaged.", retry=False)
        with closing(page):
            sheet = Sheet.of(page)
            drawing = survey(sheet)
            aspect = sheet.width / sheet.height
            fragments = [line.fragment for line in _printed(drawing, sheet)]
            if len(fragments) < 4 and drawing.pictures:
                scan = ocr(sheet.render((4e6 / sheet.width / sheet.height) ** 0.5))
                text, words = lay_out(scan.fragments, aspect, scan.angle)
                return Page(
                    number=number,
                    source="ocr",
                    text=text,
                    words=words,
                    aspect=aspect,
                    angle=scan.angle,
                    unread=scan.unread,
                )
            angle = _main_angle(fragments, aspect)
            text, words = lay_out(fragments, aspect, angle)
            return Page(number=number, source="text", text=text, words=words, aspect=aspect, angle=angle)


def _printed(drawing: Drawing, sheet: Sheet) -> list[Printed]:
    if all(text.invisible for text in drawing.texts):
        return []
    doubtful = maybe_hidden(drawing, sheet)
    layer = read_layer(sheet, drawing.texts, doubtful)
    seen = layer.runs.take(are_seen(layer.runs, doubtful, drawing.texts, sheet))
    return join_runs(layer._replace(runs=seen), drawing.texts, sheet)


def _main_angle(fragments: list[Fragment], aspect: float) -> float:
    words: Counter[float] = Counter()
    for marks, start, end, _, _ in fragments:
        degrees = math.degrees(math.atan2(end.y - start.y, (end.x - start.x) * aspect))
        words[round((degrees + 45) % 360 - 45, 1) + 0.0] += len(marks)
    return words.most_common(1)[0][0] if words else 0.0
