"""A field with options: what one note states, denies or leaves to judgement."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from citebox.extractor.local.patterns.mentions.note import SURE, UNSURE, Note, hull
from citebox.extractor.local.patterns.mentions.plainness import is_plain, is_retracted
from citebox.extractor.local.patterns.mentions.slips import misspelt
from citebox.model.claim import Answer
from citebox.model.form import Field, Mentions
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.headings import first_word, headings_over
from citebox.text.phrases.syntax import parse
from citebox.text.sentences import sentence_around
from citebox.verify.options import choices, option_for, value_of

_MOST_CITED, _CAPTIONED_QUOTE, _SHORTEST_MISSPELT = 3, 120, 9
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
_TWO_MATTERS = lexicon.regex(
    r"\b(?:since|after|following|because|due|about|over|but|s?he|her|his|@state_nouns|feel\w*)\b", re.I
)
_ONLY_SEEMS_DENIED = lexicon.regex(
    r"\b(?:so|this|more|as|such|her|his|my)\s+\w+\Z|\b(?:@treatment_stems|help|tak|screen\w* for)\w*", re.I
)
"""As in "never felt so ill" or "takes nothing for her gout"."""


class Statement(NamedTuple):
    option: str | None
    """None where it takes judgement."""
    span: Span
    words: str
    loose: bool = False
    is_plain: bool = True


def answer_finding(field: Field, note: Note) -> Answer:
    """A note that states `yes` is not also cited for what it denies: "low mood, but no thoughts of death"."""
    how, yes, no = field.mentions or Mentions(), option_for(field, "yes", None), option_for(field, "no", None)
    statements = _settled(note, sorted(_statements(field, how, note), key=lambda one: one.loose))
    stated = {one.option for one in statements}
    claims = []
    for option in choices(field):
        own = {one.words: one for one in reversed(statements) if one.option == option}
        if option != no or yes not in stated:
            chosen = [one for one in statements if own.get(one.words) is one][:_MOST_CITED]
            quotes = {note.quoted(field, one.span): SURE if one.is_plain else UNSURE for one in chosen}
            claims += [note.claim(value_of(field, option), *quote) for quote in quotes.items()]
    left = [one.span for one in statements if one.option is None] + list(_hints(field, how, note, no in stated))
    if not left or stated - {None, no}:
        return Answer(claims=tuple(claims))
    offers = [note.claim(value_of(field, yes), note.quoted(field, span), UNSURE) for span in left[:_MOST_CITED] if yes]
    return Answer(claims=tuple(claims), alternatives=tuple(offers), gaps=(note.unjudged(left[0]),))


def _settled(note: Note, statements: list[Statement]) -> list[Statement]:
    """What is said plainly stands, unless the note may take it back. Beside it, the rest takes judgement."""
    if any(not one.is_plain and is_retracted(note, one.span) for one in statements):
        return [one._replace(is_plain=False) for one in statements]
    plain = {one.option for one in statements if one.is_plain and one.option}
    return [one if one.is_plain or not plain else one._replace(option=None) for one in statements]


def _statements(field: Field, how: Mentions, note: Note) -> Iterator[Statement]:
    yes, no = option_for(field, "yes", None), option_for(field, "no", None)
    options = {phrase: option for option, phrases in choices(field).items() for phrase in phrases}
    for found in note.find(tuple(options)):
        if not note.allows(field, found.span):
            if options[found.phrase] == yes and _is_excluded_by_chance(note, field, found.span):
                yield Statement(None, found.span, "")
            continue
        option, words, loose = options[found.phrase], note[found.span].lower(), found.phrase in how.loose
        sense, span, _ = note.weigh(found)
        caption = _caption(field, how, note, found.span) if loose else found.span
        is_avoided = _is_within(note, field.avoid, found.span)
        if sense == "denied" and option == yes and no and (loose or not is_avoided):
            yield Statement(no, span, words, is_plain=_is_plainly_denied(note, field, found.span, span))
        elif sense == "idle" or is_avoided or _is_within(note, how.hints, found.span):
            continue
        elif sense == "denied":
            yield from [Statement(None, span, words)] if option == no else ()  # "not euthymic"
        elif caption is None or caption is False:
            is_hint = caption is None and any(one.span == found.span for one in note.find(how.hints))
            yield from [Statement(None, span, words, True)] if is_hint else ()
        elif sense == "unclear" or (sense == "past" and how.current) or _describes_a_thing(note, found.span):
            yield from [Statement(None, span, words, loose)] if option != no else ()
        else:
            whole = hull(span, caption)
            quote = whole if whole.end - whole.start < _CAPTIONED_QUOTE else span
            yield Statement(option, quote, words, loose, is_plain(note, found.span, field.captions))


def _is_excluded_by_chance(note: Note, field: Field, span: Span) -> bool:
    """The gap in "broken ... bone" also spans "broken in spirit since the bone scan"."""
    over = [one for one in note.flow.excluded(field.exclude) if one.span.overlaps(span)]
    return bool(over) and all(parse(one.phrase).gaps and _TWO_MATTERS.search(note[one.span]) for one in over)


def _is_plainly_denied(note: Note, field: Field, mention: Span, denial: Span) -> bool:
    return is_plain(
        note, mention, field.captions + lexicon.entries("missed_denials")
    ) and not _ONLY_SEEMS_DENIED.search(note[denial])


def _describes_a_thing(note: Note, span: Span) -> bool:
    """A participle before a noun is said of that noun, and not of the subject: "depressed breathing"."""
    return bool(re.fullmatch(r"\w+ed", note[span])) and bool(_NOUN_FOLLOWS.match(note.text, span.end))


def _is_within(note: Note, phrases: tuple[str, ...], span: Span) -> bool:
    """Whether a longer phrase of these takes the words."""
    return any(one.span.covers(span) and one.span != span for one in note.find(phrases))


def _caption(field: Field, how: Mentions, note: Note, span: Span) -> Span | Literal[False] | None:
    """The words that make a loose mention count. False where the nearest caption is one to `avoid`."""
    sentence = sentence_around(note.text, span)
    led = [
        (caption.end, -caption.start, wanted)
        for wanted, phrases in ((True, field.captions), (False, field.avoid))
        for caption in note.within(phrases, sentence.start, span.start)
        if _leads(
            note.text[caption.end : span.start], is_brief=caption.end - caption.start <= 4 and note[caption].islower()
        )
    ]
    owner = re.compile(r"\w+['’]s (?:\w+ )?\Z").search(note.text, sentence.start, span.start)
    if owner and "her" in field.captions:  # "Ms. Lee's asthma" is as good as "her asthma"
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
        if is_item and note.within(field.captions, *heading):
            return span
    lead = note.text[first_word(note.text, sentence.start) : span.start]
    return span if how.headed and is_item and re.fullmatch(r"(?:[\w-]+[ /]){0,2}|\w+ (?:and|&) ", lead) else None


def _leads(between: str, *, is_brief: bool) -> bool:
    """A caption reaches down a list, but a small word such as "her" only over an adjective or to the next item."""
    if is_brief:
        return bool(re.fullmatch(r"\W*(?:[\w-]+(?: and | |/)){0,2}", between)) and not _CLAUSE_WORD.search(between)
    return len(between) < 200 and not _CLAUSE_WORD.search(between)


def _hints(field: Field, how: Mentions, note: Note, is_denied: bool) -> Iterator[Span]:
    """A hint that is denied may mean `no`, which matters only if nothing else says so."""
    is_explained = any(note.weigh(one).sense == "affirmed" for one in note.find(how.explained_by))
    phrases = tuple(phrase for each in choices(field).values() for phrase in each)
    stating = [one.span for one in note.find(phrases)]
    found = [*note.find(how.hints + (() if is_explained else how.signs)), *misspelt(note, phrases, _SHORTEST_MISSPELT)]
    for one in found:
        is_own = not any(span.covers(one.span) for span in stating) and not _is_within(note, field.avoid, one.span)
        # A heading such as "Mood:" is accounted for by a statement beside it.
        is_own &= not any(0 <= span.start - one.span.end <= 3 for span in stating)
        spent = ("idle", "denied") if is_denied or one.phrase not in how.hints else ("idle",)
        if is_own and note.allows(field, one.span) and note.weigh(one).sense not in spent:
            yield one.span
