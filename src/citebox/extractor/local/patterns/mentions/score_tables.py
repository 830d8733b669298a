"""Scores in a flow sheet: a scale's row under dated columns, or its column beside dated rows."""

import re
from collections.abc import Iterator

from citebox import values
from citebox.extractor.local.patterns.mentions.note import Note
from citebox.model.geometry import Span
from citebox.values.mention import Mention

_CELL = re.compile(r"[^\s|]+(?: [^\s|]+)*")
_SCORE = re.compile(r"\d{1,3}(?:/\d+)?")
_RULE = re.compile(r"[\s|:=+-]*")
_ROWS_ABOVE = 15


def tabled(note: Note, caption: Span) -> list[tuple[Mention, Span]]:
    """Each score with the cell that dates it."""
    own = _row(note.text, caption.start)
    at = next((at for at, cell in enumerate(own) if cell.overlaps(caption)), None)
    if at is None or len(own) < 2 or own[at].end - caption.end > 15:
        return []
    return list(_across(note, own[at + 1 :], own[0].start)) or list(_down(note, own, at))


def _across(note: Note, cells: list[Span], start: int) -> Iterator[tuple[Mention, Span]]:
    if not cells or not all(_SCORE.fullmatch(note[cell]) or not note[cell].strip("-–—") for cell in cells):
        return
    for _ in range(_ROWS_ABOVE):
        start = note.text.rfind("\n", 0, start)
        if start < 1:
            return
        row = _row(note.text, start - 1)
        dated = [cell for cell in row if _is_date(note, cell)]
        if len(dated) == len(cells) >= len(row) - 1:
            yield from (
                (number, date) for cell, date in zip(cells, dated, strict=True) for number in _score(note, cell)
            )
            return


def _down(note: Note, header: list[Span], at: int) -> Iterator[tuple[Mention, Span]]:
    if any(re.search(r"(?<![\w-])\d|:", note[cell]) for cell in header):
        return
    end = note.text.find("\n", header[-1].end)
    while end >= 0:
        row, start, end = _row(note.text, end + 1), end, note.text.find("\n", end + 1)
        if end - start > 4 and _RULE.fullmatch(note.text, start, end):
            continue
        if len(row) != len(header):
            return
        dated = next((cell for cell in row if _is_date(note, cell)), row[at])
        yield from ((number, dated) for number in _score(note, row[at]))


def _row(text: str, offset: int) -> list[Span]:
    start, end = text.rfind("\n", 0, offset) + 1, text.find("\n", offset)
    return [Span(*cell.span()) for cell in _CELL.finditer(text, start, len(text) if end < 0 else end)]


def _is_date(note: Note, cell: Span) -> bool:
    return any(cell.covers(one.span) for one in values.find("date", note.text, note.locale))


def _score(note: Note, cell: Span) -> list[Mention]:
    numbers = values.find("int", note.text, note.locale) if _SCORE.fullmatch(note[cell]) else ()
    return [one for one in numbers if one.span.start == cell.start]
