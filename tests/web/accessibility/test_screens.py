"""Each screen against WCAG 2.2 AA and axe-core's best practices, on a desktop and on a phone held both ways.

CITEBOX_TEST_PICTURES names a folder for a picture of each.
"""

import os
import re
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import citebox
from citebox.web import responses
from tests.web.accessibility.checker import Checker
from tests.web.accessibility.pages import Pages
from tests.web.accessibility.screens import SCREENS
from tests.web.app import PASSWORD, App

TEMPLATES = Path(citebox.__file__).parent / "templates"
NOT_SCREENS = {"web/base", "report/base", "report/pdf", "export/text"}
"""Two frames of other pages, and two pages that only become PDFs."""
ADMIN = "margarethe.okonkwo-lindqvist"

expect.set_options(timeout=60_000)


def sign_in(page):
    page.goto("/login")
    page.get_by_label("Name").fill(ADMIN)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_selector(".app-bar")


@pytest.fixture(scope="module")
def signed_in(postgres, browser):
    """Gives the pages of one server and the checker of one tab. The first test starts both, in its clean slate."""
    with ExitStack() as stack:

        @cache
        def start():
            app = App(stack.enter_context(contextmanager(postgres.database)("migrated")), use_readers=False)
            stack.callback(app.stop)
            app.account(ADMIN, "admin")
            page = stack.enter_context(browser.new_context(base_url=app.url)).new_page()
            page.on("dialog", lambda leaving: leaving.accept())
            sign_in(page)
            return Pages(app), Checker(page, os.environ.get("CITEBOX_TEST_PICTURES"))

        yield start


@pytest.mark.parametrize("name", SCREENS)
def test_everyone_can_use_the_screen(name, signed_in, monkeypatch):
    screen, (pages, checker) = SCREENS[name], signed_in()
    address, page = screen.address.format_map(pages), checker.page
    rendered, render = [], responses.render
    monkeypatch.setattr(
        responses, "render", lambda name, /, **context: rendered.append(name) or render(name, **context)
    )
    checker.resize(screen.size)
    if page.url.endswith("/login"):  # a refused sign-in makes the browser forget the session
        sign_in(page)
    if screen.steps and page.url == urljoin(pages.app.url, address):  # the page is there from the screen before
        page.keyboard.press("Escape")
    else:
        page.goto(address)
        assert not screen.template.startswith("web/") or f"{screen.template}.html.j2" in rendered
    for step in screen.steps:
        page.click(step) if isinstance(step, str) else step(page)
    page.wait_for_selector(screen.shows)
    assert not (faults := checker.faults(name, screen.size)), "\n".join(faults)


def test_every_page_and_dialog_is_among_the_screens():
    texts = {str(path.relative_to(TEMPLATES))[:-8]: path.read_text("utf-8") for path in TEMPLATES.rglob("*.html.j2")}
    pages = {name for name, text in texts.items() if re.search(r"<!doctype|{%-? extends", text, re.IGNORECASE)}
    assert pages - NOT_SCREENS == {screen.template for screen in SCREENS.values()}
    dialogs = {f"#{name}" for text in texts.values() for name in re.findall(r'<dialog[^>]* id="([^"]+)"', text)}
    dialogs = {re.sub("{{.*}}", "1", name) for name in dialogs}  # one of a numbered series will do
    assert dialogs - {screen.shows for screen in SCREENS.values()} == set()


def test_the_checker_finds_faults(signed_in):
    _, checker = signed_in()
    checker.page.goto("about:blank")
    checker.page.set_content(
        '<main><a href="#" style="color: #aaa">✎</a><p style="width: 500px">Amount</p><button>Close</button>'
        '<div style="position: fixed; inset: 3rem 0 0"></div></main>'
    )
    found = "\n".join(checker.faults("faults", "desktop"))
    for fault in ("desktop: color-contrast: a", "upright: the page scrolls sideways", "sideways: covered: <button>"):
        assert fault in found


def test_a_page_image_says_that_it_is_loading_or_failed_and_can_be_tried_again(signed_in):
    pages, checker = signed_in()
    page, held = checker.page, []
    notice, crop = page.locator("#page-state p"), page.locator("svg.crop").first
    with page.route("**/image", lambda route: held.append(route) if held is not None else route.abort()):
        page.goto(f"{pages.docket}/review", wait_until="domcontentloaded")
        page.wait_for_selector("#stage[data-words]")
        expect(notice).to_have_text("Loading the page…")
        expect(crop).to_have_text("Loading…")
        waiting, held = held, None
        for route in waiting:
            route.abort()
        expect(notice).to_have_text("This page’s picture could not be loaded.")
        expect(crop).to_have_text("The picture could not be loaded.")
    page.get_by_role("button", name="Try again").click()
    expect(notice).to_be_empty()
    expect(crop).to_have_attribute("data-picture", "shown")


def test_the_reports_viewer_says_that_its_page_is_loading(signed_in):
    pages, checker = signed_in()
    page, held = checker.page, []
    with page.route(re.compile("/documents/"), lambda route: held.append(route)):
        page.goto(pages.docket, wait_until="domcontentloaded")
        page.click("a.cite")
        said = page.locator("#viewer .stage").evaluate("stage => getComputedStyle(stage, '::before').content")
        assert said == '"Loading the page…"'


def test_a_slow_download_or_page_is_announced_and_a_menu_gives_the_focus_back(signed_in):
    pages, checker = signed_in()
    page, held = checker.page, []
    page.goto(pages.sure)
    downloads = page.locator("summary", has_text="Download")
    downloads.click()
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(page.locator(".menu[open]")).to_have_count(0)
    expect(downloads).to_be_focused()

    with page.route("**/download/pdf", lambda route: held.append(route)):
        downloads.click()
        page.get_by_role("link", name="PDF report").click()
        expect(page.locator("#loading")).to_have_text("Preparing the download…")
        held[0].fulfill(status=503, json={"error": "Try again later."})
        expect(page.locator("#complaint")).to_have_text("Not downloaded. Try again later.")

    said = page.evaluate("""async () => {
        const notice = document.getElementById("loading");
        const before = notice.textContent;
        document.querySelector(".brand").click();
        const leaving = notice.textContent;
        await new Promise((resolve) => (navigation.addEventListener("navigateerror", resolve), stop()));
        return [before, leaving, notice.textContent];
    }""")
    assert said == ["", "Loading…", ""]
