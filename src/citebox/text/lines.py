"""Tells a line break that ends something from one that only wraps a sentence."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from citebox.text import lexicon
from citebox.text.folding import key_of

BULLET = re.compile(r"[ \t]*(?:[-*•·]|\d{1,2}[.)])\s")
CAPTIONED = re.compile(r"[ \t*•-]*([^\W\d_][^\n:;,\t]{0,36}?)[ \t*]*(?::|\t|\.{3,}| {3,})")
"""A line that opens with a caption, which is its group."""
ITEM = lexicon.regex(
    r"[ \t]*(?:[-*•·–][ \t]|\(?[a-z]\)[ \t]|"
    r"(?i:@lettered_item_nouns)(?i: letra)? [\"“«]?[A-Z][\"”»]?[.:)]\s|"
    r"(?:(?i:@numbered_item_nouns) "
    r"(?=(?:\S{1,6} )?\d\d?\b(?![-/]))(?:NO\.? |NUM\. )?)?"
    r"(?:[(\[#]|(?:N(?:[oO]|[uú]m|º)|(?<=\w )n(?:o|[uú]m|º))\.? ?)?"
    r"(\d{1,3})(?:\.?[ªº°]|ra|da|ta|ma|va|na|a)?"
    r"(?:[.)\]:]|(?<=[ªº°])| +[-–—|]|\t|(?:(?<=[oO]\. \d)|(?<=[oO]\. \d\d))(?= *\n))(?!\d))"
)
"""What opens an item of a list: a bullet, a letter, or a number, which is its group."""
_CARRIES_ON = re.compile(
    r"(?:[,:-]|\b(?:of|to|for|or|and|any|the|a|with|been|be|have|de|del|el|la|o|y|ni))[ \r]*$",
    re.I,
)
_OWN_START = re.compile(r"[\w /&]{1,25}:|[#\[]|[A-Z][\w ]{1,30} [-–—] |[A-Z][A-Z &/]{4,}\r?(?:\n|$)")
_NEW_SENTENCE = lexicon.regex(
    r"[ ]*(?:He|She|They|The|Her|His|We|Has|Will|[A-Z][a-z]+(?:ed|ing)|(?=[A-Z][a-z])(?i:@subject_nouns))\b"
)
_NARROWEST, _WIDEST = 40, 135
"""Between these widths, lines may have been wrapped."""


def wraps(text: str, newline: int) -> bool:
    """Whether a clause runs on past the line break at `newline`, by the words to either side of it."""
    line, following = text[text.rfind("\n", 0, newline) + 1 : newline], text[newline + 1 : newline + 40]
    if not line.strip() or not following.split("\n")[0].strip() or BULLET.match(following):
        return False
    if _OWN_START.match(following):
        return False
    if following.lstrip()[0].islower() or _CARRIES_ON.search(line):
        return True
    return len(line) > 60 and not _NEW_SENTENCE.match(following)


def block_starts(text: str, dates: Collection[int] = ()) -> Iterator[int]:
    """Where each line begins that opens a paragraph, a heading, a captioned value or an item of a list.

    A line that fills the width of those around it is taken to wrap. `dates` are the offsets at which dates begin,
    since each line of a list of events opens with one.
    """
    lines = [line for line in re.finditer(r"[^\n\f]+", text) if line[0].strip()]
    for at, (above, line) in enumerate(pairwise(lines)):
        width = max(len(near[0].rstrip()) for near in lines[max(at - 2, 0) : at + 3])
        spaced = text[above.end() : line.start()].replace("\r", "").replace(" ", "") != "\n"
        start = line.end() - len(line[0].lstrip())
        if _opens_block(above[0].rstrip(), line[0], width, spaced, start in dates):
            yield start


def _opens_block(above: str, line: str, width: int, spaced: bool, dated: bool) -> bool:
    last, first = above.split()[-1], line.split()[0]
    small = key_of(last) in lexicon.FUNCTION_WORDS | lexicon.HONORIFICS and last[-1].isalpha() and last != "A"
    if small or (first[0].islower() and not re.match(r"\s*\w+(?: \w+)?:", line)):
        return False
    if ITEM.match(line) and (spaced or not last.islower() or not last[-1].isalpha() or len(above) < 0.7 * width):
        return True
    if last[-1] in ",&" or (first[0] == "(" and last[-1].isalpha() and not spaced):
        return False
    if CAPTIONED.match(line) and (spaced or CAPTIONED.match(above) or not last.islower() or last[-1] in ".;:"):
        return True
    if last[-1] == ":":
        return False
    fills = _NARROWEST <= width <= _WIDEST and len(above) + len(first) + 1 > 0.8 * width
    return spaced or not fills or (dated and not last.islower())
