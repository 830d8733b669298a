"""Splits the lines of plain text into cells: at a file's delimiter, at bars or tabs, or at wide gaps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from citebox.model.geometry import Span

ODD_SPACE = r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
LINE = re.compile(r"[^\n]*\n?")
_RECORD = re.compile(r'(?>(?:(?<![^,;\t\r\n])"(?>(?:[^"]|"")*)"|[^\r\n])*)(?:\r\n?|\n)?')
"""A row of a CSV file, whose quoted cells may hold line breaks."""
# Typists put two spaces after a sentence or a colon, and mean no column by it.
# The bound keeps a file without line breaks from being one cell that every caption must search.
_SPACED = re.compile(rf"\S{{1,200}}(?:(?: |{ODD_SPACE}|(?<=[.,;:?!])  )\S{{1,200}}){{0,150}}")


class TypedLine(NamedTuple):
    """A line of plain text, with its cells."""

    start: int
    delimiter: str | None
    """None where only gaps part the cells."""
    cells: list[Span]
    """With a delimiter there is one for each column, which may be empty or have space at its ends."""


def typed_lines(text: str, delimiter: str | None) -> Iterator[TypedLine]:
    """Each line of `text`. `delimiter` is the whole file's, if it has one."""
    for match in (_RECORD if delimiter else LINE).finditer(text):
        line, start = match[0], match.start()
        mark = delimiter or ("|" if line.count("|") >= 2 or " | " in line else "\t" if "\t" in line.strip() else None)
        if mark is None:
            spans = [part.span() for part in _SPACED.finditer(line)]
        else:
            parts = re.finditer(rf'(?: *"((?:[^"]|"")*)" *|([^{re.escape(mark)}]*))(?:{re.escape(mark)}|\s*$)', line)
            spans = [part.span(1 if part[1] is not None else 2) for part in parts][line.lstrip().startswith("|") :]
        yield TypedLine(start, mark, [Span(start + first, start + end) for first, end in spans])
