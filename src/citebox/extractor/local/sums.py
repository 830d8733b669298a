"""A page's rows of segments, and the words that make a row a sum."""

from typing import Literal

from citebox.extractor.local.segments import PageLayout, Segment
from citebox.text import lexicon
from citebox.text.lexicon import TOTAL_CAPTIONS
from citebox.text.tokens import words_of


def kind_of_sum(text: str) -> Literal["total", "subtotal"] | None:
    """Whether a caption names a total, a subtotal or neither."""
    words = words_of(text)
    if lexicon.SUBTOTAL_CAPTIONS & {*words[:1], *words[-1:], "".join(words[:2]), "".join(words[-2:])}:
        return "subtotal"
    return "total" if TOTAL_CAPTIONS & {*words[:2], *words[-1:]} else None


def lines_of(layout: PageLayout) -> list[list[Segment]]:
    """The page's rows of segments from top to bottom, whatever order its text reads them in."""
    lines, seen = [], set()
    for segment in sorted(layout.segments, key=lambda segment: segment.box.y0):
        if segment not in seen:
            lines.append([other for other in layout.row(segment) if other not in seen])
            seen.update(lines[-1])
    return lines
