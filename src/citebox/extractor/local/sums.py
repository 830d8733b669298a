"""A page's lines as a table has them, and the words that make one a sum."""

from typing import Literal

from citebox.extractor.local.lexicon import SUM_WORDS
from citebox.extractor.local.segments import Segment, Sheet
from citebox.text.tokens import words_of

_SUBTOTALS = frozenset({"subtotal", "subtotaal", "zwischensumme", "soustotal"})


def sum_named(text: str) -> Literal["total", "subtotal"] | None:
    words = words_of(text)
    if _SUBTOTALS & {*words[:1], *words[-1:], "".join(words[:2]), "".join(words[-2:])}:
        return "subtotal"
    return "total" if SUM_WORDS & {*words[:2], *words[-1:]} else None


def lines_of(sheet: Sheet) -> list[list[Segment]]:
    """The page's rows of segments from top to bottom, whatever order its text reads them in."""
    lines, seen = [], set()
    for segment in sorted(sheet.segments, key=lambda segment: segment.box.y0):
        if segment not in seen:
            lines.append([other for other in sheet.row(segment) if other not in seen])
            seen.update(lines[-1])
    return lines
