"""The HTML report: one file, with each cited page in it once; or as the app serves it, with none."""

import base64
import hashlib
from collections.abc import Callable
from itertools import islice

from citebox.model.case import Dossier
from citebox.reports.custom_body import custom_body
from citebox.reports.embedded_pages import EmbeddedPage, PageAddress, Views, embedded_pages, linked_pages
from citebox.reports.pictures import PageImage, PageView, by_view, turn_of
from citebox.reports.report import Report, report_of

UNREAD_SHOWN = 10


def render_html(dossier: Dossier, page_image: PageImage, on_failure: Callable[[str], None] | None = None) -> str:
    """Returns the HTML report of a case.

    `on_failure` gets the reason if the default report replaced the form's template.
    """
    report = report_of(dossier)
    return _rendered(
        report, dossier, embedded_pages(dossier.documents, _views(report, dossier), page_image), on_failure
    )


def render_linked_html(dossier: Dossier, address: PageAddress) -> str:
    """Returns the HTML report without its pictures, which a browser loads as they come into view."""
    report = report_of(dossier)
    return _rendered(report, dossier, linked_pages(dossier.documents, _views(report, dossier), address), None)


def _views(report: Report, dossier: Dossier) -> Views:
    return {view: [] for view in _unread_views(dossier)} | by_view(report.citations)


def _rendered(
    report: Report, dossier: Dossier, pages: list[EmbeddedPage], on_failure: Callable[[str], None] | None
) -> str:
    unread = _unread_views(dossier)
    unread_pages = {(page.view.document, page.view.page): page for page in pages if page.view in unread}
    custom = custom_body(report, unread_pages=unread_pages)
    if custom.failure and on_failure:
        on_failure(custom.failure)
    style = report.render("html.css.j2", embedded_pages=pages) + custom.style
    inline_styles = "; style-src-attr 'unsafe-inline'" if custom.body else ""
    script = report.render("viewer.js")
    return report.render(
        "html.html.j2",
        embedded_pages=pages,
        embedded_page_of={citation.number: embedded for embedded in pages for citation in embedded.citations},
        unread_pages=unread_pages,
        custom=custom,
        style=style,
        script=script,
        policy=f"default-src 'none'; img-src data:; style-src {csp_hash(style)}; script-src {csp_hash(script)}; "
        f"base-uri 'none'; form-action 'none'{inline_styles}",
    )


def _unread_views(dossier: Dossier) -> list[PageView]:
    """Returns the first few unread pages that have a picture, since a person may read what the machine could not."""
    views = (
        PageView(document.id, page.number, turn_of(page))
        for document in dossier.documents
        for page in document.pages
        if page.unread and page.aspect
    )
    return list(islice(views, UNREAD_SHOWN))


def csp_hash(source: str) -> str:
    """Returns the hash by which a content security policy allows an inline script or style sheet."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
