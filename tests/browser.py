"""Real Chromium for tests: the one on PATH, or else Playwright's own build."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

# The headless shell is the same engine without the browser's own windows, and so takes far less time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings")
DESKTOP = {"width": 1366, "height": 800}


def launch(playwright):
    found = (path for name in NAMES if (path := shutil.which(name)))
    return playwright.chromium.launch(executable_path=next(found, None), args=QUIET)


def running_browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


# Not for the whole session: Playwright keeps an event loop running in this thread, and other tests start their own.
@pytest.fixture(scope="module")
def browser():
    yield from running_browser()


@pytest.fixture
def visit(browser, tmp_path):
    """`visit(html, **context_options)` opens a saved page, offline.

    The test fails if that page asks for any other address, logs an error or breaks its content security policy.
    """
    contexts, faults = [], []

    def visit(html, **options):
        path = tmp_path / f"page-{len(contexts)}.html"
        path.write_text(html, encoding="utf-8")
        contexts.append(browser.new_context(**{"viewport": DESKTOP, "offline": True, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("request", lambda sent: sent.url.startswith((path.as_uri(), "data:")) or faults.append(sent.url))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(path.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
