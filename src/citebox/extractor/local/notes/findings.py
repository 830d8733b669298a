"""A field with options: what one note states, denies or leaves to judgement."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from citebox.extractor.local.notes.note import UNSURE, Note, hull
from citebox.extractor.options import choices, option_for, value_of
from citebox.extractor.phrases import Found
from citebox.extractor.sentences import first_word, headings_over, sentence_around
from citebox.model.claim import Answer
from citebox.model.form import Field, Mentions
from citebox.model.geometry import Span

_MOST_CITED, _LABELLED_QUOTE = 3, 120
_CLAUSE_WORD = re.compile(
    r"\b(?:that|s?he|they|I|you|is|was|are|were|has|had|have|his|her|your|who|which|but|when|for|about|on|to|of the"
    r"|shows?|showed)\b",
    re.I,
)
_OPENS_ITEM = re.compile(r"(?:^|[,;:/&(]|\d[.)]|\b(?:and|with|y)\b)\W*(?:[\w-]+\s+){0,2}$", re.I)
_NOUN_FOLLOWS = re.compile(
    r" (?!(?:and|or|but|since|for|over|about|by|at|in|on|with|because|due|after|when|as|most|all|every|today|now|again"
    r"|recently|lately|daily|this|these|that|to|from|than|x|so|I|s?he|\w+ly)\b)[a-z]"
)
_ENDS_ITEM = re.compile(
    r" *(?:[^\w ]|$|\d)|  | (?:[A-Z]|(?:and|with|w|in|on|since|x|not|well|still|now|also|stable|better|worse"
    r"|mild|moderate|severe"
    r"|recurrent|chronic|\w+(?:ed|ly)|improving|worsening|ongoing|cont\w*|(?:is|was|remains|has|seems)(?! an? "
    r"| when))\b)"
)
"""What may follow a finding that is an item by itself, and not the start of "asthma leaflet given"."""


class Statement(NamedTuple):
    option: str | None
    """None where it takes judgement."""
    span: Span
    words: str
    loose: bool = False


def answer_finding(field: Field, note: Note) -> Answer:
    """A note that states `yes` is not also cited for what it denies: "low mood, but no thoughts of death"."""
    how, yes, no = field.mentions or Mentions(), option_for(field, "yes", None), option_for(field, "no", None)
    statements = sorted(_statements(field, how, note), key=lambda one: one.loose)
    stated = {one.option for one in statements}
    claims = []
    for option in choices(field):
        own = {one.words: one for one in reversed(statements) if one.option == option}
        if option != no or yes not in stated:
            chosen = [one for one in statements if own.get(one.words) is one][:_MOST_CITED]
            quotes = dict.fromkeys(note.quoted(field, one.span) for one in chosen)
            claims += [note.claim(value_of(field, option), quote) for quote in quotes]
    left = [one.span for one in statements if one.option is None] + list(_hints(field, how, note))
    if not left or stated - {None, no}:
        return Answer(claims=tuple(claims))
    offers = [note.claim(value_of(field, yes), note.quoted(field, span), UNSURE) for span in left[:_MOST_CITED] if yes]
    return Answer(claims=tuple(claims), alternatives=tuple(offers), gaps=(note.unjudged(left[0]),))


def _statements(field: Field, how: Mentions, note: Note) -> Iterator[Statement]:
    yes, no = option_for(field, "yes", None), option_for(field, "no", None)
    options = {phrase: option for option, phrases in choices(field).items() for phrase in phrases}
    for found in note.find(tuple(options)):
        if not note.allows(field, found.span):
            continue
        option, words, loose = options[found.phrase], note[found.span].lower(), found.phrase in how.loose
        sense, span, _ = note.weigh(found)
        label = _label(field, how, note, found.span) if loose else found.span
        is_avoided = _is_within(note, field.avoid, found.span)
        if sense == "denied" and option == yes and no and (loose or not is_avoided):
            yield Statement(no, span, words)
        elif sense == "idle" or is_avoided or _is_within(note, how.hints, found.span):
            continue
        elif sense == "denied":
            yield from [Statement(None, span, words)] if option == no else ()  # "not euthymic"
        elif label is None or label is False:
            is_hint = label is None and any(one.span == found.span for one in note.find(how.hints))
            yield from [Statement(None, span, words, True)] if is_hint else ()
        elif sense == "unclear" or (sense == "past" and how.current) or _describes_a_thing(note, found.span):
            yield from [Statement(None, span, words, loose)] if option != no else ()
        else:
            whole = hull(span, label)
            yield Statement(option, whole if whole.end - whole.start < _LABELLED_QUOTE else span, words, loose)


def _describes_a_thing(note: Note, span: Span) -> bool:
    """A participle before a noun is said of that noun, and not of the subject: "depressed breathing"."""
    return bool(re.fullmatch(r"\w+ed", note[span])) and bool(_NOUN_FOLLOWS.match(note.text, span.end))


def _is_within(note: Note, phrases: tuple[str, ...], span: Span) -> bool:
    """Whether a longer phrase of these takes the words."""
    return any(one.span.covers(span) and one.span != span for one in note.find(phrases))


def _label(field: Field, how: Mentions, note: Note, span: Span) -> Span | Literal[False] | None:
    """The words that make a loose mention count. False where the nearest label is one to `avoid`."""
    sentence = sentence_around(note.text, span)
    led = [
        (label.end, -label.start, wanted)
        for wanted, phrases in ((True, field.labels), (False, field.avoid))
        for label in note.within(phrases, sentence.start, span.start)
        if _leads(note.text[label.end : span.start], is_brief=label.end - label.start <= 4 and note[label].islower())
    ]
    owner = re.compile(r"\w+['’]s (?:\w+ )?\Z").search(note.text, sentence.start, span.start)
    if owner and "her" in field.labels:  # "Ms. Lee's asthma" is as good as "her asthma"
        return Span(*owner.span())
    if led:
        end, start, wanted = max(led)
        return Span(-start, end) if wanted else False
    is_item = bool(_OPENS_ITEM.search(note.text[sentence.start : span.start]))
    is_item &= not _CLAUSE_WORD.search(note.text, sentence.start, span.start) or ":" in note[hull(sentence, span)]
    is_item &= bool(_ENDS_ITEM.match(note.text, span.end))
    for heading in headings_over(note.text, span.start):
        if note.within(field.avoid, *heading):
            return False
        if is_item and note.within(field.labels, *heading):
            return span
    lead = note.text[first_word(note.text, sentence.start) : span.start]
    return span if how.headed and is_item and re.fullmatch(r"(?:[\w-]+[ /]){0,2}|\w+ (?:and|&) ", lead) else None


def _leads(between: str, *, is_brief: bool) -> bool:
    """A label reaches down a list, but a small word such as "her" only over an adjective or to the next item."""
    if is_brief:
        return bool(re.fullmatch(r"\W*(?:[\w-]+(?: and | |/)){0,2}", between)) and not _CLAUSE_WORD.search(between)
    return len(between) < 200 and not _CLAUSE_WORD.search(between)


def _hints(field: Field, how: Mentions, note: Note) -> Iterator[Span]:
    is_explained = any(note.weigh(one).sense == "affirmed" for one in note.find(how.explained_by))
    stating = [one.span for one in note.find(tuple(phrase for each in choices(field).values() for phrase in each))]
    found: list[Found] = note.find(how.hints + (() if is_explained else how.signs))
    for one in found:
        is_own = not any(span.covers(one.span) for span in stating) and not _is_within(note, field.avoid, one.span)
        if is_own and note.allows(field, one.span) and note.weigh(one).sense not in ("idle", "denied"):
            yield one.span
