import pytest
from hypothesis import given
from hypothesis import strategies as st

from citebox.extractor.local.learned.text import hashed_spelling
from citebox.text.folding import flatten, fold, key_of, lowered, unaccented


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Grifﬁn’s “Mill”", 'GRIFFIN\'S "mill"'),
        ("Sa\u0301ez", "SÁEZ"),
        ("Nor-\n  vale", "Norvale"),
        ("well-\nknown", "well-known"),
        ("Nor\u00ad\nva\u200ble", "Norvale"),
        ("a \t\r\n b\u00a0c", "a b c"),
        ("21–70 −4", "21-70 -4"),
        ("٤５", "45"),
    ],
)
def test_accidents_of_print_fold_away(one, other):
    assert fold(one).text == fold(other).text


@pytest.mark.parametrize(("one", "other"), [("Peña", "Pena"), ("64²", "642"), ("1½", "11/2"), ("21-\n70", "2170")])
def test_what_changes_a_name_or_a_number_stays(one, other):
    assert fold(one).text != fold(other).text


def test_a_folded_word_maps_back_to_all_that_it_was_made_from():
    text = "The  ﬁne Nor-\nvale cafe\u0301 shut"
    folded = fold(text)
    start = folded.text.index("fine")
    assert text[slice(*folded.original(start, folded.text.index(" shut")))] == "ﬁne Nor-\nvale cafe\u0301"


@given(st.text("aB1 \n\r\t-–\u00ad\u200b\u0301éﬁßİ…½") | st.text(), st.sampled_from([fold, flatten]))
def test_every_character_maps_back_in_order_and_plain_ones_to_themselves(text, rewrite):
    folded = rewrite(text)
    spans = [folded.original(index, index + 1) for index in range(len(folded.text))]
    assert spans == sorted(spans)
    for character, (start, end) in zip(folded.text, spans, strict=True):
        assert 0 <= start < end <= len(text)
        if text[start:end].isascii() and text[start:end].isalnum():
            assert character.lower() == text[start:end].lower()


@pytest.mark.parametrize(
    ("text", "key", "searched", "hashed"),
    [
        ("O’Peña, Jr.", "openajr", "o’pena, jr.", "openajr"),
        ("STRAßE ﬁve", "strassefive", "strasse five", "strassefive"),
        ("Næs ٤٢", "naes42", "næs ٤٢", "næs٤٢"),
        ("किला", "किला", "किला", "कल"),
    ],
)
def test_keys_drop_case_and_accents_and_stored_spellings_stay_as_released(text, key, searched, hashed):
    assert (key_of(text), unaccented(text), hashed_spelling(text)) == (key, searched, hashed)


def test_lowering_keeps_every_offset():
    assert lowered("İ ﬁ PEÑA’s 3ª") == "i f pena's 3ª"
