"""Tells a blank page from one whose content is lost. pdfium draws both as white paper, and says nothing."""

import io
import zlib
from functools import cached_property
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from pdfminer.pdfpage import PDFPage
    from pdfminer.pdftypes import PDFStream

_MOST_BYTES = 50_000_000
_SHORT = 64  # bytes: some programs leave the few commands of a blank page without their checksum


class DamageFinder:
    """Checks a PDF's pages with pdfminer, the stricter parser. It parses only once a page has come out empty."""

    def __init__(self, data: bytes, page_count: int) -> None:
        self._data = data
        self._page_count = page_count

    def is_damaged(self, number: int) -> bool:
        """Whether a page's content or pictures are missing or cannot be decoded."""
        from pdfminer.pdftypes import resolve1

        try:
            if len(self._pages) != self._page_count:
                return True
            page = self._pages[number - 1]
            if "Contents" in page.attrs and resolve1(page.attrs["Contents"]) is None:
                return True
            drawn = resolve1((page.resources or {}).get("XObject")) or {}
            for stream in [*page.contents, *drawn.values()]:
                _unpack(resolve1(stream))
        except Exception:  # pdfminer raises all kinds on a broken object, and that is what is being asked
            return True
        return False

    @cached_property
    def _pages(self) -> list["PDFPage"]:
        from pdfminer.pdfpage import PDFPage

        return list(PDFPage.get_pages(io.BytesIO(self._data)))


def _unpack(stream: "PDFStream") -> None:
    """Raises if the stream is broken. pdfminer's own decoding forgives too much."""
    from pdfminer.ascii85 import ascii85decode

    data = stream.get_rawdata() or b""
    if stream.decipher and stream.objid is not None:
        data = stream.decipher(stream.objid, stream.genno or 0, data, stream.attrs)
    for name in (getattr(name, "name", "") for name, _ in stream.get_filters()):
        if name == "ASCII85Decode":
            data = ascii85decode(data)
        elif name == "FlateDecode":
            inflater = zlib.decompressobj()
            data = inflater.decompress(data, _MOST_BYTES)
            if not inflater.eof and _SHORT < len(data) < _MOST_BYTES:
                raise EOFError
        elif name == "DCTDecode":
            with Image.open(io.BytesIO(data), formats=["JPEG"]) as image:
                image.draft(None, (1, 1))
                image.load()
        else:
            return
