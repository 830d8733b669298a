"""The type `bool`: yes or no, given as an answer or by a ticked box."""

import re
from collections.abc import Iterator

from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.folding import flatten
from citebox.text.tick_boxes import BOX, YES_OR_NO, find_choices
from citebox.values.locales import conventions
from citebox.values.mention import Mention

_WORD = re.compile(rf"(?<![^\W_])(?:(?i:{'|'.join(word for word in YES_OR_NO if len(word) > 1)})|[YN])(?![^\W_])")
_ANSWER_ENDS = re.compile(r"[ ]{0,9}+(?:\Z|[\t,;!)\"(—–]|- |\.(?![ :]{0,2}\S*\d|:))")
_ANSWER_STARTS = re.compile(r"(?:\A|[:?=\t(\"–—-]|\b(?:answer(?:ed)?|said|replied|is|was))[ .]*\Z", re.I)


def _answers(line: str, token: re.Match[str]) -> bool:
    """Whether this yes or no is an answer.

    The "no" of "no later than", "Invoice No. 4" and "Yes / No" answers nothing.
    """
    opens = _ANSWER_STARTS.search(line, max(0, token.start() - 16), token.start()) is not None
    ends = _ANSWER_ENDS.match(line, token.end()) is not None
    if token[0].lower() == "yes":
        return not re.match(r" ?(?:/|or\b|[xX]\b)", line[token.end() : token.end() + 4]) and not line[
            : token.start()
        ].endswith("/")
    return opens and ends and (len(token[0]) > 1 or not line[token.end() : token.end() + 3].strip(" \t"))


def _in_line(line: str) -> Iterator[tuple[int, int, bool]]:
    boxes = find_choices(line) if BOX.search(line) else ()
    if answers := [box for box in boxes if box.answer is not None]:
        yield from ((*box.span, bool(box.answer)) for box in answers if box.ticked)
        return
    words = list(_WORD.finditer(line))
    is_choice = len(words) == 2 and line[words[0].end() : words[1].start()].strip() in ("", "/", "or", "o")
    found = [(*word.span(), YES_OR_NO[word[0].lower()]) for word in words if not is_choice and _answers(line, word)]
    yield from sorted([*found, *((*box.box, box.ticked) for box in boxes if not _WORD.search(line, *box.words))])


def find(text: str, locale: str | None) -> Iterator[Mention]:
    """Every yes or no that is an answer, and every tick box, in flattened text."""
    for line in re.finditer(r"[^\n]+", text):
        for start, end, value in _in_line(line[0]):
            yield Mention(Span(line.start() + start, line.start() + end), value, in_words=line[0][start:end].isalpha())


def result(given: str) -> Value | None:
    """True or False for a word such as "yes", "no" or "sí", or for 1 or 0. None for anything else."""
    return (YES_OR_NO | {"1": True, "0": False}).get(flatten(given).text.lower().rstrip("."))


def show(value: Value, locale: str | None) -> str:
    """ "Yes" or "No", in Spanish for a Spanish locale."""
    return "No" if not value else "Sí" if conventions(locale).language == "es" else "Yes"
