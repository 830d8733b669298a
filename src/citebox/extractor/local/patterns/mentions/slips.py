"""Words that are one slip of the pen away from a phrase that a field looks for."""

import re
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import DamerauLevenshtein

from citebox.extractor.local.patterns.mentions.note import Note
from citebox.model.geometry import Span
from citebox.text.phrases.search import PhraseMatch

_LONG = 10


def misspelt(note: Note, phrases: Iterable[str], shortest: int) -> Iterator[PhraseMatch]:
    """Short words have too many neighbours that are words themselves. A slip seldom touches the first letters."""
    wanted = {phrase.lower() for phrase in phrases if phrase.isalpha() and len(phrase) >= shortest}
    starts = "|".join(sorted({word[:2] for word in wanted}))
    for match in re.finditer(rf"(?i)\b(?:{starts})[^\W_]{{3,}}", note.text) if wanted else ():
        word = match[0].lower()
        if word not in wanted and any(_is_slip(word, other) for other in wanted):
            yield PhraseMatch(Span(*match.span()), "")


def _is_slip(word: str, meant: str) -> bool:
    most = 2 if len(meant) >= _LONG and word[-2:] == meant[-2:] and word[:3] == meant[:3] else 1
    return word[:2] == meant[:2] and not word.startswith(meant) and DamerauLevenshtein.distance(word, meant) <= most
