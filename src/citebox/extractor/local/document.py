"""One document, prepared once and then asked about each field."""

from collections.abc import Container, Hashable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.caption_marks import CaptionMark, CaptionMarks, PageCaptions
from citebox.extractor.local.crowded_pages import LinesOfOthers, keeps_to_its_caption
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.features import DescribedCandidate, describe
from citebox.extractor.local.identifiers import with_series
from citebox.extractor.local.options import option_candidates
from citebox.extractor.local.scanned_captions import with_pairs
from citebox.extractor.local.segments import PageLayout, Segment
from citebox.extractor.local.typed_candidates import likely_locale, typed_candidates
from citebox.extractor.local.vocabulary import Vocabulary
from citebox.extractor.local.word_candidates import WordCandidates
from citebox.model.document import Document
from citebox.model.form import FieldType
from citebox.model.geometry import Span
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.tick_boxes import BOX


class DocumentCandidates(NamedTuple):
    """What one document offers for one field."""

    described: list[DescribedCandidate]
    captions: list[tuple[PageLayout, CaptionMark]]
    """The field's own captions, wherever they are printed."""


class PreparedDocument:
    """A document's page layouts and caption indexes, which finds and caches candidates for any field."""

    def __init__(self, source: Document, locale: str | None) -> None:
        self.source, self.locale = source, locale
        self.headings: dict[PageLayout, set[Segment]] = {}
        """The headers of the tables that were read. Their words caption columns, and no value of the whole document."""
        self._typed: dict[FieldType, dict[PageLayout, list[Candidate]]] = {}
        self._options: dict[Hashable, list[Candidate]] = {}

    @cached_property
    def layouts(self) -> list[PageLayout]:
        """The layout of each page that has text."""
        pages = self.source.pages
        offsets = accumulate((len(page.text) for page in pages), initial=0)
        layouts = [PageLayout(self.source, page, offset) for page, offset in zip(pages, offsets, strict=False)]
        return [layout for layout in layouts if layout.segments]

    @cached_property
    def indexes(self) -> dict[PageLayout, CaptionIndex]:
        """For each page, the index in which captions are looked up."""
        return {layout: CaptionIndex(layout.text, layout.scanned) for layout in self.layouts}

    def findings(self, queries: Sequence[FieldQuery]) -> list[DocumentCandidates]:
        """For each field, every candidate with its features. The others' captions mark values that are not its own."""
        findings, vocabulary = [DocumentCandidates([], []) for _ in queries], Vocabulary(self.source)
        pages = [self._marks(layout, queries) for layout in self.layouts]
        narrowed = [keeps_to_its_caption(one, (page[at] for page in pages)) for at, one in enumerate(queries)]
        for layout, page in zip(self.layouts, pages, strict=True):
            finder = WordCandidates(layout, vocabulary)  # not kept: its tokens would outweigh all that learning holds
            for query, own, marks, is_narrowed in zip(queries, findings, page, narrowed, strict=True):
                passed: Container[Span] = LinesOfOthers(layout, marks) if is_narrowed else ()
                candidates = [one for one in self._candidates(finder, query, marks, passed) if one.span not in passed]
                in_view = CaptionMarks([mark for mark in marks.all if mark.span not in passed])
                own.described.extend(describe(layout, query, in_view, candidates))
                own.captions.extend((layout, mark) for mark in marks.all if mark.role == "own")
        return findings

    def typed(self, layout: PageLayout, kind: FieldType) -> list[Candidate]:
        """The candidates of one type on a page, in order."""
        if kind not in self._typed:
            likely = self.locale or likely_locale(self.layouts, kind)
            self._typed[kind] = {each: typed_candidates(each, kind, self.locale, likely) for each in self.layouts}
        return self._typed[kind][layout]

    def options(self, layout: PageLayout, query: FieldQuery) -> list[Candidate]:
        """The places on a page where one of the field's options is printed, in order."""
        key = (layout, tuple(query.field.options.items()))
        if key not in self._options:
            self._options[key] = option_candidates(layout, self.indexes[layout], query.field)
        return self._options[key]

    def _marks(self, layout: PageLayout, queries: Sequence[FieldQuery]) -> list[CaptionMarks]:
        """Each field's captions on a page, apart from those that head a table."""
        captions = PageCaptions(layout, self.indexes[layout], queries)
        found = with_pairs(layout, queries, [captions.marks_for(query) for query in queries])
        if not (headings := self.headings.get(layout)):
            return found
        return [
            CaptionMarks([mark for mark in marks.all if layout.segment_at(mark.span.start) not in headings])
            for marks in found
        ]

    def _candidates(
        self, finder: WordCandidates, query: FieldQuery, marks: CaptionMarks, passed: Container[Span]
    ) -> list[Candidate]:
        layout, field = finder.layout, query.field
        if field.options:
            return self.options(layout, query)
        if query.is_free_text:
            return finder.candidates(query, marks, passed)
        found = self.typed(layout, field.type)
        if field.type == "bool":  # a box answers only its own words, which `tick_boxes` sees to
            found = [one for one in found if not BOX.search(layout[one.span])]
        if field.type == "id":
            found = [with_series(layout, marks, one) for one in found]
        return [one for one in found if not field.range or values.within(field.type, one.value, *field.range)]
