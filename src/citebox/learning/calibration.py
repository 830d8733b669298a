"""Marked, held-out answers into a calibration."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from citebox.learning.calibrator import Example, Weights, fit, held_out
from citebox.learning.held_out import Trials
from citebox.learning.training_cases import Lesson

FEWEST_VALUES, FEWEST_CASES = 25, 5
"""With a smaller fair sample, a confidence would be called a probability on no grounds."""


class Measured(NamedTuple):
    """See `Learned`."""

    weights: Weights
    fields: tuple[str, ...]
    sampled: int
    points: tuple[tuple[int, float, bool, str], ...]
    returned: dict[str, int]


def measure(lessons: Sequence[Lesson], trials: Sequence[Trials]) -> Measured:
    """The calibrator learns from every label. The threshold is chosen on the fair ones alone."""
    guesses = [
        [(name, guess) for name, trial in own.items() for guess in trial.guesses if guess.signals is not None]
        for own in trials
    ]
    examples = [[Example(guess.group, guess.signals or {}, guess.right) for _, guess in own] for own in guesses]
    covered = _covered(lessons)
    sample = [
        (at, chance, guess)
        for at, (lesson, own, chances) in enumerate(zip(lessons, guesses, held_out(examples), strict=True))
        for (name, guess), chance in zip(own, chances, strict=True)
        if name in covered and name in lesson.fair
    ]
    returned = Counter(guess.group for _, _, guess in sample)
    sampled = sum(not covered.isdisjoint(lesson.fair) for lesson in lessons)
    enough = len(sample) >= FEWEST_VALUES and sampled >= FEWEST_CASES
    return Measured(
        weights=fit([example for own in examples for example in own]),
        fields=tuple(returned) if enough else (),
        sampled=sampled,
        points=tuple((at, chance, one.right, one.group) for at, chance, one in sample if not one.held_back),
        returned=dict(returned),
    )


def _covered(lessons: Sequence[Lesson]) -> set[str]:
    """A field that is seldom labelled would count for far less in the promise than it does in a run."""
    labelled = Counter(name for lesson in lessons for name in lesson.fair if lesson.label.covers(name))
    return {name for name, count in labelled.items() if 2 * count >= max(labelled.values())}
