"""Where sentences begin, in text whose lines may be wrapped prose, headings, labelled values or a list."""

import itertools
import re
from collections.abc import Iterator

from citebox.text import lexicon
from citebox.text.folding import key_of

LABELLED = re.compile(r"[ \t*•-]*([^\W\d_][^\n:;,\t]{0,36}?)[ \t*]*(?::|\t|\.{3,}| {3,})")
ITEM = re.compile(
    r"[ \t]*(?:[-*•·–][ \t]|\(?[a-z]\)[ \t]|"
    r"(?i:anotaci[oó]n(?: preventiva)?|annotation|letra)(?i: letra)? [\"“«]?[A-Z][\"”»]?[.:)]\s|"
    r"(?:(?i:acto?|record|transaction|event|instrumento?|documento?) "
    r"(?=(?:\S{1,6} )?\d\d?\b(?![-/]))(?:NO\.? |NUM\. )?)?"
    r"(?:[(\[#]|(?:N(?:[oO]|[uú]m|º)|(?<=\w )n(?:o|[uú]m|º))\.? ?)?"
    r"(\d{1,3})(?:\.?[ªº°]|ra|da|ta|ma|va|na|a)?"
    r"(?:[.)\]:]|(?<=[ªº°])| +[-–—|]|\t|(?:(?<=[oO]\. \d)|(?<=[oO]\. \d\d))(?= *\n))(?!\d))"
)
_STOP = re.compile(r"([^\W_]*)[)\"”]?[.!?][\"”)]?(?:[ \t]*[-–—=]+[ \t]*|\s+)(?=[^\s])")
_NARROWEST, _WIDEST = 40, 135
"""Between these widths, lines may have been wrapped."""


def sentence_starts(text: str, dates: set[int]) -> list[int]:
    """`dates` are the offsets at which dates begin."""
    starts = {0, *_after_stops(text), *_at_lines(text, dates)}
    return sorted({_first_print(text, start) for start in starts} - {len(text)}) or [0]


def _first_print(text: str, start: int) -> int:
    while start < len(text) and text[start].isspace():
        start += 1
    return start


def _after_stops(text: str) -> Iterator[int]:
    for stop in _STOP.finditer(text):
        word, following = key_of(stop[1]), text[stop.end() : stop.end() + 20]
        if len(word) > 3 and stop[0].count("\n") > 1:
            yield stop.end()
        if following[0].islower() or following[0] in ",;:(" or word in lexicon.HONORIFICS | lexicon.ABBREVIATIONS:
            continue
        dotted = len(word) == 1 and word.isalpha()
        if dotted or word in lexicon.LEGAL_FORMS | lexicon.GENERATIONS:
            # "Acme, N.A. On 3 May" ends a sentence, and "Ann B. Lee" and "ACME INC. SELLS" do not.
            first = following.split()[0]
            opens = (
                first.istitle() and len(first) > 1 and key_of(first) in lexicon.FUNCTION_WORDS | lexicon.NEVER_PARTIES
            )
            initial = dotted and text[stop.start() - 1 : stop.start()] != "."
            if not (opens or (not initial and not first.isupper() and key_of(first) not in lexicon.LEGAL_FORMS)):
                continue
        yield stop.end()


def _at_lines(text: str, dates: set[int]) -> Iterator[int]:
    lines = [line for line in re.finditer(r"[^\n\f]+", text) if line[0].strip()]
    for at, (above, line) in enumerate(itertools.pairwise(lines)):
        width = max(len(near[0].rstrip()) for near in lines[max(at - 2, 0) : at + 3])
        spaced = text[above.end() : line.start()].replace("\r", "").replace(" ", "") != "\n"
        if _is_new(above[0].rstrip(), line[0], width, spaced, _first_print(text, line.start()) in dates):
            yield line.start()


def _is_new(above: str, line: str, width: int, spaced: bool, dated: bool) -> bool:
    last, first = above.split()[-1], line.split()[0]
    small = key_of(last) in lexicon.FUNCTION_WORDS | lexicon.HONORIFICS and last[-1].isalpha() and last != "A"
    if small or (first[0].islower() and not re.match(r"\s*\w+(?: \w+)?:", line)):
        return False
    if ITEM.match(line) and (spaced or not last.islower() or not last[-1].isalpha() or len(above) < 0.7 * width):
        return True
    if last[-1] in ",&":
        return False
    if LABELLED.match(line) and (spaced or LABELLED.match(above) or not last.islower() or last[-1] in ".;:"):
        return True
    if last[-1] == ":":
        return False
    fills = _NARROWEST <= width <= _WIDEST and len(above) + len(first) + 1 > 0.8 * width
    return spaced or not fills or (dated and not last.islower())
