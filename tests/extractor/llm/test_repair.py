import pytest

from tests.builders import document_of, form_of
from tests.endpoint import completion, error, said
from tests.extractor.llm.cases import DATE, TOTAL, assert_answered, extract

MISQUOTED = {"total": [said("41.70", "The amount owing comes to 41.70")], "date": [DATE]}


def test_a_quote_that_is_not_found_gets_one_request_for_that_cell_only(server):
    server.script(MISQUOTED, {"total": [{"quote": "Total 41.70"}]})
    extraction = extract(server)
    assert_answered(extraction)
    assert extraction.answers["total"].claims[0].quote == "Total 41.70"
    _, repair = server.requests
    assert repair.keys == ["total"]
    assert "The amount owing comes to 41.70" in repair.text
    assert "Quillon Ferry Stores" in repair.text


@pytest.mark.parametrize(
    ("reply", "failed"),
    [
        ({"total": []}, False),
        ({"total": [{"quote": "Kindly remit 41.70 by return"}]}, False),
        ({"sum": [TOTAL]}, False),
        ("Sorry.", True),
        (completion('{"total": [', "length"), True),
        (error(400, "No more today."), True),
    ],
)
def test_a_repair_that_finds_nothing_leaves_the_claim_for_the_verifier_to_reject(server, reply, failed):
    server.script(MISQUOTED, reply)
    extraction = extract(server)
    (claim,) = extraction.answers["total"].claims
    assert (claim.value, claim.quote) == ("41.70", "The amount owing comes to 41.70")
    assert (len(server.requests), bool(extraction.failures)) == (2, failed)


def test_a_repair_cannot_change_a_value(server):
    server.script({"total": [said("99.00", "You are to pay 99.00")], "date": []}, {"total": [TOTAL]})
    assert [claim.value for claim in extract(server).answers["total"].claims] == ["99.00"]


def test_cells_of_like_rows_are_repaired_each_in_its_own_place(server):
    form = form_of(lines={"columns": {"item": {}, "price": {"type": "money"}}})
    items = ["Twine", "Pitch"]
    rows = [{"item": [said(item, item)], "price": [said("2.50", "which costs 2.50 apiece")]} for item in items]

    def repair(request):
        return {key: [{"quote": f"{item} 2.50"}] for key, item in zip(request.keys, items, strict=True)}

    server.script({"lines": rows}, repair)
    answer = extract(server, form, [document_of("Twine 2.50\nPitch 2.50")]).answers["lines"]
    assert [row["price"].quote for row in answer.rows] == ["Twine 2.50", "Pitch 2.50"]
    assert '["Pitch"]' in server.requests[1].text
