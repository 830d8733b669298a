import numpy as np
import pytest

from citebox.ocr.rapid.alphabet import decode


def decoded(*steps):
    """Each step is the model's guess: a character that it is sure of, or characters with their odds."""
    steps = [step if isinstance(step, dict) else {step: 1.0} for step in steps]
    classes = sorted({text for step in steps for text in step})
    guesses = np.array([[step.get(text, 0) for text in classes] for step in steps], np.float32)
    return decode(guesses, classes, range(len(steps)))


def text(characters):
    return "".join(character.text for character in characters)


def test_a_repeat_is_one_character_unless_a_blank_parts_it():
    assert text(decoded("1", "1", "", "1", "0")) == "110"


def test_full_width_and_greek_twins_count_towards_the_latin_character():
    characters = decoded({"Τ": 0.6, "T": 0.4}, "o", {"：": 0.5, ":": 0.5}, "５")
    assert text(characters) == "To:5"
    assert [each.probability for each in characters] == pytest.approx([1, 1, 1, 1])


def test_a_stray_ideograph_gives_way_to_a_doubtful_latin_character():
    characters = decoded("N", {"口": 0.92, "o": 0.08}, "7")
    assert text(characters) == "No7"
    assert characters[1].probability == pytest.approx(0.08)


def test_a_line_of_chinese_is_kept():
    assert text(decoded("茶", "", "餐", "", "一", "8")) == "茶餐一8"


def test_a_character_that_was_nearly_read_casts_doubt_on_its_neighbour():
    characters = decoded("4", {"": 0.55, "1": 0.45}, "7")
    assert text(characters) == "47"
    assert characters[1].probability == pytest.approx(0.55)


def test_a_space_is_kept_as_odds_on_the_next_character():
    assert [each.space for each in decoded("a", {" ": 0.3, "": 0.7}, "b", " ", "c")] == pytest.approx([0, 0.3, 1])
