"""What a model's blind transcript of a crop says about a value: the same, another value, or nothing."""

import re
from collections.abc import Iterator

from rapidfuzz.fuzz import ratio

from citebox import values
from citebox.model.base import Value
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.rereading import Rereading
from citebox.text.folding import key_of
from citebox.text.tick_boxes import find_choices
from citebox.verify import options
from citebox.verify.partial_dates import mentions_by_parts
from citebox.verify.value_doubts import WORDED
from citebox.verify.verifier import conclude

ILLEGIBLE = "[?]"
"""What the model writes for that which it cannot read."""
_ALIKE = 60
"""How alike, out of 100, two readings of the same words are at the least."""
_SAME_LABEL = 85


def states(transcript: str, field: Field, value: Value, locale: str | None) -> bool:
    """Whether the transcript plainly gives the value."""
    if options.choices(field):
        return is_ticked(transcript, field, value, locale) is True
    return words_for(transcript, field, value, locale) is not None


def words_for(transcript: str, field: Field, value: Value, locale: str | None) -> str | None:
    """The words in which the transcript plainly gives a value that is no option, if it does."""
    mentions = values.places(field.type, value, transcript, locale)
    if field.type == "date" and len(str(value)) < len("2031-04-20"):
        mentions += mentions_by_parts(value, transcript, locale)
    for mention in mentions:
        start, end = mention.span
        if not mention.misread and ILLEGIBLE not in transcript[max(start - len(ILLEGIBLE), 0) : end + len(ILLEGIBLE)]:
            return transcript[start:end]
    return str(value) if field.type in WORDED and has_words(transcript, str(value)) else None


def restates(transcript: str, field: Field, value: Value, locale: str | None) -> bool:
    """Whether the transcript gives the value in words and in figures, and the two agree wherever it does."""
    mentions = values.places(field.type, value, transcript, locale)
    return values.is_restated(transcript, mentions) and all(one.restated_as is None for one in mentions)


def has_words(transcript: str, words: str) -> bool:
    """Whether the transcript has these words, whatever their spacing and the marks between them."""
    runs = (run for run in _runs(transcript, words) if ILLEGIBLE not in run)
    return any(Rereading(words, run, 1.0).agrees for run in runs)


def counterpart(transcript: str, field: Field, value: Value, locale: str | None) -> Value | None:
    """What the transcript has in place of a value: the likest that it gives whole and that the field allows."""
    if options.choices(field):
        return None
    wanted = key_of(str(value))
    found = _runs(transcript, str(value)) if field.type in WORDED else typed_values(transcript, field, locale)
    best = max(found, key=lambda one: ratio(key_of(str(one)), wanted), default=None)
    if best is None or ILLEGIBLE in str(best) or (field.type in WORDED and not is_alike(best, value)):
        return None
    if field.type not in WORDED and len(key_of(str(best))) < len(wanted) and wanted in key_of(transcript):
        return None  # a part of the same figure, whose point is too faint to see
    return allowed(field, best, locale)


def is_alike(one: Value, other: Value) -> bool:
    """Whether two values are close enough to be readings of the same ink."""
    return ratio(key_of(str(one)), key_of(str(other))) >= _ALIKE


def typed_values(transcript: str, field: Field, locale: str | None) -> list[Value]:
    """The values of a type such as a date or a sum that the transcript gives, apart from any beside illegible ink."""
    reach = len(ILLEGIBLE) + 1
    return [
        value
        for one in values.find(field.type, transcript, locale)
        if ILLEGIBLE not in transcript[max(one.span.start - reach, 0) : one.span.end + reach]
        for value in (one.value, *one.others)
    ]


def allowed(field: Field, given: Value, locale: str | None) -> Value | None:
    """`given` in the result format, or None if the field cannot hold it."""
    verdict = conclude(Claim(value=given, quote=""), field, [], locale)
    return None if any(failure.code == "value_not_allowed" for failure in verdict.failures) else verdict.value


def is_ticked(transcript: str, field: Field, value: Value, locale: str | None) -> bool | None:
    """Whether the transcript's tick boxes bear out an option, or a yes or no. None if it shows no one box for that."""
    option = options.option_for(field, value, locale)
    if option is None:
        return None
    boxes = [(one, transcript[slice(*one.words)]) for one in find_choices(transcript)]
    if (truth := options.truth_of(option)) is None:
        names = (options.in_words(option), *field.options[option])
        marks = {one.ticked for one, words in boxes if _is_labelled(words, names)}
    else:
        captions = (*field.captions, *field.captions_after, *filter(None, [field.title]))
        marks = {one.ticked == truth for one, words in boxes if _is_labelled(words, captions)}
        marks = marks or {one.ticked for one, _ in boxes if one.answer is truth}
    return marks.pop() if len(marks) == 1 else None


def _is_labelled(words: str, names: tuple[str, ...]) -> bool:
    return any(ratio(key_of(words), key_of(name)) >= _SAME_LABEL for name in names)


def _runs(transcript: str, like: str) -> Iterator[str]:
    """Each run of the transcript's words that is about as long as `like`, without the marks at its ends."""
    words, count = re.sub(r"(?<=[^\W\d_])-\n(?=[a-z])", "", transcript).split(), len(like.split())
    slack = 2 + count // 4
    ends = "".join(mark for mark in ',;:."“”_*()' if not like.endswith(mark) and not like.startswith(mark))
    for length in sorted(range(max(count - slack, 1), count + slack + 1), key=lambda length: abs(length - count)):
        for start in range(len(words) - length + 1):
            yield " ".join(words[start : start + length]).strip(ends)
