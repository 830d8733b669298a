"""What `...` may skip, and the joining of a phrase's runs of words across it."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence

from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.phrases.syntax import Phrase, PhraseWord
from citebox.text.sentences import clause_ends

SKIPPED_WORD = r"[^\s,;()]++|[,;()]"
"""What counts as one word of a gap."""

_SKIPPED_WORD = re.compile(SKIPPED_WORD)
_LONGEST_WORD = 40
_ABBREVIATED = re.compile(r"[^\W\d_]+\.\Z")
_ABBREVIATIONS = lexicon.ABBREVIATIONS | lexicon.NAME_ABBREVIATIONS


def join_runs(
    phrase: Phrase, text: str, find: Callable[[tuple[PhraseWord, ...]], Sequence[Span]]
) -> list[tuple[Span, ...]]:
    """Each place of a phrase in `text`, in order, as the span of each of its runs. `find` gives a run's, in order.

    It works from the last run to the first, and each takes the nearest that completes the phrase. So nothing is tried
    twice, however many gaps there are.
    """
    found = []
    for run in phrase.runs:
        found.append(find(run))
        if not found[-1]:
            return []
    places: list[tuple[Span, ...]] = [(span,) for span in found.pop()] if found else []
    for spans, gap in zip(reversed(found), reversed(phrase.gaps), strict=True):
        starts = [place[0].start for place in places]
        nearest = ((span, at) for span in spans if (at := bisect_left(starts, span.end)) < len(starts))
        places = [(span, *places[at]) for span, at in nearest if _may_skip(text, span.end, starts[at], gap.reach)]
    return places


def _may_skip(text: str, start: int, end: int, reach: int) -> bool:
    """Whether the stretch has at most `reach` words and stays in its clause."""
    if end - start > (reach + 1) * _LONGEST_WORD or len(_SKIPPED_WORD.findall(text, start, end)) > reach:
        return False
    return all(_is_passed(text, at) for at in clause_ends(text, start, end))


def _is_passed(text: str, at: int) -> bool:
    """Whether a gap goes past this clause end: a tab between cells, or the stop of "Inc." or "No."."""
    word = _ABBREVIATED.search(text, max(at - _LONGEST_WORD, 0), at + 1)
    return text[at] == "\t" or (word is not None and key_of(word[0]) in _ABBREVIATIONS)
