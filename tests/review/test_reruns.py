"""Decisions survive a rerun."""

import pytest

from citebox.model.cell import Reason, Said
from citebox.model.document import Document
from tests.builders import document_of
from tests.review.office import FIELDS, SLIP, TEXT, box, lines, said, stating, words

WRONG, RIGHT = stating(said("22.75", "Subtotal 22.75")), stating(said("25.00", "Total 25.00"))


def reread(old, new):
    """The same file, from a reader that sees other words in the same places."""
    page = document_of(TEXT.replace(old, new), boxed=True).page(1)
    return Document(file=SLIP.file, reader="other", pages=[page])


def test_the_decision_stands_and_the_difference_is_shown_only_while_there_is_one(office):
    slip = office.run(total=WRONG)
    slip.do("correct", "total", typed="25")
    assert slip.case.cell("total").review.rerun is None
    cell = office.run(total=stating(said("7.00"))).case.cell("total")
    assert (cell.value, cell.review.before.value, cell.needs_review) == ("25.00", "22.75", False)
    assert cell.review.rerun == Said(value="7.00", status="found")
    assert office.run(total=RIGHT).case.cell("total").review.rerun is None


def test_a_list_that_was_never_asked_stays_open_until_a_person_finds_it_complete(office):
    fields = FIELDS | {"payers": FIELDS["payers"] | {"when": "insured"}}
    slip = office.run(fields=fields, insured=stating(said(False, "Insured: no")))
    slip.do("correct", "insured", typed="yes", overrule=True)
    slip.do("add", "payers", selection=words("Ines Okoro"))
    assert slip.queue() == ["payers"]
    slip.undo()
    assert (slip.case.fields["payers"].status, slip.queue()) == ("unread", ["payers"])
    slip.do("complete", "payers")
    assert (slip.case.fields["payers"].status, slip.queue()) == ("not_found", [])


def test_nothing_more_is_said_only_of_the_documents_that_the_person_had(office):
    unsearched = stating(gaps=(Reason(code="needs_model", text="It takes judgement."),))
    answers = {"payers": unsearched, "total": unsearched}
    slip = office.run(**answers)
    for documents in ((SLIP,), (SLIP, document_of("Paid by Una Reyl", name="note.txt"))):
        office.run(documents=documents, **answers)
        assert sorted(slip.queue()) == ["payers", "total"]
        slip.do("complete", "payers")
        slip.do("absent", "total")
        assert office.run(documents=documents, **answers).queue() == []


def test_decisions_follow_their_rows_when_rows_shift(office):
    slip = office.run(lines=lines("Tar 7.00", "Twine 3.25", "Subtotal 22.75"))
    slip.do("correct", "lines.0.amount", typed="7.80", overrule=True)
    slip.do("remove", "lines.2")
    office.run(lines=lines("Rope 12.50", "Tar 7.00", "Twine 3.25", "Subtotal 22.75"))
    assert slip.rows == [("Rope", "12.50"), ("Tar", "7.80"), ("Twine", "3.25")]
    assert slip.case.fields["lines"].removed[0].rerun
    slip.do("absent", "lines.0.amount")
    office.run(lines=lines("Rope 12.50", "Twine 3.25"))
    assert slip.rows == [("Rope", None), ("Tar", "7.80"), ("Twine", "3.25")]
    assert slip.doubts() == ["lines.1.what"]  # the run dropped it, and nobody has vouched for it


def test_what_a_person_added_is_not_doubled_when_a_rerun_finds_it(office):
    slip = office.run(payers=stating(said("Tom Vale")))
    slip.do("add", "payers", selection=words("Ines Okoro"))
    slip.do("add", "lines", column="amount", selection=box("7.00"))
    office.run(payers=stating(said("Ines Okoro"), said("Tom Vale")), lines=lines("Rope 12.50", "Tar 7.00"))
    assert (slip.payers, slip.rows) == (["Ines Okoro", "Tom Vale"], [("Rope", "12.50"), ("Tar", "7.00")])
    assert slip.case.cell("lines.1.amount").review.who == "ana"


def test_removing_one_of_two_equal_rows_never_removes_the_other(office):
    bill = document_of("Monday Tar 7.00\nFriday Tar 7.00", boxed=True)
    first, second = (
        {"what": said("Tar", f"{which} Tar"), "amount": said("7.00", f"{which} Tar 7.00")}
        for which in ("Monday", "Friday")
    )
    slip = office.run(documents=[bill], lines=stating(rows=(first, second)))
    slip.do("remove", "lines.1")
    assert office.run(documents=[bill], lines=stating(rows=(first,))).rows == [("Tar", "7.00")]


def test_a_rerun_that_changes_a_confirmed_list_says_so(office):
    slip = office.run(payers=stating(said("Tom Vale")))
    slip.do("complete", "payers")
    assert office.run(payers=stating(said("Tom Vale"))).queue() == []
    office.run(payers=stating(said("Ines Okoro")))
    assert slip.payers == ["Ines Okoro", "Tom Vale"]
    assert [slip.item(path).reasons[0].code for path in sorted(slip.doubts())] == ["rerun_differs"] * 2


@pytest.mark.parametrize(("printed", "support"), [("25.00", "stated"), ("2S.OO", "read")])
def test_evidence_follows_its_place_when_the_reader_changes(office, printed, support):
    slip = office.run(total=WRONG, lines=lines("Rope 12.50", "Tar 7.00"))
    slip.do("correct", "total", selection=words("Total 25.00"))
    slip.do("accept", "lines.1.amount")
    document = reread("Chandlery", "Chandlery Ltd") if printed == "25.00" else reread("25.00", printed)
    office.run(documents=[document], lines=lines("Tar 7.00"))
    [place] = slip.case.cell("total").evidence
    assert (place.quote, place.support, slip.case.cell("total").value) == (f"Total {printed}", support, "25.00")
    assert slip.case.cell("lines.0.amount").review.verdict == "confirmed"


def test_a_replaced_document_gives_way_where_the_new_one_agrees(office):
    slip = office.run(total=WRONG, lines=lines("Rope 12.50", "Tar 7.00"))
    slip.do("correct", "total", typed="25")
    slip.do("remove", "lines.1")
    copy = document_of("Copy\nGlue 7.00\n" + TEXT, name="copy.png", boxed=True)
    office.run(documents=[copy], total=RIGHT, lines=lines("Glue 7.00", "Rope 12.50", "Tar 7.00"))
    assert [document.name for document in slip.case.documents] == ["copy.png"]
    assert (slip.case.cell("total").review.who, slip.rows) == ("ana", [("Glue", "7.00"), ("Rope", "12.50")])


def test_a_replaced_document_is_kept_while_a_decision_rests_on_it_alone(office):
    slip = office.run(total=RIGHT)
    slip.do("accept", "total")
    office.run(documents=[document_of("Total 31.00")], total=stating(said("31.00")))
    cell = slip.case.cell("total")
    assert ([one.value for one in cell.rivals], cell.rivals[0].evidence[0].document) == (["25.00", "31.00"], SLIP.id)
    assert [document.replaced for document in slip.case.documents] == [False, True]
    assert slip.queue() == ["total"]
    slip.do("choose", "total", choice=0)
    assert slip.queue() == []
    slip.do("choose", "total", choice=0)
    assert (slip.case.cell("total").value, len(slip.case.documents)) == ("31.00", 1)


@pytest.mark.parametrize(
    "total", [None, {"type": "date"}, {"type": "money", "many": True}, {"type": "money", "range": ["0", "9"]}]
)
def test_a_decision_that_the_form_has_no_room_for_is_set_aside_until_it_has(office, total):
    slip = office.run(total=WRONG)
    slip.do("correct", "total", typed="25")
    fields = {name: field for name, field in (FIELDS | {"total": total}).items() if field}
    case = office.run(fields=fields).case
    assert [(one.field, one.value, one.who) for one in case.lapsed] == [("total", "25.00", "ana")]
    assert all(cell.value is None for _, cell in case.cells())
    case = office.run().case
    assert (case.cell("total").value, case.lapsed) == ("25.00", ())


def test_a_table_may_lose_and_gain_columns(office):
    slip = office.run(lines=lines("Tar 7.00"))
    slip.do("accept", "lines.0.what")
    slip.do("accept", "lines.0.amount")
    office.run(fields={"lines": {"columns": {"what": {}, "count": {"type": "int"}}}})
    assert (slip.rows, [one.field for one in slip.case.lapsed]) == ([("Tar", None)], ["lines.amount"])
