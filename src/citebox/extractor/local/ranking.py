"""Ranks a document's candidates for one field, and says how sure it is of each value."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.features import Described
from citebox.extractor.local.lexicon import plain
from citebox.extractor.local.weights import Weights, score

_RIVALS = 3
_CEILING = 0.97


class Ranked(NamedTuple):
    """A value, at the best of the places that give it."""

    best: Described
    score: float
    confidence: float


def rank(want: Wanted, described: Sequence[Described], weights: Weights) -> list[Ranked]:
    """Each distinct value, the likeliest first. One that scores under 0 is less likely than no value at all."""
    groups: dict[Hashable, list[Described]] = defaultdict(list)
    for one in described:
        value = one.candidate.value
        groups[plain(str(value)) or value if want.worded else values.key(want.field.type, value)].append(one)
    first = next((one.marks for one in described if one.link and score(one.features, weights) > 0), frozenset())
    scored = []
    for group in groups.values():
        shared = _of_group(want, group, len(groups), weights)
        members = [
            one._replace(features=one.features | shared | {"first_label": float(_opens(one, first))}) for one in group
        ]
        best = max(members, key=lambda one: score(one.features, weights))
        scored.append((score(best.features, weights), best, group))
    scored.sort(key=lambda entry: -entry[0])
    leaders = [points for points, _, _ in scored[: _RIVALS + 1]]
    ranked = []
    for place, (points, best, group) in enumerate(scored):
        rivals = [] if want.field.many else leaders[:place] + leaders[place + 1 :]
        share = 1 / (1 + sum(math.exp(min(other - points, 50)) for other in [0.0, *rivals]))
        ranked.append(Ranked(best, points, min(share, _CEILING) * _read_rightly(want, best, group)))
    return ranked


def _opens(one: Described, first: frozenset[object]) -> bool:
    return one.link is not None and one.link.mark.prose and not first.isdisjoint(one.marks)


def _of_group(want: Wanted, group: list[Described], distinct: int, weights: Weights) -> dict[str, float]:
    labelled = sum(one.link is not None and score(one.features, weights) > 0 for one in group)
    lone = distinct == 1 and not want.worded
    return {
        "repeated": min(math.log(len(group)), 2),
        "agreed": min(math.log(labelled or 1), 1.5),
        "only": float(lone),
    }


def _read_rightly(want: Wanted, best: Described, group: list[Described]) -> float:
    """The chance that free text has its true ends and spelling, which no type can vouch for."""
    if not want.worded or "known_region" in best.features or want.look == "currency":
        return 1.0
    if not best.sheet.scanned:
        return 1.0
    words = best.sheet.page.words_in(best.candidate.span)
    doubt = sum(0.02 + 2 * (1 - word.confidence) for word in words)
    return math.exp(-doubt / len(group) ** 2)
