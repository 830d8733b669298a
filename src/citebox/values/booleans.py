"""The type `bool`: yes or no, given as an answer or by a ticked box."""

import re
from collections.abc import Iterator
from itertools import pairwise

from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.folding import flatten
from citebox.values.locales import conventions
from citebox.values.mention import Mention

_WORDS = dict.fromkeys(("yes", "y", "true", "si", "verdadero", "oui", "ja", "sim"), True)
_WORDS |= dict.fromkeys(("no", "n", "false", "falso", "non", "nein", "nao"), False)
_TOKEN = re.compile(
    r"(?P<ticked>[☑☒✅✓✔⊠▣◉]|\[ ?[xX✓✔] ?\]|\( ?[X✓✔] ?\)|(?<!\w)_++[xX]_++)"
    r"|(?P<empty>[☐□◻❏❑○◯]|\[[ _]{1,3}\]|\( {1,3}\))"
    rf"|(?<![^\W_])(?P<word>(?i:{'|'.join(word for word in _WORDS if len(word) > 1)})|[YN])(?![^\W_])"
)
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
    tokens = list(_TOKEN.finditer(line))
    pairs = [
        (first, second)
        for first, second in pairwise(tokens)
        if bool(first["word"]) != bool(second["word"]) and not line[first.end() : second.start()].strip(" \t:")
    ]
    done = 0
    for first, second in pairs:
        # The first pair shows whether boxes stand before their words or after them.
        word, box = (first, second) if first["word"] else (second, first)
        if first.start() >= done:
            done = second.end()
            if box["ticked"]:
                yield first.start(), second.end(), _WORDS[word[0].lower()]
    if pairs:
        return
    words = [token for token in tokens if token["word"]]
    choice = len(words) == 2 and line[words[0].end() : words[1].start()].strip() in ("", "/", "or", "o")
    for token in tokens:
        if not token["word"]:
            yield *token.span(), token["ticked"] is not None
        elif not choice and _answers(line, token):
            yield *token.span(), _WORDS[token[0].lower()]


def find(text: str, locale: str | None) -> Iterator[Mention]:
    """Every yes or no that is an answer, and every tick box, in flattened text."""
    for line in re.finditer(r"[^\n]+", text):
        for start, end, value in _in_line(line[0]):
            yield Mention(Span(line.start() + start, line.start() + end), value, in_words=line[0][start:end].isalpha())


def result(given: str) -> Value | None:
    """True or False for a word such as "yes", "no" or "sí", or for 1 or 0. None for anything else."""
    return (_WORDS | {"1": True, "0": False}).get(flatten(given).text.lower().rstrip("."))


def show(value: Value, locale: str | None) -> str:
    """ "Yes" or "No", in Spanish for a Spanish locale."""
    return "No" if not value else "Sí" if conventions(locale).language == "es" else "Yes"
