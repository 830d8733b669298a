from functools import partial

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.ocr.scans.pages import (
    LINES,
    font,
    grainy,
    ink_of,
    mark_of,
    marks,
    overlap,
    page,
    printed,
    read,
    turned,
    words,
)

pytestmark = pytest.mark.integration

both_engines = pytest.mark.parametrize("engine", ["rapidocr", "tesseract"])


@both_engines
def test_every_word_is_read_surely_with_its_box_on_its_ink(engine):
    scan = read(page(), engine)
    assert (words(scan), scan.unread) == (printed(), None)
    for word in ("harbour", "4471-208", "year", "spring,", "1,250.00"):
        assert overlap(mark_of(scan, word).box, ink_of(word)) > 0.7
        assert mark_of(scan, word).confidence > 0.8


@both_engines
@pytest.mark.parametrize("angle", [90, 180, 270, 3, -7, 30, 184])
def test_a_turned_page_is_read_and_cited_as_it_lies(engine, angle):
    scan = read(turned(page(), angle), engine)
    assert words(scan) == printed()
    assert scan.angle == pytest.approx(angle, abs=0.7)
    assert {fragment.turn for fragment in scan.fragments} == {round(angle / 90) % 4}
    assert overlap(mark_of(scan, "4471-208").box, ink_of("4471-208", partial(turned, clockwise=angle))) > 0.65


def test_a_fragment_runs_from_its_first_word_to_its_last():
    image = turned(page(LINES[:1]), 270)
    (fragment,) = read(image).fragments
    assert fragment.start.y == pytest.approx(fragment.words[0].box.y1, abs=0.03)
    assert fragment.end.y == pytest.approx(fragment.words[-1].box.y0, abs=0.03)
    assert fragment.size * image.height == pytest.approx(22, abs=5)


def test_ruled_off_rows_do_not_turn_a_page_upside_down():
    lines = ["- " * 30, "Oat milk 3.80", "-" * 60, "Total 3.80", "." * 70]
    scan = read(page(lines, shape=(860, 300)))
    assert scan.angle == pytest.approx(0, abs=1)
    assert {"Oat", "milk", "Total", "3.80"} <= set(words(scan))


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_stamp_on_an_upright_page_is_read_with_its_own_turn(angle):
    image = page(shape=(900, 560))
    image.paste(turned(page(["RECEIVED 17 MAY 2031"], shape=(350, 50), at=(10, 8)), angle), (450, 190))
    scan = read(image)
    assert scan.angle == pytest.approx(0, abs=1)
    assert [each.text for each in scan.fragments if each.turn == angle // 90] == ["RECEIVED 17 MAY 2031"]


def test_a_column_of_lone_digits_is_not_read_as_one_number():
    image = page(["Hinges", "Bolts", "Washers", "Brackets", "Screws"], shape=(500, 300))
    for row, digit in enumerate("42738"):
        ImageDraw.Draw(image).text((380, 50 + 1.6 * 26 * row), digit, 0, font(26))
    assert [word for word in words(read(image)) if word.isdigit()] == sorted("42738")


def test_a_curled_line_is_followed():
    flat = np.asarray(page(LINES[:2]))
    drops = (45 * np.linspace(-1, 1, flat.shape[1]) ** 2).astype(int)
    curled = np.column_stack([np.roll(column, drop) for column, drop in zip(flat.T, drops, strict=True)])
    assert words(read(Image.fromarray(curled))) == printed(LINES[:2])


@both_engines
def test_small_print_on_a_large_dusty_sheet_survives(engine):
    layout = {"size": 17, "shape": (3400, 4600), "at": (2100, 3000)}
    image = page(**layout)
    for x, y in np.random.default_rng(2).integers(0, 2900, (60, 2)).tolist():
        ImageDraw.Draw(image).ellipse((x, y, x + 4, y + 4), fill=60)
    scan = read(image, engine)
    assert words(scan) == printed()
    assert overlap(mark_of(scan, "4471-208").box, ink_of("4471-208", **layout)) > 0.6


def test_fine_print_under_large_print_survives():
    image = page(["SUMMER REGATTA", "ENTRIES CLOSE SOON", "BRING YOUR OWN OARS"], size=90, shape=(1300, 700))
    ImageDraw.Draw(image).text((60, 620), "Deposits are not returned after 12 June", 0, font(15))
    assert "Deposits are not returned after 12 June" in [fragment.text for fragment in read(image).fragments]


def test_a_long_thin_receipt_loses_no_line_where_tiles_meet():
    lines = [f"Item {1000 + 37 * number}" for number in range(90)]
    assert words(read(page(lines, size=20, shape=(190, 2980), at=(20, 30)))) == printed(lines)


@both_engines
@pytest.mark.parametrize(
    "image",
    [
        pytest.param(lambda: page(ink=255, paper=0), id="white on black"),
        pytest.param(lambda: page(ink=205, paper=240), id="faint"),
        pytest.param(lambda: grainy(page(ink=60, paper=200), 25), id="noisy"),
        pytest.param(lambda: Image.fromarray((np.asarray(page()) * np.linspace(0.5, 1, 860)).astype("B")), id="shadow"),
        pytest.param(lambda: Image.fromarray(np.asarray(page()).astype(np.uint16) * 257), id="16 bits"),
        pytest.param(lambda: Image.merge("LA", (page([], paper=0), page(ink=255, paper=0))), id="transparent"),
    ],
)
def test_poor_or_unusual_images_are_read(engine, image):
    scan = read(image(), engine)
    assert (words(scan), scan.unread) == (printed(), None)


def test_a_white_on_black_band_among_ordinary_print_is_read():
    image = page(shape=(860, 330))
    image.paste(page(["Amount due 96.40"], shape=(760, 60), at=(20, 14), ink=255, paper=20), (40, 220))
    scan = read(image)
    assert words(scan) == printed([*LINES, "Amount due 96.40"])
    assert mark_of(scan, "96.40").box.height * image.height == pytest.approx(21, abs=4)


@pytest.mark.parametrize("squeeze", [0.6, 1, 1.6])
def test_doubled_and_narrow_characters_survive_in_any_width_of_print(squeeze):
    lines = ["The committee will bill 1100011 little bottles", "Street 7711, Mississippi Mill, lot 000118"]
    image = page(lines, face="DejaVuSerif")
    assert words(read(image.resize((round(860 * squeeze), 260), Image.Resampling.LANCZOS))) == printed(lines)


def test_typewritten_figures_keep_their_points_and_words_their_spaces():
    lines = ["2 x 14.50 = 29.00 on 03/11/2030", "Paid in full at till 1"]
    assert words(read(page(lines, face="DejaVuSansMono"))) == printed(lines)


@pytest.mark.parametrize(("engine", "language"), [("rapidocr", "eng"), ("tesseract", "spa"), ("tesseract", "eng+spa")])
def test_accents_survive(engine, language):
    lines = ["El señor Muñoz compró la viña en Logroño", "según la cláusula décima del título"]
    assert words(read(page(lines), engine, language)) == printed(lines)


def test_a_smudged_digit_makes_its_own_word_doubtful_and_no_other():
    image = page(["Balance owing 5386 pounds"])
    left = round(50 + font(26).getlength("Balance owing 53"))
    digit = (left, 50, left + 16, 82)
    image.paste(image.crop(digit).filter(ImageFilter.GaussianBlur(4)), digit)
    assert [mark.confidence < 0.8 for mark in marks(read(image))] == [False, False, True, False]


def test_an_underline_is_not_part_of_a_word():
    image = page()
    ImageDraw.Draw(image).line((40, 79, 800, 79), fill=0, width=2)
    assert overlap(mark_of(read(image), "4471-208").box, ink_of("4471-208")) > 0.7


def test_a_line_under_a_wide_set_title_keeps_all_its_characters():
    image = page(["Harbour Fuel Depot Limited"], size=30, shape=(700, 220), at=(50, 130), face="DejaVuSansMono")
    image = image.resize((490, 220), Image.Resampling.LANCZOS)
    title = page(["CASH SALE"], size=30, shape=(200, 60), at=(10, 10), face="DejaVuSansMono")
    for top in (10, 190):
        image.paste(title.resize((460, 60), Image.Resampling.LANCZOS), (10, top))
    assert {"Harbour", "Fuel", "Depot", "Limited"} <= set(words(read(image)))


def test_accents_on_capitals_survive_in_close_lines():
    lines = ["la jolie page que je copie", "ÉCOLE ÁLVAREZ À PEÑAFIEL", "pagan gypsy quaggy jig"]
    image = page([])
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((50, 50 + 32 * number), line, 0, font(26))
    assert words(read(image)) == printed(lines)
