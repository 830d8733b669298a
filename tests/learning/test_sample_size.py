"""The estimate of further cases, against simulated labelling that goes on until there is a promise."""

import math
import random

from citebox.learning.budget import HeldOutValue, choose_threshold
from citebox.learning.messages import describe_shortfall
from citebox.learning.sample_size import cases_wanted

BUDGET = 0.05
WORLDS = [(0.02, 4, 0.0), (0.05, 4, 0.0), (0.04, 1, 0.0), (0.04, 4, 0.6), (0.12, 4, 0.0)]
"""The mean chance of error, the values of a case, and the share of cases that draw one lot for all their values."""


def label(rng, case, error, values, together):
    shared = rng.random() if rng.random() < together else None
    chances = (round(min(rng.expovariate(1 / error) + 0.001, 0.6), 3) for _ in range(values))
    return [HeldOutValue(case, 1 - chance, (shared or rng.random()) >= chance) for chance in chances]


def growth(rng, world):
    """Each estimate on the way to a promise, with the number of further cases that it then took."""
    points, cases, estimates = [], 0, []
    while not choose_threshold(points, BUDGET).promised:
        if cases:
            estimates.append((cases, cases_wanted(points, cases, BUDGET)))
        then, cases = cases, max(15, math.ceil(cases * 1.15))
        points += [point for case in range(then, cases) for point in label(rng, case, *world)]
    return [(wanted, cases - then) for then, wanted in estimates[::3]]


def test_the_range_usually_holds_the_number_that_it_takes_and_never_starts_far_above_it():
    rng = random.Random(5)
    told = [one for world in WORLDS for _ in range(12) for one in growth(rng, world)]
    closed = [(low, high, took) for (low, high), took in told if high]
    assert len(closed) > 0.9 * len(told) > 100
    assert sum(low <= took <= high for low, high, took in closed) > 0.7 * len(closed)
    assert all(low < 3 * took + 20 for (low, _), took in told)


def test_a_few_unlucky_errors_just_under_the_budget_do_not_ask_for_thousands_of_cases():
    points = [HeldOutValue(case, 0.98, case >= 3) for case in range(66)]
    low, _ = cases_wanted(points, 66, BUDGET)
    assert not choose_threshold(points, BUDGET).promised
    assert choose_threshold(points + [HeldOutValue(case, 0.98, True) for case in range(66, 136)], BUDGET).promised
    assert 35 < low <= 70


def test_many_right_values_of_a_few_cases_do_not_stand_in_for_cases():
    points = [HeldOutValue(case, 0.99, True) for case in range(10) for _ in range(50)]
    low, high = cases_wanted(points, 10, BUDGET)
    assert low <= 35 <= high


def test_no_number_is_named_where_the_surest_values_are_often_wrong():
    assert cases_wanted([HeldOutValue(case, 0.99, case % 3 > 0) for case in range(60)], 60, BUDGET) is None


def test_without_any_sure_value_yet_the_number_is_that_for_a_reader_without_errors():
    assert "take 42 more labelled cases, and perhaps many more." in describe_shortfall(
        cases_wanted([], 3, BUDGET), BUDGET
    )
    assert cases_wanted([], 0, BUDGET) == (45, None)


def test_a_young_reader_that_is_sure_of_little_is_not_taken_to_stay_so():
    points = [HeldOutValue(case, 0.96 if case < 4 else 0.8, True) for case in range(12)]
    assert cases_wanted(points, 12, BUDGET).low == 45 - 12
