"""The numbers in a note that could be a score, and the dates among them."""

import re

from citebox import values
from citebox.extractor.local.patterns.mentions.note import Note
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.values.mention import Mention

_COUNTS = lexicon.regex(
    r"[ -]?(?:%|(?:days?|wks?|weeks?|mos?|months?|years?|yrs?|y/?o|times|x|items?|questions?|min\w*|hours?"
    r"|@counted_nouns|lbs?|kg|pounds|[ap]\.?m|or (?:more|less|above|below|\w+er)|points? (?:\w+er|drop"
    r"|\w+(?:ion|ment)))\b)"
    r"|\s?[-–]\s?\d+(?!\d*[/-])|:\d\d|\+",
    re.I,
)
_NOT_A_SCORE = re.compile(
    r"(?:[<≥≤#/]=?|(?<![-=])>=?|\d\s?[-–]|\b(?:out of|by|above|below|under|over|than|least|item|question|q|age"
    r"|goal|target"
    r"|cut-?off|threshold|max\w*|possible|every|week|day|session)\b(?: (?:is|of|score))*[ :]*|(?<![\w-])\d+ of"
    r"|\b(?:item|question|q) ?#?\d\W*(?:\(?\w+\)?\W+){0,3}?(?:is|was|scored?|of)?[ :=]*)\s*\Z",
    re.I,
)
ON_THE = re.compile(r"(?:\s*(?:/|out of)\s*\d+)?(?: points)?\s+on\s+(?:(?:the|an?|her|his|today's|repeat)\s+)*", re.I)
OUT_OF = re.compile(r"\s*(?:/|out of|of)\s*(\d+)")


def dates_in(note: Note, span: Span) -> list[Mention]:
    return [one for one in values.find("date", note.text, note.locale) if span.covers(one.span)]


def undated(note: Note, span: Span) -> str:
    text = note[span]
    for start, end in (one.span for one in dates_in(note, span)):
        text = text[: start - span.start] + "0" * (end - start) + text[end - span.start :]
    return re.sub(
        r"\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*", lambda month: "0" * len(month[0]), text
    )


def numbers_in(note: Note, column: Field, span: Span) -> list[Mention]:
    """The whole numbers here that could be a score, and are no date, bound, count or item."""
    text, highest, dates = note.text, column.range[1] if column.range else None, dates_in(note, span)
    numbers = []
    for number in values.find("int", text, note.locale):
        if span.covers(number.span) and not any(date.span.overlaps(number.span) for date in dates):
            before, out_of = (
                text[max(number.span.start - 40, span.start) : number.span.start],
                OUT_OF.match(text, number.span.end),
            )
            before = re.sub(r"(?<=[A-Za-z])-?\d+(?=\s*[-–]\s*\Z)", "", before)
            is_day = re.search(r"\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \Z", before)
            is_other = _COUNTS.match(text, number.span.end) or _NOT_A_SCORE.search(before) or is_day
            is_year = len(note[number.span]) == 4 and not number.in_words
            if not (is_other or is_year or (out_of and highest and out_of[1] != highest)):
                numbers.append(number)
    return numbers


def is_anothers(text: str, number: Span, stretch: Span) -> bool:
    """Whether the name of the next scale, where the stretch ends, claims the number: "and 6 on the GAD-7"."""
    return bool(ON_THE.fullmatch(text, number.end, stretch.end))
