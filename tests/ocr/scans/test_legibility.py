import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.ocr.scans.pages import LINES, grainy, marks, page, printed, read, scribble, words

pytestmark = pytest.mark.integration

both_engines = pytest.mark.parametrize("engine", ["rapidocr", "tesseract"])

SCRIPTS = {
    "Cyrillic": ["Управление порта сдаёт причал арендатору", "на один год с первого дня будущей весны"],
    "Arabic": [
        "تؤجر إدارة الميناء الرصيف للمستأجر لمدة سنة واحدة",
        "ابتداء من اليوم الأول من الربيع القادم ويدفع الإيجار",
    ],
    "Hebrew": ["הנהלת הנמל משכירה את הרציף לשוכר לשנה אחת", "החל מהיום הראשון של האביב הבא בתשלום רבעוני"],
    "Greek": ["Το λιμεναρχείο εκμισθώνει τη θέση στον ενοικιαστή", "για ένα έτος από την πρώτη ημέρα της άνοιξης"],
}


def handwritten(image, top=60):
    for row in range(4):
        scribble(image, 40, top + 55 * row, 840, seed=row)
    return image


@both_engines
@pytest.mark.parametrize("script", SCRIPTS)
def test_an_unknown_script_is_unread(engine, script):
    assert "script that the OCR engine does not know" in read(page(SCRIPTS[script], shape=(860, 180)), engine).unread


@both_engines
def test_handwriting_is_unread_and_gives_no_sure_word(engine):
    scan = read(handwritten(page([])), engine)
    assert scan.unread.startswith("The page seems to be handwritten")
    assert [mark for mark in marks(scan) if mark.confidence >= 0.8] == []


def test_print_above_a_handwritten_paragraph_is_kept_and_the_page_is_partly_unread():
    scan = read(handwritten(page(shape=(860, 480)), top=240))
    assert scan.unread.startswith("Part of the page")
    assert sorted(mark.text for mark in marks(scan) if mark.confidence >= 0.8) == printed()


@both_engines
def test_a_signature_and_a_logo_are_no_failure(engine):
    image = scribble(page(LINES, shape=(860, 400)), 450, 300, 800, seed=3)
    ImageDraw.Draw(image).regular_polygon((130, 300, 60), 6, outline=0, width=9)
    scan = read(image, engine)
    assert scan.unread is None
    assert set(printed()) <= set(words(scan))


@both_engines
def test_a_blank_sheet_with_dust_holes_and_a_scanner_edge_is_read_and_empty(engine):
    image = Image.new("L", (1240, 1750), 245)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 14, 1750), fill=20)
    for y in (400, 870, 1340):
        draw.ellipse((50, y, 95, y + 45), fill=15)
    for x, y, size in np.random.default_rng(3).integers((0, 0, 1), (1240, 1750, 6), (150, 3)).tolist():
        draw.ellipse((x, y, x + size, y + size), fill=70)
    scan = read(grainy(image, 4), engine)
    assert (words(scan), scan.unread) == ([], None)


@both_engines
@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 2), (40, 40)])
def test_a_sliver_of_noise_is_read_and_empty(engine, shape):
    scan = read(grainy(Image.new("L", shape, 200), 40), engine)
    assert (words(scan), scan.unread) == ([], None)
