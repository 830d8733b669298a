"""A field's `exclude`: the phrases, and the sections, turns and rows under them, that are never its evidence."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text.phrases.search import find_phrases
from citebox.text.phrases.syntax import parse

_LEAD = re.compile(r"[\s#*_=>|•-]*(?:(?:\d{1,2}|[IVX]{1,4}|[A-Z])[.)]\s+)?(?:[\[(]?\d[\d:.]*[\])]?\s+)?[\[(<*_]*")
"""What may stand before a heading or a speaker: marks, a section number, a time."""
_HEADING_END = re.compile(r"[ *_]*(?:\([^()\n]{0,40}\))?[ *_]*(?:[:\]>]|[#=\s-]*$)")
_CAPTION = re.compile(r"[^\W\d_][^:.!?\t]{0,40}(?<!\d):(?!//)|(?<=[\[<])[^\W\d_][\w .-]{0,30}[\]>]")
_LAST_COLON = re.compile(r"(?<=\S) ?:(?=\||\s*$)")
_RULE = re.compile(r"\s*([-=*~])(?: ?\1){4,}\s*")
_LINE = re.compile(r"[^\n\r\f]*[^\s][^\n\r\f]*")
_HEADING_WORDS = 7
_FULL_LINE = 60


class Excluded(NamedTuple):
    """A stretch of text that one of a field's `exclude` phrases rules out."""

    span: Span
    phrase: str
    wording: str
    """The phrase if it is plain words, and otherwise the words that it matched."""


@lru_cache(maxsize=32)
def excluded(text: str, phrases: tuple[str, ...], stops: tuple[int, ...] = ()) -> tuple[Excluded, ...]:
    """The stretches of `text` that the phrases exclude, in order.

    `stops` are where the parts of a packet begin, past which no section runs.
    """
    found = []
    # A heading is excluded with its colon or without.
    for span, phrase in find_phrases((_LAST_COLON.sub("", phrase) for phrase in phrases), text):
        after = bisect_right(stops, span.start)
        part = Span(stops[after - 1] if after else 0, stops[after] if after < len(stops) else len(text))
        wording = phrase if parse(phrase).is_plain else " ".join(text[span.start : span.end].split())
        found.append(Excluded(_reach(text, span, part), phrase, wording))
    return tuple(sorted(found))


def _reach(text: str, span: Span, part: Span) -> Span:
    """What a phrase at `span` excludes: its section as a heading, its row as a cell, or else its own words."""
    start = max(text.rfind(mark, max(span.start - 2000, 0), span.start) for mark in "\n\r\f") + 1
    line = _LINE.match(text, span.end - 1)
    end = line.end() if line else span.end
    before, after = text[start : span.start], text[span.end : end]
    if _LEAD.fullmatch(before) and (ending := _HEADING_END.match(after)):
        rest = after[ending.end() :].strip(" *_\t")
        whole = _section_end(text, end, part.end, _rank(text[span.start : span.end], rest, before))
        is_speaker = text.count(text[span.start : span.end + ending.end()], *part) > 1
        return Span(start, whole if is_speaker or not rest else _value_end(text, end, whole))
    if _is_cell(before, after):
        return Span(start, end)
    return span


def _value_end(text: str, end: int, most: int) -> int:
    """Where the text beside a caption ends: after the lines that it wraps over, before any prose that follows."""
    start = text.rfind("\n", 0, end) + 1
    for line in _LINE.finditer(text, end, most):
        last = text[start:end].rstrip()
        goes_on = line[0][0].islower() or line[0][0] in " \t-•*" or (len(last) > _FULL_LINE and last[-1] not in ".!?")
        if text.count("\n", end, line.start()) > 1 or not (goes_on or last[-1] in ",;"):
            break
        start, end = line.span()
    return end


def _is_cell(before: str, after: str) -> bool:
    """Whether the phrase fills a cell of its own, as a speaker does in a transcript's row."""
    if re.search(r"(?:^|[\t|]) *$", before) and re.match(r" *[\t|]", after):
        return True
    return bool(re.fullmatch(r'(?:"?[\d:.]+"?[,;])*"?', before) and re.match(r'"?[,;](?! )', after))


def _rank(name: str, rest: str, lead: str) -> int:
    """The rank of a heading: a higher one holds those of a lower. 0 is a caption with its text on the same line."""
    if rest:
        return 0
    return 10 - lead.count("#") if "#" in lead else 2 if name.isupper() else 1


def _section_end(text: str, start: int, stop: int, rank: int) -> int:
    """Where a section ends: at a heading of its own rank or a higher, or at a lower one after an empty line."""
    end, has_body = start, rank == 0
    for line in _LINE.finditer(text, start, max(stop, start)):
        gap = text[end : line.start()]
        apart = gap.count("\n") > 1 and "\f" not in gap
        other = _heading_rank(line[0], apart)
        if _RULE.fullmatch(line[0]):
            if has_body:
                break
        elif other is not None and (other >= rank or (apart and has_body and rank <= 2)):
            break
        else:
            has_body = True
        end = line.end()
    return end


def _heading_rank(line: str, apart: bool) -> int | None:
    """The rank of a line as a heading, or None if it is none. `apart` says that an empty line precedes it."""
    lead = _LEAD.match(line)
    assert lead
    if re.match(r"\s*[-*•] ", line):
        return None
    words = line[lead.end() :].strip(" *_=#\t")
    caption = _CAPTION.match(line, lead.end())
    if (
        caption
        and len(caption[0].split()) <= _HEADING_WORDS - 2
        and not (caption[0][0].islower() and " " in caption[0])
    ):
        rest = line[caption.end() :].strip(" *_\t")
        return _rank(caption[0], "" if caption[0].isupper() and len(caption[0]) > 4 else rest, lead[0])
    if len(words.split()) > _HEADING_WORDS or not words[:1].isupper() or words[-1] in ".,;!?":
        return None
    is_title = all(word[0].isupper() for word in words.split() if len(word) > 3) and not re.search(r"\d", words)
    return _rank(words, "", lead[0]) if words.isupper() or "#" in lead[0] or (apart and is_title) else None


def overlapping(found: tuple[Excluded, ...], span: Span) -> Iterator[Excluded]:
    """The excluded stretches that overlap `span`."""
    return (one for one in found if one.span.overlaps(span))
