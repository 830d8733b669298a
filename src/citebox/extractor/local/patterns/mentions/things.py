"""A table whose first column has options: a row for each thing that a note names, with what it says of that thing."""

import re
from collections.abc import Iterator, Sequence

from citebox.extractor.local.patterns.mentions.links import may_be_explained, said_of
from citebox.extractor.local.patterns.mentions.note import SURE, UNSURE, Note
from citebox.extractor.local.patterns.mentions.plainness import is_plain, next_sentence, phrases_of
from citebox.extractor.local.patterns.mentions.slips import misspelt
from citebox.model.claim import Answer, Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.phrases.search import PhraseMatch
from citebox.text.sentences import sentence_around
from citebox.verify.options import value_of

Row = dict[str, Claim]

_SHORTEST_MISSPELT = 6
_DENIES_THE_THING = lexicon.regex(
    r"(?:\W|\b(?:on|tak\w+|us\w+|any|an?|the|her|his|current\w*|want\w*|wish|to|start\w*|be|been|need|for|of|ever"
    r"|interested|in|@order_words|try|tried|at present|or|yet|role|candidate"
    r"|had)\b)*",
    re.I,
)
_TAKEN_UP = lexicon.regex(
    r"\b(?:cho[o]?se|start|beg[aiu]n|tr[yi]|us[ei]|@order_stems|pick)\w* (?:\w+ ){0,3}?(?:it|this|that|same)\b"
    r"|\b(?:agree[sd]|agreeable|@order_nouns (?:was )?(?:sent|given|written))\b",
    re.I,
)
_BESIDE = lexicon.regex(r"(?:\s|@doses\b)*\(?\s*", re.I)


def answer_things(table: Field, note: Note) -> Answer:
    (name, first), *others = table.columns.items()
    options = {phrase: option for option, phrases in first.options.items() for phrase in (*phrases, option)}
    options.pop("none", None)
    named = [one for one in note.find(tuple(options)) if note.allows(table, one.span)]
    own = phrases_of(table)
    rows: dict[tuple[object, ...], Row] = {}
    for at, found in enumerate(named):
        option, before = options[found.phrase], named[at - 1]
        if at and options[before.phrase] == option and _BESIDE.fullmatch(note.text, before.span.end, found.span.start):
            continue  # "sertraline (Zoloft)"
        sense, span, negation = note.weigh(found)
        if sense == "idle" or _is_avoided(note, table, found.span):
            continue
        between = note.text[negation.cue.end : found.span.start] if negation else ""
        if sense == "denied" and (_DENIES_THE_THING.fullmatch(between) or between.endswith((" and ", " or "))):
            row = {name: note.claim("none", note.quoted(table, span))} if "none" in first.options else {}
        else:
            rest = [one.span for one in named if options[one.phrase] != option]
            said = {key: claim for key, column in others if (claim := said_of(note, column, found.span, rest))}
            is_sure = sense not in ("unclear", "denied") and is_plain(note, found.span, own, may_explain=bool(said))
            is_sure &= bool(said) or not any(
                one.captions and may_be_explained(note, one, found.span) for _, one in others
            )
            row = {name: note.claim(value_of(first, option), _named(note, found.span), SURE if is_sure else UNSURE)}
            row |= said
        if row:
            rows.setdefault(tuple((key, claim.value, claim.confidence) for key, claim in row.items()), row)
    hints = [*misspelt(note, options, _SHORTEST_MISSPELT)]
    hints += note.find(table.mentions.hints) if table.mentions and not named else []
    left = [one.span for one in hints if note.allows(table, one.span) and note.weigh(one).sense == "affirmed"]
    left += [one.span for one in named if not rows and _is_taken_up(note, one)]
    return Answer(rows=tuple(_fullest(list(rows.values()), table)), gaps=tuple(map(note.unjudged, left[:1])))


def _is_taken_up(note: Note, thing: PhraseMatch) -> bool:
    """What was only supposed, or someone else's, may go on as "so we began it"."""
    end = sentence_around(note.text, thing.span).end
    end = following.end if (following := next_sentence(note, end)) else end
    return note.weigh(thing).sense == "idle" and bool(_TAKEN_UP.search(note.text, thing.span.end, end))


def _is_avoided(note: Note, table: Field, thing: Span) -> bool:
    """A phrase to `avoid` stands right beside the thing, or ends in "to" or "of" and leads a list that it is in."""
    sentence = sentence_around(note.text, thing)
    for span in note.within(table.avoid, *sentence):
        between = note.text[min(span.end, thing.end) : max(span.start, thing.start)]
        leads = span.end <= thing.start and note[span].lower().endswith((" to", " of"))
        if not between.strip(" (") or (
            leads and re.fullmatch(r"\W*(?:\w+(?: \([^)]*\))?(?:,? and |,? or |, ))*", between)
        ):
            return True
    return False


def _named(note: Note, span: Span) -> Span:
    dose = lexicon.regex(r"(?: @doses\b)*", re.I).match(note.text, span.end)
    return Span(span.start, dose.end() if dose else span.end)


def _fullest(rows: Sequence[Row], table: Field) -> Iterator[Row]:
    """A mention that lacks a linked column, or is unsure of it, adds nothing to one in the same note that has it."""
    linked = {key for key, column in table.columns.items() if column.captions}

    def rest(row: Row) -> dict[str, object]:
        return {key: claim.value for key, claim in row.items() if key not in linked}

    def rank(row: Row) -> tuple[float, ...]:
        return tuple((row[key].confidence or 0) if key in row else 0 for key in table.columns)

    for row in rows:
        is_whole = all(key in row and row[key].confidence == SURE for key in {*row, *linked})
        if is_whole or not any(rest(other) == rest(row) and rank(other) > rank(row) for other in rows):
            yield row
