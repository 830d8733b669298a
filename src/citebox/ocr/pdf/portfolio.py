"""Takes the files out of a PDF portfolio. It uses pdfium, so it is for child processes."""

import ctypes
import io
import re
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from citebox.errors import FileError
from citebox.ocr.formats.base import Attachment
from citebox.ocr.pdf.files import unlock

_FOLDER_NUMBER = re.compile(r"^<\d+>")


def portfolio_files(data: bytes, password: str | None, most_bytes: int) -> list[Attachment]:
    """The files of a portfolio, until they come to more than `most_bytes`. Any other PDF has none."""
    try:
        data = unlock("", data, password)[0] or data
    except FileError:  # it is refused, with its name, when it is opened
        return []
    with closing(pdfium.PdfDocument(data)) as pdf:
        if not pdf.count_attachments() or not _is_portfolio(data):
            return []
        found = []
        for attachment in map(pdf.get_attachment, range(pdf.count_attachments())):
            size = ctypes.c_ulong()
            has_content = raw.FPDFAttachment_GetFile(attachment, None, 0, size) and size.value
            content = bytes(attachment.get_data()) if has_content else b""
            found.append(Attachment(_FOLDER_NUMBER.sub("", attachment.get_name()), content))
            if (most_bytes := most_bytes - len(content)) < 0:
                break
        return found


def _is_portfolio(data: bytes) -> bool:
    """Whether a viewer shows the attached files in place of the pages, which pdfium cannot tell."""
    import pypdf  # slow to load

    return "/Collection" in pypdf.PdfReader(io.BytesIO(data)).root_object
