from itertools import pairwise

import numpy as np
import pytest

from citebox.ocr.rapid.alphabet import Character
from citebox.ocr.rapid.crop import make_crop
from citebox.ocr.rapid.line_path import LinePath
from citebox.ocr.rapid.words import make_line, without_repeats
from citebox.ocr.strip import OcrLine, OcrWord, Strip


def line(left, y, *texts):
    tokens = tuple(OcrWord(text, Strip(left + 50 + 100 * at, y, 90, 40), 0.99) for at, text in enumerate(texts))
    return OcrLine(Strip(left + 50 * len(texts), y, 100 * len(texts), 40), tokens, 0.99)


def test_a_word_in_two_pieces_of_one_line_is_kept_once():
    lines = without_repeats([line(0, 50, "North", "Quay"), line(105, 52, "uay", "Stores")])
    assert [each.text for each in lines] == ["North Quay", "Stores"]


def test_lines_that_touch_take_no_words_from_each_other():
    lines = [line(0, 50, "North", "Quay", "Stores"), line(10, 68, "Unit", "Seven")]
    assert without_repeats(lines) == lines


@pytest.mark.parametrize(("hole", "wavering", "faint"), [(12, 0.85, True), (0, 0.85, False), (12, 0.99, False)])
def test_a_figure_is_faint_if_the_model_wavers_where_there_is_room_for_another_digit(hole, wavering, faint):
    image = np.full((48, 200), 255, np.uint8)
    image[12:36, 10:170:4] = 0
    characters = [
        Character(text, 18 + 16 * at + hole * (at > 1), wavering if at == 1 else 1.0)
        for at, text in enumerate("42,700.00")
    ]
    (token,) = make_line(LinePath(Strip(100, 24, 200, 48)), make_crop(image), characters).tokens
    assert (token.confidence < 0.8) == faint


def spaced(printed, seen, probabilities=()):
    """The reading, if the model gives the spaces the odds in `seen`. They are 5 times as wide as other gaps."""
    image, characters, left, odds = np.full((48, 30 * len(printed)), 255, np.uint8), [], 10, iter(seen)
    for before, text in pairwise(f"_{printed}"):
        if text == " ":
            left += 8
            continue
        image[12:36, left : left + 17] = 0
        characters.append(
            Character(text, left + 8, dict(probabilities).get(text, 1.0), next(odds) if before == " " else 0)
        )
        left += 19
    return make_line(LinePath(Strip(left / 2, 24, left, 48)), make_crop(image), characters).text


@pytest.mark.parametrize(
    ("printed", "seen", "read"),
    [
        ("BOOK 1187 PAGE 308", (0.05, 0.11, 0.04), "BOOK 1187 PAGE 308"),
        ("TOMO 790 FOLIO 46", (0.13, 0.84, 0.0), "TOMO 790 FOLIO 46"),
        ("FEE $53.75", (0.09,), "FEE $53.75"),
        ("REF AB27408X38", (1.0,), "REF AB27408X38"),
        ("SUM $1 10,000.00", (1.0, 0.76), "SUM $110,000.00"),
        ("the descr iption", (1.0, 0.01), "the description"),
    ],
)
def test_the_ink_places_a_space_that_the_model_missed_but_parts_no_code_amount_or_word(printed, seen, read):
    assert spaced(printed, seen) == read


@pytest.mark.parametrize(
    ("printed", "odds", "read"),
    [("Quarry'", 0.85, "Quarry"), ("Quarry'", 0.99, "Quarry'"), ("heirs'", 0.6, "heirs'"), ("150'", 0.6, "150'")],
)
def test_a_speck_after_a_word_is_no_apostrophe(printed, odds, read):
    assert spaced(printed, (), {"'": odds}) == read
