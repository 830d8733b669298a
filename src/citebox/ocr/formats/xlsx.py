"""Excel's xlsx workbooks, with or without macros."""

from citebox.model.document import Page
from citebox.ocr.formats.base import TextFormat, zip_members


def _matches(data: bytes, name: str) -> bool:
    return "xl/workbook.xml" in (zip_members(data) or ())


def _read(data: bytes) -> Page:
    from citebox.ocr.workbook import workbook_page

    return workbook_page(data)


FORMAT = TextFormat(singular="an xlsx", plural="xlsx", suffixes=(".xlsx", ".xlsm"), matches=_matches, read=_read)
