"""Every screen that is checked. A new page, menu, dialog or state is one more line in `SCREENS`.

A screen with steps goes on from the one before it if that has the same address, which saves loading the page.
"""

from collections.abc import Callable
from typing import NamedTuple


class Screen(NamedTuple):
    template: str
    """The page's template, without `.html.j2`."""
    address: str
    """`{name}` stands for that attribute of `Pages`."""
    shows: str = "main"
    """A selector that is on show once the screen is ready. A dialog's is its id."""
    steps: tuple[str | Callable, ...] = ()
    """Selectors to click on the way, or functions of the page."""
    size: str = "desktop"
    """The size at which the steps are taken, and every rule is run."""


def choose(selector):
    """The step that chooses two files."""
    files = [
        {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": b"Vessel: Fulmar\n"} for name in ("a", "b" * 70)
    ]
    return lambda page: page.set_input_files(selector, files)


def typing(selector, text):
    return lambda page: page.fill(selector, text)


def menu(name):
    return f'summary:has-text("{name}")'


def open_in_another_window(page):
    """The step after which the page says that its case is with someone. That window has gone again by then."""
    post = "([url, state]) => import('/static/server.js').then(({ post }) => post(url, state))"
    state = {"screen": "another", "case": int(page.url.split("/")[-2]), "opened": True}
    page.evaluate(post, ["/queue/hold?take_over=true", state])
    page.reload()
    page.wait_for_selector("#holders button")
    page.evaluate(post, ["/queue/leave", state])


ITEM = '#review[aria-busy="false"]:has(#stage[data-words]) #more .line'
ASKING = (typing('[name="question"]', "What is the amount due?"), "#asking button")
TOKEN = ('[data-opens="add-token"]', lambda page: page.select_option("select", "ana"), "#add-token .primary")
SIGNED_OUT = 'document.getElementById("signed-out").showModal()'
SIGNING_IN = (typing('[name="name"]', "nobody"), typing('[name="password"]', "a guess"), "button")

SCREENS = {
    "sign-in refused": Screen("web/sign_in", "/login", ".complaint", SIGNING_IN),
    "error": Screen("web/message", "/nowhere"),
    "own menu": Screen("web/message", "/nowhere", ".menu[open]", (".app-who summary",)),
    "more menu": Screen("web/message", "/nowhere", ".menu[open]", (menu("More"),), "upright"),
    "case list": Screen("web/cases", "{case_list}"),
    "export menu": Screen("web/cases", "{case_list}", ".menu[open]", (menu("Export"),)),
    "files chosen": Screen("web/cases", "/", "#upload .files li", (choose("#files"),)),
    "search": Screen("web/cases", "{case_list}?q=carriage&form=docket", "#rows mark"),
    "passages": Screen("web/passages", "{docket}/passages?q=carriage", "#stage[data-words]"),
    "upload": Screen("web/progress", "{upload}", "main:has(#failures li input) #sort"),
    "sorting": Screen("web/sorting", "{sorting}", "#pages figure"),
    "report": Screen("report/html", "{docket}", ".app-open"),
    "report's viewer": Screen("report/html", "{docket}", "#viewer", ("a.cite",)),
    "documents menu": Screen("report/html", "{docket}", ".documents", (menu("Documents"),)),
    "deleting": Screen("report/html", "{docket}", "#confirm", (".app-delete",)),
    "download menu": Screen("report/html", "{docket}", ".menu[open]", (menu("Download"),)),
    "adding documents": Screen("report/html", "{docket}", "#adding", (menu("Documents"), "#add-documents")),
    "renaming": Screen("report/html", "{docket}", "#renaming", ("#rename",)),
    "invoice": Screen("report/html", "{invoice}", ".ledger"),
    "saved report": Screen("report/html", "{saved_report}"),
    "saved invoice's viewer": Screen("report/html", "{saved_invoice}", "#viewer", ("a.cite",)),
    "review": Screen("web/review", "{docket}/review", ITEM),
    "correcting": Screen("web/review", "{docket}/review", "#editor", ('[data-do="correct"]',)),
    "held case": Screen("web/review", "{held}/review", "#holders button"),
    "filtered queue": Screen("web/review", "/queue?q=carriage", '#review[aria-busy="false"] #kept-to'),
    "table as a grid": Screen("web/review", "{invoice}/review?open=lines", "#grid.list"),
    "failed check": Screen("web/review", "{invoice}/review?open=check:lines_add_up", "#grid.check"),
    "end of the queue": Screen("web/review", "{sure}/review", "#review.ended"),
    "keys": Screen("web/review", "{sure}/review", "#help", ('[data-do="help"]',)),
    "case with another": Screen("web/review", "{docket}/review", ITEM, (open_in_another_window,)),
    "queue kept to a search": Screen("web/review", "/queue?q=nowhere", "#review.ended #kept-to"),
    "ask": Screen("web/ask", "{docket}/ask", "#answers article", ASKING),
    "keeping a question": Screen("web/ask", "{docket}/ask", "#keeping", (*ASKING, "#answers .onward button")),
    "seats": Screen("web/seats", "{dual}"),
    "agreement": Screen("web/agreement", "{agreement}", "table"),
    "audit": Screen("web/audit", "{audit}", "table"),
    "learning": Screen("web/learning", "/learning"),
    "forms": Screen("web/forms", "{forms}"),
    "form with a mistake": Screen(
        "web/form_editor", "/forms/editor", "#mistakes li", (typing("#code textarea", "x: 1"),)
    ),
    "form tried": Screen(
        "web/form_editor",
        "{forms}/editor?saved=mooring",
        '[aria-busy="false"] #tried table',
        (choose("#samples input"), "#try"),
    ),
    "accounts": Screen("web/accounts", "{accounts}", "#tokens li"),
    "adding a person": Screen("web/accounts", "{accounts}", "#add-person", ('[data-opens="add-person"]',)),
    "changing a person": Screen("web/accounts", "{accounts}", "#person-1", ('[data-opens="person-1"]',)),
    "making a token": Screen("web/accounts", "{accounts}", "#add-token", TOKEN[:1]),
    "new token": Screen("web/accounts", "{accounts}", "#new-token", TOKEN),
    "own password": Screen("web/password", "/password"),
    "signed out": Screen("web/password", "/password", "#signed-out", (lambda page: page.evaluate(SIGNED_OUT),)),
    "score": Screen("score/score", "{score}"),
}
