"""Finding phrases in running text. Case, accents and hyphens do not matter.

No phrase takes long to match: a word that has matched is never tried another way, and `gaps` joins the runs.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text.folding import flatten
from citebox.text.phrases.gaps import join_runs
from citebox.text.phrases.syntax import Choice, PhraseWord, parse

_UNSPACED = r"\u2e80-\ud7ff\uf900-\U0003ffff"
"""Scripts in which a word may begin at any character."""
_TOKEN = re.compile(rf"[^\W\d_{_UNSPACED}]+|\d+|\S")
_LONGEST_ENDING = 24
_LONG_WORD = 4
"""Two words of this length are found even where OCR has lost the space between them."""


class Spacing(NamedTuple):
    """Regular expressions for how a kind of text sets its words apart."""

    between: str
    """What may stand between two words of a phrase."""
    letter: str
    """A character that carries a word on, so that no word of a phrase starts or ends beside it."""
    hyphen: str
    """What a hyphen of the phrase may be printed as."""
    number: str | None = None
    """What `#` stands for, in the keys where it is more than the sign itself."""


_BETWEEN = r"[ :]{0,3}\n(?:\s{0,12}(?=(?-i:[a-z]))|[ ]{0,12})|[ \t\u202f:=*–—-]{1,12}"
ORDINARY = Spacing(_BETWEEN, r"[^\W_]", f"(?:{_BETWEEN})?")
"""A comma parts the words: "sleep poor, appetite good" does not say "poor appetite"."""
LOOSE = Spacing(r"[\s,_/'\"-]{1,12}", r"[^\W\d_]", r"[\s-]{0,2}")
"""For formal and scanned text, in which commas and quotes fall anywhere and a figure may touch a word."""


class PhraseMatch(NamedTuple):
    """A place where a phrase stands."""

    span: Span
    phrase: str


def find_phrases(phrases: Iterable[str], text: str, spacing: Spacing = ORDINARY) -> list[PhraseMatch]:
    """Where the phrases stand in `text`: in order, the longer first. No two places of one phrase overlap."""
    index, found = _index_of(text), []
    for phrase in phrases:
        end = 0
        for runs in index.find(phrase, spacing):
            if runs[0].start >= end:
                end = runs[-1].end
                found.append(PhraseMatch(Span(runs[0].start, end), phrase))
    return sorted(found, key=lambda one: (one.span.start, -one.span.end))


def is_one_of(phrases: Iterable[str], text: str) -> bool:
    """Whether the whole of `text` is a wording of one of the phrases."""
    return any(found.span == Span(0, len(text)) for found in find_phrases(phrases, text))


class PhraseIndex:
    """A text with the places of its words, so that a phrase is tried only where its first word stands."""

    def __init__(self, text: str, cased: str | None = None) -> None:
        """`cased` is the same text with its capitals, which show where sentences end, if `text` has lost them."""
        self._flat, self._cased = flatten(text), cased or text
        self._places: dict[str, list[int]] = defaultdict(list)
        for token in _TOKEN.finditer(self._flat.text):
            self._places[token[0].lower()].append(token.start())
        self._tokens = sorted(self._places)

    def find(self, phrase: str, spacing: Spacing = ORDINARY) -> list[tuple[Span, ...]]:
        """Each place of the phrase, in order, as the span of each run of words between its gaps."""
        return join_runs(parse(phrase), self._cased, lambda run: self.find_run(run, spacing))

    def find_run(self, words: tuple[PhraseWord, ...], spacing: Spacing = ORDINARY) -> list[Span]:
        """Where a run of words without a gap stands, in order."""
        starts = {start for opening in _openings(words, bool(spacing.number)) for start in self._starts(*opening)}
        if not starts:
            return []
        pattern, flat = _compiled(words, spacing), self._flat
        return [flat.original(*match.span()) for start in sorted(starts) if (match := pattern.match(flat.text, start))]

    def _starts(self, letters: str, is_whole: bool) -> Iterable[int]:
        if is_whole:
            return self._places.get(letters, ())
        later = islice(self._tokens, bisect_left(self._tokens, letters), None)
        tokens = takewhile(lambda token: token.startswith(letters), later)
        return (start for token in tokens for start in self._places[token])


_index_of = lru_cache(maxsize=16)(PhraseIndex)


def word_pattern(word: PhraseWord, spacing: Spacing, *, starts: bool = True, ends: bool = True) -> str:
    """A regular expression for the longest choice of a word, which must start and end a printed word unless told."""
    choices = sorted(word.choices, key=lambda choice: -len("".join(choice)))
    return f"(?>{'|'.join(_choice_pattern(choice, spacing, starts, ends) for choice in choices)})"


def _choice_pattern(choice: Choice, spacing: Spacing, starts: bool, ends: bool) -> str:
    written = _plain("*".join(choice))
    has_stop = len(written) > 1 and written[-1] == "." and written[-2].isalpha()  # that of "No." may be missing
    written = written[:-1] if has_stop else written
    first, *rest = (_spelling(_plain(piece), spacing) for piece in (*choice[:-1], choice[-1][: -has_stop or None]))
    letters = rf"{spacing.letter}{{0,{_LONGEST_ENDING}}}?"
    body = first + "".join(f"(?>{letters}{piece})" for piece in rest[:-1]) + "".join(letters + end for end in rest[-1:])
    before = f"(?<!{spacing.letter})" if starts and (not choice[0] or _is_letter(written[:1], spacing)) else ""
    after = f"(?!{spacing.letter})" if (ends and _is_letter(written[-1:], spacing)) or not choice[-1] else ""
    return before + body + after + r"\.?" * has_stop


def _spelling(piece: str, spacing: Spacing) -> str:
    """A regular expression for some letters and marks. Transcripts write "can't" as "cant" and "ca n't" too."""
    pattern = re.sub(r"(?<=\w)n't", " ?n't", re.escape(piece))
    pattern = re.sub(r"(?<=\w)'(?=\w)", "'?", pattern)
    pattern = re.sub(r"(?<=\w)\\-(?=.)", lambda _: spacing.hyphen, pattern)
    return pattern.replace(r"\#", spacing.number) if spacing.number else pattern


def _is_letter(character: str, spacing: Spacing) -> bool:
    return bool(re.match(rf"[^\W_{_UNSPACED}]", character) or (spacing.number and character == "#"))


@lru_cache(maxsize=8192)
def _compiled(words: tuple[PhraseWord, ...], spacing: Spacing) -> re.Pattern[str]:
    between, parts, has_begun = f"(?:{spacing.between})?", [], False
    may_touch = [False, *(_is_long(one) and _is_long(other) for one, other in pairwise(words)), False]
    for at, word in enumerate(words):
        one = word_pattern(word, spacing, starts=not may_touch[at], ends=not may_touch[at + 1])
        if word.is_optional:
            one = rf"(?:{one}|\[{one}\])"
            parts.append(f"(?>(?:{between}{one})?)" if has_begun else f"(?>(?:{one}{between})?)")
        else:
            parts.append(f"(?>{between}{one})" if has_begun else one)
            has_begun = True
    return re.compile("".join(parts), re.IGNORECASE)


def _is_long(word: PhraseWord) -> bool:
    return not word.is_optional and all(len(one) == 1 and len(one[0]) >= _LONG_WORD for one in word.choices)


@lru_cache(maxsize=8192)
def _openings(words: tuple[PhraseWord, ...], has_numbers: bool) -> list[tuple[str, bool]]:
    """The letters with which a match can begin, each with whether they must be the whole of a printed word."""
    required = next(at for at, word in enumerate(words) if not word.is_optional)
    return list({one for word in words[: required + 1] for one in _openings_of(word, has_numbers)})


def _openings_of(word: PhraseWord, has_numbers: bool) -> Iterator[tuple[str, bool]]:
    for choice in word.choices:
        written = _plain(choice[0])
        token = _TOKEN.match(re.sub(r"(?<=\w)n't.*", "", written))
        letters = token[0] if token and not (has_numbers and token[0] == "#") else ""
        yield letters, len(choice) == 1 and letters == written and letters.isalpha() and len(letters) < _LONG_WORD


def _plain(text: str) -> str:
    return text.lower() if text.isascii() else flatten.__wrapped__(text).text.lower()
