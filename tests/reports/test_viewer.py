"""The HTML report in real Chromium. `visit` fails any test whose page makes a request or logs an error."""

import io
from functools import cache

import pytest
from PIL import Image
from playwright.sync_api import expect

from citebox.reports import embedded_pages
from citebox.reports.html import render_html
from tests.builders import document_of
from tests.reports import cases
from tests.reports.ink import assert_outline_is_round_the_green_ink, assert_print_is_upright

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
VALUE = "#findings a.value"


@cache
def deposit(turn=0):
    return render_html(cases.deposit_case(turn), cases.page_image)


@cache
def every_state():
    return render_html(cases.every_state(), cases.page_image)


def seen(page, selector):
    """What the window shows of an element now, without scrolling to it."""
    return Image.open(io.BytesIO(page.screenshot(clip=page.locator(selector).bounding_box())))


@pytest.mark.parametrize("turn", range(4))
def test_a_click_shows_the_outline_round_the_values_ink_however_the_page_lies(visit, turn):
    page = visit(deposit(turn))
    page.click(VALUE)
    expect(page.locator("#viewer .where")).to_contain_text("lease.pdf, page 2")
    shown = seen(page, "#viewer .stage")
    assert_outline_is_round_the_green_ink(shown)
    assert_print_is_upright(shown)


def test_a_report_of_many_pages_shows_the_ink_in_its_strips(visit, monkeypatch):
    monkeypatch.setattr(embedded_pages, "MANY_PAGES", 1)
    monkeypatch.setattr(embedded_pages, "ALL_STRIPS", 600_000)
    page = visit(render_html(cases.deposit_case(3), cases.page_image))
    page.hover(VALUE)
    assert_outline_is_round_the_green_ink(seen(page, "#preview"))
    page.click(VALUE)
    expect(page.locator("#viewer .where")).to_contain_text("Only the cited lines are sharp")
    assert_outline_is_round_the_green_ink(seen(page, "#viewer .stage"))


def test_the_page_opens_beside_the_text_and_the_value_stays_where_it_was(visit):
    page = visit(every_state())
    link = page.locator('[data-path="notices"] a.value')
    link.scroll_into_view_if_needed()
    before = link.bounding_box()["y"]
    link.click()
    text, viewer = page.locator("main").bounding_box(), page.locator("#viewer").bounding_box()
    assert text["x"] + text["width"] <= viewer["x"]
    assert link.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_the_viewer_zooms_out_to_the_whole_page_and_back(visit):
    page = visit(deposit())
    page.click(VALUE)
    leaf = page.locator("#viewer .leaf")
    close_up = leaf.bounding_box()["width"]
    page.get_by_role("button", name="Whole page").click()
    expect(leaf).to_be_in_viewport(ratio=1)
    whole = leaf.bounding_box()["width"]
    assert whole < close_up
    page.get_by_role("button", name="Zoom in").click()
    assert leaf.bounding_box()["width"] > whole
    page.get_by_role("button", name="Quote").click()
    assert_outline_is_round_the_green_ink(seen(page, "#viewer .stage"))


def test_hovering_shows_a_crop_until_the_pointer_leaves(visit):
    page = visit(deposit())
    page.hover(VALUE)
    expect(page.locator("#preview")).to_be_in_viewport(ratio=1)
    assert_outline_is_round_the_green_ink(seen(page, "#preview"))
    page.mouse.move(1, 1)
    expect(page.locator("#preview")).to_be_hidden()


def test_the_keyboard_previews_opens_steps_and_closes(visit):
    page = visit(deposit())
    page.keyboard.press("Tab")
    assert_outline_is_round_the_green_ink(seen(page, "#preview"))
    page.keyboard.press("Enter")
    expect(page.locator("#viewer output")).to_have_text("1 of 2")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#viewer output")).to_have_text("2 of 2")
    expect(page.locator("#viewer .where")).to_have_text("lease.pdf, page 1")
    page.keyboard.press("Escape")
    expect(page.locator("#viewer")).to_be_hidden()
    expect(page.locator("#findings .cite").first).to_be_focused()


def test_without_javascript_a_citation_leads_to_its_crop_the_whole_page_and_back(visit):
    page = visit(deposit(), java_script_enabled=False, device_scale_factor=2)
    page.click(VALUE)
    assert_outline_is_round_the_green_ink(seen(page, ":target .crop"))
    page.click(":target .whole")
    assert_outline_is_round_the_green_ink(Image.open(io.BytesIO(page.locator(":target .leaf").screenshot())))
    page.click(":target .cite")
    page.click(":target .back")
    assert page.locator(":target").get_attribute("data-path") == "deposit"


def test_on_a_phone_a_tap_shows_the_value_and_its_ink_together(visit):
    page = visit(deposit(), **PHONE)
    page.tap(VALUE)
    assert_outline_is_round_the_green_ink(seen(page, "#viewer .stage"))
    assert 0 <= page.locator(VALUE).bounding_box()["y"] < page.locator("#viewer").bounding_box()["y"] - 20


def test_on_a_phone_nothing_runs_off_the_side(visit):
    long_words = render_html(cases.hostile_case("W" * 90), cases.page_image)
    for html in (every_state(), long_words):
        assert visit(html, **PHONE).evaluate("document.documentElement.scrollWidth") <= 375


def test_a_text_file_opens_at_its_marked_passage(visit):
    filler = "Nothing 🙂 of note was said.\r\n" * 2500
    note = document_of(filler + "The term is 48 months.\r\n" + filler)
    cell = cases.found(48, cases.evidence(note, "term is 48 months", "48"))
    page = visit(render_html(cases.dossier_of([note], {"term": ({"type": "int"}, cell)}), cases.no_image))
    page.click(VALUE)
    expect(page.locator("#viewer .stage .quoted")).to_have_text("term is 48 months")
    expect(page.locator("#viewer .stage .stated")).to_have_text("48")
    expect(page.locator("#viewer .stage .stated")).to_be_in_viewport(ratio=1)


def test_an_unread_page_can_be_looked_at(visit):
    page = visit(every_state())
    page.get_by_role("link", name="See page 3").click()
    expect(page.locator("#viewer h2")).to_have_text("lease.pdf, page 3")
    expect(page.locator("#viewer svg.leaf")).to_be_in_viewport(ratio=1)


def test_hostile_text_stays_text(visit):
    text = "\"'></title></style></script></svg><img/src=x/onerror=document.title=1><i/class=planted>{{7*7}}"
    page = visit(render_html(cases.hostile_case(text), cases.page_image))
    page.locator(VALUE).first.click()
    expect(page.locator("h1")).to_have_text(text)
    expect(page.locator("#viewer .stage .stated")).to_have_text(text)
    assert page.locator("img, .planted").count() == 0
    assert page.title() == f"{text} · {text}"


def test_printing_keeps_the_crops_and_leaves_out_the_viewer(visit):
    page = visit(deposit())
    page.click(VALUE)
    page.emulate_media(media="print")
    expect(page.locator("#viewer")).to_be_hidden()
    expect(page.locator(".signing")).to_be_visible()
    expect(page.locator("#evidence-1 .crop")).to_have_css("print-color-adjust", "exact")
