"""Running headers, footers and page numbers, which part a quote that crosses a page; and a margin's line numbers."""

import re
from itertools import pairwise

from citebox.text.negation import negations
from citebox.verify.flow import EDGE_LINES, Flow

REACH = 600
"""The most characters that may lie between one page's last sentence and its end on the next."""

_PAGE_WORD = r"(?:page|p[aá]gina|p[aá]g\.?|pg\.?|p\.|folio|hoja)"
_NUMBERED = rf"{_PAGE_WORD} ?\d{{1,4}}(?: ?(?:of|de|/) ?\d{{1,4}})?|[-–—\[] ?\d{{1,4}} ?[-–—\]]"
_PAGE_LINE = re.compile(rf"^[^\w\n]*(?:{_NUMBERED})[^\w\n]*$|{_PAGE_WORD} \d+ (?:of|de) \d+", re.I | re.M)
_BARE_NUMBER = re.compile(r"\W*(?:\d{1,4}(?: ?(?:of|de|/) ?\d{1,4})?|[ivx]{1,6})\W*", re.I)
_AMOUNT = re.compile(r"\d[.,]\d\d\b|[$€£] ?\d")
_RUNS_ON = re.compile(r"(?:,|\b(?:and|or|of|to|the|a|by|for|in|is|was|y|o|de|del|el|la|por|en))$")
_MARGIN = re.compile(r"[ \t]*+(\d{1,4})(?:[ \t]++|(?=\r?$))", re.M)
_COUNTED_REACH = 1500
_LINE = re.compile(r"[^\n\f]*[^\s][^\n\f]*")


def turns_page(flow: Flow, start: int, end: int) -> bool:
    """Whether a page ends between two offsets. A text file is one page, and may show its own only by their numbers."""
    if flow.text.find("\f", start, end) >= 0:
        return True
    return len(flow.document.pages) == 1 and bool(_PAGE_LINE.search(flow.text, start, end))


def resumptions(flow: Flow, start: int) -> list[int]:
    """Where a sentence may go on, if the line at `start` is the first of a page's furniture."""
    behind = flow.text[max(start - 20, 0) : start]
    line_end = start - len(behind) + len(behind.rstrip())
    found = _past_line_number(flow.text, start)
    if not turns_page(flow, line_end, start + REACH):
        return found
    lines = list(_LINE.finditer(flow.text, start, start + REACH))[: 2 * EDGE_LINES + 1]
    for line, following in pairwise(lines):
        if not _is_furniture(flow, line[0].strip()):
            break
        if turns_page(flow, line_end, following.start()):
            found.append(following.start())
    return found


def _past_line_number(text: str, start: int) -> list[int]:
    """Where the line at `start` goes on, if it is one of three that a margin counts by ones or by fives."""
    if not (number := _MARGIN.match(text, start)):
        return []
    before = [line for line in text[max(start - _COUNTED_REACH, 0) : start].split("\n") if line.strip()]
    lines = before + [line for line in text[start : start + _COUNTED_REACH].split("\n") if line.strip()]

    def is_counted(shift: int) -> bool:
        other = _MARGIN.match(lines[len(before) + shift]) if 0 <= len(before) + shift < len(lines) else None
        return other is not None and int(other[1]) == int(number[1]) + shift

    pairs = [(one * step, other * step) for step in (1, 5) for one, other in ((-2, -1), (-1, 1), (1, 2))]
    return [number.end()] if any(is_counted(one) and is_counted(other) for one, other in pairs) else []


def _is_furniture(flow: Flow, line: str) -> bool:
    """Whether a line at a page's edge is a page number or a running header or footer, and not its text."""
    if _PAGE_LINE.search(line) or _BARE_NUMBER.fullmatch(line):
        return True
    if not any(map(str.isalpha, line)):
        return not any(map(str.isdigit, line))
    if _AMOUNT.search(line) and "doi" not in line.lower():
        return False  # the last rows of a table look alike on every page too
    if flow.recurs_at_edges(line):
        return True
    is_prose = " " in line and (line[0].islower() or bool(_RUNS_ON.search(line))) and "doi" not in line.lower()
    return not is_prose and len(line) <= 110 and not negations(line)
