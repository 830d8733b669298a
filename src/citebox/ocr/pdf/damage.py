"""Tells a blank page from one whose content is lost. pdfium draws both as white paper, and says nothing."""

import io
import zlib
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pdfminer.pdfpage import PDFPage

_MOST_BYTES = 50_000_000


class DamageFinder:
    """Parses the file a second time, with the stricter parser, and only once a page has come out empty."""

    def __init__(self, data: bytes, page_count: int) -> None:
        self._data = data
        self._page_count = page_count

    def is_damaged(self, number: int) -> bool:
        from pdfminer.pdftypes import PDFStream, resolve1

        if len(self._pages) != self._page_count:
            return False
        page = self._pages[number - 1]
        try:
            if "Contents" in page.attrs and resolve1(page.attrs["Contents"]) is None:
                return True
            drawn = resolve1((page.resources or {}).get("XObject")) or {}
            for stream in map(resolve1, [*page.contents, *drawn.values()]):
                if not isinstance(stream, PDFStream):
                    return True
                packed = stream.get_rawdata() or b""
                if stream.decipher:
                    continue
                first_filter = next((getattr(name, "name", "") for name, _ in stream.get_filters()), "")
                if first_filter == "FlateDecode":
                    zlib.decompressobj().decompress(packed, _MOST_BYTES)
                elif first_filter == "DCTDecode" and not (b"\xff\xd8" in packed and b"\xff\xda" in packed):
                    return True
        except Exception:  # pdfminer raises all kinds on a broken object, and that is what is being asked
            return True
        return False

    @cached_property
    def _pages(self) -> list["PDFPage"]:
        """None at all if the second parser cannot open the file, which says nothing of any one page."""
        from pdfminer.pdfpage import PDFPage

        try:
            return list(PDFPage.get_pages(io.BytesIO(self._data)))
        except Exception:
            return []
