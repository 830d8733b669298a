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
        ("cp1250", "Dzierżawca płaci czynsz za sąsiednią łąkę"),
        ("cp1250", "Nájemce udržuje sad v pořádku a platí čtvrtletně"),
        ("cp1254", "Kiracı bahçeyi sağlam tutmayı kabul etmiştir"),
        ("cp1251", RUSSIAN),
        ("cp1253", "Ο ενοικιαστής διατηρεί τον κήπο σε καλή κατάσταση και πληρώνει κάθε τρίμηνο."),
        ("cp932", "借主は果樹園の垣根と門を良い状態に保ち、四半期ごとに賃料を支払うものとします。"),
    ],
)
def test_a_windows_code_page_is_told_from_the_text(encoding, text):
    assert decode_text(text.encode(encoding)) == text


def test_one_broken_byte_does_not_turn_utf8_into_a_code_page():
    assert decode_text(SPANISH.encode() + b"\xc3") == SPANISH + "\ufffd"


def test_no_nul_survives():
    assert (
        decode_text(b"The tenant keeps\0the hedges and the gates\0\0\0") == "The tenant keeps the hedges and the gates"
    )


@pytest.mark.parametrize("length", [100, 1000, 300_000])
def test_rubbish_is_not_text(length):
    assert not any(is_text(random.Random(seed).randbytes(length)) for seed in range(10))
    assert not is_text(bytes(length))
