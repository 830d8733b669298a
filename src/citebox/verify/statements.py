"""Does a place state a value of a given type, and is there cause to doubt it?"""

import re
from collections.abc import Iterator

from citebox import values
from citebox.model.base import Value
from citebox.model.case import Reason
from citebox.model.form import FieldType
from citebox.model.geometry import Span
from citebox.text.negation import Negation, clause_ends_in
from citebox.text.tokens import key_of
from citebox.values.identifiers import NUMBER_CAPTION, widest
from citebox.values.mention import Mention
from citebox.verify.passage import Passage
from citebox.verify.support import Reading, cite

_WORDED = ("text", "name", "id")
_OTHER_MATTER = re.compile(
    r"[:=(]|\b(?:of|among|(?:with)?in|for|after|before|until|during|significa\w+|del?|en|entre)\b", re.I
)
_OF = re.compile(r"\b(?:of|de)\s*\W?$", re.I)
_NONE = re.compile(
    r"\b(?:no\s+(?!(?:less|more|fewer|longer|data|details|records|figures|numbers|es|las?|los|nos)\b)"
    r"(?:[a-z]+\s+){0,2}?[a-z]{3,}(?<![suia])s|none|nobody|no\s+one|ning[uú]n[oa]?|nadie)\b",
    re.I,
)
_CLOSED_ROW = re.compile(r"[.,]\d\d\n[A-Z\d][^\n\t]*\t")
_MARKUP = re.compile(r"</[a-z]\w*>?|<[a-z]\w*(?: [\w-]+=[^<>]*| ?/)?>|\b[a-z]{1,6}>(?=\w)|&(?:[a-z]{2,6}|#\d+);", re.I)
"""Also a tag that the value's edge has cut."""
_BOUND = re.compile(r"(?:[≤≥⩽⩾]|<=?|(?<![-–=>])>=?) ?[$€£]?\Z")
_NO_BOUND = re.compile(r"(?:\n[ >]*> |</?[a-z][^<>]*> ?)[$€£]?\Z", re.I)
"""The mark of a quoted line in an email, and the end of a tag."""
_DENYING = ("den", "nieg", "neg", "refus", "declin", "rechaz", "fail")
_IS_NOT_THE = re.compile(r"\s+(?:the|an?|our|el|la|una?)\b", re.I)


def read_value(passage: Passage, type: FieldType, value: Value, locale: str | None) -> list[Reading]:
    """A reading for each time that the quote states the value, or one that says that it does not."""
    mentions = [
        mention for mention in _places(passage, type, value, locale) if _is_quoted(passage, mention, type, locale)
    ]
    mentions.sort(key=lambda mention: mention.in_words)
    readings = [
        Reading(
            passage,
            value if type in _WORDED else mention.value,
            "stated",
            mention.span,
            tuple(_doubts(passage, mention, type, locale)),
        )
        for mention in mentions
    ]
    if not readings and type == "int" and value == 0:
        readings = list(_counts_none(passage, locale))
    return readings or [Reading(passage, value, "context", doubts=(_not_stated(passage, type, value, locale),))]


def _places(passage: Passage, type: FieldType, value: Value, locale: str | None) -> list[Mention]:
    """In a table, reading the neighbouring rows' figures is most of the cost, so the quote's own row is tried first.

    That settles it only if no other line can bear on the figure, as a wrapped "million" or a sum in words would.
    """
    text, quote = passage.text, passage.quote
    start, end = text.rfind("\n", 0, quote.start) + 1, text.find("\n", quote.end)
    if type in ("int", "number", "money") and start and end > 0 and text.count("\t", start, end) > 1:
        own = [
            one._replace(span=Span(one.span.start + start, one.span.end + start))
            for one in values.places(type, value, text[start:end], locale)
        ]
        first, last = text.find("\t", start), end if _CLOSED_ROW.match(text, end - 3) else text.rfind("\t", start, end)
        quoted = [one for one in own if one.span.overlaps(quote)]
        if quoted and all(Span(first, last).covers(one.span) and not (one.others or one.in_words) for one in quoted):
            return own
    return values.places(type, value, text, locale)


def _counts_none(passage: Passage, locale: str | None) -> Iterator[Reading]:
    """Nought is inferred from "no patients died", unless the quote has a count of its own that may be the answer."""
    counts = [one.span for one in values.find("int", passage.text, locale) if one.span.overlaps(passage.quote)]
    for match in _NONE.finditer(passage.text, *passage.quote):
        if not counts and passage.quotes(Span(*match.span())):
            yield Reading(passage, 0, "judged", Span(*match.span()))
            return


def negated(passage: Passage, negation: Negation) -> Reason:
    cue = cite(passage.words(negation.cue))
    if negation.kind == "double":
        return Reason(code="negated", text=f"The document says {cue}, which leaves the matter open.")
    return Reason(code="negated", text=f"The cited words are negated by {cue}.")


def _is_quoted(passage: Passage, mention: Mention, type: FieldType, locale: str | None) -> bool:
    """A quote may stop short of a closing bracket or of ".00", but not of anything that changes the value."""
    span, quote = mention.span, passage.quote
    if passage.quotes(span):
        return True
    if not span.overlaps(quote) or any(map(span.overlaps, passage.skipped)):
        return False
    inside = passage.text[max(span.start, quote.start) : min(span.end, quote.end)]
    whole = key_of(inside) == key_of(passage.text[span.start : span.end])
    return whole or bool(values.places(type, mention.value, inside, locale))


def _not_stated(passage: Passage, type: FieldType, value: Value, locale: str | None) -> Reason:
    text = f"The quote is in the document, but it does not state {cite(value)}."
    if type not in _WORDED:
        printed = [
            found.span for found in values.find(type, passage.text, locale) if found.span.overlaps(passage.quote)
        ]
        if len(printed) == 1:
            text = f"The quoted place gives {cite(passage.words(printed[0]))}, not {cite(value)}."
    return Reason(code="value_not_in_quote", text=text)


def _doubts(passage: Passage, mention: Mention, type: FieldType, locale: str | None) -> Iterator[Reason]:
    def shown(value: Value) -> str:
        return values.show(type, value, locale)

    if mention.restated_as is not None:
        worded, figured = (mention.value, mention.restated_as)[:: 1 if mention.in_words else -1]
        yield Reason(code="words_differ", text=f"The words say {shown(worded)}, but the figures say {shown(figured)}.")
    if mention.others:
        printed, others = cite(passage.words(mention.span)), " or ".join(map(shown, mention.others))
        unsettled = "" if locale else ", and the form gives no locale"
        text = f"{printed} can mean {shown(mention.value)} or {others}{unsettled}."
        yield Reason(code="ambiguous_value", text=text)
    if mention.misread:
        text = f"{cite(passage.words(mention.span))} seems to be misread, and is taken for {shown(mention.value)}."
        yield Reason(code="faint_print", text=text)
    if type not in _WORDED and (bound := _bound_before(passage, mention.span)):
        text = f"The document gives a bound, {cite(passage.words(bound))}, and not the value itself."
        yield Reason(code="ambiguous_value", text=text)
    if type in _WORDED and (tag := _MARKUP.search(passage.words(mention.span))):
        yield Reason(
            code="ambiguous_value", text=f"The value holds markup, {cite(tag[0])}, which may be no part of it."
        )
    if type == "id" and (whole := _whole_identifier(passage.text, mention.span)) != mention.span:
        yield Reason(code="ambiguous_value", text=f"The whole of it may be {cite(passage.words(whole))}.")
    for negation in passage.negations:
        if _denies(passage, negation, mention.span, type):
            yield negated(passage, negation)
            break
    if type not in _WORDED and _is_stitched(passage, mention, type, locale):
        text = "The quote skips another value that stands between its first words and this one."
        yield Reason(code="ambiguous_place", text=text)


def _whole_identifier(text: str, span: Span) -> Span:
    """Capitals before it may be its caption, as in "LOT 4", unless a caption has ended before them."""
    start, end = widest(text, span)
    before = text[max(start - 40, 0) : start]
    is_short = span.start - start <= len("FT ") and before.rstrip(" \t").endswith(":")
    return Span(start if is_short or NUMBER_CAPTION.search(before) else span.start, end)


def _denies(passage: Passage, negation: Negation, span: Span, type: FieldType) -> bool:
    """A figure or a name is denied only at close range: "no deaths among 92 adults" still counts 92 adults."""
    cue, scope, kind = negation
    if type == "text" and not any(map(str.isalpha, passage.words(span))):
        type = "id"  # "Instrument No. 2 is cancelled" does not deny its number
    if not scope.overlaps(span) or cue.overlaps(span):
        return False
    between = passage.text[min(cue.end, span.end) : max(cue.start, span.start)]
    if cue.start >= span.end:
        if type == "text" and kind != "predicate":
            return True
        return type != "text" and not between.strip() and bool(_IS_NOT_THE.match(passage.text, cue.end))
    if type == "text":
        return kind != "plain" or len(between.split()) <= 8
    if len(re.findall(r"\w+", between)) > 4 or clause_ends_in(between):
        return False
    # "no deposit of $500" denies the amount, whereas "no deaths of 92" has a count to spare.
    named = _OF.search(between) if type != "int" or len(between.split()) == 1 else None
    if _OTHER_MATTER.search(between[: named.start()] if named else between):
        return False
    said = passage.words(cue).lower()
    return kind == "plain" or said.startswith(_DENYING) or (bool(named) and type in ("money", "quantity"))


def _bound_before(passage: Passage, figure: Span) -> Span | None:
    """The figure with its sign, where it is printed as `<0.01` or `≥ 60`."""
    before = "\n" * (figure.start < 80) + passage.text[max(figure.start - 80, 0) : figure.start]
    sign = _BOUND.search(before[-5:])
    return Span(figure.start - len(sign[0]), figure.end) if sign and not _NO_BOUND.search(before) else None


def _is_stitched(passage: Passage, mention: Mention, type: FieldType, locale: str | None) -> bool:
    """Whether a "…" joins a label to a value that is not the first to follow it: "Subtotal … 110.00"."""
    for gap in passage.skipped:
        if gap.end <= mention.span.start and len(key_of(passage.text[gap.end : mention.span.start])) <= 3:
            skipped = values.find(type, passage.text[gap.start : gap.end], locale)
            return any(not values.same(type, other.value, mention.value) for other in skipped)
    return False
