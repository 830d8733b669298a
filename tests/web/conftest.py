from urllib.parse import urlsplit

import pytest
from argon2 import PasswordHasher
from argon2.profiles import CHEAPEST

from citebox.review.service import accounts
from tests.browser import DESKTOP, running_browser
from tests.web.app import PASSWORD, App

# Playwright can click sooner than any person, and so before a page's scripts have run. This makes it wait for them.
NO_CLICK_WHILE_LOADING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""


@pytest.fixture(scope="package")
def browser():
    """One Chromium for all of this folder's files."""
    yield from running_browser()


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher.from_parameters(CHEAPEST))


@pytest.fixture
def start(database_url):
    """`start(**settings)` gives a running server on the test's database."""
    started = []

    def start(**settings):
        started.append(App(database_url, **settings))
        return started[-1]

    yield start
    for app in started:
        app.stop()


@pytest.fixture
def app(start):
    return start()


@pytest.fixture
def enter(browser, start):
    """`enter(app, path, name)` gives a browser page there, by the token or signed in by name.

    The test fails if a script throws, the content security policy is broken, or another server is asked.
    """
    contexts, faults = [], []

    def enter(app, path="/", name=None, **options):
        contexts.append(browser.new_context(**{"viewport": DESKTOP, "base_url": app.url, **options}))
        contexts[-1].add_init_script(NO_CLICK_WHILE_LOADING)
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("request", lambda sent: urlsplit(sent.url).hostname in ("127.0.0.1", None) or faults.append(sent.url))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        if name:
            page.goto(path)
            page.get_by_label("Name").fill(name)
            page.get_by_label("Password").fill(PASSWORD)
            page.keyboard.press("Enter")
            page.wait_for_selector(".app-bar")
        else:
            page.goto(f"{path}{'&' if '?' in path else '?'}token={app.site.token}")
        return page

    yield enter
    for context in contexts:
        context.close()
    assert not faults
