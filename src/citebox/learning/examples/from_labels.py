"""Makes examples of a labelled case. A label has no quote, so its passage is found here, without any model."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from citebox import values
from citebox.extractor.llm.second_pass import PASSAGE_REACH
from citebox.learning.examples.builder import LONGEST_ROW, AnsweredPlace, example_fields, example_set, fits
from citebox.model.base import Value
from citebox.model.claim import Claim
from citebox.model.document import Document
from citebox.model.example import ExampleSet
from citebox.model.form import Field, Form
from citebox.model.geometry import Span
from citebox.model.label import Label, LabelRow
from citebox.text.phrases.search import find_phrases
from citebox.text.phrases.syntax import literal
from citebox.text.sentences import sentence_around
from citebox.verify import options
from citebox.verify.excerpts import around
from citebox.verify.flow import Flow
from citebox.verify.quotes.locator import Locator
from citebox.verify.verifier import verify

_MOST_SPELLINGS, _MOST_PLACES, _MOST_ITEMS = 4, 200, 24
_DISTINCTIVE = 4
"""A value of fewer characters may occur anywhere by chance."""


def labelled_set(form: Form, documents: Sequence[Document], label: Label) -> ExampleSet:
    """Returns an example for each labelled value or row whose place in the documents can be found."""
    locator = Locator(documents)
    answers: dict[str, list[AnsweredPlace]] = {}
    for name, field in example_fields(form).items():
        if field.columns:
            rows = label.rows.get(name, ())[:_MOST_ITEMS]
            answers[name] = [one for row in rows for one in _row(field, row, locator, form.locale)]
        elif (given := label.values.get(name, ())) and (field.many or len(given) == 1):
            find = _judged if options.choices(field) else _stated
            fitting = (value for value in given[:_MOST_ITEMS] if fits(field, value))
            answers[name] = [one for value in fitting for one in islice(find(form, name, value, locator), 1)]
    return example_set("label", documents, answers)


def _stated(form: Form, name: str, value: Value, locator: Locator) -> Iterator[AnsweredPlace]:
    """Yields the places where the verifier would cite a value, first those that the field's captions lead to."""
    field = form.fields[name]
    printed = (flow.text[span.start : span.end] for flow, span in _places(field, value, locator, form.locale))
    spellings = islice(dict.fromkeys(printed), _MOST_SPELLINGS)
    verdicts = (verify(Claim(value=value, quote=quote), name, field, locator, form.locale) for quote in spellings)
    barred = {"negated", *(["ambiguous_place"] if len(str(value)) < _DISTINCTIVE else [])}
    assessments = [
        citation.assessment
        for verdict in verdicts
        for citation in (verdict.citations if verdict.is_verified else ())
        if barred.isdisjoint(doubt.code for doubt in citation.doubts)
    ]
    topic = _topic(form, name)
    for assessment in sorted(
        assessments, key=lambda one: -_hits(topic, one.place.flow, one.value_span, PASSAGE_REACH // 4)
    ):
        # A label may respell a name, but a model is to give it as printed.
        as_printed = (
            assessment.passage.words(assessment.at) if assessment.at and field.type in ("text", "name") else value
        )
        yield AnsweredPlace(assessment.place.flow, assessment.value_span, (as_printed,))


def _judged(form: Form, name: str, value: Value, locator: Locator) -> Iterator[AnsweredPlace]:
    """Yields the sentences that support an option, which need not be printed: first those most on its topic."""
    field, topic = form.fields[name], _topic(form, name)
    option = options.option_for(field, value, None) or ""
    stating = [*options.choices(field)[option], *([literal(option)] if len(option) >= _DISTINCTIVE else [])]
    sought = [*stating, *topic, *(options.choices(field).get("yes", ()) if option == "no" else ())]
    ranked = []
    for flow in locator.flows.values():
        hits = find_phrases(sought, flow.text)[:_MOST_PLACES]
        for span in dict.fromkeys(sentence_around(flow.text, hit.span) for hit in hits):
            near = around(flow, span, PASSAGE_REACH)
            found = {hit.phrase for hit in hits if near.covers(hit.span)}
            ranked.append((bool(found.intersection(stating)) + len(found), flow, span))
    for _, flow, span in sorted(ranked, key=lambda one: -one[0])[:_MOST_ITEMS]:
        for page, own in flow.on_pages(span)[:1]:
            quote = page.text[own.start : own.end]
            claim = Claim(value=value, quote=quote, document=flow.document.id, page=page.number, span=own)
            if verify(claim, name, field, locator, form.locale).is_verified:
                yield AnsweredPlace(flow, span, (value,))


def _topic(form: Form, name: str) -> list[str]:
    """Returns the form's own phrases for a field, and for the fields on which it builds."""
    field = form.fields[name]
    related = [field, *(form.fields[other] for other in field.needs if other in form.fields)]
    words = [literal(field.heading(name))]
    for one in related:
        words += [*one.captions, *one.captions_after, *one.near, *(one.mentions.hints if one.mentions else ())]
    return words


def _hits(phrases: Sequence[str], flow: Flow, span: Span, reach: int) -> int:
    """Counts the phrases that occur within `reach` of `span`."""
    near = around(flow, span, reach)
    return len({hit.phrase for hit in find_phrases(phrases, flow.text[near.start : near.end])})


def _places(field: Field, value: Value, locator: Locator, locale: str | None) -> list[tuple[Flow, Span]]:
    places = (
        (flow, mention.span)
        for flow in locator.flows.values()
        for mention in values.places(field.type, value, flow.parted, locale)
    )
    return list(islice(places, _MOST_PLACES))


def _row(table: Field, row: LabelRow, locator: Locator, locale: str | None) -> Iterator[AnsweredPlace]:
    """Yields the place where all of a row's printed values are closest together, if there is one."""
    given = {column: value for column, value in row.items() if column in table.columns and value is not None}
    if not all(fits(table.columns[column], value) for column, value in given.items()):
        return
    places = {
        column: _places(table.columns[column], value, locator, locale)
        for column, value in given.items()
        if not options.choices(table.columns[column])
    }
    if places and all(places.values()):
        hulls = (_hull(flow, span, places) for flow, span in min(places.values(), key=len))
        flow, span = min(hulls, key=lambda one: one[1].end - one[1].start)
        if span.end - span.start <= LONGEST_ROW:
            yield AnsweredPlace(flow, span, row=given)


def _hull(flow: Flow, anchor: Span, places: Mapping[str, list[tuple[Flow, Span]]]) -> tuple[Flow, Span]:
    """Returns the span around `anchor` and each column's nearest place. It is too long if the document lacks one."""
    far = Span(0, len(flow.text) + LONGEST_ROW + 1)
    nearest = [
        min(
            (span for other, span in own if other is flow), key=lambda span: abs(span.start - anchor.start), default=far
        )
        for own in places.values()
    ]
    return flow, Span(min(span.start for span in nearest), max(span.end for span in nearest))
