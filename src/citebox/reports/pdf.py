"""The PDF report. It holds crops, and no whole page."""

import re
from collections.abc import Mapping
from dataclasses import replace

from citebox.model.case import Dossier
from citebox.reports.abridged import abridged
from citebox.reports.appendix import exhibits_of, remarks_on
from citebox.reports.custom_body import custom_body
from citebox.reports.pdf_layout import laid_out
from citebox.reports.pictures import MANY_PAGES, PageImage, by_view, resolutions
from citebox.reports.report import Report, report_of
from citebox.system.typesetter import Picture

PIXELS = 3_700_000
"""A letter page at 200 dpi."""
LETTER = ("US", "CA", "MX", "PR", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "SV", "VE")
"""Where paper is letter size, not A4."""
VARIABLE = re.compile(r"(--[\w-]{1,40}): ([^;]{1,200});")
"""Bounded, since a form's own style sheet could otherwise have a long value copied without end."""
_ANCHOR = re.compile(r' id="([^"]*)"')
_TARGET = re.compile(r' href="#([^"]*)"')


def render_pdf(dossier: Dossier, page_image: PageImage) -> bytes:
    """Returns the PDF report of a case. It is laid out in a child process, under limits of time and memory."""
    report = replace(report_of(dossier), on_paper=True)
    territory = (dossier.form.locale or "").replace("_", "-").rpartition("-")[2].upper()
    views = by_view(report.citations)
    pixels = resolutions(views) if len(views) > MANY_PAGES else dict.fromkeys(views, PIXELS)
    report, custom = abridged(report, custom_body(report, unread_pages={}))
    exhibits = exhibits_of(report, pixels, page_image)
    html = report.render(
        "pdf.html.j2",
        exhibits=exhibits,
        remarks=remarks_on(report),
        custom=custom,
        style=_style(report, custom.style),
        paper="letter" if territory in LETTER else "A4",
    )
    pictures = {exhibit.anchor: exhibit.picture for exhibit in exhibits if exhibit.picture}
    return laid_out(_without_dead_links(html, pictures), pictures, dossier.form.report if custom.body else None)


def _without_dead_links(html: str, pictures: Mapping[str, Picture]) -> str:
    """Returns the page with plain words for each link to something that is left out on paper."""
    anchors = {*_ANCHOR.findall(html), *(spot.anchor for picture in pictures.values() for spot in picture.spots)}
    return _TARGET.sub(lambda target: target[0] if target[1] in anchors else "", html)


def _style(report: Report, custom: str) -> str:
    """Returns the style sheets with their variables filled in.

    WeasyPrint would look each one up again for every element.
    """
    style = "".join(report.render(name) for name in ("report.css", "print.css", "pdf.css", "appendix.css")) + custom
    variables = dict(VARIABLE.findall(style))
    return re.sub(r"var\((--[\w-]+)\)", lambda use: variables.get(use[1], use[0]), VARIABLE.sub("", style))
