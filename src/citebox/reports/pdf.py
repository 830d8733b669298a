"""The PDF report. It holds a crop for each citation and no whole page."""

import contextlib
import io
import warnings
from types import ModuleType
from typing import NamedTuple

from citebox.errors import UnavailableError
from citebox.model.case import Dossier
from citebox.reports.crops import crop_of, cut
from citebox.reports.pictures import PageImage, by_view, data_url, picture_of
from citebox.reports.report import Report, report_of

PIXELS = 3_700_000
"""A letter page at 200 dpi."""
MANY = 100
"""Above this many citations, crops are coarser."""
LETTER = ("US", "CA", "MX", "PR", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "SV", "VE")
"""Where paper is letter size, not A4."""


class Cutting(NamedTuple):
    url: str
    lines_wide: float


def render_pdf(dossier: Dossier, page_image: PageImage) -> bytes:
    weasyprint = load_weasyprint()
    report = report_of(dossier)
    territory = (dossier.form.locale or "").replace("_", "-").rpartition("-")[2].upper()
    html = report.render(
        "pdf.html.j2", cuttings=_cuttings(report, page_image), paper="letter" if territory in LETTER else "A4"
    )
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
    pdf: bytes = weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf()
    return pdf


def load_weasyprint() -> ModuleType:
    """Import WeasyPrint, which is slow, and which prints to standard output when Pango is missing."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        raise UnavailableError(
            "The PDF report needs the Pango library, which is not installed. "
            "Run `citebox doctor` for the command that installs it."
        ) from error
    module: ModuleType = weasyprint
    return module


def _cuttings(report: Report, page_image: PageImage) -> dict[int, Cutting]:
    line = 26 if len(report.citations) <= MANY else 18
    cuttings = {}
    for view, citations in by_view(report.citations).items():
        picture = picture_of(citations[0].document, view, PIXELS, page_image)
        for citation in citations:
            if picture and citation.evidence.boxes:
                crop = crop_of(citation.evidence, citation.page, view.turn, picture.size)
                url = data_url(cut(picture, crop, line), "jpeg", quality=70, optimize=True)
                cuttings[citation.number] = Cutting(url, crop.lines_wide)
    return cuttings
