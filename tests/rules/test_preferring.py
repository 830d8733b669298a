import pytest

from tests.rules.cases import FAINT, GAP, conflict, decided, derived, form_of, found, items
from tests.run.cases import extracted


def settle(keys, cell):
    return derived(form_of(f"fields: {{value: {{{keys}}}}}"), value=cell).fields["value"]


@pytest.mark.parametrize(
    ("keys", "rivals", "winner"),
    [
        ("type: int, prefer: highest", (9, 18, 12), 18),
        ("type: money, prefer: lowest", ("100.00", "95.50"), "95.50"),
        ("type: quantity, prefer: highest", ("900 mg", "1 g"), "1 g"),
        ("type: date, prefer: latest", ("2024-05-01", "2023-01-01"), "2024-05-01"),
        ("type: int, prefer: latest", (18, 9), 9),
        ("options: [yes, no, maybe], prefer: [yes, no]", ("maybe", "no"), "no"),
        ("type: bool, prefer: [yes, no]", (False, True), True),
    ],
)
def test_the_preferred_value_wins_and_the_losers_stay_as_rivals(keys, rivals, winner):
    cell = settle(keys, conflict(*rivals))
    assert (cell.status, cell.value, cell.needs_review) == ("found", winner, False)
    assert {rival.value for rival in cell.rivals} == set(rivals) - {winner}
    assert [place.quote for place in cell.evidence] == [str(winner)]


@pytest.mark.parametrize(
    ("keys", "rivals"),
    [
        ("type: int", (1, 2)),
        ("type: quantity, prefer: highest", ("5 mg", "2 acres")),
        ("options: [a, b, c], prefer: [a]", ("b", "c")),
    ],
)
def test_what_a_preference_cannot_rank_stays_a_conflict(keys, rivals):
    cell = settle(keys, conflict(*rivals))
    assert (cell.status, cell.needs_review, len(cell.rivals)) == ("conflict", True, 2)


def test_a_doubt_about_any_rival_or_an_unread_page_still_asks_for_review():
    disputed = conflict(3, 8)
    doubted = disputed.model_copy(update={"reasons": (*disputed.reasons, FAINT)})
    assert settle("type: int, prefer: highest", doubted).needs_review
    assert settle("type: int, prefer: highest", found(3, reasons=(GAP,))).needs_review


def test_the_order_of_files_is_no_proof_of_which_is_latest():
    cell = settle("type: int, prefer: latest", conflict((1, "b"), (2, "a")))
    assert (cell.value, cell.needs_review) == (1, True)


DATED = form_of("""
    locale: en-US
    dated_by: signed
    fields:
      rent: {type: money, labels: [Monthly rent], prefer: latest, each: document}
      signed: {type: date, labels: [Signed]}
""")


def test_latest_goes_by_each_documents_date_and_follows_a_correction_of_it():
    dates = items(found("2025-01-01", "a"), found("2024-01-01", "b"))
    case = derived(DATED, rent=conflict(("1300.00", "a"), ("1200.00", "b")), signed=dates)
    assert (case.fields["rent"].value, case.needs_review) == ("1300.00", False)
    assert decided(DATED, case, "signed.1", found("2026-01-01", "b")).fields["rent"].value == "1200.00"
    assert decided(DATED, case, "signed.1", found("2025-01-01", "b")).fields["rent"].status == "conflict"


def test_an_undated_source_leaves_the_conflict_open():
    case = derived(DATED, rent=conflict(("1300.00", "a"), ("1200.00", "b")), signed=items(found("2025-01-01", "a")))
    assert case.fields["rent"].status == "conflict"


def test_an_amendment_overrides_the_lease_in_whichever_order_they_are_given():
    lease = "LEASE\nSigned: March 3, 2022\nMonthly rent: $1,200.00\n"
    amendment = "AMENDMENT\nSigned: June 9, 2024\nMonthly rent: $1,350.00\n"
    for texts in ((lease, amendment), (amendment, lease)):
        rent = extracted(DATED, *texts).fields["rent"]
        assert (rent.value, [rival.value for rival in rent.rivals]) == ("1350.00", ["1200.00"])
