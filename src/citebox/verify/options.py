"""Does a place state or allow one of a field's options, or a yes or a no?"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from citebox import values
from citebox.model.base import Value
from citebox.model.case import Reason
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.negation import Negation, clause_ends_in, negations
from citebox.text.phrases.captions import caption_spans
from citebox.text.phrases.search import Found, find_phrases
from citebox.text.phrases.syntax import literal, parse
from citebox.text.qualifiers import AFFIRMED, qualifiers
from citebox.text.tokens import key_of
from citebox.verify.passage import Passage
from citebox.verify.statements import negated
from citebox.verify.support import Reading, cite

YES, NO = ("yes", "sí", "si", "true", "y"), ("no", "false", "n")
_NEGATIVE = re.compile(
    r"\b(?:no|not|non\w*|never|without|absent|negative|denied|nil|minimal|unknown|unclear|prohibited|forbidden|false"
    r"|sin|ningun[oa]|nunca|ausente|negativ[oa])\b"
)
_TICKED, _EMPTY = r"[☒☑✓✔✗✘■●◉]|\[ ?[xX✓] ?\]|\( ?[xX] ?\)", r"[☐□○◯]|\[[ _]*\]|\([ _]+\)"
_BOX = re.compile(rf"(?:(?P<ticked>{_TICKED})|{_EMPTY})")
_ANSWER_ENDS = re.compile(r"[ \t]*(?:[^\w\s]|[\r\n\t]|  |$)")
_LEADS_TO_ANSWER = re.compile(r".? *[:?=\t][ \t]*")
_NEXT_ITEM = re.compile(r",|\b(?:and|y)\b", re.I)
_COUNTS_SOMETHING = re.compile(r"[ -](?!(?:out|of|de|sobre|points?|puntos?|on|for|and|y|en)\b)[^\W\d_]")


class _Hit(NamedTuple):
    option: str
    span: Span
    is_answer: bool = False
    """It is a printed yes or no, which no negation bears on."""
    is_open: bool = False
    """Its phrase has a "...", and no negation of its own, so one among its words denies it."""


def choices(field: Field) -> dict[str, tuple[str, ...]]:
    """Each option with its phrases. A `bool` has both of its answers, whichever of them the form lists."""
    if field.type != "bool":
        return field.options
    listed = {option: values.parse("bool", option, None) for option in field.options}
    return {
        answer: tuple(phrase for option in listed if listed[option] is truth for phrase in field.options[option])
        for answer, truth in (("yes", True), ("no", False))
    }


def option_for(field: Field, given: Value, locale: str | None) -> str | None:
    """The option that an offered value names."""
    options = choices(field)
    if field.type == "bool" or isinstance(given, bool):
        truth = values.parse("bool", given, locale)
        return next((option for option in options if truth is not None and _truth(option) is truth), None)
    if given in options:
        return str(given)
    if field.type in ("text", "name", "id"):
        named = [option for option in options if _spoken(option) == _spoken(str(given))]
        truth = _truth(str(given))
        named = named or [option for option in options if truth is not None and _truth(option) is truth]
    else:
        value = values.parse(field.type, given, locale)
        parsed = {option: values.parse(field.type, option, None) for option in options}
        known = {option: one for option, one in parsed.items() if one is not None}
        named = [option for option, one in known.items() if value is not None and values.same(field.type, one, value)]
    return named[0] if named else None


def value_of(field: Field, option: str) -> Value:
    """An option as results give it."""
    parsed = None if field.type in ("text", "name", "id") else values.parse(field.type, option, None)
    return option if parsed is None else parsed


def read_option(passage: Passage, field: Field, option: str, locale: str | None) -> list[Reading]:
    value, hits = value_of(field, option), _hits(passage, field, locale)
    denials = {hit: _denial(passage, hit) for hit in hits}
    affirmed = [hit for hit in hits if not denials[hit]]
    own = [hit for hit in affirmed if hit.option == option]
    others = [hit for hit in affirmed if hit.option != option and not field.many]
    if _truth(option) is False:  # a denied "yes" states "no"
        own += [hit for hit, why in denials.items() if _truth(hit.option) and _settles(hit, why)]
    if own:
        others = [hit for hit in others if not _outranks(field, option, hit.option)]
        doubts = list(_beside_a_statement(passage, option, others, [denials[hit] for hit in hits if hit not in own]))
        return [
            Reading(passage, value, "stated", hit.span, (*doubts, *_qualified(passage, field, option, hit)))
            for hit in own
        ]
    for hit, why in denials.items():
        if why and (hit.option == option or why.kind == "double"):
            return [Reading(passage, value, "context", doubts=(_denied(passage, why),))]
    negation = _against_judgement(passage, field)
    if negation and _is_negative(option) and negation.kind != "double":
        negation = None
    if others or (field.many and affirmed):
        stated = (others or affirmed)[0]
        text = f"The quote states {cite(_spoken(stated.option))}, not {cite(_spoken(option))}."
        reasons = [Reason(code="value_not_in_quote", text=text), *([negated(passage, negation)] if negation else [])]
        return [Reading(passage, value, "context", doubts=tuple(reasons))]
    # Whoever judged read the whole quote, so what counts is whom and in what mood its last words speak of.
    end = passage.quote.start + len(passage.text[slice(*passage.quote)].rstrip(" .?!"))
    qualified = _qualified(passage, field, option, _Hit(option, Span(max(end - 1, passage.quote.start), end)))
    return [_judged(passage, option, value, negation).doubting(*qualified)]


def _outranks(field: Field, option: str, other: str) -> bool:
    order = field.prefer if isinstance(field.prefer, tuple) else ()
    return option in order and other in order[order.index(option) :]


def _qualified(passage: Passage, field: Field, option: str, hit: _Hit) -> Iterator[Reason]:
    """A contract's "if" and "to his son" take nothing from its terms, so only findings are doubted for them."""
    if hit.is_answer or box_of(passage.text, hit.span):
        return
    is_finding = bool(field.mentions or field.spoken_by)
    for stance, cue in qualifiers(passage.text, hit.span):
        words = cite(passage.words(cue))
        if stance == "another" and (is_finding or _truth(option) is not None):
            yield Reason(code="about_another", text=f"The cited words may be about someone else: {words}.")
        elif field.spoken_by or _is_negative(option):
            return  # people hedge whatever they say of themselves, and a "no" answers a question
        elif stance == "hedged":
            yield Reason(code="hedged", text=f"The document says {words}, so it is not certain.")
        elif stance == "question" and (is_finding or _truth(option)) and not _is_answered(passage, cue):
            yield Reason(code="hedged", text="The cited words ask about it, and do not state it.")
        elif stance == "supposed" and is_finding:
            yield Reason(code="hedged", text=f"The document says {words}, so it may not have come about.")
        else:
            continue
        return


def _is_answered(passage: Passage, cue: Span) -> bool:
    return bool(AFFIRMED.match(passage.text, cue.start)) or passage.quote.end > cue.end + 1 == cue.start + 2


def _settles(hit: _Hit, why: Negation | None) -> bool:
    """An empty box beside "Yes" is no answer, and neither is "cannot be ruled out"."""
    return why is not None and why.kind != "double" and not hit.is_answer


def _judged(passage: Passage, option: str, value: Value, negation: Negation | None) -> Reading:
    if not negation:
        return Reading(passage, value, "judged")
    # Whoever judged saw a cue inside the quote, and may be right: "cannot sleep" is a yes for insomnia.
    is_refuted = _truth(option) and not passage.quotes(negation.cue) and negation.kind != "double"
    return Reading(passage, value, "context" if is_refuted else "judged", doubts=(negated(passage, negation),))


def _beside_a_statement(
    passage: Passage, option: str, others: list[_Hit], denials: list[Negation | None]
) -> Iterator[Reason]:
    if others:
        text = f"The quote states {cite(_spoken(others[0].option))} as well as {cite(_spoken(option))}."
        yield Reason(code="ambiguous_value", text=text)
    for why in denials:
        if why and why.kind == "double":
            yield negated(passage, why)
            return


def _denied(passage: Passage, why: Negation) -> Reason:
    if _BOX.fullmatch(passage.text, *why.cue):
        return Reason(code="negated", text="The box beside the cited words is not ticked.")
    return negated(passage, why)


def _truth(option: str) -> bool | None:
    spoken = option.strip().casefold()
    return True if spoken in YES else False if spoken in NO else None


def _spoken(option: str) -> str:
    return " ".join(option.replace("_", " ").casefold().split())


def _is_negative(option: str) -> bool:
    """Whether an option is itself a denial, which a negated mention supports."""
    return _truth(option) is False or option == "0" or bool(_NEGATIVE.search(_spoken(option)))


def _hits(passage: Passage, field: Field, locale: str | None) -> list[_Hit]:
    """The options that the quote names, or that answer it when it stops at a label.

    The longer name wins: "moderately severe" does not state "severe".
    """
    hits = []
    for option, phrases in choices(field).items():
        hits += [_Hit(option, span, _truth(option) is not None) for span in _itself(passage, field, option, locale)]
        for span, phrase in phrase_places(phrases, passage.text, locale):
            hits.append(_Hit(option, span, _truth(phrase) is not None and not field.mentions, is_open(phrase)))
    outermost = (
        hit for hit in hits if not any(other.span != hit.span and other.span.covers(hit.span) for other in hits)
    )
    return [
        hit
        for hit in dict.fromkeys(outermost)
        if passage.quotes(hit.span)
        or (hit.span.overlaps(passage.quote) and not passage.skipped)
        or (
            hit.span.start >= passage.quote.end
            and _LEADS_TO_ANSWER.fullmatch(passage.text, passage.quote.end - 1, hit.span.start)
        )
    ]


def phrase_places(phrases: Sequence[str], text: str, locale: str | None) -> Iterator[Found]:
    """Where an option's phrases stand in `text`.

    One of plain words is held to the rules of a text value: OCR may have lost its spaces, and "sugar" is not in
    "sugar-free".
    """
    found = find_phrases(phrases, text)
    for phrase in phrases:
        own = [one for one in found if one.phrase == phrase]
        if parse(phrase).is_plain:
            wordings = dict.fromkeys((phrase, *(text[one.span.start : one.span.end] for one in own)))
            spans = (place.span for wording in wordings for place in values.places("text", wording, text, locale))
            own = [Found(span, phrase) for span in dict.fromkeys(spans)]
        yield from own


def _itself(passage: Passage, field: Field, option: str, locale: str | None) -> Iterator[Span]:
    """Where an option's own name is printed as an answer, and not as an article, a count or "no" before a noun."""
    text = passage.text
    if (truth := _truth(option)) is not None:
        for word in re.finditer(rf"\b(?:{'|'.join(YES if truth else NO)})\b", text, re.I):
            is_letter = len(word[0]) == 1 and (word[0].islower() or text[word.start() - 1 : word.start()] == "/")
            is_answer = word[0].lower() in ("yes", "sí") or _ANSWER_ENDS.match(text, word.end())
            is_letter |= word[0] == "SI" and bool(field.mentions)  # in a note it abbreviates something
            if is_answer and not is_letter and not re.match(r"\.?\s*[:#/]|\.\s*\d", text[word.end() :]):
                yield Span(*word.span())
    elif field.type in ("text", "name", "id") and not option.isdecimal():
        for found in values.places("text", re.sub("[_-]", " ", option), text, locale):
            if len(key_of(option)) > 2 or text[found.span.start : found.span.end] == option:
                yield found.span
    else:
        type = "int" if field.type in ("text", "name", "id") else field.type
        value = values.parse(type, option, None)
        for found in values.places(type, value, text, locale) if value is not None else ():
            is_digit = type in ("int", "number") and len(option) == 1
            # In speech, "I wake at 3" is no score of 3.
            if not (is_digit and (field.spoken_by or _COUNTS_SOMETHING.match(text, found.span.end))):
                yield found.span


def _denial(passage: Passage, hit: _Hit) -> Negation | None:
    return denial(passage.text, () if hit.is_answer else passage.negations, hit.span, is_open=hit.is_open)


def is_open(phrase: str) -> bool:
    return bool(parse(phrase).gaps) and not negations(" ".join(literal(phrase).split()))


def denial(text: str, found: Sequence[Negation], span: Span, *, is_open: bool) -> Negation | None:
    """The negation, or the empty box, that denies the phrase at `span`."""
    if box := box_of(text, span):
        return None if box["ticked"] else Negation(Span(*box.span()), span, "finding")
    against = [one for one in found if one.scope.overlaps(span) and (is_open or not span.covers(one.cue))]
    if any(one.cue.start == span.start for one in found):
        # The phrase opens with its own cue, so one in an earlier clause is of something else: "no sleep, no interest".
        against = [one for one in against if not _NEXT_ITEM.search(text, one.cue.end, span.start)]
    return next(iter(against), None)


def box_of(text: str, span: Span) -> re.Match[str] | None:
    """The tick box that belongs to `span`. A line that ends with a box has its boxes after their words."""
    start, end = text.rfind("\n", 0, span.start) + 1, (text + "\n").index("\n", span.end)
    boxes = list(_BOX.finditer(text, start, end))
    if boxes and not text[boxes[-1].end() : end].strip():
        return next(
            (box for box in boxes if box.start() >= span.end and not key_of(text[span.end : box.start()])), None
        )
    return next((box for box in boxes if box.end() <= span.start and not key_of(text[box.end() : span.start])), None)


def _against_judgement(passage: Passage, field: Field) -> Negation | None:
    """A negation that bears on a quote which names no option."""
    if box := box_of(passage.text, passage.quote) or _BOX.match(passage.text, passage.quote.start):
        return None if box["ticked"] else Negation(Span(*box.span()), passage.quote, "finding")
    topics = [span for span in caption_spans(field.labels, passage.text) if passage.quotes(span)]
    for negation in passage.negations:
        cue, scope, _ = negation
        if not passage.quotes(cue):
            if scope.overlaps(passage.quote):
                return negation
        elif field.type not in ("int", "number") and not _is_elsewhere(passage, negation, topics):
            return negation
    return None


def _is_elsewhere(passage: Passage, negation: Negation, topics: list[Span]) -> bool:
    """Whether a cue has its own clause and object, apart from the field's labels: "low mood, no weight loss"."""
    cue, scope, _ = negation
    return (
        bool(topics)
        and bool(key_of(passage.text[scope.start : scope.end]))
        and not any(map(scope.overlaps, topics))
        and all(clause_ends_in(passage.text[min(one.end, cue.end) : max(one.start, cue.start)]) for one in topics)
    )
