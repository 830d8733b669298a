"""What a file format has to provide."""

import io
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from citebox.config import Settings
from citebox.model.document import Page

if TYPE_CHECKING:
    from citebox.model.geometry import Box
    from citebox.ocr.image_parts import PageParts
    from citebox.ocr.pdf.region_ocr import Ocr

PageReader = Callable[[int, "Ocr"], Page]
"""Reads the page with this number, using the given OCR function where it needs to."""
Draw = Callable[[bytes, int, int], Image.Image | None]
"""Draws a file's page, given its number and the pixels of its long side. Gives None for a damaged page."""

ZIP_SIGNATURE = b"PK\x03\x04"


class Attachment(NamedTuple):
    """A file inside another, under the name that it has there."""

    name: str
    data: bytes


class Container(NamedTuple):
    """How to take the attachments out of a format's files."""

    may_hold: Callable[[bytes], bool]
    """A quick test that spares most files the unpacking."""
    unpack: Callable[[bytes, str | None, int], list[Attachment]]
    """Lists a file's attachments in a child process, given its password. It may stop once past this many bytes."""


@dataclass(frozen=True, kw_only=True)
class _Format:
    """What every format has: its names, and the test that recognises its files."""

    singular: str
    """The format's name in "Give a PDF, an image or a text file"."""
    plural: str
    """Its name on the upload page, as in "PDFs"."""
    suffixes: tuple[str, ...]
    """The usual endings of its files' names, in lower case. They only serve to recognise a failed download."""
    matches: Callable[[bytes, str], bool]
    """Whether a file with these bytes and this name is of the format. Go by the bytes where they can tell."""
    container: Container | None = None
    """For a format whose files can carry others. Each of those is read as a document of its own."""


@dataclass(frozen=True, kw_only=True)
class TextFormat(_Format):
    """A format that is read as one page of text, with no image. Reports cite it with no page number and no box."""

    read: Callable[[bytes], Page]
    """Reads a file, usually through `ocr.plain.plain_page`. Whatever it raises marks the file as damaged.

    It is first tried in a child process, under the limits on time, memory, length and unpacked size. So it has to be
    a module's own function, which can be pickled, and not a lambda.
    """


@dataclass(frozen=True, kw_only=True)
class PagedFormat(_Format):
    """A format whose pages can be drawn. They are read in worker processes, and their words have boxes."""

    open: Callable[[bytes, str, str | None, Settings], tuple[bytes, int]]
    """Checks a file, given its bytes, name and password. Returns the bytes to keep and the number of pages.

    Raises FileError for one that cannot be read. It must do any decoding in a child process.
    """
    page_reader: Callable[[bytes, Settings], PageReader]
    """Opens a file for reading, in a worker process."""
    draw: Draw
    """Draws a page, in a child process. It has to be a module's own function, so that it can be pickled."""
    draw_parts: "Callable[[bytes, int, int, Sequence[Box]], PageParts | None] | None" = None
    """Draws only some boxes of a page, for a format that does so faster than it draws the whole."""


def zip_members(data: bytes) -> list[str] | None:
    """The names in a ZIP file, which is what many formats are; None for any other file, or a damaged one."""
    if not data.startswith(ZIP_SIGNATURE):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return archive.namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return None
