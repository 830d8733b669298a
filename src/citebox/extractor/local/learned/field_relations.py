"""How a field's places stand to the other fields' values: a town before its postcode, an end after its start."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from citebox import values
from citebox.extractor.local.learned.context_features import Bag, Clues, clue_features, stack_clues
from citebox.extractor.local.learned.counts import HeldOutCounts, mix
from citebox.extractor.local.learned.features import FeatureMatrix, prior_of
from citebox.extractor.local.learned.pool import CandidatePool
from citebox.extractor.local.learned.proposals import WordRun
from citebox.extractor.local.learned.text import Floats, Indices, digest

_PLACES = 4
_ALIGNED = 0.03
"""Segments that start within this share of a page's height of each other are in one column."""


class Anchor(NamedTuple):
    """A field's likeliest value in one document, by its own clues alone."""

    name: str
    type: str
    places: list[WordRun]
    size: float
    """Its magnitude, if it has one."""


def anchors_of(
    pools: Mapping[str, Sequence[CandidatePool]], matrices: Mapping[str, Sequence[FeatureMatrix]]
) -> list[list[Anchor]]:
    """For each document, the likeliest value of each field in `matrices`."""
    return [
        [_anchor(pools[name][at], one) for name, one in zip(matrices, own, strict=True) if one.places]
        for at, own in enumerate(zip(*matrices.values(), strict=True))
    ]


def _anchor(pool: CandidatePool, matrix: FeatureMatrix) -> Anchor:
    """A field's likeliest value by the weights' priors, since the weights are fitted only once the ties are known."""
    order = np.argsort(-matrix.scores({name: prior_of(name).mean for name in matrix.names}), kind="stable")
    places = [matrix.places[at] for at in order[matrix.values[order] == matrix.values[order[0]]][:_PLACES]]
    return Anchor(pool.query.name, pool.query.field.type, places, _size(pool, places[0]))


def ties_of(pool: CandidatePool, matrix: FeatureMatrix, anchors: list[Anchor]) -> Clues:
    """The keys of how each place stands to the other fields' values: how far, in which column, larger or smaller."""
    text = pool.contexts.text
    firsts, lasts = np.array([place[:2] for place in matrix.places], np.intp).T
    sizes = np.array([_size(pool, place) for place in matrix.places])
    others = [anchor for anchor in anchors if anchor.name != pool.query.name]
    # A last column stands for no field, so that there are the same features where the others have no value.
    names = np.array([*(digest(other.name) for other in others), 0], np.uint64)
    runs = np.array([*((other.places * _PLACES)[nth][:2] for other in others for nth in range(_PLACES))], np.intp)
    starts, ends = np.concatenate([runs.reshape(-1, _PLACES, 2), np.zeros((1, _PLACES, 2), np.intp)]).transpose(2, 0, 1)
    apart = (firsts[:, None, None] - ends).clip(0) - (starts - lasts[:, None, None]).clip(0)
    nearest = np.abs(apart).argmin(2)
    apart, starts = np.take_along_axis(apart, nearest[..., None], 2)[..., 0], starts[np.arange(len(names)), nearest]
    distance = (np.sign(apart) * np.log2(1 + np.abs(apart)).clip(max=9)).astype(np.intp)
    same_page = text.layout[firsts, None] == text.layout[starts]
    aligned = same_page & (np.abs(text.frame[firsts, None, 0] - text.frame[starts, 0]) < _ALIGNED)
    theirs = np.array([*(other.size if other.type == pool.query.field.type else np.nan for other in others), np.nan])
    there = np.broadcast_to(names > 0, apart.shape)
    bags = {
        "tie_distance": Bag("whole", mix(0, names, distance), there),
        "tie_column": Bag("whole", mix(0, names, same_page, aligned, np.sign(apart)), there),
        "tie_order": Bag("whole", mix(0, names, _order(sizes, theirs)), ~np.isnan(sizes[:, None] - theirs)),
    }
    return stack_clues({"whole": {}}, bags, firsts, lasts)


def with_ties(matrix: FeatureMatrix, ties: Clues, tally: HeldOutCounts) -> FeatureMatrix:
    """The matrix, with a column added for each feature of the ties."""
    features = clue_features(ties, tally)
    columns = np.column_stack([matrix.features, *features.values()])
    return matrix._replace(names=(*matrix.names, *features), features=columns)


def _size(pool: CandidatePool, place: WordRun) -> float:
    size = values.magnitude(pool.query.field.type, place.listed.value) if place.listed else None
    if size is None or pool.query.field.options:
        return np.nan
    return size.toordinal() if isinstance(size, date) else float(size)


def _order(sizes: Floats, theirs: Floats) -> Indices:
    """Which is the greater, and whether by more than double."""
    greater = np.nan_to_num(np.sign(sizes[:, None] - theirs))
    far = (np.abs(sizes[:, None]) > 2 * np.abs(theirs)) | (2 * np.abs(sizes[:, None]) < np.abs(theirs))
    return np.asarray(greater * (1 + far), np.intp)
