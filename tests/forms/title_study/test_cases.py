"""Whole studies with the local engine, on the wordings in cases/."""

import pytest

from tests.forms.title_study.studying import CASES, concluded, expected, studied

SEVERAL = [name for name, case in CASES.items() if len(case["texts"]) > 1]


@pytest.mark.parametrize("name", CASES)
def test_a_packet_gives_the_owners_liens_and_failed_checks(name):
    case = CASES[name]
    assert concluded(studied("\n\n".join(case["texts"]), **case.get("inputs", {}))) == expected(case)


@pytest.mark.parametrize("name", SEVERAL)
def test_separate_files_in_reverse_order_give_the_same(name):
    case = CASES[name]
    assert concluded(studied(*reversed(case["texts"]), **case.get("inputs", {}))) == expected(case)
