"""Simulated worlds, in which the true error of any threshold is known."""

import math
import random
from statistics import fmean

import pytest

from citebox.learning.budget import LEVEL, HeldOutValue, choose_threshold
from citebox.learning.calibrator import Observation, cross_validate, fit, probability

BUDGET = 0.05


def sample(rng, chance_of_error, together=0.0, cases=100, values=4):
    """Confidences are even in 0.85–1. A share `together` of the cases draws one lot for all of its values."""
    points = []
    for case in range(cases):
        shared = rng.random() if rng.random() < together else None
        for _ in range(values):
            confidence = rng.randrange(850, 1000, 2) / 1000
            points.append(HeldOutValue(case, confidence, (shared or rng.random()) >= chance_of_error(confidence)))
    return points


def true_error(chance_of_error, threshold):
    return fmean(chance_of_error(step / 1000) for step in range(850, 1000, 2) if step / 1000 >= threshold)


def allowed(rounds):
    """The most broken promises that `LEVEL` explains: its own share, and two standard errors."""
    return (1 - LEVEL) * rounds + 2 * math.sqrt(rounds * LEVEL * (1 - LEVEL))


WORLDS = {
    "calibrated": (lambda confidence: 1 - confidence, 0.0),
    "just over the budget everywhere": (lambda _: 0.051, 0.0),
    "twice as wrong as it says": (lambda confidence: 2 * (1 - confidence), 0.0),
    "worst where surest": (lambda confidence: 0.06 if confidence > 0.92 else 0.03, 0.0),
    "whole cases fail": (lambda _: 0.051, 1.0),
    "half of the cases fail whole": (lambda _: 0.051, 0.5),
}


@pytest.mark.parametrize("world", WORLDS)
def test_a_promise_is_broken_no_more_often_than_its_level_allows(world):
    chance_of_error, together = WORLDS[world]
    rng, rounds = random.Random(7), 200
    choices = [choose_threshold(sample(rng, chance_of_error, together), BUDGET) for _ in range(rounds)]
    broken = sum(one.promised and true_error(chance_of_error, one.threshold) > BUDGET for one in choices)
    assert broken <= allowed(rounds)


def test_the_promise_holds_where_only_the_sure_values_fail_together():
    def drawn(rng):
        for case in range(100):
            right = rng.random() > 0.051
            yield from (HeldOutValue(case, rng.randrange(960, 1000) / 1000, right) for _ in range(3))
            yield from (HeldOutValue(case, 0.5, rng.random() < 0.5) for _ in range(2))

    rng = random.Random(13)
    assert sum(choose_threshold(list(drawn(rng)), BUDGET).promised for _ in range(400)) <= allowed(400)


def test_the_promise_holds_for_the_calibrator_that_is_put_in_force():
    """One signal tells, and six are noise that a fit to its own cases would mistake for skill."""

    def drawn(rng):
        signals = {"engine": rng.gauss(3.5, 1.5), **{f"noise{number}": rng.gauss(0, 2) for number in range(6)}}
        chance = 0.98 / (1 + math.exp(-signals["engine"] * 1.1))
        return Observation("total", signals, rng.random() < chance), chance

    rng, rounds, broken, promised = random.Random(11), 60, 0, 0
    future = [drawn(rng) for _ in range(1500)]
    for _ in range(rounds):
        cases = [[drawn(rng)[0] for _ in range(3)] for _ in range(100)]
        chances = cross_validate(cases, folds=5)
        points = [
            HeldOutValue(at, chances[at][n], one.right) for at, case in enumerate(cases) for n, one in enumerate(case)
        ]
        if (choice := choose_threshold(points, BUDGET)).promised:
            weights = fit([one for case in cases for one in case])
            kept = [chance for one, chance in future if probability(weights, "total", one.signals) >= choice.threshold]
            promised, broken = promised + 1, broken + (1 - fmean(kept) > BUDGET)
    assert promised > rounds / 4
    assert broken <= allowed(rounds)


def test_a_reader_well_within_the_budget_usually_earns_a_promise_for_most_values():
    rng = random.Random(3)
    choices = [choose_threshold(sample(rng, lambda confidence: (1 - confidence) / 4), BUDGET) for _ in range(100)]
    assert sum(one.promised and one.accepted > 240 for one in choices) >= 75


def test_one_wrong_value_among_the_surest_does_not_end_the_search():
    points = [HeldOutValue(case, 0.999 - case / 10_000, case != 0) for case in range(300)]
    choice = choose_threshold(points, BUDGET)
    assert (choice.promised, choice.accepted, choice.wrong) == (True, 300, 1)


@pytest.mark.parametrize(("cases", "promised"), [(44, False), (45, True)])
def test_it_takes_45_right_values_to_promise_five_percent(cases, promised):
    assert choose_threshold([HeldOutValue(case, 0.99, True) for case in range(cases)], BUDGET).promised is promised


def test_many_right_values_of_a_few_cases_earn_no_promise():
    choice = choose_threshold([HeldOutValue(case, 0.99, True) for case in range(10) for _ in range(50)], BUDGET)
    assert not choice.promised


def test_a_larger_budget_accepts_more():
    points = sample(random.Random(5), lambda confidence: 1 - confidence, cases=400)
    accepted = [choose_threshold(points, budget).accepted for budget in (0.02, 0.05, 0.1)]
    assert accepted[0] < accepted[1] < accepted[2] == len(points)


def test_easy_values_do_not_carry_doubtful_ones_past_review():
    points = [HeldOutValue(case, 0.999, True) for case in range(1000)] + [
        HeldOutValue(case, 0.6, False) for case in range(5)
    ]
    assert choose_threshold(points, BUDGET).threshold == 0.999


def test_without_a_promise_each_value_must_keep_to_the_budget_itself():
    choice = choose_threshold([HeldOutValue(0, 0.99, True), HeldOutValue(1, 0.9, True)], BUDGET)
    assert (choice.promised, choice.threshold, choice.accepted) == (False, 0.95, 1)


def test_nothing_is_accepted_where_the_surest_values_were_wrong():
    choice = choose_threshold([HeldOutValue(case, 0.99, case % 3 > 0) for case in range(60)], BUDGET)
    assert (choice.promised, choice.threshold) == (False, 1.0)


def test_held_out_probabilities_match_how_often_values_are_right():
    rng = random.Random(2)
    odds = [rng.gauss(2, 2) for _ in range(3000)]  # the engine claims twice as much
    cases = [[Observation("total", {"engine": 2 * one}, rng.random() < 1 / (1 + math.exp(-one)))] for one in odds]
    pairs = sorted(
        (chance, case[0].right) for case, (chance,) in zip(cases, cross_validate(cases, folds=3), strict=True)
    )
    for start in range(0, 3000, 600):
        chances, right = zip(*pairs[start : start + 600], strict=True)
        assert fmean(chances) == pytest.approx(fmean(right), abs=0.04)


def test_a_doubt_that_no_training_case_showed_still_counts_against_a_value():
    weights = fit([Observation("date", {"engine": 3.0}, True)] * 50)
    assert probability(weights, "date", {"engine": 3.0}) > 0.95
    assert probability(weights, "date", {"engine": 3.0, "ambiguous_value": 1.0}) < 0.95
