"""Refuses files that are past a limit. Each limit is a setting, and each refusal names it."""

import io
import zipfile
from pathlib import Path

from citebox.config import Settings, load_settings
from citebox.errors import FileError
from citebox.messages import operator_step

MEGA = 1_000_000
PAGE_CHARACTERS = 3_000
"""A text has no pages of its own, so this many characters count as one."""
_MORE_PAGES = operator_step("raise CITEBOX_FILE_PAGES.")


def read_file(path: Path, name: str, settings: Settings) -> bytes:
    """A file's bytes. Raises `FileError` if it is too large, without reading it, and `OSError` as reading does."""
    with path.open("rb") as stream:
        check_size(name, size := path.stat().st_size, settings)
        chunks, taken = [], 0
        while chunk := stream.read(max(size, MEGA)):  # a pipe does not know its size
            check_size(name, taken := taken + len(chunk), settings)
            chunks.append(chunk)
            size = 0
    return b"".join(chunks)


def check_size(name: str, size: int, settings: Settings) -> None:
    """Raises `FileError` if `size` bytes are more than a file may have."""
    if size > settings.file_megabytes * MEGA:
        raise FileError(
            f"{name} is larger than the limit of {settings.file_megabytes:,} MB. "
            "Split or compress it, or " + operator_step("raise CITEBOX_FILE_MEGABYTES.")
        )


def check_pages(name: str, pages: int, most: int) -> None:
    """Raises `FileError` for more than `most` pages."""
    if pages > most:
        raise FileError(f"{name} has more than the limit of {most:,} pages. Split it, or " + _MORE_PAGES)


def check_length(name: str, characters: int, most_pages: int) -> None:
    """Raises `FileError` for a text that would fill more than `most_pages` pages."""
    if characters > most_pages * PAGE_CHARACTERS:
        raise FileError(
            f"{name} holds more text than the limit of {most_pages:,} pages of {PAGE_CHARACTERS:,} characters. "
            "Split it, or " + _MORE_PAGES
        )


def check_unpacked(name: str, data: bytes, settings: Settings | None = None) -> None:
    """Raises `FileError` for a DOCX or xlsx that unpacks to too much. A damaged one is left for its reader to name."""
    most = (settings or load_settings()).unpacked_megabytes
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return
    # Photos are large without being packed, and the limit on the file's size has them in hand.
    pictures = min(sum(member.compress_size for member in members if "/media/" in member.filename), len(data))
    if sum(member.file_size for member in members) - pictures > most * MEGA:
        raise FileError(
            f"{name} unpacks to more than the limit of {most:,} MB. Split it, or "
            + operator_step("raise CITEBOX_UNPACKED_MEGABYTES.")
        )
