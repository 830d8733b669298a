"""The HTML report: one file, with each cited page in it once."""

import base64
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from citebox.model.case import Dossier
from citebox.model.document import Document
from citebox.reports.citations import Citation
from citebox.reports.crops import Crop, crop_of
from citebox.reports.custom_body import custom_body
from citebox.reports.passages import PageSegment, page_segments
from citebox.reports.pictures import PageImage, PageView, by_view, data_url, picture_of, turn_of
from citebox.reports.report import report_of

FINEST, COARSEST, ALL_PAGES = 3_000_000, 1_100_000, 45_000_000
"""Pixels: a letter page at 180 and at 110 dpi, and what all pages share between those limits."""
UNREAD_SHOWN = 10


@dataclass(frozen=True)
class EmbeddedPage:
    """A page as the HTML report holds it: a picture, or failing that its text."""

    anchor: str
    document: Document
    view: PageView
    citations: tuple[Citation, ...]
    url: str | None = None
    size: tuple[int, int] = (0, 0)
    text: tuple[PageSegment, ...] = ()


def render_html(dossier: Dossier, page_image: PageImage, on_failure: Callable[[str], None] | None = None) -> str:
    """Returns the HTML report of a case.

    `on_failure` gets the reason if the default report replaced the form's template.
    """
    report = report_of(dossier)
    views = by_view(report.citations)
    unread = _unread_views(dossier)
    embedded_pages = _embed_pages(dossier, {view: [] for view in unread} | views, page_image)
    crops: dict[int, Crop] = {
        citation.number: crop_of(citation.evidence, citation.page, embedded.view.turn, embedded.size)
        for embedded in embedded_pages
        for citation in embedded.citations
        if embedded.url and citation.evidence.boxes
    }
    unread_pages = {
        (embedded.view.document, embedded.view.page): embedded for embedded in embedded_pages if embedded.view in unread
    }
    custom = custom_body(report, unread_pages=unread_pages)
    if custom.failure and on_failure:
        on_failure(custom.failure)
    style = report.render("html.css.j2", embedded_pages=embedded_pages, crops=crops) + custom.style
    inline_styles = "; style-src-attr 'unsafe-inline'" if custom.body else ""
    script = report.render("viewer.js")
    return report.render(
        "html.html.j2",
        embedded_pages=embedded_pages,
        embedded_page_of={citation.number: embedded for embedded in embedded_pages for citation in embedded.citations},
        unread_pages=unread_pages,
        custom=custom,
        crops=crops,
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


def _embed_pages(dossier: Dossier, views: dict[PageView, list[Citation]], page_image: PageImage) -> list[EmbeddedPage]:
    """Draws each page once, the more coarsely the more pages there are."""
    documents = {document.id: document for document in dossier.documents}
    pixels = min(max(ALL_PAGES // max(len(views), 1), COARSEST), FINEST)
    embedded_pages = []
    for number, (view, citations) in enumerate(views.items(), 1):
        document, anchor = documents[view.document], f"page-{number}"
        if picture := picture_of(document, view, pixels, page_image):
            url = data_url(picture, "webp", quality=50, method=2)
            embedded_pages.append(EmbeddedPage(anchor, document, view, tuple(citations), url, picture.size))
        elif citations:
            text = page_segments(document.page(view.page).text, (citation.evidence for citation in citations))
            embedded_pages.append(EmbeddedPage(anchor, document, view, tuple(citations), text=tuple(text)))
    return embedded_pages


def csp_hash(source: str) -> str:
    """Returns the hash by which a content security policy allows an inline script or style sheet."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
