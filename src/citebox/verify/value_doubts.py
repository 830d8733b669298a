"""The causes to doubt a value that a quote does state: a negation, a bound, a misreading, a second meaning."""

import re
from collections.abc import Iterator

from citebox import values
from citebox.model.base import Value
from citebox.model.cell import Reason
from citebox.model.form import FieldType
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.text.negation import Negation, clause_ends_in
from citebox.values.identifiers import NUMBER_CAPTION, widest
from citebox.values.mention import Mention
from citebox.verify.passage import QuotedPassage
from citebox.verify.reasons import in_quotes, negated

WORDED = ("text", "name", "id")
"""The types whose value is the printed words themselves."""
_OTHER_MATTER = re.compile(
    r"[:=(]|\b(?:of|among|(?:with)?in|for|after|before|until|during|significa\w+|del?|en|entre)\b", re.I
)
_CIRCUMSTANCE = re.compile(
    r"\w\s+(?:at|by|over|from|through(?:out)?|during|within|after|before|until|beyond|since|post|a\s+l[oa]s|durante|tras)"
    r"\s+(?:(?:the|an?|el|las?|los)\s+)?\Z",
    re.I,
)
"""After what is denied, the words that lead to when or where it is absent."""
_COUNTED_FROM = re.compile(r"\s+(?:[^\W\d]+\s+)?(?:after|later|before|post|from|después|tras)\b", re.I)
_OF = re.compile(r"\b(?:of|de)\s*\W?$", re.I)
_MARKUP = re.compile(r"</[a-z]\w*>?|<[a-z]\w*(?: [\w-]+=[^<>]*| ?/)?>|\b[a-z]{1,6}>(?=\w)|&(?:[a-z]{2,6}|#\d+);", re.I)
"""Also a tag that the value's edge has cut."""
_BOUND = re.compile(r"(?:[≤≥⩽⩾]|<=?|(?<![-–=>])>=?) ?[$€£]?\Z")
_NO_BOUND = re.compile(r"(?:\n[ >]*> |</?[a-z][^<>]*> ?)[$€£]?\Z", re.I)
"""The mark of a quoted line in an email, and the end of a tag."""
_DAY_BEFORE = re.compile(
    r"(?:(?:days?|d[ií]as?|_|\b(?:this|the|el|los)\b(?!\s+month)|\d ?(?:st|nd|rd|th))"
    r"[\W_]*(?:[o0]f|del?)(?: mes de)?[\W_]*"
    r"|\b(?:day|this\W*_)[\W_]*|(?:_|(?<!\w)/)[ /.-]*)\Z",
    re.I,
)
_DAY_WITHIN = re.compile(r"[_\t]| ,|\.\.|/ */| {3}")
"""The place that a form leaves for the day: before the month, or between it and the year."""
NO_DAY = Reason(code="ambiguous_value", text="The print has a place for the day, but no day was read there.")
_DENYING = ("den", "nieg", "neg", "refus", "declin", "rechaz", "fail")
_IS_NOT_THE = re.compile(r"\s+(?:the|an?|our|el|la|una?)\b", re.I)


def value_doubts(passage: QuotedPassage, mention: Mention, type: FieldType, locale: str | None) -> Iterator[Reason]:
    """Each cause to doubt a mention of the claimed value."""

    def shown(value: Value) -> str:
        return values.show(type, value, locale)

    if mention.restated_as is not None:
        is_worded = mention.in_words or passage.text[mention.span.start].isalpha()
        worded, figured = (mention.value, mention.restated_as)[:: 1 if is_worded else -1]
        yield Reason(code="words_differ", text=f"The words say {shown(worded)}, but the figures say {shown(figured)}.")
    if mention.others:
        printed, others = in_quotes(passage.words(mention.span)), " or ".join(map(shown, mention.others))
        unsettled = "" if locale else ", and the form does not say which country's way to read it"
        text = f"{printed} can mean {shown(mention.value)} or {others}{unsettled}."
        yield Reason(code="ambiguous_value", text=text)
    if mention.misread:
        text = f"{in_quotes(passage.words(mention.span))} seems to be misread, and is taken for {shown(mention.value)}."
        yield Reason(code="faint_print", text=text)
    if type == "date" and _lacks_day(passage.text, mention):
        yield NO_DAY
    if type not in WORDED and (bound := _bound_before(passage, mention.span)):
        text = f"The document gives a bound, {in_quotes(passage.words(bound))}, and not the value itself."
        yield Reason(code="ambiguous_value", text=text)
    if type in WORDED and (tag := _MARKUP.search(passage.words(mention.span))):
        yield Reason(
            code="ambiguous_value", text=f"The value holds markup, {in_quotes(tag[0])}, which may be no part of it."
        )
    if type == "id" and (whole := _whole_identifier(passage.text, mention.span)) != mention.span:
        yield Reason(code="ambiguous_value", text=f"The whole of it may be {in_quotes(passage.words(whole))}.")
    for negation in passage.negations:
        if _denies(passage, negation, mention.span, type):
            yield negated(passage, negation)
            break
    if type not in WORDED and _is_stitched(passage, mention, type, locale):
        text = "The quote skips another value that stands between its first words and this one."
        yield Reason(code="ambiguous_place", text=text)


def is_about_all(doubt: Reason) -> bool:
    """Whether a doubt about one mention of a value holds for the others: words and figures differ, or a day is lost."""
    return doubt.code == "words_differ" or doubt == NO_DAY


def _lacks_day(text: str, mention: Mention) -> bool:
    """Whether a month and a year stand where a whole date is meant, as in "this   day of March, 1995"."""
    start, end = mention.span
    return len(str(mention.value)) == len("2024-03") and bool(
        _DAY_BEFORE.search(text, max(start - 60, 0), start) or _DAY_WITHIN.search(text, start, end)
    )


def _whole_identifier(text: str, span: Span) -> Span:
    """The span of the longest identifier that `span` may be part of.

    Capitals before it may be its caption, as in "LOT 4", unless a caption has ended before them.
    """
    start, end = widest(text, span)
    before = text[max(start - 40, 0) : start]
    is_short = span.start - start <= len("FT ") and before.rstrip(" \t").endswith(":")
    return Span(start if is_short or NUMBER_CAPTION.search(before) else span.start, end)


def _denies(passage: QuotedPassage, negation: Negation, span: Span, type: FieldType) -> bool:
    """Whether a negation denies the value at `span`.

    A figure or a name is denied only at close range: "no deaths among 92 adults" still counts 92 adults.
    """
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
    is_of_a_thing = kind == "finding" or passage.words(cue).lower() == "no"
    if is_of_a_thing and _CIRCUMSTANCE.search(between):
        return False  # "no symptoms at 90 min"
    if type == "text" and passage.words(span)[0].isdigit():
        type = "quantity"
    if is_of_a_thing and type != "text" and between.strip() and _COUNTED_FROM.match(passage.text, span.end):
        return False  # "no symptoms 90 min after the dose"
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


def _bound_before(passage: QuotedPassage, figure: Span) -> Span | None:
    """The figure with its sign, where it is printed as `<0.01` or `≥ 60`."""
    before = "\n" * (figure.start < 80) + passage.text[max(figure.start - 80, 0) : figure.start]
    sign = _BOUND.search(before[-5:])
    return Span(figure.start - len(sign[0]), figure.end) if sign and not _NO_BOUND.search(before) else None


def _is_stitched(passage: QuotedPassage, mention: Mention, type: FieldType, locale: str | None) -> bool:
    """Whether a "…" joins a caption to a value that is not the first to follow it: "Subtotal … 110.00"."""
    for gap in passage.skipped:
        if gap.end <= mention.span.start and len(key_of(passage.text[gap.end : mention.span.start])) <= 3:
            skipped = values.find(type, passage.text[gap.start : gap.end], locale)
            return any(not values.same(type, other.value, mention.value) for other in skipped)
    return False
