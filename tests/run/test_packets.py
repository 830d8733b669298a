from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from citebox.model.form import Form
from citebox.run.packets import split
from tests.builders import document_of, page_of

SALE = "On 4 May 2031 Ines Okoro sells to Tom Vale the lot by the old mill race, for the sum of $9,000."
LOAN = "On 9 June 2032 Tom Vale pledges the same lot to the Larch Bank, to secure a loan of $4,000."
MORE = "The buyer takes the land as it lies, with all of its fences, wells and ways."
SIGNED = "IN WITNESS WHEREOF the seller has signed.\n/s/ Ines Okoro"
SEEN = "She has had a dry cough for a week, and sleeps badly because of it."
SWORN = (
    "STATE OF OHIO\nCOUNTY OF LARCH\n\nThis instrument was acknowledged before me on 5 May 2031 by Ines Okoro.\n"
    "Notary Public"
)


def firsts(*pages, **keys):
    """The first line of each part."""
    document = document_of(*pages)
    parts = split(document, Form(form="test", fields={}, **keys))
    texts = ["\n".join(page.text[slice(*span)] for page, span in part.spans(document)) for part in parts]
    return [text.strip().splitlines()[0] for text in texts]


PACKETS = {
    "titles after signatures": (
        [f"WARRANTY DEED\n\n{SALE}\n\n{SIGNED}\n\n{SWORN}\n\nMORTGAGE\n\n{LOAN}"],
        ["WARRANTY DEED", "MORTGAGE"],
    ),
    "a letter whose head comes again over its second page": (
        [f"LOGO\nLarch Bank\nMay 4, 2031\n\n{SALE}\n\nLOGO", f"Larch Bank\nMay 4, 2031\nPage 2\n{MORE}\n{LOAN}"],
        ["LOGO"],
    ),
    "titles alone": ([f"Deed of Sale\n\n{SALE}\n\nMortgage Deed\n\n{LOAN}"], ["Deed of Sale", "Mortgage Deed"]),
    "one title on each page": ([f"DEED\n\n{SALE}", f"DEED\n\n{LOAN}"], ["DEED", "DEED"]),
    "a return address above the title": (
        [f"DEED\n\n{SALE}\n\n{SIGNED}", f"Return to: Larch Bank\n12 Quay Road\n\nMORTGAGE\n\n{LOAN}"],
        ["DEED", "Return to: Larch Bank"],
    ),
    "page numbers that restart": (
        [f"{SALE}\nPage 1 of 2", f"{MORE}\nPage 2 of 2", f"{LOAN}\nPage 1 of 1"],
        [SALE, LOAN],
    ),
    "form feeds in a text file": ([f"{SALE}\nPage 1 of 1\n\f{LOAN}\nPage 1 of 1"], [SALE, LOAN]),
    "opening formulas": (
        [f"THIS DEED, made on 4 May 2031, is as follows.\n{SIGNED}\n\nTHIS MORTGAGE, made on 9 June 2032, binds Tom."],
        ["THIS DEED, made on 4 May 2031, is as follows.", "THIS MORTGAGE, made on 9 June 2032, binds Tom."],
    ),
    "numbered entries": (
        [f"Entry 1\n{SALE}\nEntry 2\n{LOAN}", f"{MORE}\nEntry No. 3: Release\n{MORE}"],
        ["Entry 1", "Entry 2", "Entry No. 3: Release"],
    ),
    "Spanish entries that name their papers": (
        [f"INSCRIPCIÓN PRIMERA\nEscritura número 4\n{SALE}\n\nInscripción 2ª.\nEscritura número 9\n{LOAN}"],
        ["INSCRIPCIÓN PRIMERA", "Inscripción 2ª."],
    ),
    "dated entries": (
        [f"2031-05-04 Clinic\n{SEEN}\n\n2031-06-09 Telephone\n{SEEN}"],
        ["2031-05-04 Clinic", "2031-06-09 Telephone"],
    ),
    "a header that repeats": (
        [f"Patient: Ines Okoro\nSeen: 4 May 2031\n{SEEN}\n\nPatient: Ines Okoro\nSeen: 9 June 2031\n{SEEN}"],
        ["Patient: Ines Okoro", "Patient: Ines Okoro"],
    ),
    "dates under a label": (
        [f"Date: 4 May 2031\nPulse: 60\n\nDate: 9 June 2031\nPulse: 64\n{SEEN}"],
        ["Date: 4 May 2031", "Date: 9 June 2031"],
    ),
    "rules, also before a note without a heading": (
        [f"Visit date: 4 May 2031\n{SEEN}\n-----\nDate of service: 9 June 2031\n{SEEN}\n-----\n{MORE}"],
        ["Visit date: 4 May 2031", "Date of service: 9 June 2031", MORE],
    ),
    "an undated note under its title": (
        [f"PROGRESS NOTE\nDate: 4 May 2031\n{SEEN}\n\nNURSING NOTE\n{SEEN}"],
        ["PROGRESS NOTE", "NURSING NOTE"],
    ),
    "banners": ([f"=== Note 1 ===\n{SEEN}\n=== Note 2 ===\n{SEEN}"], ["=== Note 1 ===", "=== Note 2 ==="]),
    "notes in a printout whose pages are numbered through": (
        [
            f"CLINIC NOTE\nDate: 4 May 2031\n{SEEN}\nPage 1 of 2",
            f"CLINIC NOTE\nDate: 9 June 2031\n{SEEN}\nPage 2 of 2",
        ],
        ["CLINIC NOTE", "CLINIC NOTE"],
    ),
}


@pytest.mark.parametrize(("pages", "expected"), PACKETS.values(), ids=PACKETS)
def test_a_packet_is_split_at(pages, expected):
    assert firsts(*pages) == expected


WHOLES = {
    "an acknowledgment": [f"DEED\n\n{SALE}\n\n{SIGNED}", f"ACKNOWLEDGMENT\n\n{SWORN}"],
    "an exhibit with page numbers of its own": [
        f"DEED\n\n{SALE}\n{SIGNED}\nPage 1 of 1",
        f"EXHIBIT A\n\n{MORE}\nPage 1 of 1",
    ],
    "a paper that is attached as an exhibit": [f"DEED\n\n{SALE}\n{SIGNED}", f"EXHIBIT B\n\nFORM OF RELEASE\n\n{LOAN}"],
    "a running title": [f"MORTGAGE\n\n{LOAN}\nPage 1 of 2", f"MORTGAGE\n\n{SALE}\nPage 2 of 2"],
    "a continuation": [f"MORTGAGE\n\n{LOAN}", f"MORTGAGE (continued)\n\n{SALE}"],
    "a running header": [f"Patient: Ines Okoro\nDate: 4 May 2031\n\n{text}" for text in (SEEN, MORE)],
    "a mention of another deed": [f"DEED\n\n{SALE} It is the land of the\nWarranty Deed\ndated 3 March 2020.\n{MORE}"],
    "a recorded mortgage": [f"DEED\n\n{SALE}\n\nMORTGAGE RECORDED IN BOOK 4\n\n{LOAN}"],
    "an opening formula under its title": [f"DEED\n\nPrepared for the parties by Bo Lind.\n\nTHIS DEED, made {SALE}"],
    "numbered clauses": [f"LEASE\n\nArticle 1\n{SALE}\n\nArticle 2\n{LOAN}\n\n3. RELEASE\n{SALE}"],
    "ruled sections": [f"CLINIC NOTE\nDate: 4 May 2031\n-----\nHISTORY\n{SEEN}\n\n-----\nPLAN\n{SEEN}"],
    "a history of dates": [f"Date: 4 May 2031\n{SEEN}\n\n2030-01-02 Pulse 60\n\n2030-06-09 Pulse 64"],
    "a dated signature page": [f"Date: 4 May 2031\n{SALE}\n{SIGNED}", "Date: 5 May 2031\nName: Tom Vale\nTitle: Buyer"],
    "dates under their labels": [f"DATE OF BIRTH\n1960-06-02\n\nDATE OF SERVICE\n2031-02-03\n\n{SEEN}"],
    "a print date above its title": [f"Printed 4 May 2031\nLarch Radio\n\nORDER\nDate: 3 May 2031\n{SALE}"],
    "footnotes": [f"{SALE}\n{MORE}\n{LOAN}\n\nNote 1. {MORE}\n\nNote 2. {MORE}"],
}


@pytest.mark.parametrize("pages", WHOLES.values(), ids=WHOLES)
def test_a_document_stays_whole_with(pages):
    assert len(firsts(*pages)) == 1


def test_a_form_lists_how_its_parts_begin():
    text = f"Lot 7\n{MORE}\nLot 8\n{MORE}\nIt lies beside\nLot 9 of the plan.\n\nSurvey\n{MORE}\n\nSurvey pegs mark it."
    assert firsts(text, starts=["Lot #", "Survey"]) == ["Lot 7", "Lot 8", "Survey"]
    assert firsts(text) == ["Lot 7"]


def test_a_part_knows_that_one_of_its_pages_was_not_read():
    unread = page_of("", 3).model_copy(update={"unread": "It is handwritten."})
    parts = split(document_of(f"DEED\n\n{SALE}", f"MORTGAGE\n\n{LOAN}", unread), Form(form="test", fields={}))
    assert [(part.title, part.end.page, part.unread) for part in parts] == [("DEED", 1, False), ("MORTGAGE", 3, True)]


_LINES = [
    SALE,
    SIGNED,
    "",
    "DEED",
    "-----",
    "Entry 1",
    "Entry 2",
    "Date: 4 May 2031",
    "Page 1 of 1",
    "\f",
    "_" * 9,
    "#",
]


@given(st.lists(st.lists(st.sampled_from(_LINES), max_size=9).map("\n".join), min_size=1, max_size=3))
def test_the_parts_hold_every_character_once(pages):
    document = document_of(*pages)
    parts = split(document, Form(form="test", fields={}))
    assert all(one.end <= other.start for one, other in pairwise(parts))
    assert "".join(page.text[slice(*span)] for part in parts for page, span in part.spans(document)) == "".join(pages)
