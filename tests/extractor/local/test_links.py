import pytest

from tests.extractor.local.extraction import ask, scan_of

PARTIES = {"parties": {"type": "name", "many": True, "labels": ["between"]}}
ROLES = {"landlord": {"type": "name"}, "tenant": {"type": "name"}}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Ann B. Lowell and J. R. Tennant, Jr.", ["Ann B. Lowell", "J. R. Tennant, Jr."]),
        ("Mr. Piet van der Molen and Mrs. Aoife O'Rourke-Dunn", ["Piet van der Molen", "Aoife O'Rourke-Dunn"]),
        (
            "Kestrel Labs, Inc., a Nevada corporation with offices at 9 Mill Lane, Suite 20, Carson City, Nevada 89701 "
            '("Kestrel"), and Orla Finch, an individual residing in New Haven, Connecticut ("Adviser")',
            ["Kestrel Labs, Inc.", "Orla Finch"],
        ),
        ("Harrow & Pike LLP and First Harbour Bank of Tolland", ["Harrow & Pike LLP", "First Harbour Bank of Tolland"]),
        ("Ida Marsh, also known as Ida Penn, widow of Carl Marsh, and Lev Sorin", ["Ida Marsh", "Lev Sorin"]),
        ("Tam Wicke, Una Wicke, his wife, and Vic Aldous, all of Pine Bluff", ["Tam Wicke", "Una Wicke", "Vic Aldous"]),
        (
            "(1) Alder Freight Limited; and (2) Nordlys Shipping GmbH",
            ["Alder Freight Limited", "Nordlys Shipping GmbH"],
        ),
        ("Bram Tully and Vale Orchards Co.", ["Bram Tully", "Vale Orchards Co."]),
    ],
)
def test_names_come_without_their_descriptions_and_addresses(names, expected):
    text = f"This agreement is made on the date below by and between {names}. The parties agree to the terms in it."
    assert ask(text, **PARTIES) == {"parties": expected}


@pytest.mark.parametrize(
    "sentence",
    [
        'between Gull Point Estates LLC (the "Landlord") and Nadia Ferreira (the "Tenant")',
        "between Gull Point Estates LLC, hereinafter called the Landlord, and Nadia "
        "Ferreira, hereinafter called the Tenant",
        "by Gull Point Estates LLC, as Landlord, in favour of Nadia Ferreira, of 4 Elm Street, Dover, as Tenant",
        "between the Landlord, Gull Point Estates LLC, and the Tenant, Nadia Ferreira",
        "with Nadia Ferreira (“Tenant”) by Gull Point Estates LLC, a Maine company (“Landlord”)",
    ],
)
def test_a_defined_term_gives_each_name_its_role(sentence):
    text = f"This lease is made {sentence}. The Tenant shall pay the Landlord at Union Savings Bank on the first day."
    assert ask(text, **ROLES) == {"landlord": "Gull Point Estates LLC", "tenant": "Nadia Ferreira"}


def test_spanish_names_keep_their_particles():
    text = (
        "Comparecen don Íñigo de la Vega Ruiz, mayor de edad y vecino de Ponce, en adelante el Arrendador, "
        "y doña María del Mar Ortiz Peña, soltera, en adelante la Arrendataria."
    )
    assert ask(text, "es-PR", arrendador={"type": "name"}, arrendataria={"type": "name"}) == {
        "arrendador": "Íñigo de la Vega Ruiz",
        "arrendataria": "María del Mar Ortiz Peña",
    }


LEASE = """RESIDENTIAL LEASE

This lease is dated March 3, 2031. The term begins on April 1, 2031 and ends on March 31, 2032. The tenant shall pay a
monthly rent of $1,450.00, and on signing the sum of $2,900.00 (the "Security Deposit"). A late fee of $50 is due after
the fifth day. The premises are located at 77 Larch Avenue, Apt 3, Portland, ME 04101, and may be used as a home only.
Either side may end it on 60 days' notice. This lease is governed by the laws of the State of Maine.
"""


def test_the_name_and_question_of_a_field_serve_as_labels():
    fields = {
        "monthly_rent": {"type": "money"},
        "deposit": {"type": "money", "ask": "The security deposit."},
        "late_fee": {"type": "money"},
        "start_date": {"type": "date", "ask": "When the term begins."},
        "end_date": {"type": "date", "ask": "When the term ends."},
        "address": {"ask": "Where the premises are located."},
        "governing_law": {"ask": "The state whose law governs."},
        "notice_days": {"type": "int", "ask": "Days of notice to end the lease."},
        "pet_fee": {"type": "money", "ask": "The fee for keeping a pet."},
    }
    assert ask(LEASE, **fields) == {
        "monthly_rent": "1450.00",
        "deposit": "2900.00",
        "late_fee": "50.00",
        "start_date": "2031-04-01",
        "end_date": "2032-03-31",
        "address": "77 Larch Avenue, Apt 3, Portland, ME 04101",
        "governing_law": "Maine",
        "notice_days": 60,
        "pet_fee": None,
    }


def test_the_date_of_a_cited_document_is_not_the_documents_own():
    text = (
        "Further to the Supply Agreement dated June 2, 2029, the parties wish to add to their terms. "
        "This amendment is dated August 9, 2031 and binds them from that day."
    )
    assert ask(text, signed={"type": "date", "labels": ["dated"]}) == {"signed": "2031-08-09"}


def test_a_count_may_come_before_its_word():
    text = "Of the 212 adults who were screened for the study, 148 were randomised to one of the two arms in 2029."
    assert ask(text, n_randomised={"type": "int", "labels_after": ["were randomised"]}) == {"n_randomised": 148}


def test_dots_in_a_label_stand_for_a_few_words():
    text = "The owner assigns, with all of its rights and for good, to Corin Blake the patent that Ada Voss filed."
    assert ask(text, assignee={"type": "name", "labels": ["assigns ...10 to"]}) == {"assignee": "Corin Blake"}
    shorter = text.replace(" and for good", "")
    assert ask(shorter, assignee={"type": "name", "labels": ["assigns ... to"]}) == {"assignee": "Corin Blake"}


def test_near_picks_the_passage():
    text = (
        "The seller lives in the County of Tarn and has done so for many years. " + "It is so agreed by them. " * 15
    ) + "The land is situated on the river in the County of Wexley and is sold as it is."
    field = {"looks_like": "place", "labels": ["County of"], "near": ["situated"]}
    assert ask(text, county=field) == {"county": "Wexley"}


def test_a_misread_name_yields_to_its_better_readings():
    text = (
        "This agreement is made between Rosalind Achterberq and Theo Marsh, who agree\nto all of the terms in it.\n\n"
        "Notices go to Rosalind Achterberg at her home.\n\nRosalind Achterberg"
    )
    assert sorted(ask(scan_of(text), **PARTIES)["parties"]) == ["Rosalind Achterberg", "Theo Marsh"]


def test_a_speck_in_an_address_does_not_end_the_sentence():
    scan = scan_of('This lease is made with Nadia Ferreira, of 4 Larch. Street, Dover (the\n"Tenant"), for a year.')
    assert ask(scan, tenant={"type": "name"}) == {"tenant": "Nadia Ferreira"}
