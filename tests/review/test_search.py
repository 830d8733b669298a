"""Filtering the case list, and searching values and text."""

import random
import threading

import pytest

from citebox import review
from citebox.db.case_list import count_unindexed, list_stamp, load_details
from citebox.db.search import terms
from citebox.db.search.backlog import index_backlog
from citebox.db.search.query import search_words
from citebox.forms import load_form
from citebox.model.case_filter import CaseFilter
from citebox.model.case_list import main_fields
from citebox.model.document import Page
from citebox.review import service
from tests.builders import document_of
from tests.db.contents import tables_holding
from tests.db.dossiers import count, query
from tests.review.office import ADMIN, ANA, SLIP, said, stating, words

CHECKED = {"checks": [{"name": "small", "assert": "total < 20"}]}


def found(office, search="", **conditions):
    return [one.case for one in service.list_cases(office.service, ANA, CaseFilter(search=search, **conditions))]


def matches(typed, own):
    own = [term for _, some in own for term in some]
    return all(
        any(all(any(map(term.matches, own)) for term in reading) for reading in word.readings)
        for word in search_words(typed)
    )


@pytest.mark.parametrize(
    ("printed", "finding", "missing"),
    [
        ("Total $1,250.00.", ["1250", "1,250.00", "1.250,00", "1 250", "$1250.0"], ["125", "250", "12.50", "125000"]),
        ("RM12.50", ["12.5", "12,50", "12", "rm12.50"], ["1250", "12.00", "50"]),
        ("Summe 1 250,75 €", ["1250.75", "1,250.75", "1250"], ["1250.7"]),
        ("₹1,25,000 and ١٢٣", ["125000", "123"], ["125"]),
        ("No. INV-2031/0042", ["inv-2031", "inv20310042", "2031/0042", "0042", "42"], ["042", "inv-42"]),
        (
            "on the 4th day of March, 2031",
            ["2031-03-04", "3/4/2031", "4 de marzo de 2031", "March 2031"],
            ["5 March 2031"],
        ),
        ("03/04/2031", ["March 4, 2031", "03/04/2031"], ["April 3, 2031"]),
        ("PEÑA & O’Brien, Łódź", ["pena & obrien", "Pen\u0303a", "o'bri", "brien", "lodz"], ["pe", "ena"]),
        ("West-\nmoreland Straße, Mill Lane", ["westmoreland", "strasse", "mill-lane"], ["mill-road"]),
        ("賃貸借契約書ABC Договор", ["契約", "賃貸借", "書", "abc", "ДОГОВОР"], ["契書"]),
    ],
)
def test_text_is_found_as_a_person_types_it(printed, finding, missing):
    own = [*terms.word_terms(printed), *terms.date_terms(printed, "en-US")]
    assert [typed for typed in (*finding, *missing) if matches(typed, own)] == finding


def test_a_value_is_found_as_a_person_types_it():
    for value, typed in [("-1250.00", "1,250"), ("1.250", "1.25"), ("2031-03-04", "4 Mar 2031"), ("AB 12", "ab12")]:
        assert matches(typed, terms.value_terms(value))
    assert not matches("1250", terms.value_terms("1.250"))


def test_each_word_may_be_in_a_name_a_value_or_any_page_and_the_search_follows_changes(office):
    letter = document_of("Dear Ms Wren", "The mooring at Peña Quay\0 is yours.", name="letter.txt")
    slip = office.run("north", [SLIP, letter], total=stating(said("25.00")))
    office.run("south")
    assert found(office, "chandlery") == ["south", "north"]
    assert found(office, "ort WREN pena rope") == ["north"]
    for odd in ("wren zebra", "wren' | !x:* \\", "\ud800x", "a" * 200, "\u0301"):
        assert found(office, odd) == []
    details = load_details(office.db, [slip.id], "pena quay 25")[slip.id]
    [passage] = details.passages
    assert (passage.document_name, passage.page, details.matched_value.values) == ("letter.txt", 2, ("25.00",))
    assert [text for text, is_marked in passage.pieces if is_marked] == ["Peña", "Quay\0"]

    stamp = list_stamp(office.db)
    assert list_stamp(office.db) == stamp
    slip.do("correct", "total", typed="1,310.00", overrule=True)
    assert (found(office, "1310"), list_stamp(office.db) != stamp) == (["north"], True)
    slip.undo()
    assert found(office, "1310") == []

    office.run("north")
    assert (found(office, "wren"), "search_terms" in tables_holding(office.db, "mooring")) == ([], False)
    for name in ("north", "south"):
        service.delete_case(office.service, ADMIN, service.case_id(office.service, name))
    assert count(office.db, "search_terms") == 0


def test_a_page_with_more_terms_than_postgres_holds_in_one_vector_is_searchable_to_its_end(office):
    letters = random.Random(1).choices("абвгдежзиклмнопрстуф", k=20_000)
    codes = " ".join("-".join(letters[at : at + 200]) for at in range(0, len(letters), 200))
    slip = office.run(documents=[document_of(f"{codes} {'x' * 3000} Wren")], fields={"total": {}})
    assert found(office, f"wren {codes[-39:]}") == ["slip"]
    assert load_details(office.db, [slip.id], "wren")[slip.id].passages[0].text.endswith("Wren")


def test_cases_are_filtered_by_form_and_state(office):
    torn = document_of("Cover", Page(number=2, source="ocr", unread="It is torn."))
    office.run("clean")
    office.run("torn", [torn], form={"form": "other"})
    office.run("large", form=CHECKED, total=stating(said("25.00")))
    office.run("blind", form=CHECKED | {"review": "dual_blind"}, total=stating(said("25.00")))
    assert {state: found(office, state=state) for state in ("done", "unread", "failed_check", "dual", "no_form")} == {
        "done": ["clean"],
        "unread": ["torn"],
        "failed_check": ["large"],
        "dual": ["blind"],
        "no_form": [],
    }
    assert found(office, "rope", form="test", state="open") == ["blind", "large"]


def test_cases_from_before_the_index_are_added_to_it(office):
    office.run().do("correct", "total", typed="1,310.00", selection=words("25.00"), overrule=True)
    query(
        office.db,
        "WITH gone AS (DELETE FROM citebox.search_terms) UPDATE citebox.cases SET unindexed = true RETURNING id",
    )
    assert (found(office, "1310 twine"), count_unindexed(office.db)) == ([], 1)
    index_backlog(office.db, review.settle, threading.Event())
    assert (found(office, "1310 twine"), count_unindexed(office.db)) == (["slip"], 0)


def test_a_case_that_cannot_be_indexed_holds_up_no_other_and_is_not_quoted_in_the_log(office, caplog):
    def settle(record, pages):
        if record.result.case == "broken":
            raise ValueError(f"Total {20 + 5}.00")
        return review.settle(record, pages)

    office.run()
    office.run(name="broken")
    query(office.db, "UPDATE citebox.cases SET unindexed = true RETURNING id")
    index_backlog(office.db, settle, threading.Event())
    assert count_unindexed(office.db) == 1
    assert "ValueError" in caplog.text
    assert "25.00" not in caplog.text


def test_the_main_fields_say_who_which_when_and_how_much_or_what_the_form_concludes():
    assert main_fields(load_form("invoice")) == ["issuer", "number", "date", "total"]
    assert main_fields(load_form("deed")) == ["deed_date", "grantors", "grantees", "consideration"]
    assert {"total", "total_band"} <= set(main_fields(load_form("phq8")))
