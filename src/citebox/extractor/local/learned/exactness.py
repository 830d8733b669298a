"""Whether words at the right place are also letter for letter the value. OCR slips, and boxes cut text off."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from citebox.extractor.local.learned.counts import Counts, Tally, counted, mix, table_of
from citebox.extractor.local.learned.features import Belief
from citebox.extractor.local.learned.label_places import Placed
from citebox.extractor.local.learned.pool import Pool, identity
from citebox.extractor.local.learned.proposals import Place
from citebox.extractor.local.learned.text import Keys, digest
from citebox.model.base import Value

BELIEFS = {
    "bias": Belief(3.5, 1.0),
    "scanned": Belief(0.0, 0.7),
    "doubt": Belief(-1.0, 0.5),
    "worst": Belief(-1.0, 1.0),
    "length": Belief(-0.3, 0.4),
    "seen": Belief(2.5, 0.7),
    "resembles": Belief(-1.5, 0.7),
    "repeated": Belief(0.5, 0.5),
    "continued": Belief(-1.0, 0.7),
    "layout": Belief(1.0, 0.5),
    "accented": Belief(-0.5, 1.0),
}
_EDGE = 8


def count_spellings(pool: Pool, labels: Sequence[Value], placed: Sequence[Placed]) -> Counts:
    """The labelled values of one document, and whether each caption's value was printed as labelled."""
    keys = [key for label in labels for key in _spellings(str(identity(pool.want.field, label)), (0,))]
    layouts = [(key, one.exact) for one in placed for run in one.runs for key in _layout(pool, *run).tolist()]
    right = np.array([True] * len(keys) + [exact for _, exact in layouts], np.bool_)
    return counted(table_of(np.array(keys + [key for key, _ in layouts], np.uint64)), right)


def _spellings(letters: str, changes: Sequence[int]) -> list[int]:
    """A key for the value itself, and keys that it shares with any of about its length that start or end alike."""
    edges = (f"<{letters[:_EDGE]}", f"{letters[-_EDGE:]}>") if len(letters) > _EDGE else ()
    return [digest(f"={letters}"), *(digest(f"{edge}{len(letters) + by}") for edge in edges for by in changes)]


def _layout(pool: Pool, first: int, last: int) -> Keys:
    text, before = pool.contexts.text, pool.contexts.before.keys
    width = np.array([(text.ends[last] - text.starts[first]) // 6])
    return mix(1, before["caption"][first : first + 1], width)


def signs(pool: Pool, place: Place, spellings: Tally) -> dict[str, float]:
    text, letters = pool.contexts.text, str(place.identity)
    sheet, span = text.span(place.first, place.last)
    doubts = [1 - word.confidence for word in sheet.words_in(span)]
    keys = np.array([*_layout(pool, place.first, place.last), *_spellings(letters, (-1, 0, 1))], np.uint64)
    lessons, hits = spellings.of(keys)
    rivals = (str(identity(pool.want.field, pool.listed[at].value)) for at in pool.favoured)
    return {
        "bias": 1,
        "scanned": sheet.scanned,
        "doubt": math.log1p(10 * sum(doubts)),
        "worst": 3 * max(doubts, default=0),
        "length": math.log(max(len(letters), 1) / 15),
        "seen": min(hits[1], 2) ** 0.5,
        "resembles": not hits[1] and math.log1p(min(hits[2:].max(initial=0), 3)) / math.log(2),
        "repeated": text.letters.count(letters) > 1,
        "continued": any(other != letters and other.startswith(letters) for other in rivals),
        "layout": math.log((hits[0] + 0.85) / (lessons[0] - hits[0] + 0.15) * 0.15 / 0.85) / 2,
        "accented": not all(char.isascii() for char in sheet[span] if char.isalpha()) and sheet.scanned,
    }


def chance(signs: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(weights.get(name, 0) * value for name, value in signs.items())))
