"""What a reading of scores has not accounted for: a number that it left, or words that it does not know."""

import re
from collections.abc import Iterator

from citebox import values
from citebox.extractor.local.patterns.mentions.figures import is_anothers, numbers_in
from citebox.extractor.local.patterns.mentions.note import Note, hull
from citebox.extractor.local.patterns.mentions.plainness import are_plain, is_plain, next_sentence, phrases_of
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.sentences import sentence_around

_SCORED_AGAIN = re.compile(
    r"\b(?:re-?(?:did|do|took|scor|test|admin|calc|count|tall)|repeat|correct|actual|second|answer|it\b|score|total)",
    re.I,
)
_OF_SOMETHING_ELSE = lexicon.regex(
    r"\b(?:@other_measures|prev\w*|up|down)"
    r"\W+(?:(?:is|was|of) )?\Z",
    re.I,
)
_WHEN_OR_WHERE = re.compile(r"\s*\b(?:at|in|during|when|while|from|per|after|on)\b[^,;:(\d]*")
_OF_A_SCORE = (
    "indicat*|suggest*|consistent|reflect*|correspond*|reveal*|yield*|points|range|minimal|severity|scale|questionnaire",
    "positive|negative|check-in|arrival|beginning|start|end|trend|tool|high|elevated|rose|fell|dropped",
    "re-administration|recheck*|interpreter|discussion|counseling|value|ward|unit|floor|portal|phone|tablet",
)
_SENTENCES_NEAR = 2


def numbers_near(note: Note, column: Field, caption: Span, limit: int, *, is_scored: bool) -> list[Span]:
    """The numbers around a scale's name that could be its score. Each must be taken, or a person looks."""
    text, (start, end) = note.text, sentence_around(note.text, caption)
    start = max([start, *(one.end for one in note.within(column.captions + column.avoid, start, caption.start))])
    stretches = [] if is_scored or start > sentence_around(text, caption).start else [Span(start, caption.start)]
    stretches.append(Span(caption.end, min(end, limit)))
    for _ in range(_SENTENCES_NEAR):
        if following := next_sentence(note, end):
            end = following.end
            if not is_scored or _SCORED_AGAIN.search(note[following]):
                stretches.append(Span(following.start, min(end, limit)))
    return [
        number.span
        for stretch in stretches
        for number in numbers_in(note, column, stretch)
        if (not column.range or values.within("int", number.value, *column.range))
        and not _OF_SOMETHING_ELSE.search(text, stretch.start, number.span.start)
        and not is_anothers(text, number.span, stretch)
        and not re.fullmatch(r"(?i)one|\w+(?:st|nd|rd|th)", note[number.span])
    ]


def is_plain_score(note: Note, table: Field, caption: Span, number: Span, end: int) -> bool:
    """Words that are not known may date a score, or make it someone else's. Its words reach to `end`."""
    whole = hull(caption, number)
    between = Span(min(caption.end, number.end), max(caption.start, number.start))
    after = _WHEN_OR_WHERE.match(note.text, whole.end, end)
    stretches = [Span(*one.span()) for one in (after, _WHEN_OR_WHERE.search(note.text, *between)) if one]
    return is_plain(note, whole, _OF_A_SCORE + phrases_of(table)) and all(
        are_plain(note, one, _OF_A_SCORE) for one in stretches
    )


def numbers_by_hints(note: Note, table: Field, column: Field) -> Iterator[Span]:
    """Numbers in a sentence that names no scale, but may speak of this one in other words."""
    for hint in note.find(table.mentions.hints if table.mentions else ()):
        sentence = sentence_around(note.text, hint.span)
        is_named = note.within(column.captions + column.avoid, *sentence)
        if not is_named and note.allows(table, hint.span) and note.weigh(hint).sense != "idle":
            yield from (one.span for one in numbers_in(note, column, sentence) if not hint.span.covers(one.span))
