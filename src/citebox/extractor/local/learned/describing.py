"""The features of a document's places for one field, and what each is worth before any weight is fitted."""

import math
from collections.abc import Hashable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from citebox.extractor.local.learned.clues import Clues, weigh
from citebox.extractor.local.learned.pool import Pool, is_open
from citebox.extractor.local.learned.proposing import Place, Proposal
from citebox.extractor.local.learned.tally import Tally
from citebox.extractor.local.learned.text import Floats, Indices
from citebox.extractor.local.weights import PRIOR, score

_OF_VALUE = ("repeated", "agreed", "only")
_FLOOR = -6.0


class Weighed(NamedTuple):
    places: list[Place]
    values: Indices
    """For each place, a number that it shares with the others of the same value."""
    names: tuple[str, ...]
    features: Floats
    """A row for each place, and a column for each of `names`."""

    def scores(self, weights: Mapping[str, float]) -> Floats:
        return self.features @ np.array([weights.get(name, 0.0) for name in self.names])

    def feature(self, name: str) -> Floats:
        return self.features[:, self.names.index(name)]


class Belief(NamedTuple):
    """About a weight, before the lessons."""

    mean: float
    spread: float


B = {
    "prior": Belief(0.8, 0.3),
    "bias": Belief(-2.0, 2.0),
    "unlisted": Belief(-1.0, 1.0),
    "picked": Belief(1.0, 1.0),
    "overlaps": Belief(0.3, 0.3),
    "places": Belief(-0.5, 0.5),
    "other_reading": Belief(-2.0, 1.0),
    "beaten": Belief(-4.0, 1.5),
    "behind": Belief(-0.1, 0.2),
    "hand": Belief(0.0, 0.5),
    "clue": Belief(0.1, 0.1),
    "edge": Belief(0.0, 0.3),
    "other": Belief(0.0, 0.7),
}


@cache
def belief(name: str) -> Belief:
    if name.startswith("listed."):
        return B["hand"]
    return B.get(name) or B["edge" if name.startswith("edge.") else "clue" if "." in name else "other"]


def describe(pool: Pool, proposal: Proposal, clues: Clues, tally: Tally) -> Weighed:
    """`clues` has a row for each proposed place, and may have more."""
    places = proposal.places
    if not places:
        return Weighed([], np.zeros(0, np.intp), (), np.zeros((0, 0)))
    numbers: dict[Hashable, int] = {}
    values = np.array([numbers.setdefault(place.identity, len(numbers)) for place in places], np.intp)
    firsts, lasts = clues.firsts[: len(places)], clues.lasts[: len(places)]
    overlap = (firsts[:, None] <= lasts) & (lasts[:, None] >= firsts)
    features = {name: column[: len(places)] for name, column in weigh(clues, tally).items()}
    features |= _of_prior(pool, places, overlap)
    features["bias"] = np.ones(len(places))
    features["places"] = np.log(np.bincount(values))[values]
    for name, likeness, at in (("edge.start", proposal.starts, firsts), ("edge.end", proposal.ends, lasts)):
        features[name] = likeness[at] / 10
    if pool.want.field.many:
        features |= _in_list(features, values, firsts, overlap)
    return Weighed(places, values, tuple(features), np.stack(list(features.values()), 1))


def _of_prior(
    pool: Pool, places: list[Place], overlap: np.ndarray[tuple[int, int], np.dtype[np.bool_]]
) -> dict[str, Floats]:
    columns = {name: at for at, name in enumerate(PRIOR)}
    own, prior = np.zeros((len(places), len(columns))), np.full(len(places), PRIOR["bias"])
    for at, place in enumerate(places):
        if place.listed:
            best = place.listed.ranked.best.features
            features = place.listed.place.features | {name: best[name] for name in _OF_VALUE}
            own[at, [columns[name] for name in features]] = list(features.values())
            prior[at] = max(score(features, PRIOR), _FLOOR)
    unlisted = np.array([place.listed is None for place in places])
    letters = pool.contexts.text.letters
    return {
        **{f"listed.{name}": own[:, at] for name, at in columns.items() if name != "bias"},
        "prior": prior,
        "unlisted": unlisted * 1.0,
        "overlaps": (overlap * prior).max(1) * unlisted,
        "picked": np.array([place.identity in pool.picked for place in places], np.float64),
        "other_reading": np.array([_is_other_reading(place) for place in places], np.float64),
        "printed": np.array(
            [
                math.log(min(letters.count(str(place.identity)), 8) or 1) if is_open(pool.want.field) else 0
                for place in places
            ]
        ),
    }


def _is_other_reading(place: Place) -> bool:
    return place.listed is not None and place.listed.value != place.listed.place.candidate.value


def _in_list(features: dict[str, Floats], values: Indices, firsts: Indices, overlap) -> dict[str, Floats]:
    """Items do not compete, so each is told how it stands among the others. That is how a list's length is learned."""
    scores = sum(belief(name).mean * column for name, column in features.items())
    leader, taken = int(np.argmax(scores)), []
    order, beaten = np.zeros(values.max() + 1, np.intp), np.zeros(values.max() + 1)
    for at in np.argsort(-scores, kind="stable").tolist():
        if not order[values[at]]:
            order[values[at]] = len(taken) + 1
            beaten[values[at]] = overlap[at, taken].any() or overlap[at, np.isin(values, values[taken[:8]])].any()
            taken += [] if beaten[values[at]] else [at]
    return {
        **{f"item_{nth}": (order[values] == nth) * (1 - beaten[values]) for nth in (1, 2, 3)},
        "item_later": np.log(order[values]) / 2,
        "beaten": beaten[values],
        "behind": (scores[leader] - scores).clip(max=15),
        "apart": np.log1p(np.abs(firsts - firsts[leader]) / 30),
    }
