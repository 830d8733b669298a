import pytest

from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.search import find_phrases
from citebox.text.phrases.syntax import REACH, literal, mistake_in
from citebox.text.phrases.wordings import plain_wordings


def found(phrase, text):
    return [text[slice(*one.span)] for one in find_phrases([phrase], text)]


def printed(caption, text, scanned=False):
    return [text[slice(*one.span)] for one in CaptionIndex(text, scanned).find(caption)]


@pytest.mark.parametrize(
    ("phrase", "text", "expected"),
    [
        ("wheez*", "Wheezy, WHEEZING", ["Wheezy", "WHEEZING"]),
        ("chest|throat tight*", "Throat: tightness", ["Throat: tightness"]),
        ("short ... breath", "short of\nbreath; short walk. Breath", ["short of\nbreath"]),
        ("sold ... to", "sold by J. Orr, Inc. to us", ["sold by J. Orr, Inc. to"]),
        ("sold ... to", "sold it\n\nto us", []),
        ("can't breathe", "ca n't breathe, cant breathe", ["ca n't breathe", "cant breathe"]),
        ("poor appetite", "sleep poor, appetite good", []),
        ("not able", "notable", []),
        ("family history", "FAMILYHISTORY", ["FAMILYHISTORY"]),
        ("[the] keeper", "The keeper, a keeper", ["The keeper", "keeper"]),
        ("notary [public]", "a notary publication", ["notary"]),
        ("[doctor]", "[doctor] the doctor", ["[doctor]"]),
        ("from:", "from here, From: there", ["From:"]),
        ("合計", "税込合計金額", ["合計"]),
        ("", "anything", []),
        ("...", "any ... thing", []),
    ],
)
def test_a_phrase_is_found_in_running_text(phrase, text, expected):
    assert found(phrase, text) == expected


def test_a_gap_skips_as_many_words_as_the_reach_and_no_more():
    assert found("from ... to", f"from {'far ' * REACH}to")
    assert not found("from ... to", f"from {'far ' * (REACH + 1)}to")


@pytest.mark.parametrize(
    "phrase",
    [
        "a ... " * 30 + "a b",
        "[a] " * 60 + "harbour",
        "a|a|a* " * 60 + "harbour",
        "a*" * 40 + "b",
        "a|b|c|d " * 40 + "harbour",
    ],
    ids=["gaps", "optional words", "choices", "endings", "wordings"],
)
def test_a_phrase_with_countless_readings_is_still_answered(phrase):
    text = "a " * 300 + "a" * 200 + ". c b."
    assert found(phrase, text) == printed(phrase, text, scanned=True) == []
    assert len(plain_wordings([phrase])) <= 8


@pytest.mark.parametrize(
    ("caption", "text", "expected"),
    [
        ("Tax*", "Taxable 90.00\nTax* 8.00", ["Tax"]),
        ("Tax*", "Taxable 90.00", ["Taxable"]),
        ("*Name", "Surname: Orr\nName: Ann", ["Name"]),
        ("Qty [kg]", "Qty 4\nQty [kg] 12", ["Qty [kg"]),
        ("Qty [kg]", "Qty [lb] 4\nQty (lb) 4", []),
        ("In|Out", "In: 4\nIn|Out 7", ["In|Out"]),
        ("Do you smoke?", "Do you drink? Yes", []),
        ("Total......", "Total...... 9.00", ["Total"]),
        ("total incl ... VAT", "Total incl. VAT 9.00", ["Total incl. VAT"]),
        ("Order|Job number", "Job No. 7", ["Job No"]),
    ],
)
def test_a_caption_may_print_the_signs_themselves(caption, text, expected):
    assert printed(caption, text) == expected


def test_each_choice_of_a_caption_may_be_misread_on_a_scan():
    assert printed("Tenant|Lessee", "Lessce: Ann Orr", scanned=True) == ["Lessce"]
    assert printed("Tenant|Lessee", "Lessce: Ann Orr") == []


def test_spaces_around_a_bar_do_not_matter():
    assert printed("Tenant | Lessee", "Lessee: Ann Orr") == ["Lessee"]
    assert printed("Name | Nombre", "Name | Nombre: Ann Orr") == ["Name | Nombre"]


def test_a_name_made_literal_has_no_signs():
    assert found(literal("in|out"), "in or out, in out") == ["in out"]


def test_every_phrase_gives_a_wording_before_any_gives_a_second():
    phrases = ["Tenant|Lessee", "date [of] issue", "refer* ... clinic", "Rent"]
    wordings = ["Tenant", "date of issue", "refer… clinic", "Rent", "Lessee", "date issue"]
    assert (plain_wordings(phrases), plain_wordings(phrases, 4)) == (wordings, wordings[:4])


@pytest.mark.parametrize(
    "phrase", ["Amount*", "Qty [kg]", "Amount [in USD]", "Name | Nombre", "Paid?", "(", "**", "[ ]"]
)
def test_an_ordinary_caption_is_not_malformed(phrase):
    assert mistake_in(phrase) is None
