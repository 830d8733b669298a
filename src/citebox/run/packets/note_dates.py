"""Finds where a file of notes goes on to a note of another day."""

import re
from collections.abc import Iterator, Sequence

from citebox.model.form import Form
from citebox.run.packets.layout import HEADER_LINES
from citebox.run.packets.lines import PacketLine
from citebox.text import lexicon
from citebox.text.phrases.search import find_phrases

_OWN_DATE = lexicon.regex(r"(?i)\b@note_date_captions[\s:]*\Z")
_TITLES = lexicon.entries("note_titles")
_IN_A_SENTENCE = re.compile(r"\b(?:was|were|is|has|had|since|will|from|per|see|reviewed)\b")


def new_date_lines(lines: Sequence[PacketLine], form: Form) -> set[int]:
    """The index of each line that heads a note with another date than the last note had.

    There are none unless the form dates its parts by their datelines.
    """
    field = form.fields.get(form.dated_by or "")
    if field is None or field.looks_like != "dateline":
        return set()
    starts: set[int] = set()
    known: set[object] = set()
    has_body, opening = False, ""
    for at, line in enumerate(lines):
        if has_body and (line.is_set_apart or line.is_banner or lines[at - 1].is_divider or lines[at - 1].closes):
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


def _is_sentence(line: PacketLine) -> bool:
    return bool(re.search(r"[a-z\d)]\.$", line.text)) and len(line.text.split()) > 2


def _head(lines: Sequence[PacketLine]) -> Iterator[PacketLine]:
    """The lines up to the first sentence or empty line."""
    for at, line in enumerate(lines):
        if _is_sentence(line) or (at and line.is_set_apart):
            return
        yield line


def _undated(line: PacketLine) -> str:
    """A heading's words without its date and its figures."""
    start, end = line.dates[0].span
    return re.sub(r"[\W\d]+", " ", f"{line.text[:start]} {line.text[end:]}").strip()


def _own_days(
    line: PacketLine, form: Form, avoid: tuple[str, ...], opening: str, *, is_first: bool
) -> Iterator[object]:
    """The dates in a line that are the note's own.

    They stand under a caption that only such a date has, or in a title: a note's, or one worded as the file's first is.
    """
    for date in (one for one in line.dates if len(str(one.value)) == len("2024-01-01")):
        before = re.split(r"[\t|;]|\s{3,}", line.text[: date.span.start].rstrip(" :\t|"))[-1]
        is_title = is_first and (
            line.is_banner
            or bool(find_phrases(form.starts + _TITLES, " ".join(_undated(line).split()[:4])))
            or bool(opening and _undated(line) == opening)
        )
        is_own = _OWN_DATE.search(before) or (is_title and not _IN_A_SENTENCE.search(line.folded))
        if is_own and not find_phrases(avoid, before):
            yield date.value
