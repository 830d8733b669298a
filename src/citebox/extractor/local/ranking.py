"""Ranks a document's candidates for one field, and says how sure it is of each value."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.features import Described
from citebox.extractor.local.lexicon import plain
from citebox.extractor.local.reading import Findings
from citebox.extractor.local.spelling import respell
from citebox.extractor.local.weights import Weights, score

_SPOILT = re.compile(r"(?i)[^.;]{0,40}(?:\d|\bday\s?of|\bdollars)")
_RIVALS, _SPELLINGS = 3, 200
_CEILING, _OUTRANKED = 0.97, 0.6
_CONVINCING = 1.5
_PREAMBLE = 500
"""How many characters of its own a document may have before it names its parties."""


class Ranked(NamedTuple):
    """A value, at the best of the places that give it."""

    best: Described
    score: float
    confidence: float
    cited: Described
    """The place to cite: `best`, or one that has the same name better read."""


def rank(want: Wanted, findings: Findings, weights: Weights, opening: int | None = None) -> list[Ranked]:
    """Each distinct value, the likeliest first. One that scores under 0 is less likely than no value at all.

    `opening` is the offset in the document at which it names its parties, if it does.
    """
    groups: dict[Hashable, list[Described]] = defaultdict(list)
    for one in _in_context(want, findings, weights, opening):
        value = one.candidate.value
        groups[plain(str(value)) or value if want.worded else values.key(want.field.type, value)].append(one)
    scored = []
    for group in groups.values():
        best = max(group, key=lambda one: score(one.features, weights))
        best = best._replace(features=best.features | _of_group(want, best, group, len(groups), weights))
        scored.append((score(best.features, weights), best, group))
    scored.sort(key=lambda entry: -entry[0])
    leaders = [points for points, _, _ in scored[: _RIVALS + 1]]
    likeliest = [group for _, _, group in scored[:_SPELLINGS]]
    ranked = []
    for place, (points, best, group) in enumerate(scored):
        rivals = [] if want.field.many else leaders[:place] + leaders[place + 1 :]
        share = 1 / (1 + sum(math.exp(min(other - points, 50)) for other in [0.0, *rivals]))
        wanted = points > 0 and (want.field.many or place == 0)
        cited, exact = respell(want, best, group, likeliest) if wanted and want.worded else (best, 1.0)
        ceiling = _OUTRANKED if best.features.get("outranked") else _CEILING
        ranked.append(Ranked(best, points, min(share, ceiling) * exact, cited))
    return ranked


def _in_context(want: Wanted, findings: Findings, weights: Weights, opening: int | None) -> list[Described]:
    """Adds the features that depend on the rest of the document."""
    start = 0 if opening is None else opening - _PREAMBLE
    described = findings.described
    unread = _unread_label(findings, start) if not want.worded else 0
    linked = [one for one in described if one.link and score(one.features, weights) > 0]
    first = next((one for one in linked if one.offset >= start and score(one.features, weights) > _CONVINCING), None)
    given: dict[str, set[Hashable]] = defaultdict(set)
    for one in linked:
        if one.link and not one.link.skipped and not one.link.mark.prose:
            given[one.link.mark.cue.phrase].add(one.candidate.value)
    placed = []
    for one in described:
        features = dict(one.features)
        if one.link and one.link.mark.prose:
            features["first_label"] = (
                first is not None and first.sheet is one.sheet and not first.marks.isdisjoint(one.marks)
            )
            features["first_list"] = features["first_label"] and want.field.type == "name"
            features["outranked"] = unread > one.link.mark.cue.order + 0.1
            features["before_opening"] = one.offset < start
        elif one.link and not want.field.many:
            features["label_varies"] = min(math.log(len(given[one.link.mark.cue.phrase]) or 1), 2)
        placed.append(one._replace(features=features))
    return placed


def _unread_label(findings: Findings, start: int) -> float:
    """The order of the surest label in prose that is followed by figures, none of which could be read as a value."""
    read = {
        (one.sheet, mark)
        for one in findings.described
        if one.link and one.link.words < 4 and "day_unread" not in one.features
        for mark in one.marks
    }
    orders = [
        mark.cue.order
        for sheet, mark in findings.labels
        if mark.prose and not mark.trailing and not mark.cue.doubt and sheet.offset + mark.span.start >= start
        if (sheet, mark) not in read and _SPOILT.match(sheet.text, mark.span.end)
    ]
    return max(orders, default=0)


def _of_group(
    want: Wanted, best: Described, group: list[Described], distinct: int, weights: Weights
) -> dict[str, float]:
    labelled = sum(one.link is not None and score(one.features, weights) > 0 for one in group)
    expected = best.link is not None or want.field.position is not None
    return {
        "repeated": min(math.log(len(group)), 2),
        "agreed": min(math.log(labelled or 1), 1.5),
        "only": distinct == 1 and expected and not want.worded,
    }
