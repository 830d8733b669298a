import pytest

from citebox.model.cell import Reason
from citebox.rules import fields_behind, holds, waits_for
from tests.rules.cases import (
    FAINT,
    GAP,
    NOT_FOUND,
    UNREAD,
    codes,
    conflict,
    decided,
    derived,
    faint,
    form_of,
    found,
    items,
    table,
    waiting,
)

LEASE = form_of("""
    locale: en-US
    fields:
      highest: {compute: max(rent.monthly)}
      deposit: {type: money}
      tenant: {type: name}
      rent:
        columns: {yearly: {compute: monthly * 12}, monthly: {type: money}, part: {compute: monthly / highest}}
    checks:
      - {name: cap, assert: deposit <= 2 * highest, say: "A deposit of {deposit} is over twice {highest}."}
      - {name: positive, for: rent, assert: monthly > 0, say: No rent is due.}
""")


def lease(deposit="2000.00", rents=("1000.00", "1250.00"), incomplete=False):
    rent = table(*({"monthly": one} for one in rents), incomplete=incomplete)
    return derived(LEASE, deposit=deposit, tenant="Ilse Okonkwo", rent=rent)


def test_a_computed_cell_has_its_inputs_and_their_evidence():
    case = lease()
    highest = case.fields["highest"]
    assert (highest.value, highest.inputs) == ("1250.00", ("rent.1.monthly", "rent.0.monthly"))
    assert [place.quote for place in highest.evidence] == ["1250.00", "1000.00"]
    assert list(case.fields) == list(LEASE.fields) and not case.needs_review
    assert case.fields["deposit"].inputs is None


def test_a_column_is_computed_for_each_row_also_from_its_own_table():
    row = lease().fields["rent"].rows[0]
    assert {name: cell.value for name, cell in row.items()} == {
        "yearly": "12000.00",
        "monthly": "1000.00",
        "part": "0.8",
    }
    assert list(row) == ["yearly", "monthly", "part"]
    assert row["yearly"].inputs == ("rent.0.monthly",)


def test_rows_that_each_use_a_total_do_not_each_repeat_all_its_evidence():
    case = lease(rents=[f"{amount}.00" for amount in range(1000, 1040)])
    assert len(case.fields["highest"].evidence) == 40 and len(case.cell("rent.20.part").evidence) == 6


def test_a_computed_cell_needs_review_while_an_input_does():
    case = lease(rents=(faint("1000.00"), "1250.00"))
    assert codes(case.fields["highest"]) == ["input_needs_review"] and case.fields["highest"].confidence == 0.5
    assert "rent.1.yearly" not in waiting(case)
    assert not decided(LEASE, case, "rent.0.monthly").needs_review


def test_a_failed_check_sends_the_cells_under_it_to_review():
    case = lease("3000.00")
    check = case.checks[0]
    assert (check.result, check.text) == ("failed", "A deposit of 3,000.00 is over twice 1,250.00.")
    assert check.cells == ("deposit", "highest")
    assert case.fields["deposit"].reasons == (Reason(code="check_failed", text=check.text),)
    assert codes(case.cell("rent.0.monthly")) == ["check_failed"]
    assert case.fields["rent"].needs_review and "tenant" not in waiting(case)


def test_a_correction_that_mends_a_check_releases_its_cells():
    case = decided(LEASE, lease("3000.00"), "rent.1.monthly", "1500.00")
    assert (case.fields["highest"].value, case.checks[0].result) == ("1500.00", "passed")
    assert not case.needs_review and case.fields["deposit"].reasons == ()


def test_a_released_cell_keeps_its_own_doubt_and_its_own_note():
    noted = found("1000.00", reasons=(GAP,))
    case = lease(faint("3000.00"), (noted, "1250.00"))
    assert codes(case.fields["deposit"]) == ["faint_print", "check_failed"]
    assert codes(case.cell("rent.0.monthly")) == ["check_failed", "unread_pages"]
    mended = decided(LEASE, case, "rent.1.monthly", "1500.00")
    assert (mended.fields["deposit"].reasons, mended.cell("rent.0.monthly")) == ((FAINT,), noted)
    assert waiting(mended) == {"deposit"}


def test_a_correction_can_fail_a_check_but_a_decided_cell_is_not_sent_back():
    case = decided(LEASE, lease(), "deposit", "9000.00")
    assert "deposit" not in waiting(case) and "rent.0.monthly" in waiting(case)
    for path in ("rent.0.monthly", "rent.1.monthly"):
        case = decided(LEASE, case, path)
    assert case.checks[0].needs_review and not waiting(case)


@pytest.mark.parametrize("deposit", [NOT_FOUND, UNREAD, conflict("1.00", "9000.00")])
def test_a_check_on_an_unknown_is_unknown_and_sends_nothing(deposit):
    case = lease(deposit)
    assert case.checks[0].result == "unknown" and waiting(case) <= {"deposit"}


def test_a_check_for_each_row_names_only_the_rows_that_fail():
    check = lease(rents=("1000.00", "0.00", None)).checks[1]
    assert (check.result, check.text, check.cells) == ("failed", "Row 2: No rent is due.", ("rent.1.monthly",))
    assert [detail.result for detail in check.details] == ["failed", "unknown"]


def test_a_table_that_may_lack_rows_passes_no_check():
    case = lease(incomplete=True)
    assert [check.result for check in case.checks] == ["unknown", "unknown"]
    assert case.fields["highest"].status == "unread" and "rent" in case.fields["highest"].inputs


def test_an_operand_that_decides_alone_is_all_that_is_cited():
    form = form_of("fields: {a: {type: bool}, b: {type: bool}, c: {type: bool}, either: {compute: a or b or c}}")
    cell = derived(form, a=UNREAD, b=True, c=True).fields["either"]
    assert (cell.value, cell.inputs, cell.needs_review) == (True, ("b", "c"), False)


def test_a_computed_table_cites_each_cells_own_inputs_and_tells_none_from_unknown():
    form = form_of("""
        fields:
          fees: {columns: {payee: {type: name}, amount: {type: money}}}
          large:
            compute: "[{'who': fee.payee, 'half': fee.amount * 0.5} for fee in fees if fee.amount > 100]"
            columns: {who: {}, half: {}}
          number: {compute: len(large)}
    """)
    small = {"payee": "Reyl", "amount": "5.00"}
    case = derived(form, fees=table(small, {"payee": "Osk", "amount": "300.00"}))
    assert case.cell("large.0.half").value == "150.00" and case.cell("large.0.half").inputs == ("fees.1.amount",)
    assert case.fields["large"].inputs == ("fees.0.amount",)
    assert derived(form, fees=table(small)).fields["number"].value == 0
    assert derived(form, fees=table()).fields["number"].status == "not_found"
    unsure = derived(form, fees=table(small, {"payee": "Osk", "amount": UNREAD}))
    assert (unsure.fields["large"].status, unsure.fields["number"].status) == ("unread", "unread")


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        ("compute: total / 3", "100/3"),
        ("compute: total / 3, type: money", "33.33"),
        ("compute: total / 3, type: number", "33.3333333333"),
        ("compute: total / 4, type: int", 25),
        ("compute: total / 400, type: fraction", "1/4"),
        ("compute: total > 5, options: [yes, no]", "yes"),
        ("compute: total / 3, type: int", None),
        ("compute: total, type: money, range: [0, 50]", None),
        ("compute: '\"odd\"', options: [low, high]", None),
    ],
)
def test_a_result_takes_its_fields_type_or_is_refused(keys, value):
    cell = derived(form_of(f"fields: {{total: {{type: money}}, result: {{{keys}}}}}"), total="100.00").fields["result"]
    assert (cell.value, cell.needs_review) == (value, value is None)


def test_an_absent_value_is_not_found_yet_known_and_unread_never_takes_it():
    form = form_of("fields: {fee: {type: money, absent: 0}, seen: {absent: no_info}, twice: {compute: fee * 2}}")
    case = derived(form, fee=NOT_FOUND, seen=NOT_FOUND)
    assert [(cell.status, cell.value) for _, cell in case.cells()] == [
        ("not_found", "0.00"),
        ("not_found", "no_info"),
        ("found", "0.00"),
    ]
    assert [cell.value for _, cell in derived(form, fee=UNREAD, seen=UNREAD).cells()] == [None] * 3


PETS = form_of("""
    fields:
      pets: {type: bool}
      fee: {type: money, when: pets, absent: 0}
      kinds: {many: true, when: pets}
      yearly: {compute: fee * 12}
      note: {needs: [yearly]}
""")


def test_a_field_whose_condition_is_false_does_not_apply():
    case = derived(PETS, pets=False, fee="30.00", kinds=items("cat"), note=None)
    assert [case.fields[name].status for name in ("fee", "kinds", "yearly")] == ["not_applicable"] * 2 + ["not_found"]
    assert case.fields["fee"].value is None and not case.needs_review


def test_a_field_that_comes_to_apply_after_a_correction_is_unread():
    case = decided(PETS, derived(PETS, pets=False, note=None), "pets", True)
    assert [(case.fields[name].status, codes(case.fields[name])) for name in ("fee", "kinds")] == [
        ("unread", ["not_asked"])
    ] * 2


def test_an_answer_waits_while_its_condition_is_unknown():
    case = derived(PETS, pets=conflict(True, False), fee="30.00", kinds=items("cat"), note=None)
    assert waiting(case) == {"pets", "fee", "kinds.0", "yearly"}
    assert not decided(PETS, case, "pets", True).needs_review


def test_stages_can_ask_what_a_field_waits_for():
    assert (waits_for("note", PETS), fields_behind("yearly > 1", PETS)) == ({"fee", "pets"}, {"fee", "pets"})
    assert [holds("pets", PETS, {}, given) for given in ({"pets": found(True)}, {"pets": UNREAD}, {})] == [
        True,
        None,
        None,
    ]


def test_review_always_holds_until_a_person_has_looked():
    form = form_of("""
        fields:
          total: {type: money, review: always}
          tip: {type: money, review: always}
          names: {many: true, review: always}
          twice: {compute: total * 2, review: always}
    """)
    case = derived(form, total="5.00", tip=None, names=items())
    assert all(field.needs_review for field in case.fields.values())
    case = decided(form, case, "total")
    assert codes(case.fields["twice"]) == ["always_reviewed"] and waiting(case) == {"tip", "twice"}
    case = decided(form, case, "twice")
    assert case.fields["twice"].review and waiting(case) == {"tip"}
    changed = decided(form, case, "total", "6.00").fields["twice"]
    assert (changed.value, changed.review, changed.needs_review) == ("12.00", None, True)
