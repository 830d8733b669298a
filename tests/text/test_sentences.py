from itertools import pairwise

import pytest

from citebox.model.geometry import Span
from citebox.text.sentences import sentence_around, sentence_ends, sentence_starts


@pytest.mark.parametrize(
    "marked",
    [
        "The rent is due. |It is $5.00 a week! |Is it paid? |Yes.",
        "Dr. Lee and Ann B. Ray met J. A. Cole at St. Anne's.",
        "It is in vol. 3 at No. 12 Elm Ave. North, as Cole et al. 2031 show in Fig. 2.",
        "It went to the U.S. Harbor Bank, a.k.a. Harbor Trust.",
        "It went to Harbor Bank, N.A. |On 3 May it was sold.",
        "ACME INC. SELLS THE LOT. |BO RAY BUYS IT.",
        "The line runs 200 ft. |The fence follows it.",
        "He lives at 4 Elm. Street, with. his sister.",
        "Sleep improved.12,14 |The dose was 2.5 mg in group 2. |It was kept.",
        "She said “enough.” |Then she left.",
        "家賃を払う。|門を直す。",
        "Terms\n|Rent: $5\n|Deposit: $9\n|- Keep the hedges\n|- Mend the gate",
        "The tenant shall keep the hedges and the gates for\nAnn Lee, and shall pay the rent of the orchard.",
    ],
)
def test_a_sentence_begins_only_at_each_bar(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in pairwise([*sentence_starts(text), len(text)])] == marked.split("|")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("denies pain. has a cough; sleeps well", "has a cough"),
        ("Pain: no. has a cough", "has a cough"),
        ("No pain since Dec. Has a cough.", "Has a cough"),
        ("No, sir. I have a cough.", "I have a cough"),
        ("No sign, e.g. Dr. Lee heard no cough. Well.", "No sign, e.g. Dr. Lee heard no cough"),
        ("Denies approx. two weeks of cough.", "Denies approx. two weeks of cough"),
        ("Denies pain or\ncough\nPlan: rest", "Denies pain or\ncough"),
    ],
)
def test_a_clause_ends_at_a_doubtful_stop_too(text, expected):
    start = text.index("cough")
    assert text[slice(*sentence_around(text, Span(start, start + 5)))] == expected


def test_a_strict_end_is_none_that_may_be_a_misread_comma():
    text = "Sold by ANN LEE. BO RAY and Cy Roe. Di Fox for the orchard. Paid in 2031. Signed"
    assert [text[stop.following :][:4] for stop in sentence_ends(text, strict=True)] == ["Paid", "Sign"]
