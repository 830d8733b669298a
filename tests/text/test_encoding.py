import random

import pytest

from citebox.text.encoding import decode_text, is_text

SPANISH = "Señora Muñoz pagó 40 € por la habitación.\r\n¿Está bien?"
RUSSIAN = "Арендатор обязуется содержать сад и ограду в порядке, а плату вносить каждый квартал."


@pytest.mark.parametrize("text", [SPANISH, RUSSIAN, "Rent: 9"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_with_or_without_a_mark(text, encoding):
    assert is_text(text.encode(encoding))
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", SPANISH),
        ("cp1252", "Peña"),
        ("cp1252", "“Søren” owes Françoise £5 – and Jürgen ½"),
        ("cp1252", "Locação do pomar: 120 m², às três"),
        ("cp1252", "Größe: 3 m³ für 12 €"),
        ("mac_roman", "Le locataire a payé le loyer de février à l'échéance."),
        ("koi8-r", RUSSIAN),
        ("cp1251", "Итого: 450 руб."),
        ("cp932", "合計 1,200円"),
        ("cp1250", "Dzierżawca płaci czynsz za sąsiednią łąkę"),
        ("cp1250", "Nájemce udržuje sad v pořádku a platí čtvrtletně"),
        ("cp1254", "Kiracı bahçeyi sağlam tutmayı kabul etmiştir"),
        ("cp1251", RUSSIAN),
        ("cp1253", "Ο ενοικιαστής διατηρεί τον κήπο σε καλή κατάσταση και πληρώνει κάθε τρίμηνο."),
        ("cp932", "借主は果樹園の垣根と門を良い状態に保ち、四半期ごとに賃料を支払うものとします。"),
    ],
)
def test_a_code_page_is_told_from_the_text(encoding, text):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("words", ["2½ acres", "12¾ feet", "a ¼ share", "45° east", "£900", "120 m²", "Ana Peña"])
@pytest.mark.parametrize("lines", [1, 200])
def test_one_western_sign_in_english_text_is_read(words, lines):
    text = "The grantor conveys the orchard and the rights that go with it.\n" * lines + f"See {words} in the plan."
    assert decode_text(text.encode("cp1252")) == text


def test_an_accent_at_the_end_of_a_long_utf8_file_is_read():
    text = "name,total\n" + "Ann Lee,9.00\n" * 30_000 + "Ana Peña,4.00\n"
    assert decode_text(text.encode()) == text


def test_a_last_character_cut_in_half_does_not_turn_utf8_into_a_code_page():
    assert decode_text(SPANISH.encode() + b"\xc3") == SPANISH + "\ufffd"


def test_no_nul_survives():
    assert (
        decode_text(b"The tenant keeps\0the hedges and the gates\0\0\0") == "The tenant keeps the hedges and the gates"
    )


@pytest.mark.parametrize("length", [100, 1000, 300_000])
def test_rubbish_is_not_text(length):
    assert not any(is_text(random.Random(seed).randbytes(length)) for seed in range(10))
    assert not is_text(bytes(length))
