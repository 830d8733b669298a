"""One document, prepared once and then asked about each field."""

from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.caption_marks import Mark, Marks, find_marks
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.features import Described, describe
from citebox.extractor.local.identifiers import with_series
from citebox.extractor.local.options import option_candidates
from citebox.extractor.local.segments import Segment, Sheet
from citebox.extractor.local.typed_candidates import likely_locale, typed_candidates
from citebox.extractor.local.vocabulary import Vocabulary
from citebox.extractor.local.word_candidates import Wording
from citebox.model.document import Document
from citebox.model.form import FieldType
from citebox.text.phrases.captions import CaptionIndex


class Findings(NamedTuple):
    described: list[Described]
    labels: list[tuple[Sheet, Mark]]
    """The field's own labels, wherever they are printed."""


class Reading:
    def __init__(self, document: Document, locale: str | None) -> None:
        self.locale = locale
        offsets = accumulate((len(page.text) for page in document.pages), initial=0)
        sheets = [Sheet(document, page, offset) for page, offset in zip(document.pages, offsets, strict=False)]
        self.sheets = [sheet for sheet in sheets if sheet.segments]
        self.indexes = {sheet: CaptionIndex(sheet.text, sheet.scanned) for sheet in self.sheets}
        self.headings: dict[Sheet, set[Segment]] = {}
        """The headers of the tables that were read. Their words label columns, and no value of the whole document."""
        self._document = document
        self._typed: dict[FieldType, dict[Sheet, list[Candidate]]] = {}
        self._options: dict[Hashable, list[Candidate]] = {}

    def findings(self, wants: Sequence[Wanted]) -> list[Findings]:
        """For each field, every candidate with its features. The others' labels mark values that are not its own."""
        findings, vocabulary = [Findings([], []) for _ in wants], Vocabulary(self._document)
        for sheet in self.sheets:
            wording = Wording(sheet, vocabulary)  # not kept: its tokens would outweigh all else that learning holds
            for want, own in zip(wants, findings, strict=True):
                marks = find_marks(sheet, self.indexes[sheet], want, [other for other in wants if other is not want])
                if headings := self.headings.get(sheet):
                    marks = Marks([mark for mark in marks.all if sheet.segment_at(mark.span.start) not in headings])
                own.described.extend(describe(sheet, want, marks, self._candidates(wording, want, marks)))
                own.labels.extend((sheet, mark) for mark in marks.all if mark.role == "label")
        return findings

    def typed(self, sheet: Sheet, kind: FieldType) -> list[Candidate]:
        if kind not in self._typed:
            likely = self.locale or likely_locale(self.sheets, kind)
            self._typed[kind] = {each: typed_candidates(each, kind, self.locale, likely) for each in self.sheets}
        return self._typed[kind][sheet]

    def options(self, sheet: Sheet, want: Wanted) -> list[Candidate]:
        key = (sheet, tuple(want.field.options.items()))
        if key not in self._options:
            self._options[key] = option_candidates(sheet, self.indexes[sheet], want.field)
        return self._options[key]

    def _candidates(self, wording: Wording, want: Wanted, marks: Marks) -> list[Candidate]:
        sheet, field = wording.sheet, want.field
        if field.options:
            return self.options(sheet, want)
        if want.worded:
            return wording.candidates(want, marks)
        found = self.typed(sheet, field.type)
        if field.type == "id":
            found = [with_series(sheet, marks, one) for one in found]
        return [one for one in found if not field.range or values.within(field.type, one.value, *field.range)]
