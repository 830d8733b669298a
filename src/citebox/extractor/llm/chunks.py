"""Divides documents into chunks that each fit a request: whole pages where possible, and every word in one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from citebox.extractor.llm.prompts import render
from citebox.extractor.llm.table_layout import blocks_of
from citebox.extractor.llm.tokens import estimate, reach
from citebox.model.document import Document, Page
from citebox.model.geometry import Span

UNREAD_INK = "[unread ink]"
_LABEL_TOKENS = 16
_LEAST_ROOM = 32
_OVERLAP_SHARE, _MOST_OVERLAP = 0.125, 400
_BREAKS = [re.compile(pattern) for pattern in (r"\n[ \t\r]*\n|\f", r"[\n\r]", r"[.!?;]\s|。", r"\s")]
"""Where to cut a page, best first: after a block, a line, a sentence, a word."""


class PageSpan(NamedTuple):
    """A page, or a part of one."""

    document: Document
    page: Page
    span: Span

    @property
    def text(self) -> str:
        return self.page.text[self.span.start : self.span.end]

    @property
    def has_tables(self) -> bool:
        """Whether a prompt sets out tables in it. Those of a text file are typed as tables already."""
        cells = (cell for table in self.page.tables for cell in table.cells)
        return self.document.file.kind != "text" and any(
            one.overlaps(self.span) for cell in cells for one in cell.spans
        )

    @property
    def shown(self) -> str:
        """The text for a prompt, with its tables in rows and columns.

        `UNREAD_INK` stands after each place where something is written that was not read.
        """
        ink = (mark.span for mark in self.page.marks if mark.kind == "unread_ink" and mark.shape != "stroke")
        places = sorted({span.end for span in ink if span})

        def text_of(span: Span) -> str:
            own = (at for at in places if span.start < at <= span.end or at == span.start == self.span.start)
            return f" {UNREAD_INK} ".join(self.page.text[a:b] for a, b in pairwise((span.start, *own, span.end)))

        return (
            render("passage", blocks=blocks_of(self.page, self.span, text_of))
            if self.has_tables
            else text_of(self.span)
        )

    @property
    def whole(self) -> bool:
        """Whether it is all of its page."""
        return self.span == (0, len(self.page.text))

    @property
    def tokens(self) -> int:
        """Its estimated size in a prompt, with the tags around it."""
        return estimate(self.shown) + _LABEL_TOKENS

    def part(self, start: int, end: int) -> "PageSpan":
        """The passage between these offsets of the same page."""
        return self._replace(span=Span(start, end))


class Chunk(NamedTuple):
    """The text of one request."""

    passages: tuple[PageSpan, ...]

    @property
    def tokens(self) -> int:
        return sum(passage.tokens for passage in self.passages)

    @property
    def documents(self) -> dict[str, list[PageSpan]]:
        """The passages of each document, by its id."""
        documents: dict[str, list[PageSpan]] = {}
        for passage in self.passages:
            documents.setdefault(passage.document.id, []).append(passage)
        return documents

    def describe(self) -> str:
        """Its name for a message, such as `pages 3–5 of deed.pdf`."""
        names = [_describe(passages) for passages in self.documents.values()]
        return ", ".join(names) if len(names) <= 3 else f"the {len(names)} documents from {names[0]} to {names[-1]}"


def all_text(documents: Sequence[Document]) -> Chunk:
    """One chunk with every page that has any text."""
    distinct = {document.id: document for document in documents}.values()
    pages = [(document, page) for document in distinct for page in document.pages if page.text.strip()]
    return Chunk(tuple(PageSpan(document, page, Span(0, len(page.text))) for document, page in pages))


def divide(chunk: Chunk, room: int) -> list[Chunk]:
    """Chunks of at most `room` tokens. Within a document, each starts with the last lines of the one before."""
    overlap = min(int(room * _OVERLAP_SHARE), _MOST_OVERLAP)
    chunks: list[list[PageSpan]] = []
    free = 0
    for passages in chunk.documents.values():
        sizes = [passage.tokens for passage in passages]
        if free < sum(sizes) <= room:  # a document that fits one request is read in one
            chunks.append([])
            free = room
        for passage, size in zip(passages, sizes, strict=True):
            if size <= free:
                chunks[-1].append(passage)
                free -= size
                continue
            longest = room - overlap - _LABEL_TOKENS
            if size > longest and free > room / 4:  # it must be cut anyway, so the room that is left is not wasted
                first = next(_pieces(passage, free))
                chunks[-1].append(first)
                passage = passage.part(first.span.end, passage.span.end)
            for piece in _pieces(passage, longest):
                chunks.append(_opening(chunks[-1] if chunks else [], piece, overlap))
            free = room - Chunk(tuple(chunks[-1])).tokens
    return [Chunk(tuple(passages)) for passages in chunks]


def _pieces(passage: PageSpan, tokens: int) -> Iterator[PageSpan]:
    """Cuts a passage into pieces of at most `tokens` tokens, at the best break near each one's end."""
    text, (start, end) = passage.page.text, passage.span
    while start < end:
        room = tokens - _LABEL_TOKENS
        cut = _cut(text, start, end, room)
        # A table takes more room when it is set out than its words do.
        while passage.page.tables and room > _LEAST_ROOM and (size := passage.part(start, cut).tokens) > tokens:
            room = max(min(room, estimate(text[start:cut])) * tokens * 19 // (20 * size), _LEAST_ROOM)
            cut = _cut(text, start, end, room)
        yield passage.part(start, cut)
        start = cut


def _cut(text: str, start: int, end: int, tokens: int) -> int:
    """Where to end a piece of at most `tokens` tokens."""
    cut = reach(text, start, end, tokens)
    ends = _breaks(text, start + (cut - start) * 3 // 4, cut) if cut < end else []
    return ends[-1] if ends else cut


def _opening(before: list[PageSpan], piece: PageSpan, overlap: int) -> list[PageSpan]:
    """The passages that begin a chunk: `piece`, after as much of the text before it as `overlap` allows."""
    if not before or before[-1].document.id != piece.document.id:
        return [piece]
    last = before[-1]
    text, (start, end) = last.page.text, last.span
    overlap = overlap // 2 if last.has_tables else overlap  # the rest is for their bars and headings
    if (excess := estimate(last.text) - overlap) > 0:
        start = reach(text, start, end, excess)
        start = next(iter(_breaks(text, start, (start + end) // 2)), start)
    if last.page.number == piece.page.number:
        return [piece.part(start, piece.span.end)]
    return [last.part(start, end), piece]


def _breaks(text: str, start: int, end: int) -> list[int]:
    """The places of the best kind of break between `start` and `end`."""
    kinds = ([match.end() for match in pattern.finditer(text, start, end)] for pattern in _BREAKS)
    return next(filter(None, kinds), [])


def _describe(passages: list[PageSpan]) -> str:
    first, last, document = passages[0], passages[-1], passages[0].document
    if len(document.pages) == 1:
        if first.whole:
            return document.name
        text = first.page.text
        start, end = text.count("\n", 0, first.span.start), text.count("\n", 0, first.span.end - 1)
        return f"{_numbered('line', start + 1, end + 1)} of {document.name}"
    return f"{_numbered('page', first.page.number, last.page.number)} of {document.name}"


def _numbered(noun: str, first: int, last: int) -> str:
    return f"{noun} {first}" if first == last else f"{noun}s {first}–{last}"
