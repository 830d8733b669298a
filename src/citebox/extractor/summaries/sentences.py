"""A draft's sentences become cells. Each stands only on quotes that are found, and that hold what it states."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from citebox.extractor import citing
from citebox.extractor.cells import summary
from citebox.extractor.confidence import FAINT
from citebox.extractor.locating import Locator
from citebox.extractor.reading import Reading, cite
from citebox.extractor.summaries import figures, names
from citebox.extractor.summaries.denying import contradiction
from citebox.extractor.tokens import tokens
from citebox.extractor.verifying import Citation, verify
from citebox.model.base import Value
from citebox.model.case import Cell, Items, Reason, Table, cells_in
from citebox.model.claim import Answer, Claim
from citebox.model.form import Form
from citebox.model.geometry import Span
from citebox.model.summary import Borrowing

Stated = figures.Figure | names.Name

_WORDED = ("text", "name", "id", "summary")
_FAINT = Reason(code="faint_print", text="The print is hard to read where the quote gives a number, date or name.")


class Source:
    """Words that may hold what a sentence states: a quote among its surroundings, or a needed value."""

    def __init__(self, text: str, locale: str | None, reading: Reading | None = None) -> None:
        self.text, self.locale, self.reading = text, locale, reading

    @cached_property
    def held(self) -> list[figures.Figure]:
        return [one for one in figures.held(self.text, self.locale) if self._touches(one.span)]

    @cached_property
    def words(self) -> set[str]:
        return {word.key for word in tokens(self.text) if self._touches(Span(word.start, word.end))}

    def holding(self, stated: Stated) -> Iterator[Reason | None]:
        """For each place that holds it, the doubt about that place."""
        if isinstance(stated, names.Name):
            found = names.places(stated, self.text) if stated.words[-1] in self.words else ()
            yield from (self._faint(span) for span in found if self._touches(span))
            return
        for one in filter(stated.is_held_by, self.held):
            if one.is_open and not stated.is_open:
                text = f"The quote's {cite(self.text[slice(*one.span)])} can be read in more than one way."
                yield Reason(code="ambiguous_value", text=text)
            else:
                yield self._faint(one.span)

    def _touches(self, span: Span) -> bool:
        """A figure is read whole, also where the quote stops within it: "$1.2" of "$1.2 million" is not 1.2."""
        if self.reading is None:
            return True
        passage = self.reading.passage
        return passage.quote.overlaps(span) and not any(gap.covers(span) for gap in passage.skipped)

    def _faint(self, span: Span) -> Reason | None:
        return _FAINT if self.reading and citing.legibility(self.reading._replace(at=span)) < FAINT else None


class Grounds(NamedTuple):
    """What one summary's sentences may rest on besides their quotes."""

    needed: Mapping[tuple[str, Value], Source]
    """By the field or input, and its value."""
    asked: Source
    """The form's own wording, whose terms a sentence may repeat: "PHQ-8"."""
    locale: str | None


class Checked(NamedTuple):
    missing: Reason | None
    doubts: tuple[Reason, ...]
    borrowed: tuple[tuple[str, Value], ...]


class Draft(NamedTuple):
    result: Items
    borrowed: tuple[Borrowing, ...] = ()


def grounds_for(
    name: str, form: Form, inputs: Mapping[str, Value], settled: Mapping[str, Cell | Items | Table]
) -> Grounds:
    field, needed = form.fields[name], {}
    wording = [form.heading, field.heading(name), field.ask or ""]
    for need in field.needs:
        if need in inputs:
            needed[need, inputs[need]] = _of_value(inputs[need], form.inputs[need].type, form.locale)
        elif spec := form.fields.get(need):
            wording.append(spec.heading(need))
            for path, cell in cells_in(need, settled[need]):
                if cell.stated is not None:
                    type = spec.columns.get(path.rpartition(".")[2], spec).shown_type
                    needed[need, cell.stated] = _of_value(cell.stated, type, form.locale)
    return Grounds(needed, Source("; ".join(wording), form.locale), form.locale)


def _of_value(value: Value, type: str, locale: str | None) -> Source:
    """The result format writes its figures as English does, whatever the form's locale."""
    return Source(str(value).replace("_", " "), locale if type in _WORDED else "en-US")


def verified(name: str, form: Form, answer: Answer, grounds: Grounds, locator: Locator) -> Draft:
    """Claims with one value are one sentence, each with one of its quotes. They keep the order of the draft."""
    by_sentence: dict[str, list[Claim]] = {}
    for claim in answer.claims:
        by_sentence.setdefault(" ".join(str(claim.value).split()), []).append(claim)
    cells, borrowed = [], []
    for sentence, claims in by_sentence.items():
        cell, values = _sentence(name, form, sentence, claims, grounds, locator)
        cells.append(cell)
        borrowed += [Borrowing(sentence=sentence, field=field, value=value) for field, value in values]
    status, review = summary(cells, answer.gaps)
    return Draft(Items(status=status, needs_review=review, reasons=answer.gaps, items=tuple(cells)), tuple(borrowed))


def _sentence(
    name: str, form: Form, sentence: str, claims: Sequence[Claim], grounds: Grounds, locator: Locator
) -> tuple[Cell, Sequence[tuple[str, Value]]]:
    findings = [verify(claim, name, form.fields[name], locator, form.locale) for claim in claims]
    # One invented quote fails the sentence, since nothing shows which part of it the others cover.
    failed = [finding for finding in findings if not finding.stands]
    cited = _distinct(one for finding in findings for one in _places(finding.citations))
    evidence = tuple(place for one in cited for place in one.evidence)
    checked = check(sentence, [Source(one.reading.passage.text, form.locale, one.reading) for one in cited], grounds)
    failures = [reason for finding in failed for reason in finding.failures] or [*filter(None, [checked.missing])]
    if failures:
        return Cell(
            status="unsupported",
            proposed=sentence,
            proposed_quote=(failed or findings)[0].claim.quote,
            needs_review=True,
            reasons=tuple(dict.fromkeys(failures)),
            evidence=tuple(place.model_copy(update={"support": "context", "confidence": 0.0}) for place in evidence),
        ), ()
    denied = filter(None, [contradiction(sentence, [one.reading.passage for one in cited])])
    doubts = tuple(dict.fromkeys((*denied, *checked.doubts, *(doubt for one in cited for doubt in one.doubts))))
    confidence = min(one.confidence for one in cited)
    cell = Cell(value=sentence, status="found", confidence=confidence, reasons=doubts, evidence=evidence)
    return cell.model_copy(update={"needs_review": bool(doubts)}), checked.borrowed


def _places(citations: Sequence[Citation]) -> Sequence[Citation]:
    """A statement that is repeated is cited once. Places that cannot be told apart are all shown."""
    return citations if any(one.doubts for one in citations[:1]) else citations[:1]


def _distinct(citations: Iterable[Citation]) -> list[Citation]:
    return list({(one.reading.place.flow.order, one.reading.place.span): one for one in citations}.values())


def check(sentence: str, quotes: Sequence[Source], grounds: Grounds) -> Checked:
    """Whether each number, date and name of the sentence is in a quote, or else in a needed value."""
    numeric = figures.stated(sentence, grounds.locale)
    known = {word for source in (*quotes, grounds.asked) for word in source.words}
    missing: list[str] = []
    doubts: list[Reason] = []
    borrowed: list[tuple[str, Value]] = []
    stated: list[Stated] = [*numeric, *names.stated(sentence, [one.span for one in numeric], known)]
    for one in stated:
        words = sentence[slice(*one.span)]
        is_term = isinstance(one, names.Name) or one.is_code
        if found := [doubt for source in quotes for doubt in source.holding(one)]:
            doubts += filter(None, found[:1] if all(found) else ())
        elif is_term and _holds(grounds.asked, one):
            continue
        elif lenders := [key for key, source in grounds.needed.items() if _holds(source, one)]:
            borrowed += lenders
        else:
            missing.append(cite(words))
    lacks = "neither its quotes nor the fields that it needs hold" if grounds.needed else "its quotes do not hold"
    text = f"The sentence states {', '.join(dict.fromkeys(missing))}, which {lacks}."
    reason = Reason(code="value_not_in_quote", text=text) if missing else None
    return Checked(reason, tuple(dict.fromkeys(doubts)), tuple(dict.fromkeys(borrowed)))


def _holds(source: Source, stated: Stated) -> bool:
    return any(True for _ in source.holding(stated))
