"""Recognises citebox's files by their content, where no checksum was recorded: those of 0.1.0, and copies.

A program that saves a PDF or a workbook leaves its own traces, so an edited one does not pass.
"""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipFile

_HEAD = 1 << 25
_LARGEST = 1 << 29
_PAGE = rb'<!doctype html>\n<html lang="[\w-]+">\n<head>\n.*?'
_TEXTS = {
    ".json": rb'\{\n  "version": \d+,\n  "case": [^\n]+\n  "form": ',
    ".html": _PAGE + rb'(<meta name="generator" content="citebox">|<h1>[^\n]* against the reference</h1>)',
}
_EXPORTS = {
    ".csv": rb"\xef\xbb\xbfcase,(file,[^\n]*(\.review|,case\.failed_checks)|field,path,[^\n]*,document_id[,a-z_]*)\r\n",
    ".jsonl": rb'\{"case": [^\n]*"(needs_review": \w+, "unread_pages|support": [^\n]*"document_id)": ',
}
_NEVER_SAVED = rb"<cp:lastModifiedBy></cp:lastModifiedBy><dcterms:created[^>]*>([^<]+)<[^>]*><dcterms:modified[^>]*>\1<"
_SHEETS = rb">cases<.*>citations<|>Cases<.*>Values<.*>Notes<"


def is_output(path: Path) -> bool:
    """Whether `path` is a result, a report, a score, a workbook or highlighted documents."""
    with suppress(BadZipFile, zlib.error, KeyError, ValueError, RuntimeError, EOFError):
        match path.suffix.lower():
            case ".pdf":
                with path.open("rb") as stream:
                    return _is_own_pdf(stream.read(_LARGEST))
            case ".zip":
                with ZipFile(path) as archive:
                    names = archive.namelist()
                    return bool(names) and all(_is_own_pdf(_member(archive, name)) for name in names)
            case ".xlsx":
                with ZipFile(path) as book:
                    saved, sheets = (_member(book, f"docProps/{name}.xml") for name in ("core", "app"))
                    return bool(re.search(_NEVER_SAVED, saved) and re.search(_SHEETS, sheets))
    return _begins_with(path, _TEXTS)


def is_editable_export(path: Path) -> bool:
    """Whether `path` begins as an export in CSV or JSON Lines does. These show no trace of an edit."""
    return _begins_with(path, _EXPORTS)


def _begins_with(path: Path, patterns: dict[str, bytes]) -> bool:
    if not (pattern := patterns.get(path.suffix.lower())):
        return False
    with path.open("rb") as stream:
        return bool(re.match(pattern, stream.read(_HEAD), re.DOTALL))


def _member(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as stream:
        return stream.read(_LARGEST)


def _is_own_pdf(data: bytes) -> bool:
    """Whether a PDF is as citebox wrote it. Signing or annotating one appends a revision, or writes it anew."""
    if data.count(b"%%EOF") != 1:
        return False
    if re.match(rb"%PDF-\d\.\d\n%\xe2\xe3\xcf\xd3\n\d+ 0 obj\n<<\n", data):
        return b"\n/T (citebox)\n" in data
    objects = data.rpartition(b"/Type /ObjStm")[2].partition(b"\nstream\n")[2]
    unpacked = zlib.decompressobj().decompress(objects, _HEAD)
    return b"/Producer (WeasyPrint" in unpacked and b"/Creator (citebox)" in unpacked
