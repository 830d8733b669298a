import random

import pytest

from citebox.learning.scoring.figures import estimate


def test_one_value_a_case_has_the_exact_binomial_interval():
    found = estimate(*[(1, 1)] * 2, *[(0, 1)] * 18)
    assert (found.value, found.low, found.high) == pytest.approx((0.1, 0.0123, 0.3170), abs=1e-4)


def test_cases_that_fail_whole_count_as_one_value_each():
    whole, single = (estimate(*[(size, size)] * 2, *[(0, size)] * 18) for size in (30, 1))
    assert (whole.low, whole.high) == pytest.approx((single.low, single.high))


def test_the_interval_holds_the_true_share_where_some_tables_are_badly_read():
    rng, true = random.Random(1), 0.2 * 0.6 + 0.8 * 0.02

    def case():
        chance = 0.6 if rng.random() < 0.2 else 0.02
        return sum(rng.random() < chance for _ in range(20)), 20

    found = [estimate(*(case() for _ in range(50))) for _ in range(200)]
    assert sum(one.low <= true <= one.high for one in found) >= 182
