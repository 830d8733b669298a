"""Turns one field's ranked candidates into its answer: claims, alternatives, or the reason for having none."""

from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import FEW_CAPTIONS, FieldQuery
from citebox.extractor.local.ranking import WORTH_SHOWING, RankedValue, methods_of
from citebox.extractor.local.survey import CandidateListing
from citebox.model.cell import Reason
from citebox.model.claim import Answer, Claim, Method
from citebox.system.paths import is_attachment

CLEAR = 0.6
"""A further document's value is claimed from this confidence on. Below it, it would only raise false conflicts."""
ALTERNATIVES = 3
_NOT_NAMES = frozenset({"one_word", "place_name", "defined_term"})
"""In a list that has proper names, items with these features belong to their descriptions."""
_LIST_MARGIN = 2.0
_SOME_DOUBTED = 0.04
"""The share of doubted words from which a page may have lost a caption."""


def answer(listing: CandidateListing) -> Answer:
    """The field's answer: the best value of each document, a few runners-up, or a reason for having none."""
    query, rankings = listing.query, listing.rankings
    chosen = [one for ranking in rankings for one in choose(query, ranking)]
    chosen = _without_cover_guesses(listing, chosen)
    if chosen and not query.field.many:
        surest = max(chosen, key=lambda one: one.confidence)
        chosen = [one for one in chosen if one is surest or one.confidence >= CLEAR]
    taken = {place.candidate.value for one in chosen for place in (one.best, one.cited)}
    rest = [one for ranking in rankings for one in ranking if one.best.candidate.value not in taken]
    rest = sorted((one for one in rest if one.score > WORTH_SHOWING), key=lambda one: -one.score)
    # Each document that names the field keeps its best runner-up, whatever the others have: it may be an amendment.
    naming = {layout.document.id for found in listing.findings for layout, _ in found.captions}
    bests = {id: one for one in reversed(rest) if (id := one.best.layout.document.id) in naming}.values()
    kept = (one for at, one in enumerate(rest) if at < ALTERNATIVES or any(one is best for best in bests))
    return Answer(
        claims=tuple(_claim(one, *methods_of(one)) for one in chosen),
        alternatives=tuple(map(_claim, kept)),
        gaps=() if chosen else gaps(listing),
    )


def _without_cover_guesses(listing: CandidateListing, chosen: list[RankedValue]) -> list[RankedValue]:
    """The values, less those that only their place suggests in an e-mail or a cover sheet with attachments.

    The day on which an invoice was sent is not its date. Where nothing else gives a value, such a one is in doubt.
    """
    names = [document.source.name for document in listing.documents]

    def is_guess(one: RankedValue) -> bool:
        return not one.best.link and any(is_attachment(name, [one.best.layout.document.name]) for name in names)

    kept = [one for one in chosen if not is_guess(one)]
    return kept or [one._replace(confidence=min(one.confidence, CLEAR), is_in_position=False) for one in chosen]


def choose(query: FieldQuery, ranking: list[RankedValue]) -> list[RankedValue]:
    """The values of one document to claim: the best one, or for a list all that belong with it."""
    likely = [one for one in ranking if one.score > 0]
    if not query.field.many or not likely:
        return likely[:1]
    leader = likely[0]
    items = [one for one in likely if _belongs(query, one, leader)]
    items = [one for one in items if not one.best.features.keys() & _NOT_NAMES] or items
    return sorted(items, key=lambda one: (one.best.layout.page.number, one.best.candidate.span))


def _belongs(query: FieldQuery, one: RankedValue, leader: RankedValue) -> bool:
    """Whether a value is an item of the same list as `leader`.

    A document names its parties once, so names from other sentences are other people.
    """
    if one.best.layout is leader.best.layout and not one.best.marks.isdisjoint(leader.best.marks):
        return True
    link = one.best.link
    if query.field.type == "name" and link and link.mark.prose:
        return False
    return one.score > leader.score - _LIST_MARGIN


def _claim(ranked: RankedValue, *methods: Method) -> Claim:
    best = ranked.cited
    caption = best.link.mark.span if best.link else None
    return claim(best.layout, best.candidate.value, best.candidate.span, caption, ranked.confidence, *methods)


def gaps(listing: CandidateListing) -> tuple[Reason, ...]:
    """The reason, if there is one, why finding no value does not mean that the documents give none."""
    findings, field = listing.findings, listing.query.field
    captions = [(layout, mark) for found in findings for layout, mark in found.captions]
    captions = [(layout, mark) for layout, mark in captions if mark.slips < 1 or mark.pair]
    printed = [(layout, mark) for layout, mark in captions if mark.cue.doubt < 0.4 and mark.role == "own"]
    if field.options or field.type == "bool":
        return (
            Reason(code="needs_model", text="No answer is stated outright, so it needs a person or a language model."),
        )
    if printed:
        layout, mark = printed[0]
        where = f"page {layout.page.number} of {layout.document.name}"
        caption = " ".join(layout[mark.span].split())
        return (
            Reason(code="unanswered", text=f"“{caption}” is printed on {where}, but no value could be read there."),
        )
    return faint_pages(listing)


def faint_pages(listing: CandidateListing) -> tuple[Reason, ...]:
    """A reason that names the first page which OCR read too poorly to rule a value out, if there is one.

    It takes far less to lose a field's one or two captions than all of a long list.
    """
    field = listing.query.field
    most = _SOME_DOUBTED if 0 < len(field.captions) + len(field.captions_after) < FEW_CAPTIONS else 1
    layouts = (layout for document in listing.documents for layout in document.layouts)
    for layout in (layout for layout in layouts if layout.is_faint or layout.doubted_share > most):
        where = f"Page {layout.page.number} of {layout.document.name}"
        return (Reason(code="faint_print", text=f"{where} was read too poorly to say that the value is not there."),)
    return ()
