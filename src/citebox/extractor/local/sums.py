"""A page's lines as a table has them, and the words that make one a sum."""

from typing import Literal

from citebox.extractor.local.segments import Segment, Sheet
from citebox.text import lexicon
from citebox.text.lexicon import TOTAL_CAPTIONS
from citebox.text.tokens import words_of


def sum_named(text: str) -> Literal["total", "subtotal"] | None:
    words = words_of(text)
    if lexicon.SUBTOTAL_CAPTIONS & {*words[:1], *words[-1:], "".join(words[:2]), "".join(words[-2:])}:
        return "subtotal"
    return "total" if TOTAL_CAPTIONS & {*words[:2], *words[-1:]} else None


def lines_of(sheet: Sheet) -> list[list[Segment]]:
    """The page's rows of segments from top to bottom, whatever order its text reads them in."""
    lines, seen = [], set()
    for segment in sorted(sheet.segments, key=lambda segment: segment.box.y0):
        if segment not in seen:
            lines.append([other for other in sheet.row(segment) if other not in seen])
            seen.update(lines[-1])
    return lines
