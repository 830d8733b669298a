"""Turns HTML into PDF, in a child process. It lies outside `reports` so that the child need not load that."""

import contextlib
import io
import warnings
from types import ModuleType

from citebox.errors import UnavailableError


def typeset(html: str) -> bytes:
    """The PDF of a page. Nothing is fetched but `data:` URLs."""
    weasyprint = load_weasyprint()
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
    pdf: bytes = weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf()
    return pdf


def load_weasyprint() -> ModuleType:
    """Imports WeasyPrint, which is slow, and which prints to standard output when Pango is missing."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        raise UnavailableError(
            "The PDF report needs the Pango library, which is not installed. "
            "Run `citebox doctor` for the command that installs it."
        ) from error
    from PIL import ImageFile

    # WeasyPrint turns this on, and the same child may later be asked whether a scan is cut off.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    module: ModuleType = weasyprint
    return module
