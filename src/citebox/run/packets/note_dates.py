"""Notes in a row, each in its own style: one begins where a heading gives another day than the one before."""

import re
from collections.abc import Iterator, Sequence

from citebox.model.form import Form
from citebox.run.packets.layout import HEADER_LINES
from citebox.run.packets.lines import Line
from citebox.text.phrases.search import find_phrases

_OWN_DATE = re.compile(
    r"(?i)\b(?:date of (?:service|visit|encounter|note)|(?:service|visit|encounter|note) date|DOS)[\s:]*\Z"
)
"""Not "exam date" or a bare "date", which also head a result that is copied into a note."""
_TITLES = ("note|notes", "telephone|phone call", "session")
_IN_A_SENTENCE = re.compile(r"\b(?:was|were|is|has|had|since|will|from|per|see|reviewed)\b")


def redated(lines: Sequence[Line], form: Form) -> set[int]:
    """Only for a form whose parts are dated by their datelines."""
    field = form.fields.get(form.dated_by or "")
    if field is None or field.looks_like != "dateline":
        return set()
    starts: set[int] = set()
    known: set[object] = set()
    has_body, opening = False, ""
    for at, line in enumerate(lines):
        if has_body and (line.apart or line.is_banner or lines[at - 1].is_rule or lines[at - 1].closes):
            head = list(_head(lines[at : at + HEADER_LINES]))
            days = {day for one in head for day in _own_days(one, form, field.avoid, opening, is_first=one is line)}
            if days - known and not any(one.page_number and one.page_number[0] > 1 for one in head):
                starts.add(at)
                known, has_body = set(), False
        has_body = has_body or _is_sentence(line)
        if not has_body and line.dates:
            known |= {date.value for date in line.dates}
            opening = opening or _undated(line)
    return starts


def _is_sentence(line: Line) -> bool:
    return bool(re.search(r"[a-z\d)]\.$", line.text)) and len(line.text.split()) > 2


def _head(lines: Sequence[Line]) -> Iterator[Line]:
    for at, line in enumerate(lines):
        if _is_sentence(line) or (at and line.apart):
            return
        yield line


def _undated(line: Line) -> str:
    """A heading's words without its date and its figures."""
    start, end = line.dates[0].span
    return re.sub(r"[\W\d]+", " ", f"{line.text[:start]} {line.text[end:]}").strip()


def _own_days(line: Line, form: Form, avoid: tuple[str, ...], opening: str, *, is_first: bool) -> Iterator[object]:
    """Under a label that only a note's own day has, or in a title: a note's, or one worded as the file's first is."""
    for date in (one for one in line.dates if len(str(one.value)) == len("2024-01-01")):
        before = re.split(r"[\t|;]|\s{3,}", line.text[: date.span.start].rstrip(" :\t|"))[-1]
        is_title = is_first and (
            line.is_banner
            or bool(find_phrases(form.starts + _TITLES, " ".join(_undated(line).split()[:4])))
            or bool(opening and _undated(line) == opening)
        )
        is_own = _OWN_DATE.search(before) or (is_title and not _IN_A_SENTENCE.search(line.plain))
        if is_own and not find_phrases(avoid, before):
            yield date.value
