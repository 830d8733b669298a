"""Sentences and headings in notes, where a line may end a sentence or only wrap it."""

import re
from collections.abc import Iterator

from citebox.model.geometry import Span
from citebox.text import lexicon

SENTENCE_END = re.compile(
    r"[;!?。\t\f]|(?<!\b[A-Z])(?<!\b(?i:dr|mr|ms|vs|sr|st|hx|dx|sx|ej))(?<!\b(?i:mrs|sra|dra|e\.g|i\.e|h/o))\.(?!\w)|\n"
)
BULLET = re.compile(r"[ \t]*(?:[-*•·]|\d{1,2}[.)])\s")
LEAD = re.compile(r"(?:[\s#*_>•·=-]|\(?\d{1,2}[.):]|(?<=#)\d{1,2})*")
"""What may stand before the first word of a heading or of an item."""
_CARRIES_ON = re.compile(
    r"(?:[,:-]|\b(?:of|to|for|or|and|any|the|a|with|been|be|have|de|del|el|la|o|y|ni))[ \r]*$",
    re.I,
)
_OWN_START = re.compile(r"[\w /&]{1,25}:|[#\[]|[A-Z][\w ]{1,30} [-–—] |[A-Z][A-Z &/]{4,}\r?(?:\n|$)")
_NEW_SENTENCE = lexicon.regex(
    r"[ ]*(?:He|She|They|The|Her|His|We|Has|Will|[A-Z][a-z]+(?:ed|ing)|(?=[A-Z][a-z])(?i:@subject_nouns))\b"
)
_LABEL = re.compile(r"[^\W\d_][^:.!?\t\n]{0,45}(?=:(?!\d\d\b))")
_REACH, _HEADING_WORDS, _SECTION_LINES = 400, 6, 40


def wraps(text: str, newline: int) -> bool:
    """Whether a sentence runs on past the end of this line."""
    line, following = text[text.rfind("\n", 0, newline) + 1 : newline], text[newline + 1 : newline + 40]
    if not line.strip() or not following.split("\n")[0].strip() or BULLET.match(following):
        return False
    if _OWN_START.match(following):
        return False
    if following.lstrip()[0].islower() or _CARRIES_ON.search(line):
        return True
    return len(line) > 60 and not _NEW_SENTENCE.match(following)


def sentence_around(text: str, span: Span) -> Span:
    """Without the mark that ends it. A semicolon and a tab end one too."""
    start, end = max(span.start - _REACH, 0), min(span.end + _REACH, len(text))
    for stop in SENTENCE_END.finditer(text, start, min(end + 1, len(text))):
        if stop[0] == "\n" and wraps(text, stop.start()):
            continue
        if stop.end() <= span.start:
            start = stop.end()
        elif stop.start() >= span.end:
            end = stop.start()
            break
    words = text[start:end]
    return Span(min(end - len(words.lstrip()), span.start), max(start + len(words.rstrip()), span.end))


def line_start(text: str, offset: int) -> int:
    """Where the first word of this line stands, or that of the line which wraps into it."""
    start = text.rfind("\n", 0, offset) + 1
    while start and offset - start < _REACH and wraps(text, start - 1) and not _ends_in_colon(text, start):
        start = text.rfind("\n", 0, start - 1) + 1
    return first_word(text, start)


def first_word(text: str, start: int) -> int:
    end = text.find("\n", start)
    lead = LEAD.match(text, start, len(text) if end < 0 else end)
    return lead.end() if lead else start


def headings_over(text: str, offset: int) -> Iterator[Span]:
    """The label that opens this line, then the heading of its section.

    A label with its own text beside it heads only the list that follows it without a gap.
    """
    start = line_start(text, offset)
    own = _LABEL.match(text, start)
    if own and own.end() < offset and len(own[0].split()) <= _HEADING_WORDS:
        yield Span(*own.span())
    begins = text.rfind("\n", 0, start) + 1
    is_item, apart = bool(text[begins:start].strip()) or start - begins > 1, False
    for _ in range(_SECTION_LINES if begins else 0):
        end, begins = begins - 1, text.rfind("\n", 0, begins - 1) + 1
        first = first_word(text, begins)
        words, is_listed = text[first:end].rstrip(" \r*_=#-"), bool(re.match(r"\s*[-*•·] ", text[begins:end]))
        label = _LABEL.match(text, first, end)
        if words and not is_listed and _is_heading(words, _follows_gap(text, begins)):
            yield Span(first, first + len(words.rstrip(":")))
            return
        if label and not is_listed and len(label[0].split()) <= _HEADING_WORDS and not (own and not label[0].isupper()):
            if is_item and not apart:
                yield Span(*label.span())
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
