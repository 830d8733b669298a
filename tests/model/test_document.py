import pytest

from citebox.model.document import Page, Word
from citebox.model.geometry import Box, Span
from tests.builders import page_of


def test_a_span_has_one_box_for_each_line():
    page = page_of("paid to Ada\nQuill today", boxed=True)
    first, second = page.boxes(Span(8, 17))
    assert (first.x0, first.x1, second.x0, second.x1) == (0.08, 0.11, 0.0, 0.05)
    assert first.y1 < second.y0


def test_text_without_a_page_image_has_no_boxes():
    assert page_of("paid to Ada").boxes(Span(0, 4)) == ()


@pytest.mark.parametrize(
    ("turn", "expected"),
    [(0, (0.4, 0.2, 0.6, 0.6)), (1, (0.2, 0.4, 0.6, 0.6)), (2, (0.2, 0.2, 0.4, 0.6)), (3, (0.2, 0.2, 0.6, 0.4))],
)
def test_part_of_a_word_is_cut_along_the_direction_of_its_print(turn, expected):
    page = Page(number=1, source="ocr", text="No42", words=(Word("No42", 0, Box(0.2, 0.2, 0.6, 0.6), 1.0, turn),))
    assert page.boxes(Span(2, 4)) == (expected,)


def test_the_top_right_of_a_page_turned_clockwise_is_its_upright_top_left():
    page = Page(number=1, source="ocr", aspect=1.3, angle=90)
    assert page.upright(Box(0.9, 0.1, 0.95, 0.3)) == pytest.approx((0.1, 0.05, 0.3, 0.1))
