"""The one verifier: find a claim's quote, check that it carries the value, and take its boxes."""

from collections.abc import Sequence
from typing import NamedTuple

from citebox import values
from citebox.model.base import Value
from citebox.model.case import THRESHOLD, Evidence, Reason
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.verify import citations as citing
from citebox.verify import options, speakers
from citebox.verify.ambiguity import choose
from citebox.verify.confidence import FAINT, confidence
from citebox.verify.exclusions import overlapping
from citebox.verify.passage import Passage
from citebox.verify.quotes.locator import Locator, Place
from citebox.verify.statements import read_value
from citebox.verify.support import Reading, cite

MOST_CITED = 20
_TYPE_NAMES = {
    "id": "an identifier",
    "int": "a whole number",
    "money": "an amount of money",
    "quantity": "a quantity with a unit",
    "bool": "a yes or a no",
    "text": "any text",
}


class Citation(NamedTuple):
    """One place, with its evidence on each page that it touches."""

    reading: Reading
    confidence: float
    doubts: tuple[Reason, ...]
    evidence: tuple[Evidence, ...]


class Finding(NamedTuple):
    """What became of a claim."""

    claim: Claim
    value: Value
    """In the result format, or as offered if it is not of the field's type."""
    citations: tuple[Citation, ...] = ()
    """Best first. For a claim that failed, where its quote stands, if anywhere."""
    failures: tuple[Reason, ...] = ()

    @property
    def stands(self) -> bool:
        return not self.failures


def verify(claim: Claim, name: str, field: Field, locator: Locator, locale: str | None) -> Finding:
    """Put one claim for the field called `name` to the test."""
    readings = read(claim, field, locator.search(claim), locale)
    return conclude(claim, field, choose(readings, name, field) if readings else [], locale)


def read(claim: Claim, field: Field, places: Sequence[Place], locale: str | None) -> list[Reading]:
    """What each place says for the claim. Places that lack the value are left out, unless all of them do."""
    value, refusal = _admit(claim, field, locale)
    option = options.option_for(field, claim.value, locale)
    readings = []
    for place in places:
        passage = Passage(place)
        if refusal or place.hides:
            readings.append(Reading(passage, value, "context", doubts=(refusal or _hidden(place),)))
        elif field.type == "summary":  # what a sentence states is checked against all of its quotes together
            readings.append(Reading(passage, value, "judged"))
        elif option is not None:
            readings += options.read_option(passage, field, option, locale)
        else:
            readings += read_value(passage, field.type, value, locale)
    allowed = [one for one in readings if not _bar(one, field)]
    if readings and not any(one.carries or one.doubts[0].code == "negated" for one in allowed):
        barred = next((one for one in readings if one.carries and _bar(one, field)), None)
        if barred or not allowed:
            barred = barred or readings[0]
            return [barred._replace(support="context", doubts=tuple(filter(None, [_bar(barred, field)])))]
    readings = [one.doubting(*speakers.doubts(one.place)) for one in allowed] if field.spoken_by else allowed
    # A negated place stays, since it may be the one that was meant.
    relevant = [one for one in readings if one.carries or (one.doubts[0].code == "negated" and not one.place.hides)]
    return relevant or readings[:1]


def conclude(claim: Claim, field: Field, readings: Sequence[Reading], locale: str | None) -> Finding:
    """The finding that the chosen readings amount to."""
    if carrying := [reading for reading in readings if reading.carries]:
        citations = [_citation(claim, reading) for reading in carrying[:MOST_CITED]]
        citations.sort(key=lambda citation: -citation.confidence)
        return Finding(claim, citations[0].reading.value, tuple(citations))
    value, refusal = _admit(claim, field, locale)
    if readings and readings[0].doubts[0].code == "excluded":  # not even as context
        return Finding(claim, value, (), readings[0].doubts)
    if readings:
        return Finding(claim, value, (_citation(claim, readings[0]),), tuple(dict.fromkeys(readings[0].doubts)))
    where = "the document that was asked" if claim.confined else "the documents"
    missing = f"The offered quote is not in {where}." if claim.quote.strip() else "No quote was offered for it."
    return Finding(claim, value, (), tuple(filter(None, (refusal, Reason(code="quote_not_found", text=missing)))))


def _admit(claim: Claim, field: Field, locale: str | None) -> tuple[Value, Reason | None]:
    """The offered value in the result format, and why the field cannot hold it, if so."""

    def refused(value: Value, why: str) -> tuple[Value, Reason]:
        return value, Reason(code="value_not_allowed", text=f"{cite(value)} {why}.")

    if allowed := options.choices(field):
        option = options.option_for(field, claim.value, locale)
        if option is None:
            listed = f": {', '.join(allowed)}" if len(allowed) <= 8 else ""
            return refused(claim.value, f"is not one of the field's options{listed}")
        return options.value_of(field, option), None
    value = values.parse(field.type, claim.value, locale)
    if value is None:
        return refused(claim.value, f"is not {_TYPE_NAMES.get(field.type, f'a {field.type}')}")
    if field.range and not values.within(field.type, value, *field.range):
        low, high = field.range
        bounds = f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high}"
        return refused(value, f"lies outside the field's range ({bounds})")
    if any(values.same(field.type, value, barred) for barred in field.never):
        return refused(value, "is not allowed for this field")
    return value, None


def _bar(reading: Reading, field: Field) -> Reason | None:
    """Why the place is no evidence for the field, whatever it says."""
    flow = reading.place.flow
    if any(span.overlaps(reading.place.span) for span in flow.out_of_scope):
        return Reason(code="excluded", text="The quote is from a document that is out of scope.")
    for one in overlapping(flow.excluded(field.exclude), reading.spot):
        return Reason(code="excluded", text=f"The quote is from text that the form excludes, {cite(one.wording)}.")
    return speakers.bar(reading.place) if field.spoken_by else None


def _hidden(place: Place) -> Reason:
    return Reason(
        code="negated", text=f"The words that the quote skips include the negation {cite(place.hides or '')}."
    )


def _citation(claim: Claim, reading: Reading) -> Citation:
    doubts, legibility = list(dict.fromkeys(reading.doubts)), citing.legibility(reading)
    score = confidence(reading.place.match, reading.support, legibility, claim.confidence, in_doubt=bool(doubts))
    if legibility < FAINT:
        doubts.append(Reason(code="faint_print", text="The print is hard to read here, so the value may be misread."))
    elif score < THRESHOLD and not doubts:
        doubts.append(Reason(code="low_confidence", text=_why_unsure(claim, reading)))
    return Citation(reading, score, tuple(doubts), citing.evidence(reading, score))


def _why_unsure(claim: Claim, reading: Reading) -> str:
    if claim.confidence is not None and claim.confidence < 0.95:
        return "The value is printed here, but the engine is not sure that it is the one asked for."
    if reading.support == "judged":
        return "The value is inferred, not stated, and its quote is not a clean match."
    return "The quote is not a clean match, and the print is not fully clear."
