"""A draft's sentences become cells. Each stands only on quotes that are found, and that hold what it states."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from citebox.model.base import Value
from citebox.model.case import Cell, Items, Reason
from citebox.model.claim import Answer, Claim
from citebox.model.form import Form
from citebox.model.summary import Borrowing
from citebox.text.phrases.search import find_phrases
from citebox.text.phrases.syntax import literal
from citebox.verify.cells import summary
from citebox.verify.quotes.locator import Locator
from citebox.verify.summaries import figures, names
from citebox.verify.summaries.dictionary import language_of
from citebox.verify.summaries.grounds import Grounds, Source, Stated
from citebox.verify.summaries.polarity import contradiction
from citebox.verify.support import cite
from citebox.verify.verifier import Citation, verify


class Checked(NamedTuple):
    missing: Reason | None
    doubts: tuple[Reason, ...]
    borrowed: tuple[tuple[str, Value], ...]


class Draft(NamedTuple):
    result: Items
    borrowed: tuple[Borrowing, ...] = ()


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
    numeric = figures.stated(sentence, grounds.form.locale)
    language = language_of(sentence, grounds.form.locale)
    missing: list[str] = []
    doubts: list[Reason] = []
    borrowed = list(_verdicts(sentence, grounds))
    stated: list[Stated] = [*numeric, *names.stated(sentence, [one.span for one in numeric], language)]
    for one in stated:
        words = sentence[slice(*one.span)]
        lenders = [key for key, source in grounds.needed.items() if _holds(source, one, sentence, grounds)]
        if found := [doubt for source in quotes for doubt in source.holding(one, sentence, grounds.terms)]:
            doubts += filter(None, found[:1] if all(found) else ())
            # The field may have misread this very quote. Another summary's sentence lends nothing that is quoted anew.
            borrowed += (key for key in lenders if key[0] not in grounds.form.written)
        elif _is_the_forms(one, sentence, grounds, language):
            continue
        elif lenders:
            borrowed += lenders
        else:
            missing.append(cite(words))
    lacks = "neither its quotes nor the fields that it needs hold" if grounds.needed else "its quotes do not hold"
    text = f"The sentence states {', '.join(dict.fromkeys(missing))}, which {lacks}."
    reason = Reason(code="value_not_in_quote", text=text) if missing else None
    return Checked(reason, tuple(dict.fromkeys(doubts)), tuple(dict.fromkeys(borrowed)))


def _verdicts(sentence: str, grounds: Grounds) -> Iterator[tuple[str, Value]]:
    """The needed options that the sentence says in words, as in "the tier is high"."""
    for (name, value), source in grounds.needed.items():
        field = grounds.form.fields.get(name)
        if field and field.options and field.type == "text" and find_phrases([literal(source.text)], sentence):
            yield name, value


def _is_the_forms(stated: Stated, sentence: str, grounds: Grounds, language: str) -> bool:
    """A drug that the form lists is no term of it: which one was given is the very question."""
    if isinstance(stated, figures.Figure):
        return stated.is_code and _holds(grounds.asked, stated, sentence, grounds)
    is_term = not stated.is_drug and grounds.terms.has(sentence[slice(*stated.span)], language)
    return is_term or _holds(grounds.asked, stated, sentence, grounds)


def _holds(source: Source, stated: Stated, sentence: str, grounds: Grounds) -> bool:
    return any(True for _ in source.holding(stated, sentence, grounds.terms))
