"""The heads of the columns of printed tables, each as a sentence that a pattern can read."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from citebox.extractor.local.patterns.says.sentences import Sentence
from citebox.extractor.local.segments import PageLayout, Segment
from citebox.model.geometry import Span
from citebox.text.folding import key_of

_FIGURES = re.compile(r"[<>≤≥−–-]?\d[^A-Za-z]*")
_GOES_ON = re.compile(r"[(\[]|\w ?=")
_CAPTION = re.compile(r"(?im)^[\W_]*table\b")
_LINES_TO_FIGURES, _CAPTION_REACH = 5, 400


class Header(NamedTuple):
    heads: list[Sentence]
    caption: str
    """From the table's title to the end of its header."""
    is_whole: bool
    """No head seems to begin on a line that was not read with it."""


def headers_of(layout: PageLayout, locale: str | None, captions: Collection[str]) -> Iterator[Header]:
    """Lines of several cells with figures close below. A cell such as "(n = 45)" goes on from the one over it.

    So do the cells of a first row that has one of `labels`, or "n", in its margin.
    """
    counting = {"n", *map(key_of, captions)}
    lines = [list(cells) for _, cells in groupby(layout.segments, key=lambda cell: cell.line)]
    for at, cells in enumerate(lines):
        below = lines[at + 1 : at + 1 + _LINES_TO_FIGURES]
        if len(cells) > 1 and not _has_figures(layout, cells) and any(_has_figures(layout, line) for line in below):
            is_counted = key_of(layout[below[0][0].span]) in counting and _has_figures(layout, below[0])
            heads = [_head(layout, cell, locale, is_counted) for cell in (below[0][1:] if is_counted else cells)]
            is_whole = not any(map(_is_cut, heads))
            reach = max(cells[0].span.start - _CAPTION_REACH, 0)
            titles = [title.start() for title in _CAPTION.finditer(layout.text, reach, cells[0].span.start)]
            start = titles[-1] if titles else min(head.span.start for head in heads)
            yield Header(heads, layout.text[start : cells[-1].span.end], is_whole)


def _has_figures(layout: PageLayout, cells: Sequence[Segment]) -> bool:
    return sum(bool(_FIGURES.fullmatch(layout[cell.span])) for cell in cells) > 1


def _head(layout: PageLayout, cell: Segment, locale: str | None, is_counted: bool) -> Sentence:
    top = layout.above(cell) if is_counted or _GOES_ON.match(layout[cell.span]) else None
    if top is None or top.span.end > cell.span.start:
        return Sentence(layout, cell.span, locale)
    return Sentence(layout, Span(top.span.start, cell.span.end), locale, Span(top.span.end, cell.span.start))


def _is_cut(head: Sentence) -> bool:
    layout = head.layout
    top = layout.above(layout.segment_at(head.span.start))
    is_in_a_row = top is not None and len(layout.row(top)) > 1 and not _CAPTION.match(layout[layout.row(top)[0].span])
    return is_in_a_row and "=" in head.plain
