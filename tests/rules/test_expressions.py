from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.cases import NOT_FOUND, UNREAD, codes, conflict, derived, form_of, items, table

FORM = """
inputs:
  as_of: {type: date}
  limit: {type: money, optional: true}
fields:
  deposit: {type: money}
  share: {type: fraction}
  area: {type: quantity}
  tenant: {type: name}
  use: {options: [retail, office]}
  signed: {type: date}
  month: {type: date}
  pets: {type: bool}
  lost: {type: money}
  smudged: {type: money}
  torn: {type: money}
  fee: {type: money, absent: 0}
  grade: {type: int, absent: no_info}
  scores: {type: int, many: true}
  some: {type: int, many: true}
  none: {type: int, many: true}
  nil: {type: int, many: true, absent: []}
  rent:
    columns: {starts: {type: date}, monthly: {type: money}, extra: {type: money}, from: {type: name}}
  result:
    compute: |
      %s
"""
CELLS = {
    "deposit": "2400.00",
    "share": "1/3",
    "area": "2 acres",
    "tenant": "Ilse Okonkwo",
    "use": "retail",
    "signed": "2024-01-31",
    "month": "2024-03",
    "pets": False,
    "lost": NOT_FOUND,
    "smudged": UNREAD,
    "torn": conflict("1.00", "2.00"),
    "fee": NOT_FOUND,
    "grade": NOT_FOUND,
    "scores": items(4, 18, 4),
    "some": items(4, 18, incomplete=True),
    "none": items(),
    "nil": items(),
    "rent": table(
        {"starts": "2025-01-01", "monthly": "1250.50", "extra": None, "from": "Ilse Okonkwo"},
        {"starts": "2024-01-01", "monthly": "1200.00", "extra": "30.00", "from": "Tam Reyl"},
    ),
}


def result(expression):
    return derived(form_of(FORM % expression), {"as_of": "2024-03-15"}, **CELLS).fields["result"]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("0.1 + 0.2", "0.3"),
        ("12345678901234567890.123456789 * 10", "123456789012345678901.234567890"),
        ("1 / 3 + 1 / 3 + 1 / 3 == 1", True),
        ("deposit / 3 * 3 == deposit", True),
        ("deposit / 7", "2400/7"),
        ("deposit / 8", "300.00"),
        ("1 - share", "2/3"),
        ("deposit * share", "800"),
        ("7 // 2 + 7 % 2 + 2 ** 3", 12),
        ("-deposit", "-2400.00"),
        ("round(2.5) + round(-2.5)", 0),
        ("round(2.675, 2)", "2.68"),
        ("abs(1200 - deposit)", "1200.00"),
        ("mean(scores)", "26/3"),
        ("max(rent.monthly)", "1250.50"),
        ("min(rent.starts)", "2024-01-01"),
        ("sum(rent.monthly) + fee", "2450.50"),
        ("sum(row.monthly for row in rent if row.starts > as_of)", "1250.50"),
        ("sum(score >= 10 for score in scores)", 1),
        ('last(sorted(rent, "starts")).monthly', "1250.50"),
        ('rent[-1]["from"]', "Tam Reyl"),
        ("len(rent) + len(unique(scores)) + len(nil)", 4),
        ('join(rent["from"], " and ")', "Ilse Okonkwo and Tam Reyl"),
        ('band(max(scores), 0, "low", 10, "high", 20, "top")', "high"),
        ('tenant == "ILSE  OKONKWO" and "okonkwo" in tenant and "Okon" not in tenant', True),
        ('use in ["office", "retail"]', True),
        ('"yes" if pets else "no"', "no"),
        ("as_of - signed", 44),
        ("signed + 30", "2024-03-01"),
        ("add_months(signed, 1)", "2024-02-29"),
        ('years("1990-03-16", as_of)', 33),
        ('months(signed, "2024-02-29")', 1),
        ('"2024-01-01" < signed < month', True),
        ("year(month)", 2024),
        ('area > "8000 m²" and area < "1 ha"', True),
        ("area / 4", "0.5 acres"),
        ('number(area, "sq ft")', "87120"),
        ("false and smudged > 1", False),
        ("smudged > 1 and pets", False),
        ("lost > 1 or deposit > 1", True),
        ("any(score > 10 for score in some)", True),
        ("all(score > 10 for score in some)", False),
        ("18 in some", True),
        ("given(deposit) and given(scores) and given(some)", True),
        ("given(lost) or given(fee) or given(limit) or given(none) or given(nil)", False),
        ("not given(limit) or deposit <= limit", True),
        ("otherwise(lost, 5)", "5.00"),
        ("otherwise(max(none) >= 10, false)", False),
        ("otherwise(grade >= 10, false)", False),
        ('grade == "no_info"', True),
        ("sum(found(rent.extra))", "30.00"),
        ("count(deposit, lost, fee)", 1),
        ("count(none)", 0),
        ("sum(nil)", 0),
        ("2 ** 300 // 2 ** 299 + 1 ** 1000", 3),
        ("otherwise(len([row for row in rent if row.extra > 99]), 0)", 0),
    ],
)
def test_an_expression_is_worked_out_exactly(expression, value):
    cell = result(expression)
    assert (cell.status, cell.value, type(cell.value)) == ("found", value, type(value))


@pytest.mark.parametrize(
    ("expression", "shown_as"),
    [
        *((each, "number") for each in ("deposit / 2", "deposit / 2 + 1", "round(mean(scores), 1)", "as_of - signed")),
        *((each, "number") for each in ("number(area)", "max(deposit / 2, 1)", "otherwise(lost / 2, 0)")),
        *((each, "text") for each in ('"12345"', 'deposit / 2 if pets else "12345"', "area / 4")),
    ],
)
def test_arithmetic_without_a_type_is_written_as_a_number_and_nothing_else_is(expression, shown_as):
    assert form_of(FORM % expression).fields["result"].shown_type == shown_as


@pytest.mark.parametrize(
    "expression",
    ["lost + 1", "lost == 0", "not (lost > 1)", "limit * 2", "sum(none)", "len(none)", "max(nil)", "rent[5].monthly"],
)
def test_what_follows_from_a_value_that_is_not_given_is_not_found(expression):
    cell = result(expression)
    assert (cell.status, cell.value, cell.needs_review) == ("not_found", None, False)


@pytest.mark.parametrize(
    "expression",
    [
        *("smudged * 0", "smudged == smudged", "torn + 1", "lost + smudged", "true and smudged > 1"),
        *("1 if smudged > 1 else 1", "given(smudged)", "otherwise(smudged, 0)", "count(deposit, smudged)"),
        *("sum(some)", "max(some)", "len(some)", "first(some)", "5 in some", "any(score > 20 for score in some)"),
        *("all(score > 1 for score in some)", "sum(found(some))", "len([s for s in scores if s > smudged])"),
        *("sum(rent.extra)", "otherwise(max(rent.extra), 0)", "month > as_of", "month == as_of", "month - signed"),
        *("otherwise(len([row for row in rent if row.extra > 1]), 0)", 'otherwise(join(rent.extra), "none")'),
        *('otherwise(first(sorted(rent, "extra")).monthly, 0)', "otherwise(max(grade, 12), 0)"),
        *("max(month, as_of)", "deposit / fee", 'area + "5 mg"', 'band(-1, 0, "low")'),
    ],
)
def test_what_cannot_be_told_stays_unknown_and_goes_to_review(expression):
    cell = result(expression)
    assert (cell.status, cell.value, cell.needs_review) == ("unread", None, True)
    assert cell.reasons


@pytest.mark.parametrize(
    ("expression", "why"),
    [
        ("9 ** 9 ** 9", "power"),
        ("(10 ** 99) ** 999", "too long"),
        ("(10 ** -99) ** -999", "too long"),
        ("1 ** 0.5", "power"),
        ("signed + 10 ** 30", "calendar"),
        ("round(deposit, 10 ** 9)", "places"),
        ("len([1 " + "for a in scores + scores + scores " * 12 + "])", "too many steps"),
        ("join([join([tenant " + "for a in scores " * 6 + "]) for b in scores])", "too long"),
    ],
)
def test_an_expression_is_bounded_in_time_and_size(expression, why):
    cell = result(expression)
    assert (cell.status, codes(cell)) == ("unread", ["not_computed"])
    assert why in cell.reasons[0].text


AMOUNTS = form_of("fields: {parts: {type: money, many: true}, whole: {compute: sum(parts) / 7 * 7}}")


@given(st.lists(st.integers(-(10**30), 10**30), min_size=1, max_size=6))
def test_sums_and_quotients_lose_nothing(cents):
    amounts = [f"{Decimal(f'{cent}e-2'):f}" for cent in cents]
    assert Fraction(derived(AMOUNTS, parts=items(*amounts)).fields["whole"].value) == Fraction(sum(cents), 100)
