"""Fits the calibrator to the held-out values of the training cases, and gathers the sample for the threshold."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from citebox.learning.calibrator import Observation, Weights, cross_validate, fit
from citebox.learning.held_out import Trials
from citebox.learning.training_cases import TrainingCase

FEWEST_VALUES, FEWEST_CASES = 25, 5
"""With a smaller fair sample, a confidence would be called a probability on no grounds."""


class FittedCalibration(NamedTuple):
    """The parts of `Learned` that calibration gives, under the same names."""

    weights: Weights
    fields: tuple[str, ...]
    sampled: int
    points: tuple[tuple[int, float, bool, str], ...]
    returned: dict[str, int]


def fit_calibration(training_cases: Sequence[TrainingCase], trials: Sequence[Trials]) -> FittedCalibration:
    """Fits the calibrator on every label, and samples the fairly labelled values for choosing the threshold."""
    guesses = [
        [(name, guess) for name, trial in own.items() for guess in trial.guesses if guess.signals is not None]
        for own in trials
    ]
    examples = [[Observation(guess.group, guess.signals or {}, guess.right) for _, guess in own] for own in guesses]
    covered = _covered(training_cases)
    sample = [
        (at, chance, guess)
        for at, (training_case, own, chances) in enumerate(
            zip(training_cases, guesses, cross_validate(examples), strict=True)
        )
        for (name, guess), chance in zip(own, chances, strict=True)
        if name in covered and name in training_case.fair
    ]
    returned = Counter(guess.group for _, _, guess in sample)
    sampled = sum(not covered.isdisjoint(training_case.fair) for training_case in training_cases)
    enough = len(sample) >= FEWEST_VALUES and sampled >= FEWEST_CASES
    return FittedCalibration(
        weights=fit([example for own in examples for example in own]),
        fields=tuple(returned) if enough else (),
        sampled=sampled,
        points=tuple((at, chance, one.right, one.group) for at, chance, one in sample if not one.held_back),
        returned=dict(returned),
    )


def _covered(training_cases: Sequence[TrainingCase]) -> set[str]:
    """Returns the fields that have at least half as many fair labels as the most labelled one.

    A field that is seldom labelled would count for far less in the promise than it does in a run.
    """
    labelled = Counter(
        name for training_case in training_cases for name in training_case.fair if training_case.label.covers(name)
    )
    return {name for name, count in labelled.items() if 2 * count >= max(labelled.values())}
