"""Answers a field of type `name` with the groups that its question means, joined with what captions led to."""

from collections.abc import Sequence

from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.meaning.coverage import (
    Reading,
    coverage_doubt,
    is_about_something_else,
    may_be_accepted,
    unprinted,
)
from citebox.extractor.local.meaning.document_names import DocumentNames
from citebox.extractor.local.meaning.name_choice import NameChoice, groups_meant, likeliest_place
from citebox.extractor.local.meaning.name_printings import best_printing, is_unconfirmed
from citebox.extractor.local.meaning.questions import question_of
from citebox.extractor.local.meaning.recitals import of_own_act
from citebox.extractor.local.meaning.search import PassageIndex
from citebox.extractor.local.meaning.transactions import side_asked, story_of
from citebox.extractor.local.survey import CandidateListing
from citebox.model.claim import Answer, Claim, Method
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.text.phrases.wordings import plain_wordings

_CONFIDENCES = (0.5, 0.7, 0.95)
"""By the number of readers that agree."""
_ELSEWHERE = "It stands on another page than the names that were confirmed."
_READERS_DIFFER = "The wording around it points to someone else."
_CAPTIONS_DIFFER = "The form's labels lead to someone else."
_LATER = "A later passage names others."


def answer_names(
    listing: CandidateListing, ranked: Answer, documents: Sequence[tuple[DocumentNames, PassageIndex]]
) -> Answer:
    """The field's answer. `ranked` is the one that captions and keywords led to."""
    answers = [_answer(listing.query, ranked, names, index) for names, index in documents]
    claims = [claim for answer in answers for claim in answer.claims]
    if not listing.query.field.many:  # a guess in one document raises no conflict with a sure value in another
        claims = [claim for claim in claims if len(claim.vouchers) > 1] or claims
    others: dict[str, Claim] = {}
    for claim in (
        *(claim for answer in answers for claim in (*answer.claims, *answer.alternatives)),
        *ranked.alternatives,
    ):
        others.setdefault(_key(claim), claim)
    is_exhaustive = all(answer.is_exhaustive for answer in answers)
    return Answer(
        claims=tuple(claims),
        alternatives=tuple(others[key] for key in others if key not in map(_key, claims)),
        gaps=() if claims else tuple(gap for gap in ranked.gaps if gap.code != "needs_model"),
        is_exhaustive=is_exhaustive,
        likeliest=next((answer.likeliest for answer in answers if answer.likeliest), None),
    )


def _answer(query: FieldQuery, ranked: Answer, names: DocumentNames, index: PassageIndex) -> Answer:
    """What one document says."""
    field = query.field
    question = question_of(query.name, field).text
    roles = [field.title or query.name.replace("_", " "), *plain_wordings([*field.captions, *field.captions_after])]
    before = tuple(claim for claim in ranked.claims if claim.document == names.flow.document.id)
    choice = groups_meant(names, index, question, roles)
    is_unguided = not _has_captions(query) and all("caption" not in claim.methods for claim in before)
    if not choice:
        if before and is_unguided and unprinted(query, question, " ".join(claim.quote for claim in before)):
            return Answer(alternatives=before, likeliest=before[0])  # only a part of the question led there
        place = None if before else likeliest_place(names, index, question)
        return Answer(claims=before, is_exhaustive=not (before or place), likeliest=place and _claim(names, place))
    choice = of_own_act(query, question, names, index.own.start, choice)
    found = _claims(names, choice, before, field.many)
    if is_unguided and unprinted(query, question, names.text):
        reading = _reading(query, question, names, choice)
        if is_about_something_else(reading, names.text, is_denied=False):
            return Answer(alternatives=(*found, *before), likeliest=found[0])
    if not _has_captions(query) and any(map(may_be_accepted, found)):
        doubt = coverage_doubt(_reading(query, question, names, choice))
        found = [claim if "caption" in claim.methods else claim.doubted(doubt) for claim in found]
    if {*map(_key, found)} < {_key(claim) for claim in before if "caption" in claim.methods}:
        pages = {claim.page for claim in before if _key(claim) in map(_key, found)}
        # The field's own caption stands over a longer list. On another page it may be that of an exhibit.
        return Answer(claims=tuple(one if one.page in pages else one.doubted(_ELSEWHERE) for one in before))
    is_vouched = any(claim.methods for claim in before) and _has_captions(query)
    is_disputed = {*map(_key, found)}.isdisjoint(map(_key, before))
    is_same_list = len(found) >= len(before) and not is_disputed
    is_surer = choice.is_sure or not before or (field.many and (is_same_list or not is_vouched))
    if not is_surer and [*map(_key, found)] != [*map(_key, before)]:
        doubt = _READERS_DIFFER if is_unguided or (is_disputed and choice.methods) else ""
        claims = tuple(one if "caption" in one.methods else one.doubted(doubt) for one in before)
        return Answer(claims=claims, alternatives=tuple(found))
    if is_vouched and _stand_well_before(before, choice, names):
        return Answer(claims=tuple(one.doubted(_LATER) for one in before), alternatives=tuple(found))
    if is_vouched and is_disputed and not _is_introduced(choice, names):
        found = [one.doubted(_CAPTIONS_DIFFER) for one in found]
    rivals = [_claim(names, name.span) for group in choice.rivals for name in group.names]
    kept = len(found) if field.many else 1
    return Answer(
        claims=tuple(found[:kept]),
        alternatives=(*found[kept:], *before, *rivals),
        is_exhaustive=_is_whole(choice, found),
    )


def _stand_well_before(captioned: Sequence[Claim], choice: NameChoice, names: DocumentNames) -> bool:
    """Whether captions led to other names, above a passage that does not introduce the chosen ones.

    The encoders read "Ann conveyed two acres to Bo" in a recital more easily than the document's own long sentence.
    """
    if _is_introduced(choice, names):
        return False
    above = {
        key_of(names.printed(name.span)) for one in names.groups_in(Span(0, choice.place.start)) for name in one.names
    }
    chosen = {key_of(names.printed(name.span)) for group in choice.groups for name in group.names}
    return {*map(_key, captioned)} <= above - chosen


def _is_introduced(choice: NameChoice, names: DocumentNames) -> bool:
    return names.series_of(choice.groups[0]) in names.openings or any(group.terms for group in choice.groups)


def _has_captions(query: FieldQuery) -> bool:
    return bool(query.field.captions or query.field.captions_after)


def _reading(query: FieldQuery, question: str, names: DocumentNames, choice: NameChoice) -> Reading:
    """The choice's stretch and its answer, with stand-ins for the names."""
    retelling = names.retold(choice.place)
    spans = {group.span.start for group in choice.groups}
    shown = [stand_in for group, stand_in in retelling.stand_ins.items() if group.span.start in spans]
    printed = [names.printed(name.span) for group in choice.groups for name in group.names]
    passage = retelling.text if shown else names.printed(choice.place)
    side = side_asked(question) if unprinted(query, question, passage) else None
    return Reading(query, question, passage, " and ".join(shown or printed), paraphrase=story_of(side) if side else "")


def _key(claim: Claim) -> str:
    return key_of(str(claim.value))


def _is_whole(choice: NameChoice, claims: Sequence[Claim]) -> bool:
    """Whether the list is sure, with no name in its stretch passed over and no other group likely."""
    is_sure = all(len(claim.vouchers) > 1 or "caption" in claim.vouchers for claim in claims)
    return is_sure and not choice.rivals and all(group.is_complete for group in choice.groups)


def _claims(names: DocumentNames, choice: NameChoice, before: Sequence[Claim], is_list: bool) -> list[Claim]:
    """A claim for each name of the chosen groups, with the methods of captions that led to the same name."""
    by_captions = {_key(claim): claim.methods for claim in before}
    members = [(group, name) for group in choice.groups for name in group.names]
    scores = {"entailment": choice.entailment, "span_score": choice.span_score}
    signals = {name: round(score, 3) for name, score in scores.items() if score is not None}
    claims: dict[str, Claim] = {}
    for group, name in members:
        cited, is_disputed = best_printing(names, group, name)
        key = key_of(names.printed(cited.span))
        methods = {*choice.methods, *by_captions.get(key, ())}
        doubts = {
            "The scan spells it in several ways.": is_disputed,
            "The scan has it only once, among misread words.": is_unconfirmed(names, group, cited),
            "The document leaves open whether this is the whole name, or the one meant.": name in group.doubted,
            "Several are named where one is asked for.": len(members) > 1 and not is_list,
            choice.doubt: "caption" not in methods,
        }
        doubt = next((doubt for doubt, holds in doubts.items() if holds), "")
        claim = _claim(names, cited.span, tuple(sorted(methods)), doubt)
        claims.setdefault(key, claim.model_copy(update={"signals": signals}))
    return list(claims.values())


def _claim(names: DocumentNames, span: Span, methods: tuple[Method, ...] = (), doubt: str = "") -> Claim:
    flow = names.flow
    (page, on_page), *later = flow.on_pages(span)
    return Claim(
        value=names.printed(span),
        quote=flow.text[span.start : span.end].strip(),
        document=flow.document.id,
        page=page.number,
        span=None if later else on_page,
        confidence=_CONFIDENCES[0 if doubt else min(len(methods), 2)],
        methods=methods,
        doubt=doubt,
    )
