"""Splits text into sentences, and sentences into clauses.

One rule says whether a full stop ends anything. It is sure before a capital, and doubtful before a small letter or
after an abbreviation. A sentence ends only at a sure stop, since OCR reads specks and commas as stops. A clause ends
at a doubtful one too, since notes often start a sentence in lower case and a negation must not reach into it.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.lines import block_starts, wraps

_MARK = re.compile(r"[!?。]|\.(?:(?!\w)|(?<=[a-z]{4}\.)(?=\d)|(?<=[)\]%]\.)(?=\d))")
_FOOTNOTE = re.compile(r"\d{1,3}(?:[,–]\d{1,3}){0,2}(?=\s+[A-Z][a-z ])")
_GAP = re.compile(r"[\"”)]?(?:[ \t]*[-–—=]+[ \t]*|\s+)(?=(\S{1,20}))")
_LAST_WORD = re.compile(r"(?<![^\W_])(?>(?:[^\W\d_][./])*)([^\W_]++)\Z")
_PLAIN_ENDING = re.compile(r"(?:[a-z]{4}|\d{4}|[)”\"]|\.\d\d)\Z")
_BREAK = re.compile(r"[;\t\f\n]")
_OPENERS = lexicon.FUNCTION_WORDS | lexicon.NEVER_PARTIES
_NAME_ENDINGS = lexicon.LEGAL_FORMS | lexicon.GENERATIONS
_NAME_PARTS = lexicon.STREET_WORDS | lexicon.AREA_WORDS | lexicon.LEGAL_FORMS
_REACH = 400


class Stop(NamedTuple):
    """A full stop, a question mark or an exclamation mark that ends a sentence, or may."""

    offset: int
    following: int
    """Where what comes next begins, past any closing quote, footnote number and white space."""
    is_sure: bool


def stops(text: str, start: int = 0, end: int | None = None) -> Iterator[Stop]:
    """The stops in `text[start:end]`, in order. Those of "Dr. Lee", "Ann B. Lee" and "vol. 3" are none."""
    end = len(text) if end is None else end
    for mark in _MARK.finditer(text, start, end + 1):
        if mark.start() < end and (stop := _stop_at(text, mark.start())):
            yield stop


def sentence_ends(text: str, start: int = 0, end: int | None = None, *, strict: bool = False) -> Iterator[Stop]:
    """The sure stops in `text[start:end]`, in order. Line breaks are not looked at.

    With `strict`, only those after a long word in lower case, a year, an amount or a bracket. In a list of names or a
    line of capitals, a stop is too often a misread comma to cut a caption off from its value.
    """
    for stop in stops(text, start, end):
        if stop.is_sure and (not strict or _PLAIN_ENDING.search(text, max(stop.offset - 4, 0), stop.offset)):
            yield stop


def sentence_starts(text: str, dates: Collection[int] = ()) -> list[int]:
    """Where each sentence begins, in order. A heading, a captioned value and an item of a list each count as one.

    `dates` are the offsets at which dates begin, as `block_starts` takes them.
    """
    first = len(text) - len(text.lstrip())
    starts = {first, *(stop.following for stop in sentence_ends(text)), *block_starts(text, dates)}
    return sorted(starts - {len(text)}) or [0]


def clause_ends(text: str, start: int, end: int) -> list[int]:
    """The offset of each character that ends a clause in `text[start:end]`, in order.

    That is any stop, a semicolon, a tab, and a line break that does not wrap.
    """
    breaks = (mark.start() for mark in _BREAK.finditer(text, start, end))
    ends = [at for at in breaks if text[at] != "\n" or not wraps(text, at)]
    return sorted([*ends, *(stop.offset for stop in stops(text, start, end))])


def sentence_around(text: str, span: Span) -> Span:
    """The sentence that holds `span`, cut at the nearest clause ends and without the mark that ends it."""
    start, end = max(span.start - _REACH, 0), min(span.end + _REACH, len(text))
    start = max((at + 1 for at in clause_ends(text, start, span.start)), default=start)
    end = min(clause_ends(text, span.end, end), default=end)
    words = text[start:end]
    return Span(min(end - len(words.lstrip()), span.start), max(start + len(words.rstrip()), span.end))


def _stop_at(text: str, offset: int) -> Stop | None:
    footnote = _FOOTNOTE.match(text, offset + 1)
    if text[offset] == "." and text[offset + 1 : offset + 2].isdigit() and not footnote:
        return None
    gap = _GAP.match(text, footnote.end() if footnote else offset + 1)
    following, next_word = (gap.end(), gap[1]) if gap else (offset + 1, "")
    if text[offset] == "。":
        return Stop(offset, following, True)
    last = _LAST_WORD.search(text, max(offset - 12, 0), offset) if text[offset] == "." else None
    if gap and gap[0].count("\n") > 1 and not (last and len(last[1]) <= 3):
        return Stop(offset, following, True)
    is_sure = _is_sure_after(last, next_word) if last else _may_open(next_word)
    return None if is_sure is None else Stop(offset, following, is_sure)


def _is_sure_after(last: re.Match[str], next_word: str) -> bool | None:
    """Whether a full stop between these two words surely ends a sentence. None if it surely does not."""
    word = key_of(last[0])
    opens = next_word.istitle() and len(key_of(next_word)) > 1 and key_of(next_word) in _OPENERS
    if word in lexicon.LEADING_ABBREVIATIONS:
        return None
    if word in lexicon.ABBREVIATIONS or word in lexicon.HONORIFICS:
        is_continued = next_word[:1].isdigit() or next_word[:1].islower()
        return None if is_continued and word != "no" else opens and last[0].islower()  # "Pain: no. sleeps well"
    if len(last[1]) == 1 and last[1].isalpha():  # "Acme, N.A. On 3 May" ends one, and "U.S. Bank" does not
        return opens or (None if last[1].isupper() else False)
    if word in _NAME_ENDINGS and not opens and (next_word.isupper() or key_of(next_word) in lexicon.LEGAL_FORMS):
        return False  # "ACME INC. SELLS"
    return _may_open(next_word)


def _may_open(word: str) -> bool:
    """Whether a sentence can begin with `word`. The "Street," of "Elm. Street," only carries on a name."""
    if not word or word[0].islower() or word[0] in ",;:(":
        return False
    return not (word[-1] in ",." and key_of(word) in _NAME_PARTS)
