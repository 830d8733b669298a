"""Turning a selection, typed text or both into a value with evidence, through the verifier that engines meet."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, islice
from typing import NamedTuple

from citebox import values
from citebox.db.records import OpenCase
from citebox.errors import NotFoundError
from citebox.model.base import Frozen, Value
from citebox.model.cell import Cell, Evidence
from citebox.model.claim import Claim
from citebox.model.decision import StoredDocument
from citebox.model.document import Document, File, Page
from citebox.model.form import Field
from citebox.model.geometry import Span, hull
from citebox.review.comparison import key, same
from citebox.review.service.selections import SelectedRegion, Selection, region
from citebox.text.delimiters import tab_separated
from citebox.text.phrases.syntax import literal
from citebox.values.identifiers import widest
from citebox.values.types import TYPES
from citebox.verify import options
from citebox.verify.option_mentions import phrase_places
from citebox.verify.quotes.locator import Locator
from citebox.verify.reasons import in_quotes
from citebox.verify.verifier import Verdict, conclude, verify

_CONTEXT = 240
_PAGES_VERIFIED = 8
_NO_DIGIT = re.compile(r"\D+")


class Preview(Frozen):
    """What a correction would store. It can be saved exactly when `problem` is None."""

    value: Value | None = None
    shown: str = ""
    evidence: tuple[Evidence, ...] = ()
    problem: str | None = None
    can_overrule: bool = False
    """The value is fit for the field, and `evidence` is where the person would be said to have read it."""
    choices: tuple[Value, ...] = ()
    """Where the selection gives several values. Send one back as typed, with the same selection."""
    elsewhere: tuple[Evidence, ...] = ()
    """Where the documents state a typed value that is not at the cell's place. Select that to move the cell there."""
    notes: tuple[str, ...] = ()
    """The verifier's doubts, which do not stand in the way."""


class ValueTarget(NamedTuple):
    """The cell that a person is giving a value for, with the documents in which it is verified."""

    case: OpenCase
    documents: Sequence[StoredDocument]
    name: str
    field: Field
    locale: str | None
    cell: Cell | None
    near: Sequence[Evidence]
    """Where the rest of its row stands."""


def preview_value(target: ValueTarget, selection: Selection | None, typed: Value | None, overrule: bool) -> Preview:
    """What a correction would store, given where the person pointed and what they typed.

    With `overrule`, a value that is not verified is taken as read by the person at that place.
    """
    pointed = selection and pointed_at(target, selection)
    if typed is None or (isinstance(typed, str) and not typed.strip()):
        return _pointed(target, pointed) if pointed else Preview(problem="Point at the value, or type it.")
    admitted = conclude(Claim(value=typed, quote=""), target.field, [], target.locale)
    if refusal := next((one for one in admitted.failures if one.code == "value_not_allowed"), None):
        return Preview(problem=refusal.text)
    value = admitted.value
    if not pointed and target.cell and target.cell.awaits_reading and (ink := _own_place(target)):
        return Preview(value=value, shown=_shown(target, value), evidence=ink.evidence("read"))
    found = _verified_at(target, pointed, value) if pointed else _typed_alone(target, value)
    place = pointed or _own_place(target)
    if found.problem is None or place is None:
        return found
    read_there = found.model_copy(update={"evidence": place.evidence("read"), "can_overrule": True})
    return read_there.model_copy(update={"problem": None}) if overrule else read_there


def pointed_at(target: ValueTarget, selection: Selection) -> SelectedRegion:
    """The region of the case's documents that a selection names."""
    document = next((one for one in target.documents if one.id == selection.document), None)
    if document is None:
        raise NotFoundError("That document is not among the case's. Point at one that is.")
    return region(document, target.case.pages(document, selection.page), selection)


def _own_place(target: ValueTarget) -> SelectedRegion | None:
    """The region where the cell's value was read, so that a misreading is put right by typing alone."""
    place = target.cell.evidence[0] if target.cell and target.cell.evidence else None
    if place is None or all(one.id != place.document for one in target.documents):
        return None
    drawn = place.boxes if place.support == "read" else () if place.value_span else place.value_boxes
    span, box = (None, hull(drawn)) if drawn else (place.span, None)
    if span and place.value_span and not options.choices(target.field):
        span = place.value_span
    return pointed_at(target, Selection(document=place.document, page=place.page, span=span, box=box))


def _pointed(target: ValueTarget, pointed: SelectedRegion) -> Preview:
    """The preview for a selection alone, which must give exactly one value."""
    if not pointed.runs:
        return Preview(problem="No words were read in this box. Type what you read there.")
    field = target.field
    if allowed := options.choices(field):
        tried = (_verified_at(target, pointed, options.value_of(field, option)) for option in allowed)
        given = [one.value for one in tried if not one.problem and one.evidence[0].support == "stated"]
        found = [value for value in given if value is not None]
    elif field.type in ("text", "name"):
        found = [pointed.text]
    else:
        mentions = (mention for _, mention in _mentions(target, pointed, None))
        found = [one for each in mentions for one in (each.value, *each.others, each.restated_as) if one is not None]
        if field.type == "id" and _may_be_one_identifier(pointed.text, bool(found)):
            found.append(pointed.text)
    found = list({key(field, value): value for value in reversed(found)}.values())[::-1]
    if len(found) == 1:
        return preview_value(target, _selection(pointed), found[0], overrule=False)
    if found:
        listed = ", ".join(in_quotes(_shown(target, value)) for value in found[:5]) + (" and more" if found[5:] else "")
        return Preview(problem=f"The selection gives {listed}. Select less, or type the value.", choices=tuple(found))
    wanted = "none of the options" if allowed else f"nothing that reads as {TYPES[field.type].noun}"
    return Preview(
        problem=f"{in_quotes(pointed.text)} gives {wanted}. Select other words, or type what you read there."
    )


def _may_be_one_identifier(text: str, has_figures: bool) -> bool:
    """Whether the whole text may be one identifier: a word without a figure, or all the parts of "FT 2031/77"."""
    if not has_figures:
        return len(text.split()) == 1
    return " " in text and any(widest(text, one.span) == (0, len(text)) for one in values.find("id", text, None))


def _selection(pointed: SelectedRegion) -> Selection:
    span = None if pointed.box else pointed.runs[0]
    return Selection(document=pointed.document.id, page=pointed.page.number, span=span, box=pointed.box)


def _mentions(
    target: ValueTarget, pointed: SelectedRegion, value: Value | None
) -> Iterator[tuple[Span, values.Mention]]:
    """The values that the selection touches, each with the run that is widened to hold the whole of it."""
    whole = tab_separated(pointed.document.name, pointed.page.text)
    for run in pointed.runs:
        start = max(run.start - _CONTEXT, 0)
        text, type, locale = whole[start : run.end + _CONTEXT], target.field.type, target.locale
        for mention in values.find(type, text, locale) if value is None else values.places(type, value, text, locale):
            span = Span(start + mention.span.start, start + mention.span.end)
            if span.overlaps(run):
                yield Span(min(run.start, span.start), max(run.end, span.end)), mention


def _verified_at(target: ValueTarget, pointed: SelectedRegion, value: Value) -> Preview:
    """The preview of a value that is verified within a region."""
    field = target.field
    if not pointed.runs:
        return _failed(target, value, "No words were read in this box, so the value cannot be verified.")
    allowed = options.choices(field)
    if len(pointed.runs) > 1 and field.type in ("text", "name") and not allowed and same(field, value, pointed.text):
        # Lines of a column, with other words between them in the page's text. They state the value only together.
        return Preview(value=value, shown=_shown(target, value), evidence=pointed.evidence("stated"))
    runs = [*([] if allowed else (run for run, _ in _mentions(target, pointed, value))), *pointed.runs]
    return _outcome(target, value, verdicts_at(target, pointed._replace(runs=[*dict.fromkeys(runs)]), value))


def verdicts_at(target: ValueTarget, pointed: SelectedRegion, value: Value) -> list[Verdict]:
    """The verifier's verdict on a value, for each run of words in the region."""
    locator = _locator([(pointed.document, pointed.page)])
    return [_verify(target, locator, value, pointed.document, pointed.page, run) for run in pointed.runs]


def _typed_alone(target: ValueTarget, value: Value) -> Preview:
    """The preview for a value that was typed without a selection.

    It stays at its cell's place, since rules and readers rely on where it is cited. Another is only offered.
    """
    own, cell = _own_place(target), target.cell
    if own and (there := _verified_at(target, own, value)).problem is None:
        return there
    found = _searched(target, value, own)
    if found.problem or not (own and cell) or cell.evidence[0].support == "context":
        return found
    place = found.evidence[0]
    name = next(one.name for one in target.documents if one.id == place.document)
    problem = (
        f"{in_quotes(found.shown)} is not at this cell's place, but page {place.page} of {name} has it. "
        "Choose that place, or overrule to keep this one."
    )
    return _failed(target, value, problem).model_copy(update={"elsewhere": found.evidence})


def _searched(target: ValueTarget, value: Value, own: SelectedRegion | None) -> Preview:
    """The preview of a value that is sought in all documents: beside the rest of its row, or else by its captions."""
    hits = list(islice(pages_stating(target, value), _PAGES_VERIFIED))
    locator = _locator([(document, page) for document, page, _ in hits])
    verdicts = []
    for document, page, spans in hits[:1]:
        beside = [one.span.start for one in target.near if (one.document, one.page) == (document.id, page.number)]
        if beside:
            nearest = min(spans, key=lambda span: min(_distance(page, span.start, start) for start in beside))
            verdicts.append(_verify(target, locator, value, document, page, nearest))
    spellings = dict.fromkeys(page.text[start:end] for _, page, spans in hits for start, end in spans)
    for spelling in islice(spellings, _PAGES_VERIFIED):
        verdicts.append(verify(Claim(value=value, quote=spelling), target.name, target.field, locator, target.locale))
    if verdicts:
        return _outcome(target, value, verdicts)
    advice = "Point at the place where you read it." if own is None else "Overrule that, or point at its place."
    return _failed(target, value, f"{in_quotes(_shown(target, value))} was not found in the documents. {advice}")


def _distance(page: Page, one: int, other: int) -> tuple[int, int]:
    """How far apart two offsets are, in lines and then in characters.

    The end of the line above is fewer characters away than the end of a row's own.
    """
    return page.text.count("\n", *sorted((one, other))), abs(one - other)


def pages_stating(target: ValueTarget, value: Value) -> Iterator[tuple[StoredDocument, Page, list[Span]]]:
    """Each page that states the value, with its spans. Those that the cell or its row cites come first.

    Only these pages are loaded with their words.
    """
    field, locale = target.field, target.locale
    phrases = None
    if (option := options.option_for(field, value, locale)) is not None:
        phrases = (*options.choices(field)[option], *(() if field.type == "bool" else (literal(option),)))
    cited = {(one.document, one.page) for one in (*target.near, *(target.cell.evidence if target.cell else ()))}
    pages = [(one, number, text) for one in target.documents for number, text in enumerate(target.case.texts(one), 1)]
    pages.sort(key=lambda page: (page[0].id, page[1]) not in cited)
    # Reading every value of a long document takes seconds, so the pages that have this one's digits are tried first.
    digits = _NO_DIGIT.sub("", str(value)[:4] if field.type == "date" else str(value)).strip("0")
    likely = [digits in _NO_DIGIT.sub("", text) or (one.id, number) in cited for one, number, text in pages]
    for wanted in (True, False):
        stated = False
        for document, number, text in compress(pages, (each is wanted for each in likely)):
            apart = tab_separated(document.name, text)
            if phrases is None:
                spans = [found.span for found in values.places(field.type, value, apart, locale)]
            else:
                spans = [found.span for found in phrase_places(phrases, apart, locale)]
            if spans:
                stated = True
                yield document, target.case.pages(document, number), spans
        if stated:
            return


def _locator(pages: Sequence[tuple[StoredDocument, Page]]) -> Locator:
    """A locator over documents in which only these pages have words."""
    documents = []
    for stored in dict.fromkeys(document for document, _ in pages):
        own = {page.number: page for document, page in pages if document == stored}
        filled = tuple(own.get(number) or Page(number=number, source="text") for number in range(1, max(own) + 1))
        file = File(id=stored.id, name=stored.name, kind=stored.kind, data=b"", page_count=stored.pages)
        documents.append(Document(file=file, reader="", pages=filled))
    return Locator(documents)


def _verify(
    target: ValueTarget, locator: Locator, value: Value, document: StoredDocument, page: Page, at: Span
) -> Verdict:
    claim = Claim(value=value, quote=page.text[at.start : at.end], document=document.id, page=page.number, span=at)
    return verify(claim, target.name, target.field, locator, target.locale)


def _outcome(target: ValueTarget, value: Value, verdicts: Sequence[Verdict]) -> Preview:
    """The preview for the best of the verdicts."""
    verified = [verdict.citations[0] for verdict in verdicts if verdict.is_verified]
    if not verified:
        return _failed(target, value, verdicts[0].failures[0].text)
    best = min(verified, key=lambda citation: citation.assessment.support != "stated")
    # A figure takes the document's own spelling, "86.00" for 86, as an engine's does.
    value = best.assessment.value if same(target.field, best.assessment.value, value) else value
    notes = tuple(doubt.text for doubt in best.doubts if doubt.code != "low_confidence")
    return Preview(value=value, shown=_shown(target, value), evidence=best.evidence, notes=notes)


def _failed(target: ValueTarget, value: Value, problem: str) -> Preview:
    return Preview(value=value, shown=_shown(target, value), problem=problem)


def _shown(target: ValueTarget, value: Value) -> str:
    return values.show(target.field.type, value, target.locale)
