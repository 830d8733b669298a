"""The file formats that citebox reads. A new one is a module here and an entry in `FORMATS`.

Every command loads these modules, so each imports its parser only inside the function that needs it.
"""

from citebox.ocr.formats import docx, html, image, mail, pdf, text, xlsx
from citebox.ocr.formats.base import PagedFormat, TextFormat

FORMATS: dict[str, PagedFormat | TextFormat] = {
    "pdf": pdf.FORMAT,
    "image": image.FORMAT,
    "docx": docx.FORMAT,
    "xlsx": xlsx.FORMAT,
    "email": mail.FORMAT,
    "html": html.FORMAT,
    "text": text.FORMAT,
}
"""Each format under the `kind` that is stored with its files, so a key must never change.

The first that matches a file takes it. Plain text stays last, since many formats are text too.
"""


def paged_format(kind: str) -> PagedFormat | None:
    """The format of this kind if its pages can be drawn; None for one of text, and for a file that was not opened."""
    found = FORMATS.get(kind)
    return found if isinstance(found, PagedFormat) else None


def singular_names() -> str:
    """All the formats, as in "a PDF, an image or a text file"."""
    *others, last = (one.singular for one in FORMATS.values())
    return f"{', '.join(others)} or {last}"


def plural_names() -> str:
    """All the formats, as in "PDFs, DOCX and text"."""
    *others, last = (one.plural for one in FORMATS.values())
    return f"{', '.join(others)} and {last}"
