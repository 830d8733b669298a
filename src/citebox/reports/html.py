"""The HTML report: one file, with each cited page in it once."""

import base64
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from citebox.model.case import Dossier
from citebox.model.document import Document
from citebox.reports.crops import Crop, crop_of
from citebox.reports.custom_body import own_body
from citebox.reports.findings import Citation
from citebox.reports.passages import Stretch, stretches
from citebox.reports.pictures import PageImage, View, by_view, data_url, picture_of, turn_of
from citebox.reports.report import report_of

FINEST, COARSEST, ALL_PAGES = 3_000_000, 1_100_000, 45_000_000
"""Pixels: a letter page at 180 and at 110 dpi, and what all pages share between those limits."""
UNREAD_SHOWN = 10


@dataclass(frozen=True)
class Sheet:
    """A page as the report holds it: a picture, or failing that its text."""

    anchor: str
    document: Document
    view: View
    citations: tuple[Citation, ...]
    url: str | None = None
    size: tuple[int, int] = (0, 0)
    text: tuple[Stretch, ...] = ()


def render_html(dossier: Dossier, page_image: PageImage, on_failure: Callable[[str], None] | None = None) -> str:
    """`on_failure` is told if the default report had to stand in for the form's template."""
    report = report_of(dossier)
    views = by_view(report.citations)
    unread = _unread_views(dossier)
    sheets = _sheets(dossier, {view: [] for view in unread} | views, page_image)
    crops: dict[int, Crop] = {
        citation.number: crop_of(citation.evidence, citation.page, sheet.view.turn, sheet.size)
        for sheet in sheets
        for citation in sheet.citations
        if sheet.url and citation.evidence.boxes
    }
    unread_sheets = {(sheet.view.document, sheet.view.page): sheet for sheet in sheets if sheet.view in unread}
    own = own_body(report, unread_sheets=unread_sheets)
    if own.failure and on_failure:
        on_failure(own.failure)
    style = report.render("html.css.j2", sheets=sheets, crops=crops) + own.style
    inline_styles = "; style-src-attr 'unsafe-inline'" if own.body else ""
    script = report.render("viewer.js")
    return report.render(
        "html.html.j2",
        sheets=sheets,
        sheet_of={citation.number: sheet for sheet in sheets for citation in sheet.citations},
        unread_sheets=unread_sheets,
        own=own,
        crops=crops,
        style=style,
        script=script,
        policy=f"default-src 'none'; img-src data:; style-src {digest(style)}; script-src {digest(script)}; "
        f"base-uri 'none'; form-action 'none'{inline_styles}",
    )


def _unread_views(dossier: Dossier) -> list[View]:
    """The first few unread pages that have a picture, since a person may read what the machine could not."""
    views = (
        View(document.id, page.number, turn_of(page))
        for document in dossier.documents
        for page in document.pages
        if page.unread and page.aspect
    )
    return list(islice(views, UNREAD_SHOWN))


def _sheets(dossier: Dossier, views: dict[View, list[Citation]], page_image: PageImage) -> list[Sheet]:
    documents = {document.id: document for document in dossier.documents}
    pixels = min(max(ALL_PAGES // max(len(views), 1), COARSEST), FINEST)
    sheets = []
    for number, (view, citations) in enumerate(views.items(), 1):
        document, anchor = documents[view.document], f"page-{number}"
        if picture := picture_of(document, view, pixels, page_image):
            url = data_url(picture, "webp", quality=50, method=2)
            sheets.append(Sheet(anchor, document, view, tuple(citations), url, picture.size))
        elif citations:
            text = stretches(document.page(view.page).text, (citation.evidence for citation in citations))
            sheets.append(Sheet(anchor, document, view, tuple(citations), text=tuple(text)))
    return sheets


def digest(source: str) -> str:
    """Names an inline script or style sheet in a content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
