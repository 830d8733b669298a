"""Whether words at the right place are also letter for letter the value. OCR slips, and boxes cut text off."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from citebox.extractor.local.learned.counts import HeldOutCounts, KeyCounts, count_keys, mix, table_of
from citebox.extractor.local.learned.features import WeightPrior
from citebox.extractor.local.learned.label_places import LocatedLabel
from citebox.extractor.local.learned.pool import CandidatePool, identity
from citebox.extractor.local.learned.proposals import WordRun
from citebox.extractor.local.learned.text import Keys, digest
from citebox.model.base import Value

PRIORS = {
    "bias": WeightPrior(3.5, 1.0),
    "scanned": WeightPrior(0.0, 0.7),
    "doubt": WeightPrior(-1.0, 0.5),
    "worst": WeightPrior(-1.0, 1.0),
    "length": WeightPrior(-0.3, 0.4),
    "seen": WeightPrior(2.5, 0.7),
    "resembles": WeightPrior(-1.5, 0.7),
    "repeated": WeightPrior(0.5, 0.5),
    "continued": WeightPrior(-1.0, 0.7),
    "layout": WeightPrior(1.0, 0.5),
    "accented": WeightPrior(-0.5, 1.0),
}
_EDGE = 8


def count_spellings(pool: CandidatePool, labels: Sequence[Value], located: Sequence[LocatedLabel]) -> KeyCounts:
    """One document's counts of its labelled values, and of whether each caption's value was printed as labelled."""
    keys = [key for label in labels for key in _spellings(str(identity(pool.query.field, label)), (0,))]
    captioned = [(key, one.exact) for one in located for run in one.runs for key in _caption_key(pool, *run).tolist()]
    right = np.array([True] * len(keys) + [exact for _, exact in captioned], np.bool_)
    return count_keys(table_of(np.array(keys + [key for key, _ in captioned], np.uint64)), right)


def _spellings(letters: str, changes: Sequence[int]) -> list[int]:
    """A key for the value itself, and keys that it shares with any of about its length that start or end alike."""
    edges = (f"<{letters[:_EDGE]}", f"{letters[-_EDGE:]}>") if len(letters) > _EDGE else ()
    return [digest(f"={letters}"), *(digest(f"{edge}{len(letters) + by}") for edge in edges for by in changes)]


def _caption_key(pool: CandidatePool, first: int, last: int) -> Keys:
    """A key for the caption of a run of words, together with its length."""
    text, before = pool.contexts.text, pool.contexts.before.keys
    width = np.array([(text.ends[last] - text.starts[first]) // 6])
    return mix(1, before["caption"][first : first + 1], width)


def features(pool: CandidatePool, place: WordRun, spellings: HeldOutCounts) -> dict[str, float]:
    """The features that bear on whether a place is spelt exactly as the value is, named as in `PRIORS`."""
    text, letters = pool.contexts.text, str(place.identity)
    layout, span = text.span(place.first, place.last)
    doubts = [1 - word.confidence for word in layout.words_in(span)]
    keys = np.array([*_caption_key(pool, place.first, place.last), *_spellings(letters, (-1, 0, 1))], np.uint64)
    cases, hits = spellings.of(keys)
    rivals = (str(identity(pool.query.field, pool.listed[at].value)) for at in pool.favoured)
    return {
        "bias": 1,
        "scanned": layout.scanned,
        "doubt": math.log1p(10 * sum(doubts)),
        "worst": 3 * max(doubts, default=0),
        "length": math.log(max(len(letters), 1) / 15),
        "seen": min(hits[1], 2) ** 0.5,
        "resembles": not hits[1] and math.log1p(min(hits[2:].max(initial=0), 3)) / math.log(2),
        "repeated": text.letters.count(letters) > 1,
        "continued": any(other != letters and other.startswith(letters) for other in rivals),
        "layout": math.log((hits[0] + 0.85) / (cases[0] - hits[0] + 0.15) * 0.15 / 0.85) / 2,
        "accented": not all(char.isascii() for char in layout[span] if char.isalpha()) and layout.scanned,
    }


def probability(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """The probability that a place with these features is spelt exactly right."""
    return 1 / (1 + math.exp(-sum(weights.get(name, 0) * value for name, value in features.items())))
