"""Where a passage mentions a field's options, and what denies such a mention."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from citebox import values
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.text.negation import Negation, negations
from citebox.text.phrases.search import PhraseMatch, find_phrases
from citebox.text.phrases.syntax import literal, parse
from citebox.text.tick_boxes import box_of
from citebox.verify.options import NO, YES, choices, truth_of
from citebox.verify.passage import QuotedPassage

_ANSWER_ENDS = re.compile(r"[ \t]*(?:[^\w\s]|[\r\n\t]|  |$)")
_LEADS_TO_ANSWER = re.compile(r".? *[:?=\t][ \t]*")
_NEXT_ITEM = re.compile(r",|\b(?:and|y)\b", re.I)
_COUNTS_SOMETHING = re.compile(r"[ -](?!(?:out|of|de|sobre|points?|puntos?|on|for|and|y|en)\b)[^\W\d_]")


class OptionMention(NamedTuple):
    """A place in a passage that names an option, by its own name or by one of its phrases."""

    option: str
    span: Span
    is_answer: bool = False
    """It is a printed yes or no, which no negation bears on."""
    has_open_gap: bool = False
    """Its phrase skips words and has no negation of its own, so a negation among those words denies it."""


def option_mentions(passage: QuotedPassage, field: Field, locale: str | None) -> list[OptionMention]:
    """The options that the quote names, or that answer it when it stops at a caption.

    The longer name wins: "moderately severe" does not state "severe".
    """
    mentions = []
    for option, phrases in choices(field).items():
        mentions += [
            OptionMention(option, span, truth_of(option) is not None)
            for span in _own_name(passage, field, option, locale)
        ]
        for span, phrase in phrase_places(phrases, passage.text, locale):
            mentions.append(
                OptionMention(option, span, truth_of(phrase) is not None and not field.mentions, has_open_gap(phrase))
            )
    outermost = (
        mention
        for mention in mentions
        if not any(other.span != mention.span and other.span.covers(mention.span) for other in mentions)
    )
    return [
        mention
        for mention in dict.fromkeys(outermost)
        if passage.quotes(mention.span)
        or (mention.span.overlaps(passage.quote) and not passage.skipped)
        or (
            mention.span.start >= passage.quote.end
            and _LEADS_TO_ANSWER.fullmatch(passage.text, passage.quote.end - 1, mention.span.start)
        )
    ]


def phrase_places(phrases: Sequence[str], text: str, locale: str | None) -> Iterator[PhraseMatch]:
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
            own = [PhraseMatch(span, phrase) for span in dict.fromkeys(spans)]
        yield from own


def _own_name(passage: QuotedPassage, field: Field, option: str, locale: str | None) -> Iterator[Span]:
    """Where an option's own name is printed as an answer, and not as an article, a count or "no" before a noun."""
    text = passage.text
    if (truth := truth_of(option)) is not None:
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


def has_open_gap(phrase: str) -> bool:
    """Whether a phrase skips words and has no negation of its own, so that one among those words denies it."""
    return bool(parse(phrase).gaps) and not negations(" ".join(literal(phrase).split()))


def denial(text: str, found: Sequence[Negation], span: Span, *, has_open_gap: bool) -> Negation | None:
    """The negation among `found`, or the empty box, that denies the phrase at `span`."""
    if box := box_of(text, span):
        return None if box.ticked else Negation(box.box, span, "finding")
    against = [one for one in found if one.scope.overlaps(span) and (has_open_gap or not span.covers(one.cue))]
    if any(one.cue.start == span.start for one in found):
        # The phrase opens with its own cue, so one in an earlier clause is of something else: "no sleep, no interest".
        against = [one for one in against if not _NEXT_ITEM.search(text, one.cue.end, span.start)]
    return next(iter(against), None)
