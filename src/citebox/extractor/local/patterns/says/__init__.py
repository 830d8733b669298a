"""Reads a field from the sentences in which its form says that it is stated.

`docs/form-reference.md#sentence-patterns` describes how.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.patterns.reader import PatternReader
from citebox.extractor.local.patterns.says.heads import Header, headers_of
from citebox.extractor.local.patterns.says.patterns import Patterns
from citebox.extractor.local.patterns.says.sentences import Sentence, Zone, comparable, headings_of, sentences_of
from citebox.extractor.local.segments import trim
from citebox.extractor.local.tables import answer_table
from citebox.model.base import Value
from citebox.model.cell import Reason
from citebox.model.claim import Answer, Claim
from citebox.model.form import Field, Form
from citebox.model.geometry import Span
from citebox.text.phrases.wordings import plain_wordings

_SURE, _UNSURE = 0.92, 0.6
_ALTERNATIVES = 3
_TIERS = {"within": ("anywhere", "sure", "unsure"), "unheaded": ("anywhere", "sure"), "outside": ("anywhere",)}
_BROKEN = re.compile(r"(\w+)-\s*\n\s*([a-z]+)")
_NOT_SAID = Reason(code="needs_model", text="It was not found stated, so it needs a person or a language model.")


class Said(NamedTuple):
    sentence: Sentence
    quote: Span | None
    """None in a table, where each value is quoted with its own cell."""
    slots: dict[str, tuple[Value, Span]]
    """By column, with places in the page's text. A field's own slot has no name."""
    sure: bool
    confidence: float
    rank: int
    """Its pattern's place in the form."""


def _fields(form: Form) -> dict[str, Field]:
    return {name: field for name, field in form.fields.items() if field.says and field.type != "summary"}


def _answers(form: Form, fields: Mapping[str, Field], documents: Sequence[PreparedDocument]) -> dict[str, Answer]:
    sentences = [[sentences_of(layout, one.locale) for layout in one.layouts] for one in documents]
    answers = {}
    for name, field in fields.items():
        reader = _Reader(field)
        found = reader.read(sentences)
        if field.says and field.says.heads and not any(said.sure for said in found):
            captions = plain_wordings(caption for column in field.columns.values() for caption in column.captions)
            headers = (
                h for one in documents for layout in one.layouts for h in headers_of(layout, one.locale, captions)
            )
            found = reader.read_heads(headers, sentences) or found
        answers[name] = _answer(field, found) if found else _tabled(field, documents)
    return answers


def _tabled(field: Field, documents: Sequence[PreparedDocument]) -> Answer:
    """Rows under the columns' captions. A paper has many tables, so a person looks at the one that was taken."""
    is_captioned = field.columns and all(column.captions for column in field.columns.values())
    rows = answer_table(field, documents).rows if is_captioned else ()
    doubted = [{name: one.model_copy(update={"confidence": _UNSURE}) for name, one in row.items()} for row in rows]
    return Answer(rows=tuple(doubted)) if doubted else Answer(gaps=(_NOT_SAID,))


def _answer(field: Field, found: list[Said]) -> Answer:
    """Every sure statement of a typed value is claimed, so that sources which disagree make a conflict."""
    chosen = [said for said in found if said.sure] or found
    if field.columns:
        return Answer(rows=tuple({name: _claim(said, name) for name in said.slots} for said in _rows(field, chosen)))
    if field.type in ("text", "name") and not field.many:  # two descriptions of one thing do not disagree
        chosen = [min(chosen, key=lambda said: (-said.confidence, said.rank))]
    rest = [said for said in found if said not in chosen][:_ALTERNATIVES]
    return Answer(
        claims=tuple(_claim(said, "") for said in chosen), alternatives=tuple(_claim(said, "") for said in rest)
    )


def _rows(table: Field, found: list[Said]) -> list[Said]:
    """The sentence that lists the most rows gives them. Others only repeat those, perhaps under other names."""

    def key(said: Said) -> tuple[object, ...]:
        held = (name for name in table.key or table.columns if name in said.slots)
        return tuple(values.key(table.columns[name].type, said.slots[name][0]) for name in held)

    listed: dict[Sentence, set[tuple[object, ...]]] = {}
    for said in found:
        listed.setdefault(said.sentence, set()).add(key(said))
    most = max(listed.values(), key=len)
    return [said for said in found if key(said) in most] if len(most) > 1 else found


def _claim(said: Said, name: str) -> Claim:
    layout, (value, span) = said.sentence.layout, said.slots[name]
    quote = said.quote or layout.segment_at(span.start).span
    if words := layout.page.words_in(quote):
        quote = Span(min(words[0].start, span.start), max(words[-1].end, span.end))
    return Claim(
        value=value,
        quote=layout[quote],
        document=layout.document.id,
        page=layout.page.number,
        span=quote,
        confidence=said.confidence,
    )


class _Reader:
    def __init__(self, field: Field) -> None:
        assert field.says
        says, patterns = field.says, Patterns(field)
        self._field = field
        types = [field.columns.get(slot, field).type for slot in sorted(says.slots)]
        self._types = tuple(dict.fromkeys(kind for kind in types if kind not in ("text", "name")))
        self._tiers = [
            (tier, pattern)
            for tier, wordings in (("anywhere", says.anywhere), ("sure", says.sure), ("unsure", says.unsure))
            for pattern in patterns.each(wordings)
        ]
        self._heads = patterns.each(says.heads)
        self._never = patterns.each(says.never)
        self._needs = patterns.any(says.needs) if says.needs else re.compile("")
        self._unless, self._doubts = patterns.any(says.unless), patterns.any(says.doubts)
        self._within, self._outside = patterns.any(says.within), patterns.any(says.outside)

    def read(self, sentences: Sequence[Sequence[list[Sentence]]]) -> list[Said]:
        return [
            said for pages in sentences for sentence, zone in self._zoned(pages) for said in self._said(sentence, zone)
        ]

    def read_heads(self, headers: Iterable[Header], sentences: Sequence[Sequence[list[Sentence]]]) -> list[Said]:
        """The first header that gives several rows, all different; one that is in no doubt if there is any."""
        doubted: list[Said] = []
        told = [sentence.plain for pages in sentences for sentence, _ in self._zoned(pages)]
        for header in headers:
            rows = [(head, slots) for head in header.heads if (slots := self._in_head(head))]
            keys = {tuple(slots[name][0] for name in self._field.key or slots if name in slots) for _, slots in rows}
            if len(keys) == len(rows) > 1 and self._is_vouched_for([head for head, _ in rows], keys, told):
                around = comparable(header.caption).text
                sure = header.is_whole and not self._unless.search(around) and not self._doubts.search(around)
                found = [Said(head, None, slots, sure, _SURE if sure else _UNSURE, 0) for head, slots in rows]
                if sure:
                    return found
                doubted = doubted or found
        return doubted

    def _is_vouched_for(self, heads: Sequence[Sentence], keys: set[tuple[Value, ...]], told: Sequence[str]) -> bool:
        """Columns may part the whole in many ways. One must fit the first pattern, or a sentence must name them all."""
        names = [rf"(?<!\w){re.escape(comparable(str(key[0])).text)}(?!\w)" for key in keys if key]
        are_words = all(re.search(r"[^\W\d_]", str(key[0])) for key in keys if key)
        return any(self._heads[0].search(head.marked(self._types)[0].text) for head in heads) or any(
            are_words and all(re.search(name, sentence) for name in names) for sentence in told
        )

    def _in_head(self, head: Sentence) -> dict[str, tuple[Value, Span]]:
        text = head.marked(self._types)[0].text
        match = next(filter(None, (pattern.search(text) for pattern in self._heads)), None)
        return self._slots(head, match) if match and not any(one.search(text) for one in self._never) else {}

    def _zoned(self, pages: Sequence[list[Sentence]]) -> Iterator[tuple[Sentence, Zone]]:
        headings = [list(headings_of(page[0].layout, self._within, self._outside)) for page in pages]
        zone: Zone = "unheaded" if any(kind == "within" for page in headings for _, kind in page) else "within"
        for page, ahead in zip(pages, headings, strict=True):
            for sentence in page:
                while ahead and ahead[0][0] < sentence.span.end - 1:
                    zone = ahead.pop(0)[1]
                if self._needs.search(sentence.plain):
                    yield sentence, zone

    def _said(self, sentence: Sentence, zone: Zone) -> Iterator[Said]:
        tiers = [(rank, *one) for rank, one in enumerate(self._tiers) if one[0] in _TIERS[zone]]
        text = sentence.marked(self._types)[0].text if tiers else ""
        matches = [(rank, tier, match) for rank, tier, pattern in tiers for match in _overlapping(pattern, text)]
        if not matches or self._unless.search(text):
            return
        taken = {start for pattern in self._never for match in _overlapping(pattern, text) for start in _starts(match)}
        for rank, tier, match in matches:
            if taken.isdisjoint(_starts(match)) and (slots := self._slots(sentence, match)):
                taken |= {at for name in match.groupdict() for at in range(*match.span(name))}
                sure = tier != "unsure" and not self._doubts.search(text)
                # Before any heading there may be a summary, or an introduction that tells of other things.
                confidence = _SURE if sure and (zone != "unheaded" or tier == "anywhere") else _UNSURE
                yield Said(sentence, self._on_page(sentence, *match.span()), slots, sure, confidence, rank)

    def _slots(self, sentence: Sentence, match: re.Match[str]) -> dict[str, tuple[Value, Span]]:
        slots: dict[str, tuple[Value, Span]] = {}
        for group in match.groupdict():
            name = group.removeprefix("slot_")
            field, span = self._field.columns.get(name, self._field), self._on_page(sentence, *match.span(group))
            if field.type in ("text", "name"):
                span = trim(sentence.layout.text, span, ".,;:")
                value: Value | None = _unbroken(sentence.layout[span], sentence.layout.text)
            else:
                start = span.start - sentence.span.start
                value = next((one.value for one in sentence.marked(self._types)[1] if one.span.start == start), None)
            if value in (None, "") or (field.range and not values.within(field.type, value, *field.range)):
                return {}
            slots[name] = value, span
        return slots

    def _on_page(self, sentence: Sentence, start: int, end: int) -> Span:
        span = trim(sentence.text, sentence.marked(self._types)[0].original(start, end))
        return Span(sentence.span.start + span.start, sentence.span.start + span.end)


def _overlapping(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """The word that ends one item of a list may begin the next."""
    at = 0
    while at < len(text) and (match := pattern.search(text, at)):
        yield match
        at = max(match.start() + 1, *(match.end(name) for name in match.groupdict()))


def _unbroken(text: str, page: str) -> str:
    """On one line. A hyphen at a line's end stays if a long piece beside it is a word elsewhere on the page."""

    def mended(broken: re.Match[str]) -> str:
        is_compound = len(broken[2]) > 3 and any(
            re.search(rf"(?i)\w {piece}[ ,.]", page) for piece in broken.groups() if len(piece) > 5
        )
        return f"{broken[1]}{'-' * bool(is_compound)}{broken[2]}"

    return " ".join(_BROKEN.sub(mended, text).split())


def _starts(match: re.Match[str]) -> set[int]:
    return {match.start(name) for name in match.groupdict()}


READER = PatternReader(_fields, _answers)
