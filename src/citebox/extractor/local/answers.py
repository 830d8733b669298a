"""Answers one field of a case from the ranked candidates of each document."""

from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.ranking import WORTH_SHOWING, Ranked
from citebox.extractor.local.survey import Listing
from citebox.model.case import Reason
from citebox.model.claim import Answer, Claim

CLEAR = 0.6
"""A further document's value is claimed from this confidence on. Below it, it would only raise false conflicts."""
ALTERNATIVES = 3
_NOT_NAMES = frozenset({"one_word", "place_name", "defined_term"})
"""In a list that has proper names, items with these features belong to their descriptions."""
_LIST_MARGIN = 2.0


def answer(listing: Listing) -> Answer:
    want, rankings = listing.want, listing.rankings
    chosen = [one for ranking in rankings for one in choose(want, ranking)]
    if chosen and not want.field.many:
        surest = max(chosen, key=lambda one: one.confidence)
        chosen = [one for one in chosen if one is surest or one.confidence >= CLEAR]
    taken = {place.candidate.value for one in chosen for place in (one.best, one.cited)}
    rest = [one for ranking in rankings for one in ranking if one.best.candidate.value not in taken]
    rest = sorted((one for one in rest if one.score > WORTH_SHOWING), key=lambda one: -one.score)
    # Each document that names the field keeps its best runner-up, whatever the others have: it may be an amendment.
    naming = {sheet.document.id for found in listing.findings for sheet, _ in found.labels}
    bests = {id: one for one in reversed(rest) if (id := one.best.sheet.document.id) in naming}.values()
    kept = (one for at, one in enumerate(rest) if at < ALTERNATIVES or any(one is best for best in bests))
    return Answer(
        claims=tuple(map(_claim, chosen)),
        alternatives=tuple(map(_claim, kept)),
        gaps=() if chosen else gaps(listing),
    )


def choose(want: Wanted, ranking: list[Ranked]) -> list[Ranked]:
    likely = [one for one in ranking if one.score > 0]
    if not want.field.many or not likely:
        return likely[:1]
    leader = likely[0]
    items = [one for one in likely if _belongs(want, one, leader)]
    items = [one for one in items if not one.best.features.keys() & _NOT_NAMES] or items
    return sorted(items, key=lambda one: (one.best.sheet.page.number, one.best.candidate.span))


def _belongs(want: Wanted, one: Ranked, leader: Ranked) -> bool:
    """A document names its parties once, so names from other sentences are other people."""
    if one.best.sheet is leader.best.sheet and not one.best.marks.isdisjoint(leader.best.marks):
        return True
    link = one.best.link
    if want.field.type == "name" and link and link.mark.prose:
        return False
    return one.score > leader.score - _LIST_MARGIN


def _claim(ranked: Ranked) -> Claim:
    best = ranked.cited
    label = best.link.mark.span if best.link else None
    return claim(best.sheet, best.candidate.value, best.candidate.span, label, ranked.confidence)


def gaps(listing: Listing) -> tuple[Reason, ...]:
    """Why having no value does not mean that the documents give none."""
    want, findings, field = listing.want, listing.findings, listing.want.field
    labels = [(sheet, mark) for found in findings for sheet, mark in found.labels if mark.slips < 1]
    printed = [(sheet, mark) for sheet, mark in labels if mark.cue.doubt < 0.4 and mark.role == "label"]
    if field.options or field.type == "bool":
        return (Reason(code="needs_model", text="No answer is stated outright, so it takes a model or a person."),)
    if printed:
        sheet, mark = printed[0]
        where = f"page {sheet.page.number} of {sheet.document.name}"
        label = " ".join(sheet[mark.span].split())
        return (Reason(code="unanswered", text=f"“{label}” is printed on {where}, but no value could be read there."),)
    if faint := faint_pages(listing):
        return faint
    guided = field.labels or field.labels_after
    if not guided and (want.worded or any(found.described for found in findings)):
        text = "Nothing is labelled as this field, so it takes labels in the form, a model or a person."
        return (Reason(code="needs_model", text=text),)
    return ()


def faint_pages(listing: Listing) -> tuple[Reason, ...]:
    for sheet in (sheet for reading in listing.readings for sheet in reading.sheets if sheet.is_faint):
        where = f"Page {sheet.page.number} of {sheet.document.name}"
        return (Reason(code="faint_print", text=f"{where} was read too poorly to say that the value is not there."),)
    return ()
