"""For every type: a value printed in a supported spelling is stated, and one with a changed digit or sign is not."""

import sys
import unicodedata
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import get_args

import pytest
from babel.dates import format_date
from babel.numbers import format_decimal
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from text_to_num import text2num

from citebox import values
from citebox.model.form import FieldType
from tests.values.spelling import english, ordinal, spanish

TYPES = get_args(FieldType)
LOCALES = st.sampled_from(
    [
        "en-US",
        "en-GB",
        "en-IN",
        "es-ES",
        "es-PR",
        "de-DE",
        "de-CH",
        "fr-FR",
        "pt-BR",
        "sv-SE",
        "ru-RU",
        "ja-JP",
        "ar-EG",
    ]
)
FRAMES = st.sampled_from(["{}", "Agreed: {}.", "item\t{}\tnext", "it was {} in all", "top line\n{}\nlast line"])
CASES = st.sampled_from([str.lower, str.upper, str.title])
BREAKS = st.sampled_from([" ", "\n", "  ", " \r\n"])
DAYS = st.dates(date(1850, 1, 1), date(2099, 12, 31))
CHANGES = st.tuples(st.integers(0, 40), st.integers(1, 9))


def changed(value, change):
    """`value` with one digit replaced."""
    text = str(value)
    digits = [index for index, character in enumerate(text) if character in "0123456789"]
    index = digits[change[0] % len(digits)]
    return f"{text[:index]}{(int(text[index]) + change[1]) % 10}{text[index + 1 :]}"


def assert_states_only(type, value, text, locale, change):
    result = values.parse(type, value, locale)
    found = values.places(type, result, text, locale)
    assert found
    assert not any(mention.others or mention.restated_as for mention in found)
    flipped = value.removeprefix("-") if value.startswith("-") else f"-{value}"
    for wrong in (changed(value, change), *([flipped] if type not in ("date", "id") else [])):
        other = values.parse(type, wrong, locale)
        if other is not None and not values.same(type, other, result):
            assert values.places(type, other, text, locale) == []


@settings(max_examples=200)
@given(st.integers(-(10**12), 10**12), st.sampled_from([0, 1, 2, 3]), LOCALES, FRAMES, CHANGES)
def test_a_figure_is_stated_as_its_locale_prints_it(digits, decimals, locale, frame, change):
    number = Decimal(digits).scaleb(-decimals)
    printed = format_decimal(number, locale=locale.replace("-", "_"), numbering_system="default")
    for type in ("number", "money", "int") if not decimals else ("number", "money"):
        assert_states_only(type, f"{number:f}", frame.format(printed), locale, change)


@given(
    st.integers(1, 10**9),
    st.sampled_from(["RM{}", "$ {}", "{} EUR", "TOTAL:{}", "{} SR", "-${}", "${}-", "Due\t({})\n", "RM-{}", "−{} €"]),
    st.sampled_from(["en-US", "es-ES", None]),
    CHANGES,
)
def test_an_amount_is_stated_as_a_till_prints_it_in_any_locale(cents, pattern, locale, change):
    amount = Decimal(cents).scaleb(-2)
    sign = "-" if set(pattern) & set("-−(") else ""
    assert_states_only("money", f"{sign}{amount}", pattern.format(f"{amount:,}"), locale, change)


@settings(max_examples=200)
@given(st.integers(0, 10**11), st.sampled_from(["en", "es"]), st.sampled_from([" ", " and "]), CASES, BREAKS, CHANGES)
def test_a_number_is_stated_in_words(number, language, link, case, space, change):
    words = english(number, link) if language == "en" else spanish(number)
    if number < 10**9:
        assert text2num(words, language) == number
    assert_states_only("int", str(number), case(words).replace(" ", space), language, change)


@given(st.integers(1, 10**7), st.integers(0, 99), st.integers(0, 3), CASES, BREAKS, CHANGES)
def test_an_amount_is_stated_as_a_deed_words_it(units, cents, style, case, space, change):
    words = (
        f"{english(units)} and {cents:02}/100 dollars",
        f"{english(units)} dollars and {english(cents)} cents",
        f"{english(units)} and {cents:02}/100 (${units:,}.{cents:02}) dollars",
        f"{spanish(units)} dólares con {spanish(cents)} centavos",
    )[style]
    assert_states_only("money", f"{units}.{cents:02}", case(words).replace(" ", space), "en-US", change)


@settings(max_examples=200)
@given(DAYS, st.sampled_from(["short", "medium", "long", "full"]), LOCALES, FRAMES, CHANGES)
def test_a_date_is_stated_as_its_locale_prints_it(day, width, locale, frame, change):
    printed = format_date(day, width, locale.replace("-", "_"))
    assume(str(day.year) in printed or 1969 <= day.year < 2035)
    assert_states_only("date", day.isoformat(), frame.format(printed), locale, change)


@settings(max_examples=200)
@given(DAYS, st.integers(0, 4), CASES, BREAKS, CHANGES)
def test_a_date_is_stated_in_prose(day, style, case, space, change):
    month, mes = format_date(day, "MMMM", "en"), format_date(day, "MMMM", "es")
    words = (
        f"this {ordinal(day.day)} day of {month} in the year of our Lord {english(day.year, ' and ')}",
        f"the {day.day}th day of {month}, A.D. {day.year // 100} {day.year % 100:02}",
        f"{month} {ordinal(day.day)}, {english(day.year)}",
        f"a los {spanish(day.day)} ({day.day}) días del mes de {mes} del año {spanish(day.year)} ({day.year})",
        f"{spanish(day.day)} de {mes} de {spanish(day.year)}",
    )[style]
    text = case(words).replace(" ", space if style != 1 else " ")
    assert_states_only("date", day.isoformat(), text, None, change)


@given(st.integers(1, 63), st.integers(3, 64), st.integers(0, 2), FRAMES, CHANGES)
def test_a_share_is_stated_in_figures_and_words(top, bottom, style, frame, change):
    assume(top < bottom and (top < 20 or top % 10))
    words = f"{english(top)} {ordinal(bottom)}{'s' * (top > 1)}"
    printed = (f"{top}/{bottom}", words, f"an undivided {words} ({top}/{bottom}) interest")[style]
    assert_states_only("fraction", str(Fraction(top, bottom)), frame.format(printed), None, change)


@given(
    st.integers(1, 10**6),
    st.sampled_from([("mg", "milligrams"), ("m²", "sq. m"), ("acres", "ac."), ("mg/kg", "mg per kg"), ("mL", "cc")]),
    FRAMES,
    CHANGES,
)
def test_a_quantity_is_stated_in_any_spelling_of_its_unit(tenths, unit, frame, change):
    number = Decimal(tenths).scaleb(-1)
    text = frame.format(f"{number:,} {unit[1]}")
    assert_states_only("quantity", f"{number} {unit[0]}", text, "en-US", change)
    assert values.places("quantity", f"{number} mcg", text, "en-US") == []


@given(st.from_regex(r"[A-Z]{0,3}-?[0-9]{2,8}(/[0-9A-Z]{1,3})?", fullmatch=True), CASES, FRAMES, CHANGES)
def test_an_identifier_is_stated_whole(identifier, case, frame, change):
    identifier = identifier.lstrip("-")
    text = frame.format(case(identifier))
    assert_states_only("id", identifier, text, None, change)
    assert not any(
        values.places("id", part, text, None) for part in (identifier[1:], identifier[:-1], f"0{identifier}")
    )


@given(
    st.sampled_from(["name", "text"]),
    st.lists(st.text("bcdgkéñøλжz", min_size=3, max_size=8), min_size=1, max_size=4),
    CASES,
    BREAKS,
    st.sampled_from(["NFC", "NFD"]),
    st.integers(0, 40),
)
def test_words_are_stated_in_any_case_and_form_but_never_a_letter_off(type, words, case, space, form, position):
    value = " ".join(words)
    text = f"to {unicodedata.normalize(form, case(space.join(words)))}, of"
    (mention,) = values.places(type, value, text, None)
    assert mention.span == (3, len(text) - 4)
    position %= len(value)
    for wrong in (f"{value[:position]}x{value[position + 1 :]}", value[1:], value[:-1]):
        assert values.places(type, wrong, text, None) == []


@given(st.booleans(), st.sampled_from(["☒☐", ("[x]", "[ ]"), "✓□"]), st.sampled_from(["{} Yes {} No", "Sí {}\tNo {}"]))
def test_a_ticked_box_states_its_answer_and_not_the_other(answer, boxes, pattern):
    text = pattern.format(*(boxes if answer else reversed(boxes)))
    assert values.places("bool", answer, text, None)
    assert values.places("bool", not answer, text, None) == []


PIECES = (
    "0|1|7|19|250|2031|,|.|-|−|–|/|:|(|)|$|%|½|²|⁻|e|×10|M|'| | | |\n|\t|\r|\u202f|\u00ad|\u0301|\x01|"
    "ﬁ|İ|ß|٣|年|月|十|元|"
    "one|twenty|hundred|thousand|million|and|a|half|third|point|minus|cents|dollars|no/100|mil|y|medio|de|day of|May|"
    "mg|per|☒|Yes|No"
)
NOISE = st.lists(st.sampled_from(PIECES.split("|")), max_size=16).map("".join) | st.text(max_size=30)


@settings(max_examples=300)
@given(NOISE, st.sampled_from([None, "en-US", "es-ES"]))
def test_no_text_raises_and_whatever_is_found_is_a_result_that_is_stated_there(text, locale):
    for type in TYPES:
        if (parsed := values.parse(type, text, locale)) is not None:
            assert values.parse(type, parsed, locale) == parsed
        values.places(type, text, text, locale)
        values.show(type, text, locale)
        values.within(type, text, text, None)
        for mention in values.find(type, text, locale):
            assert 0 <= mention.span.start < mention.span.end <= len(text)
            assert values.same(type, values.parse(type, mention.value, locale), mention.value)
            assert values.places(type, mention.value, text, locale)


def calls(text):
    """Work counted in function calls, which unlike time does not depend on the machine."""
    count = 0

    def tally(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        for type in TYPES:
            values.find(type, text, None)
            values.places(type, "1 1", text, None)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "unit", ["1", "1 ", "100 ", "1,", "1-", "1/", "one ", "mil ", "hundred and ", "May 1 ", "(", "☒ No "]
)
def test_work_grows_in_step_with_the_text(unit):
    calls(unit * 20)
    assert calls(unit * 240) < 5 * calls(unit * 60)
