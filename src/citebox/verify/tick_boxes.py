"""Tick boxes as text gives them, and the box that belongs to some words."""

import re

from citebox.model.geometry import Span
from citebox.text.folding import key_of

_TICKED, _EMPTY = r"[☒☑✓✔✗✘■●◉]|\[ ?[xX✓] ?\]|\( ?[xX] ?\)", r"[☐□○◯]|\[[ _]*\]|\([ _]+\)"
BOX = re.compile(rf"(?:(?P<ticked>{_TICKED})|{_EMPTY})")
"""A box, with the group `ticked` if it is."""


def box_of(text: str, span: Span) -> re.Match[str] | None:
    """The tick box that belongs to `span`. A line that ends with a box has its boxes after their words."""
    start, end = text.rfind("\n", 0, span.start) + 1, (text + "\n").index("\n", span.end)
    boxes = list(BOX.finditer(text, start, end))
    if boxes and not text[boxes[-1].end() : end].strip():
        return next(
            (box for box in boxes if box.start() >= span.end and not key_of(text[span.end : box.start()])), None
        )
    return next((box for box in boxes if box.end() <= span.start and not key_of(text[box.end() : span.start])), None)
