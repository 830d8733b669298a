"""Finds the caption and the section heading above a place in a note."""

import re
from collections.abc import Iterator

from citebox.model.geometry import Span
from citebox.text.lines import wraps

_LEAD = re.compile(r"(?:[\s#*_>•·=-]|\(?\d{1,2}[.):]|(?<=#)\d{1,2})*")
"""What may stand before the first word of a heading or of an item."""
_CAPTION = re.compile(r"[^\W\d_][^:.!?\t\n]{0,45}(?=:(?!\d\d\b))")
_REACH, _HEADING_WORDS, _SECTION_LINES = 400, 6, 40


def line_start(text: str, offset: int) -> int:
    """Where the first word of the line at `offset` begins, or that of the line which wraps into it."""
    start = text.rfind("\n", 0, offset) + 1
    while start and offset - start < _REACH and wraps(text, start - 1) and not _ends_in_colon(text, start):
        start = text.rfind("\n", 0, start - 1) + 1
    return first_word(text, start)


def first_word(text: str, start: int) -> int:
    """Where the first word of the line at `start` begins, past any bullet or number."""
    end = text.find("\n", start)
    lead = _LEAD.match(text, start, len(text) if end < 0 else end)
    return lead.end() if lead else start


def headings_over(text: str, offset: int) -> Iterator[Span]:
    """The spans of the caption that opens the line at `offset`, then of the heading of its section.

    A caption with its own text beside it heads only the list that follows it without a gap.
    """
    start = line_start(text, offset)
    own = _CAPTION.match(text, start)
    if own and own.end() < offset and len(own[0].split()) <= _HEADING_WORDS:
        yield Span(*own.span())
    begins = text.rfind("\n", 0, start) + 1
    is_item, apart = bool(text[begins:start].strip()) or start - begins > 1, False
    for _ in range(_SECTION_LINES if begins else 0):
        end, begins = begins - 1, text.rfind("\n", 0, begins - 1) + 1
        first = first_word(text, begins)
        words, is_listed = text[first:end].rstrip(" \r*_=#-"), bool(re.match(r"\s*[-*•·] ", text[begins:end]))
        caption = _CAPTION.match(text, first, end)
        if words and not is_listed and _is_heading(words, _follows_gap(text, begins)):
            yield Span(first, first + len(words.rstrip(":")))
            return
        if (
            caption
            and not is_listed
            and len(caption[0].split()) <= _HEADING_WORDS
            and not (own and not caption[0].isupper())
        ):
            if is_item and not apart:
                yield Span(*caption.span())
            return
        apart |= not words
        if not begins:
            return


def _is_heading(words: str, after_gap: bool) -> bool:
    if len(words.split()) > _HEADING_WORDS or not words[0].isalpha() or re.search(r"\d|:.|[.,]$", words):
        return False
    is_title = all(word[0].isupper() for word in words.split() if len(word) > 3)
    return words.endswith(":") or (words.isupper() and (len(words) > 5 or after_gap)) or (is_title and after_gap)


def _follows_gap(text: str, start: int) -> bool:
    return not start or not text[text.rfind("\n", 0, start - 1) + 1 : start].strip()


def _ends_in_colon(text: str, end: int) -> bool:
    return text[max(end - 6, 0) : end].rstrip().endswith(":")
