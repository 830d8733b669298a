"""Signs that the value nearest to a caption is not its answer, because the caption has another or was left blank."""

import re

from citebox.extractor.local.features import Described
from citebox.extractor.local.links import telling_words

_NONE = re.compile(r"(?i)[\s:=.]*(?:none|nil|n/a|not applicable|waived|tb[acd]|unknown|ningun[oa]|no aplica)\b")
_BLANK = re.compile(r"[ \t:=]*[$€£]?[ \t]*(?:_{3,}|[-–—]{1,2})[ \t]*(?:\r?\n|\Z)")
_EACH = re.compile(r"\d ?[x×@] ?\W{0,2}\Z")


def is_misplaced(one: Described) -> bool:
    """`Deposit: none   Rent $900`, `Deposit:` over `Rent: $900`, `Deposit: ____` over anything, `Deposit: 2 x $450`."""
    link, sheet, start = one.link, one.sheet, one.candidate.span.start
    if link is None or link.relation not in ("beside", "below"):
        return False
    label_end, segment = link.mark.span.end, sheet.segment_at(start)
    none = _NONE.match(sheet.text, label_end)
    if none and none.end() <= start:
        return True
    if link.relation == "below" and _BLANK.match(sheet.text, label_end):
        return True
    before = sheet.text[max(segment.span.start, label_end) : start]
    # A caption further left than the label names a row, and the label a column.
    heads_row = segment.box.x0 < sheet.extent(link.mark.span).x0 - sheet.line_height
    is_captioned = segment.span.start >= label_end and not heads_row and ":" in before and telling_words(before) > 0
    is_an_end = not one.features.keys().isdisjoint({"right_end", "skipped"})
    return (is_captioned and not is_an_end) or bool(_EACH.search(before))
