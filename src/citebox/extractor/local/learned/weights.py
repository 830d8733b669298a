"""Fits the weights of a multinomial logistic model, with a normal prior on each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned.text import Floats

_MISLABELLED = 0.005
"""A label may be wrong, so that no single one can pull the weights far."""


class ChoiceSets(NamedTuple):
    """Choices to fit on. In each, some rows compete with each other and with "none of them", which scores 0."""

    features: Floats
    right: NDArray[np.bool_]
    """A choice without a right row is won by "none"."""
    sizes: NDArray[np.intp]
    """The rows of each choice, at least one."""
    worth: Floats


def joined(choices: Sequence[ChoiceSets]) -> ChoiceSets:
    """Several `ChoiceSets` as one."""
    features, right, sizes, worth = (np.concatenate(column) for column in zip(*choices, strict=True))
    return ChoiceSets(features, right, sizes, worth)


def fit(choices: Sequence[ChoiceSets], means: Floats, spreads: Floats) -> Floats:
    """The most probable weights, given the choices and a normal prior with that mean and spread for each."""
    from scipy.optimize import minimize  # slow to import, and extracting never fits

    if not choices:
        return means
    features, right, sizes, worth = joined(choices)
    used = features.any(0)
    scaled, base = np.ascontiguousarray(features[:, used] * spreads[used]), features @ means
    starts = sizes.cumsum() - sizes
    empty = np.add.reduceat(right.astype(np.intp), starts) == 0

    def loss(steps: Floats) -> tuple[float, Floats]:
        scores = base + scaled @ steps
        tops = np.maximum.reduceat(scores, starts).clip(0)
        odds, none = np.exp(scores - np.repeat(tops, sizes)), np.exp(-tops)
        totals = np.add.reduceat(odds, starts) + none
        chances = (np.add.reduceat(odds * right, starts) + none * empty) / totals
        pulls = worth / (chances + _MISLABELLED) / totals
        slopes = odds * np.repeat(pulls, sizes) * (np.repeat(chances, sizes) - right)
        return float(steps @ steps / 2 - worth @ np.log(chances + _MISLABELLED)), steps + slopes @ scaled

    found = minimize(loss, np.zeros(used.sum()), jac=True, method="L-BFGS-B", options={"maxiter": 60, "ftol": 1e-4})
    weights = means.copy()
    weights[used] += found.x * spreads[used]
    return weights
