"""Ranks a document's candidates for one field, and says how sure it is of each value."""

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.caption_doubts import is_misplaced
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.document import Findings
from citebox.extractor.local.features import Described
from citebox.extractor.local.spelling import respell
from citebox.extractor.local.weights import Weights, score
from citebox.text.folding import key_of

_SPOILT = re.compile(r"(?i)[^.;]{0,40}(?:\d|\bday\s?of|\bdollars)")
_RIVALS, _SPELLINGS = 3, 200
_CEILING, _DOUBTFUL = 0.97, 0.7
_CONVINCING = 1.5
WORTH_SHOWING = -2.5
"""A value that scores less is not even offered as an alternative."""
_LABEL_REACH, _ORDER_STEP = 80, 0.1
PREAMBLE = 500
"""How many characters of its own a document may have before it names its parties."""


class Ranked(NamedTuple):
    """A value, at the best of the places that give it."""

    best: Described
    score: float
    confidence: float
    cited: Described
    """The place to cite: `best`, or one that has the same name better read."""
    places: list[Described]
    """All that give the value, the best first."""


def rank(want: Wanted, findings: Findings, weights: Weights, opening: int | None = None) -> list[Ranked]:
    """Each distinct value, the likeliest first. One that scores under 0 is less likely than no value at all.

    `opening` is the offset in the document at which it names its parties, if it does.
    """
    groups: dict[Hashable, list[Described]] = defaultdict(list)
    for one in _in_context(want, findings, weights, opening):
        value = one.candidate.value
        groups[key_of(str(value)) or value if want.worded else values.key(want.field.type, value)].append(one)
    scored = []
    for group in groups.values():
        if len(group) > 1:
            group.sort(key=lambda one: -score(one.features, weights))
        best = group[0]._replace(features=group[0].features | _of_group(want, group[0], group, len(groups), weights))
        scored.append((score(best.features, weights), best, group))
    scored.sort(key=lambda entry: -entry[0])
    leaders = [points for points, _, _ in scored[: _RIVALS + 1]]
    likeliest = [group for _, _, group in scored[:_SPELLINGS]]
    ranked = []
    for place, (points, best, group) in enumerate(scored):
        if points < WORTH_SHOWING:
            ranked.append(Ranked(best, points, 0.0, best, group))
            continue
        rivals = [] if want.field.many else leaders[:place] + leaders[place + 1 :]
        share = 1 / (1 + sum(math.exp(min(other - points, 50)) for other in [0.0, *rivals]))
        wanted = points > 0 and (want.field.many or place == 0)
        cited, exact = respell(want, best, group, likeliest) if wanted and want.worded else (best, 1.0)
        ranked.append(Ranked(best, points, min(share, _ceiling(want, best, group)) * exact, cited, group))
    return ranked


def _ceiling(want: Wanted, best: Described, group: list[Described]) -> float:
    """Having no rival is not enough to make a value sure, where its label may well be about something else."""
    features = {name for name, value in best.features.items() if value}
    own_date = want.is_general and want.field.type == "date"
    unattributed = own_date and "sentence" in features and "about_this" not in features
    in_column = "below" in features and any("in_column" in one.features for one in group)
    one_of_many = want.field.type == "money" and in_column
    unsure = unattributed or one_of_many or (not want.field.many and is_misplaced(best))
    return _DOUBTFUL if unsure or features & {"outranked", "about_another", "cut_short"} else _CEILING


def _in_context(want: Wanted, findings: Findings, weights: Weights, opening: int | None) -> list[Described]:
    """Adds the features that depend on the rest of the document."""
    start = 0 if opening is None else opening - PREAMBLE
    described = findings.described
    spoilt = _spoilt_labels(findings, start) if not want.worded and not want.field.many else []
    linked = [one for one in described if one.link and score(one.features, weights) > 0]
    close = [one for one in linked if one.offset >= start and one.features.get("words_before_name", 0) < 1]
    first = next((one for one in close if score(one.features, weights) > _CONVINCING), None)
    given: dict[str, set[Hashable]] = defaultdict(set)
    for one in linked:
        if one.link and not one.link.skipped and not one.link.mark.prose:
            given[one.link.mark.cue.phrase].add(one.candidate.value)
    placed = []
    for one in described:
        if not one.link:
            placed.append(one)
            continue
        features = dict(one.features)
        if one.link.mark.prose:
            features["first_label"] = (
                first is not None and first.sheet is one.sheet and not first.marks.isdisjoint(one.marks)
            )
            features["first_list"] = features["first_label"] and want.field.type == "name"
            features["outranked"] = _is_outranked(one, one.link.mark.cue.order, spoilt)
            features["before_opening"] = one.offset < start
        elif not want.field.many:
            features["label_varies"] = min(math.log(len(given[one.link.mark.cue.phrase]) or 1), 2)
        placed.append(one._replace(features=features))
    return placed


def _spoilt_labels(findings: Findings, start: int) -> list[tuple[int, float]]:
    """The offset and order of each label in prose that is followed by a value which could not be read."""
    read = sorted(
        one.offset
        for one in findings.described
        if one.link and one.link.words < 4 and "spoilt_date" not in one.features
    )
    spoilt = []
    for sheet, mark in findings.labels:
        offset = sheet.offset + mark.span.end
        answered = bisect_left(read, offset) < bisect_left(read, offset + _LABEL_REACH)
        leading = mark.prose and not mark.trailing and not mark.cue.doubt
        if leading and offset >= start and not answered and _SPOILT.match(sheet.text, mark.span.end):
            spoilt.append((offset, mark.cue.order))
    return sorted(spoilt, key=lambda label: -label[1])[:_RIVALS]


def _is_outranked(one: Described, order: float, spoilt: list[tuple[int, float]]) -> bool:
    """Whether the value sought is likelier to be one that could not be read."""
    return any(its > order + _ORDER_STEP * (1 if offset > one.offset else -1) for offset, its in spoilt)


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
