"""The PDF report. It holds crops, and no whole page."""

import re
from typing import NamedTuple

from citebox.config import load_settings
from citebox.errors import FormError, UnavailableError
from citebox.model.case import Dossier
from citebox.reports.abridged import abridged
from citebox.reports.citations import Citation
from citebox.reports.crops import Crop, crop_of, cut, joined
from citebox.reports.custom_body import custom_body
from citebox.reports.pictures import PageImage, PageView, by_view, data_url, picture_of
from citebox.reports.report import Report, report_of
from citebox.system.processes import CallLimits, StoppedError, call_in_child
from citebox.system.typesetter import typeset

PIXELS = 3_700_000
"""A letter page at 200 dpi."""
MANY = 100
"""Above this many citations, crops are coarser."""
PASSAGE = 40
"""How many lines high a crop may be that a page's citations share."""
LETTER = ("US", "CA", "MX", "PR", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "SV", "VE")
"""Where paper is letter size, not A4."""
VARIABLE = re.compile(r"(--[\w-]{1,40}): ([^;]{1,200});")
"""Bounded, since a form's own style sheet could otherwise have a long value copied without end."""


class AppendixEntry(NamedTuple):
    """An entry of the evidence appendix, with its crop if it has one."""

    citations: list[Citation]
    url: str | None = None
    lines_wide: float = 0.0


def render_pdf(dossier: Dossier, page_image: PageImage) -> bytes:
    """Returns the PDF report of a case. It is laid out in a child process, under limits of time and memory."""
    report = report_of(dossier)
    territory = (dossier.form.locale or "").replace("_", "-").rpartition("-")[2].upper()
    report, custom = abridged(report, custom_body(report, on_paper=True, unread_pages={}))
    html = report.render(
        "pdf.html.j2",
        exhibits=_exhibits(report, page_image, by_page=custom.abridged),
        custom=custom,
        style=_style(report, custom.style),
        paper="letter" if territory in LETTER else "A4",
    )
    try:
        return call_in_child(CallLimits.for_report(load_settings()), typeset, html)
    except StoppedError as error:
        cause = f"Laying out the PDF report {error}."
        if custom.body is None:
            raise UnavailableError(f"{cause} Print the HTML report instead, or allow it more.") from None
        advice = "Simplify the template's markup and style, or allow it more. The HTML report is not affected."
        raise FormError(f"{dossier.form.report}: {cause} {advice}") from None


def _style(report: Report, custom: str) -> str:
    """Returns the style sheets with their variables filled in.

    WeasyPrint would look each one up again for every element.
    """
    style = "".join(report.render(name) for name in ("report.css", "print.css", "pdf.css")) + custom
    variables = dict(VARIABLE.findall(style))
    return re.sub(r"var\((--[\w-]+)\)", lambda use: variables.get(use[1], use[0]), VARIABLE.sub("", style))


def _exhibits(report: Report, page_image: PageImage, by_page: bool) -> list[AppendixEntry]:
    """Returns the entries of the evidence appendix, in the order of their numbers or else `by_page`."""
    line = 26 if len(report.citations) <= MANY else 18
    exhibits = []
    for view, citations in by_view(report.citations).items():
        picture = picture_of(citations[0].document, view, PIXELS, page_image)
        pictured = [citation for citation in citations if picture and citation.evidence.boxes]
        exhibits += [AppendixEntry([citation]) for citation in citations if not (picture and citation.evidence.boxes)]
        if picture:
            for group, crop in (_group_by_passage if by_page else _group_by_row)(pictured, view, picture.size):
                url = data_url(cut(picture, crop, line), "jpeg", quality=65, optimize=True, subsampling=0)
                exhibits.append(AppendixEntry(group, url, crop.lines_wide))
    files = [document.id for document in report.case.documents]

    def place(exhibit: AppendixEntry) -> tuple[int, ...]:
        first = exhibit.citations[0]
        return (files.index(first.document.id), first.evidence.page) if by_page else (first.number,)

    return sorted(exhibits, key=place)


def _group_by_passage(
    citations: list[Citation], view: PageView, size: tuple[int, int]
) -> list[tuple[list[Citation], Crop]]:
    """Groups a page's plain citations under as few crops as can be read, and gives each of the others its own."""
    crops = {citation.number: crop_of(citation.evidence, citation.page, view.turn, size) for citation in citations}
    groups: list[tuple[list[Citation], Crop]] = []
    for citation in sorted(filter(_is_plain, citations), key=lambda one: crops[one.number].window.y0):
        if groups and (both := joined(groups[-1][1], crops[citation.number], PASSAGE)):
            groups[-1] = ([*groups[-1][0], citation], both)
        else:
            groups.append(([citation], crops[citation.number]))
    groups = [(sorted(group, key=lambda one: one.number), crop) for group, crop in groups]
    return groups + [([one], crops[one.number]) for one in citations if not _is_plain(one)]


def _group_by_row(
    citations: list[Citation], view: PageView, size: tuple[int, int]
) -> list[tuple[list[Citation], Crop]]:
    """Gives each citation a crop, except that those of a table's row share one, or a long table would fill a ream."""
    groups: list[tuple[list[Citation], Crop]] = []
    for citation in citations:
        crop = crop_of(citation.evidence, citation.page, view.turn, size)
        if groups and _may_share_crop(groups[-1][0][-1], citation) and (both := joined(groups[-1][1], crop)):
            groups[-1] = ([*groups[-1][0], citation], both)
        else:
            groups.append(([citation], crop))
    return groups


def _may_share_crop(first: Citation, second: Citation) -> bool:
    """Whether two citations follow one another in one row, and both are plain."""
    if not (first.row and second.row and first.number + 1 == second.number):
        return False
    is_one_row = (first.row.field, first.row.number) == (second.row.field, second.row.number)
    return is_one_row and _is_plain(first) and _is_plain(second)


def _is_plain(citation: Citation) -> bool:
    """Whether a citation needs no remark of its own: its quote states a sure value that nobody corrected."""
    return (
        (citation.role, citation.verdict, citation.doubts) == ("value", "stated", None)
        and citation.evidence.match != "near"
        and not (citation.review and citation.review.verdict == "corrected")
    )
