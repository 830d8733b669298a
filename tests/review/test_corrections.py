import pytest

from citebox.errors import NotFoundError, UsageError
from citebox.model.document import Page
from citebox.model.geometry import Box
from citebox.review import service
from tests.builders import document_of
from tests.review.office import SLIP, box, lines, said, stating, words


@pytest.mark.parametrize("select", [words, box])
@pytest.mark.parametrize(
    ("path", "quote", "value"),
    [
        ("total", "Total 25.00", "25.00"),
        ("total", "5.0", "25.00"),
        ("returns", "Returns 0", 0),
        ("insured", "Insured: no", False),
        ("paid", "Paid in cash", "cash"),
        ("payers", "Tom Vale", "Tom Vale"),
    ],
)
def test_a_value_is_parsed_from_the_selection_which_becomes_its_evidence(office, select, path, quote, value):
    slip = office.run()
    found = slip.preview(path, selection=select(quote))
    assert (found.problem, repr(found.value), found.evidence[0].support) == (None, repr(value), "stated")
    assert quote in found.evidence[0].quote and "\n" not in found.evidence[0].quote
    assert slip.history() == []


def test_several_values_or_none_get_a_plain_message(office):
    slip = office.run()
    several = slip.preview("total", selection=words("22.75\nTotal 25.00"))
    assert several.choices == ("22.75", "25.00") and "Select less" in several.problem
    assert slip.preview("total", selection=words("22.75\nTotal 25.00"), typed="25.00").problem is None
    assert "nothing that reads as an amount of money" in slip.preview("total", selection=words("Harbour")).problem
    assert "none of the options" in slip.preview("paid", selection=words("Harbour")).problem
    with pytest.raises(UsageError, match="Select less"):
        slip.do("correct", "total", selection=words("22.75\nTotal 25.00"))


def test_a_date_that_can_be_read_two_ways_is_not_guessed(office):
    note = document_of("Signed 03/04/2031")
    slip = office.run(documents=[note], fields={"day": {"type": "date"}}, form={"locale": None})
    assert set(slip.preview("day", selection=words("03/04/2031", note)).choices) == {"2031-03-04", "2031-04-03"}


def test_a_box_round_one_column_leaves_out_the_one_beside_it(office):
    bill = document_of("12 Quay Street\tInvoice 77\nPort Ellery\tNet 30", boxed=True)
    slip = office.run(documents=[bill], fields={"address": {}})
    slip.do("correct", "address", selection=service.Selection(document=bill.id, page=1, box=Box(0.16, 0.032, 0, 0)))
    cell = slip.case.cell("address")
    assert (cell.value, [place.quote for place in cell.evidence]) == (
        "12 Quay Street Port Ellery",
        ["12 Quay Street", "Port Ellery"],
    )


def test_a_typed_value_is_searched_for_in_the_case_and_placed_by_the_labels(office):
    pages = document_of("Nothing here", "Deposit 25.00\n\nTotal 25.00", name="long.txt")
    slip = office.run(documents=[document_of("A cover note"), pages])
    slip.do("correct", "total", typed="$25")
    cell = slip.case.cell("total")
    assert (cell.value, cell.evidence[0].document, cell.evidence[0].page) == ("25.00", pages.id, 2)
    assert cell.evidence[0].value_span.start == pages.page(2).text.rindex("25.00")
    assert "was not found" in slip.preview("returns", typed="3").problem
    assert slip.preview("returns", typed="3", overrule=True).problem  # there is no place to have read it


def test_a_value_typed_into_a_row_is_cited_in_that_row(office):
    bill = document_of("Rope 7.00\nTar 7.00\nTwine 7.00", boxed=True)
    slip = office.run(documents=[bill], lines=lines("Rope 7.00"))
    slip.do("add", "lines", column="what", typed="Twine")
    assert slip.preview("lines.1.amount", typed="7").evidence[0].span.start == bill.page(1).text.rindex("7.00")


def test_a_typed_value_that_the_place_does_not_state_needs_overruling(office):
    slip = office.run()
    refused = slip.preview("total", typed="26.00", selection=box("25.00"))
    assert refused.can_overrule and "25.00" in refused.problem
    with pytest.raises(UsageError):
        slip.do("correct", "total", typed="26.00", selection=box("25.00"))
    slip.do("correct", "total", typed="26.00", selection=box("25.00"), overrule=True)
    cell = slip.case.cell("total")
    [place] = cell.evidence
    assert (cell.value, place.support, place.quote) == ("26.00", "read", "25.00")
    assert place.boxes == (box("25.00").box.clipped(Box(0, 0, 1, 1)).rounded(),)


def test_a_misreading_is_overruled_at_the_cells_own_place(office):
    slip = office.run(total=stating(said("25.00", "Total 25.00")))
    found = slip.preview("total", typed="26", overrule=True)
    assert (found.problem, found.evidence[0].support, found.evidence[0].quote) == (None, "read", "25.00")


def test_a_value_can_be_read_from_an_unread_page_without_words(office):
    scrawl = document_of(Page(number=1, source="ocr", aspect=0.7, unread="It is handwritten."), name="note.png")
    slip = office.run(documents=[scrawl])
    region = service.Selection(document=scrawl.id, page=1, box=Box(0.2, 0.3, 0.5, 0.4))
    assert "No words" in slip.preview("total", selection=region).problem
    slip.do("correct", "total", typed="40", selection=region, overrule=True)
    [place] = slip.case.cell("total").evidence
    assert (place.quote, place.boxes, place.support) == ("", (region.box,), "read")


@pytest.mark.parametrize(
    ("path", "typed", "why"),
    [("total", "plenty", "not an amount"), ("returns", "12", "range"), ("paid", "cheque", "options")],
)
def test_overruling_does_not_get_past_the_type_the_options_or_the_range(office, path, typed, why):
    with pytest.raises(UsageError, match=why):
        office.run().do("correct", path, typed=typed, selection=box("Harbour"), overrule=True)


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"span": (900, 950)}, UsageError),
        ({"span": (-5, 3)}, UsageError),
        ({"box": (2, 2, 3, 3)}, UsageError),
        ({"box": (0, 0, float("nan"), 1)}, UsageError),
        ({}, UsageError),
        ({"span": (0, 3), "page": 10**12}, NotFoundError),
        ({"span": (0, 3), "document": "another"}, NotFoundError),
    ],
)
def test_a_selection_outside_the_case_is_refused(office, wrong, error):
    with pytest.raises(error):
        office.run().preview("total", selection=service.Selection(**{"document": SLIP.id, "page": 1} | wrong))


def test_the_commas_of_a_csv_file_part_its_values(office):
    sheet = document_of("what,count,amount\nPine tar,1,14.50", name="lines.csv")
    slip = office.run(documents=[sheet])
    assert slip.preview("total", selection=words("14.50", sheet)).value == "14.50"
    assert slip.preview("total", typed="14.5").problem is None


def test_a_typed_figure_is_found_where_it_is_printed_in_words(office):
    deed = document_of("Lot 125 of the plan", "for the sum of twenty-five dollars")
    assert office.run(documents=[deed]).preview("total", typed="25").evidence[0].page == 2


def test_an_identifier_that_is_selected_with_its_series_is_offered_whole(office):
    bill = document_of("Fatura No. FT 2031/77", boxed=True)
    slip = office.run(documents=[bill], fields={"number": {"type": "id"}})
    assert slip.preview("number", selection=words("FT 2031/77", bill)).choices == ("2031/77", "FT 2031/77")
    assert slip.preview("number", selection=words("2031/77", bill)).value == "2031/77"
