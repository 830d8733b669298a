"""Whether a mention stands in a construction that is understood.

No list can hold every way to deny or disown a finding. So the words that govern a mention must all be known ones,
and any other word there sends it to a person.
"""

import re

from citebox.extractor.local.patterns.mentions.note import Note
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.headings import headings_over
from citebox.text.phrases.search import PhraseMatch
from citebox.text.sentences import sentence_around

_WORD = re.compile(r"[^\W_]+")
_NAME = re.compile(
    r"\b(?:Mrs?|Ms|Miss|Dr)\.? [A-Z][\w-]+|^\W*(?:[A-Z][a-z]+ ){1,2}(?=(?:has|reports|presents|denies|takes)\b)"
    r"|\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\b|\b[A-Z]\d\w*"
)
_ABBREVIATION = re.compile(r"\b[A-Z]{2,5}\b")
_BREAK = re.compile(r"[,:;()\[\]|/&+•\"“”]|\s[-–—]+\s|[–—]|-\s|\s{3,}|\b(?:and|or|nor|but|then)\b", re.I)
_SUBJECT = lexicon.regex(
    r"(?<!that )(?<!like )(?<!if )(?<!whether )\b(?:s?he|I|we|@subject_nouns)\b(?!['’]s)"
    r"|\b(?:year[- ]old|y/?o)(?: [\w-]+){1,3}?(?= who\b)"
    r"|\b(?:year[- ]old|y/?o|woman|man|male|female|gentleman|lady|\d+ ?[MF])\b",
    re.I,
)
_HAS_VERB = lexicon.word_regex(
    r"s?he|I|we|@subject_nouns|is|was|has|have|had|reports|endorses|denies|feels|takes|will|start\w*|cont\w*"
)
_COMES_WITH = lexicon.regex(r"\b(?:@finding_sources|complicated|accompanied) (?:with|from|on|by)\s+\Z", re.I)
_GOVERNS = re.compile(
    r".*\b(?:of|for|about|with|on|from|as|against|like|including|that|regarding|are|to [a-z]+(?= \w))\b", re.I | re.S
)
_A_THING_FOR = lexicon.regex(r"\s*[\w-]+(?<!ed)(?<!ing)(?: \d[\w.]*(?: @dose_units)?)? for", re.I)
_EITHER = re.compile(r"\bn?or\s+\Z", re.I)
_OPENS_WITH_VERB = re.compile(r"\s*(?:\w+(?<!ess)ed|begin|refer|add|increase|resume)\b", re.I)
_ADDS = (
    r"since|after|following|despite|over|about|x|in|at|on|with|w|by|per|during|throughout|who|along|including|such|as"
    r"|until|while|from|without"
)
_EXPLAINS = r"for|to|because|due|given|secondary|related|regarding|so"
_ADDITION, _REASON = lexicon.word_regex(_ADDS, _EXPLAINS), lexicon.word_regex(_EXPLAINS)
_LATE_VERB = re.compile(
    r"(?:(?!\b(?:who|which|that|s?he|I|it|they|as|because|since|while)\b).)*?\b(?=(?:is|was|were)\b)"
)
_POINTS_BACK = lexicon.regex(
    r"\W*(?:(?:but|and|though|although|however|yet)\W+)?(?:which|this|that|it|an? (?:@finding_nouns|label))\b", re.I
)
_OF_THE_RECORD = lexicon.regex(
    r"(?:\w+, )?(?:this|that|the above) (?:entry|@finding_nouns|code|label|order|score|result)\b", re.I
)
_ASIDE = re.compile(r"\((?![A-Z])")
_LATE_REASON = re.compile(rf", (?:\w+(?:ed|ly) |now )?(?:{_EXPLAINS}|is|was)\b(?! (?:tak|on\b))")
_CONDITION = lexicon.word_regex("should|if|unless|would|might")
_ANSWERED = re.compile(r" ?[:=?–—-]\s*((?:[\w/'-]+ ?){1,3})(?=[.;,]|\s*$)")


def is_plain(note: Note, span: Span, own: tuple[str, ...] = (), *, may_explain: bool = True) -> bool:
    """`own` are phrases that the field understands. Without `may_explain`, a reason after the mention must be known."""
    sentence = sentence_around(note.text, span)
    answer = _ANSWERED.search(note.text, span.end, sentence.end)
    if answer and may_explain and note.within(note.terms, *answer.span(1)):  # "colchicine - acute podagral gout"
        sentence = Span(sentence.start, answer.start())
    known = _blanked(note, sentence, own)
    start, end = span.start - sentence.start, span.end - sentence.start
    text = note[sentence]
    return (
        not is_retracted(note, span)
        and _leads_plainly(text[:start], known[:start], is_verb=_opens_a_clause(text, start))
        and (not _EITHER.search(text, 0, start) or note.weigh(PhraseMatch(span, "")).sense != "affirmed")
        and _ends_plainly(text[end:], known[end:], may_explain)
        and (bool(_HAS_VERB.search(text)) or _is_plainly_headed(note, span, own))
    )


def phrases_of(table: Field) -> tuple[str, ...]:
    """All that a table's columns understand."""
    lists = ((one.captions, one.captions_after, *one.options.values()) for one in table.columns.values())
    return tuple(phrase for each in lists for listed in each for phrase in listed)


def is_retracted(note: Note, span: Span) -> bool:
    """In its own sentence, or in a next one that points back at it or is only a few words."""
    start, end = sentence_around(note.text, span)
    if following := next_sentence(note, end):
        if _OF_THE_RECORD.match(note[following]) and not are_plain(note, following):
            return True
        is_on_its_line = "\n" not in note.text[end : following.start]
        is_remark = is_on_its_line and len(note[following].split()) <= 8
        end = following.end if is_remark or _POINTS_BACK.match(note[following]) else end
    return bool(lexicon.word_regex("@retractions").search(note.text, start, end))


def next_sentence(note: Note, end: int) -> Span | None:
    word = _WORD.search(note.text, end, end + 8)
    return (
        sentence_around(note.text, Span(*word.span())) if word and "\n\n" not in note.text[end : word.start()] else None
    )


def are_plain(note: Note, span: Span, own: tuple[str, ...] = ()) -> bool:
    """Whether every one of these words is known."""
    return not _WORD.search(_blanked(note, span, own))


def _blanked(note: Note, span: Span, own: tuple[str, ...]) -> str:
    """The text with only its unknown words left, each in its place."""
    text = note[span]
    neutral = lexicon.word_regex("@neutral_words")
    patterns = (neutral, _NAME) if text.isupper() else (neutral, _NAME, _ABBREVIATION)
    spans = [match.span() for pattern in patterns for match in pattern.finditer(text)]
    for found in (*note.within(note.terms, *span), *note.within(own, *span)):
        spans.append((found.start - span.start, found.end - span.start))
    letters = list(text)
    for start, end in spans:
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _items(text: str) -> list[Span]:
    cuts = [0, *(at for mark in _BREAK.finditer(text) for at in mark.span()), len(text)]
    return [Span(*pair) for pair in zip(cuts[::2], cuts[1::2], strict=True)]


def _opens_a_clause(text: str, start: int) -> bool:
    """With a verb, or as the second half of "naproxen for pain and colchicine for gout"."""
    items = [item for item in _items(text) if item.start <= start]
    first, own = items[0], items[-1]
    is_parallel = first != own and all(_A_THING_FOR.match(text, *item) for item in (first, own))
    return is_parallel or bool(_OPENS_WITH_VERB.match(text, start))


def _leads_plainly(text: str, unknown: str, *, is_verb: bool) -> bool:
    """The mention's item back to its subject; for a bare item also the words that open or caption its list."""

    def is_known(start: int, end: int) -> bool:
        subjects = [one.end() for one in _SUBJECT.finditer(text, start, end)]
        return not _WORD.search(unknown, max([start, *subjects]), end)

    *before, own = _items(text)
    if not is_known(*own) and not _COMES_WITH.search(text, *own):
        return False
    is_bare = not (is_verb or _HAS_VERB.search(text, *own) or _OPENS_WITH_VERB.match(text, *own))
    for item in reversed(before) if is_bare else ():
        if text[item.end : item.end + 1] == ":":
            return is_known(*item)
        if item is before[0] or _HAS_VERB.search(text, *item):
            lead = _GOVERNS.match(text, *item)
            return not lead or is_known(*lead.span())
    return True


def _ends_plainly(text: str, unknown: str, may_explain: bool) -> bool:
    """The rest of its item, but for a phrase that only adds to it; a short answer to it; and what points back at it."""

    def is_known(start: int, end: int) -> bool:
        added = _ADDITION.search(text, start, end) if may_explain or not _REASON.search(text, start, end) else None
        if _WORD.search(unknown, start, added.start() if added else end) or _CONDITION.search(text, start, end):
            return False
        verb = _LATE_VERB.match(text, added.start(), end) if added else None  # "gout in 2019 was a false alarm"
        return not verb or is_known(verb.end(), end)

    own, *after = _items(text)
    if not may_explain and _LATE_REASON.match(text, own.end):
        return False
    if answer := _ANSWERED.match(text, own.end):
        after = [Span(*answer.span(1))]
    else:
        after = [
            item
            for item in after[:2]
            if _POINTS_BACK.match(text, *item) or (not may_explain and _ASIDE.match(text, item.start - 1))
        ]
    return all(is_known(*item) for item in (own, *after))


def _is_plainly_headed(note: Note, span: Span, own: tuple[str, ...]) -> bool:
    """An item of a list means what its heading says. Only a colon or capitals show that a line heads a list."""
    heading = next(headings_over(note.text, span.start), None)
    mark = ":?" if heading and note[heading].isupper() else ":"
    heads_list = heading and re.compile(rf"{mark}[ \r]*\n\s*(?:[-*•·]|\d+[.)])").match(note.text, heading.end)
    return not (heading and heads_list) or are_plain(note, heading, own)
