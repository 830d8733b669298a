"""What changes a value's meaning on a scan: raised digits, fraction signs, strikes, stamps and watermarks."""

import io

import pytest
from PIL import Image, ImageDraw

from citebox.ocr.layout import lay_out
from tests.ocr.scans.pages import font, page, printed, read, scribble, turned, words

pytestmark = pytest.mark.integration

TERMS = ("Price: $18,325.60 in all", "Signed by: Helene Marsh", "Dated 14 October 2031", "Account 5583-0917-46")


def text_of(image):
    scan = read(image)
    return lay_out(scan.fragments, image.width / image.height, scan.angle)[0].split()


def found(scan):
    return [(mark.kind, mark.text) for mark in scan.marks if mark.text]


@pytest.mark.parametrize("face", ["DejaVuSans", "DejaVuSerif"])
def test_a_footnote_mark_does_not_lengthen_a_figure(face):
    lines = ("Mooring fee: $920", "Berths: 17", "Crew: 3419")
    image = page(lines, size=30, shape=(480, 240), face=face)
    for number, mark in enumerate("21"):
        at = (50 + font(30, face).getlength(lines[number]), 47 + 48 * number)
        ImageDraw.Draw(image).text(at, mark, 0, font(21, face))

    figures = {word.text: word for line in read(image).fragments for word in line.words if word.text[-1].isdigit()}
    assert list(figures) == ["$920²", "17¹", "3419"]
    assert figures["17¹"].confidence <= 0.7 < figures["3419"].confidence  # it might have been a worn 171


def test_fraction_signs_that_the_model_lacks_are_read_by_their_figures():
    lines = ("an undivided ⅛ interest", "then ⅔ of it and ½ of that", "at 5⅜% or 12% a year")

    assert words(read(page(lines, size=32, shape=(600, 260)))) == printed(lines)


@pytest.mark.parametrize(("slope", "angle"), [(0, 0), (4, 0), (0, 4), (0, 90)])
def test_struck_words_give_way_to_their_replacement_and_underlined_ones_stay(slope, angle):
    image = page(("Rent: $920.00 $870.00", "Tenant: Helene Marsh"), shape=(480, 180))
    left, right = (50 + font(26).getlength(text) for text in ("Rent: ", "Rent: $920.00"))
    ImageDraw.Draw(image).line((left, 66 + slope, right, 66 - slope), 0, 2)
    ImageDraw.Draw(image).line((150, 119, 335, 119), 0, 2)

    scan = read(turned(image, angle))

    assert words(scan) == printed(["Rent: $870.00 Tenant: Helene Marsh"])
    assert [kind for kind, _ in found(scan)] == ["struck_out"]


def test_words_that_were_typed_over_a_long_rule_are_not_struck_out():
    image = page(("Helene Marsh", "Dated 14 October 2031"), shape=(700, 180), at=(200, 50))
    ImageDraw.Draw(image).line((30, 68, 670, 68), 0, 2)

    assert {"Helene", "Marsh"} <= set(words(read(image)))


@pytest.mark.parametrize(
    ("word", "size", "colour", "angle"), [("RECEIVED", 48, (30, 60, 200, 180), 12), ("COPY", 150, (0, 0, 0, 55), 0)]
)
def test_print_is_read_apart_from_a_stamp_or_a_watermark_across_it(word, size, colour, angle):
    image = page(TERMS, shape=(700, 420), at=(50, 110)).convert("RGBA")
    layer = Image.new("RGBA", image.size, (*colour[:3], 0))
    ImageDraw.Draw(layer).text((280, 190), word, colour, font(size, "DejaVuSans-Bold"), anchor="mm")
    saved = io.BytesIO()
    image.alpha_composite(layer.rotate(angle, Image.Resampling.BICUBIC))
    image.convert("RGB").save(saved, "JPEG", quality=85)

    scan = read(Image.open(saved))

    assert words(scan) == printed(TERMS)
    assert found(scan) == [("overprint", word)]


def test_coloured_handwriting_across_print_is_still_unread_ink():
    image = page(TERMS, shape=(700, 420), at=(50, 110)).convert("RGB")
    pen = Image.new("L", image.size, 255)
    for top in (170, 200, 230):
        scribble(pen, 200, top, 520, seed=top)
    image.paste((30, 60, 210), mask=pen.point(lambda tone: 255 - tone))

    assert {"overprint", "unread_ink"} <= {mark.kind for mark in read(image).marks}


def test_a_coloured_panel_and_shaded_rows_are_no_overprint():
    image = page(TERMS, shape=(700, 420), at=(50, 110)).convert("RGBA")
    layer = Image.new("RGBA", image.size)
    ImageDraw.Draw(layer).rectangle((30, 70, 450, 186), (255, 200, 0, 90))
    ImageDraw.Draw(layer).rectangle((30, 230, 670, 270), (0, 0, 0, 40))

    scan = read(Image.alpha_composite(image, layer).convert("RGB"))

    assert (words(scan), found(scan)) == (printed(TERMS), [])
