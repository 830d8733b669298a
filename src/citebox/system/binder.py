"""Binds the pieces of a long PDF into one file, in a child process."""

import io
from collections.abc import Sequence

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    Fit,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from citebox.system.typesetter import LaidOut, Navigation, typeset

_POINTS = 0.75
"""To a CSS pixel."""


def bind(pieces: Sequence[LaidOut], margins_html: str) -> bytes:
    """Returns the pieces as one PDF, with their links and bookmarks.

    `margins_html` gives as many pages, blank but for their running heads and numbers, and the file's metadata.
    """
    margins, writer = PdfReader(io.BytesIO(typeset(margins_html))), PdfWriter()
    writer.pdf_header = margins.pdf_header
    writer.metadata = margins.metadata
    writer.root_object[NameObject("/Lang")] = margins.root_object["/Lang"]
    readers = [PdfReader(io.BytesIO(piece.pdf)) for piece in pieces]
    pages = [writer.add_page(page) for reader in readers for page in reader.pages]
    for page, blank in zip(pages, margins.pages, strict=True):
        _overlay(writer, page, blank)
    navigated = list(zip(pages, (page for piece in pieces for page in piece.pages), strict=True))
    _add_links(writer, navigated)
    _add_bookmarks(writer, navigated)
    writer.write(data := io.BytesIO())
    return data.getvalue()


def _overlay(writer: PdfWriter, page: PageObject, top: PageObject) -> None:
    """Draws `top` over `page`. pypdf's own `merge_page` would parse the contents of both."""
    form = stream_of(top["/Contents"].get_data()).flate_encode()  # type: ignore[attr-defined]
    resources = top.raw_get("/Resources").clone(writer)
    form.update(dictionary(Subtype=NameObject("/Form"), BBox=top.mediabox, Resources=resources))
    name = f"/Margins{top.page_number}"
    page["/Resources"]["/XObject"][NameObject(name)] = writer._add_object(form)  # type: ignore[index]
    before, after = (writer._add_object(stream_of(text.encode())) for text in ("q\n", f"\nQ {name} Do"))
    page[NameObject("/Contents")] = ArrayObject((before, page.raw_get("/Contents"), after))


def _add_links(writer: PdfWriter, pages: Sequence[tuple[PageObject, Navigation]]) -> None:
    """Adds the anchors, and the links that lead to one. pypdf's own methods take time in the square of their number."""
    places: dict[str, ArrayObject] = {}
    for page, navigation in reversed(pages):  # an element that spans pages is anchored on its first
        for name, (x, y, _, _) in navigation.anchors.items():
            places[name] = ArrayObject((page.indirect_reference, NameObject("/XYZ"), *_at(page, x, y), NumberObject(0)))
    names = ArrayObject(part for name in sorted(places) for part in (TextStringObject(name), places[name]))
    writer.root_object[NameObject("/Names")] = dictionary(Dests=writer._add_object(dictionary(Names=names)))
    plain = dictionary(Subtype=NameObject("/Link"), Border=ArrayObject([NumberObject(0)] * 3))
    for page, navigation in pages:
        links = (
            dictionary(Rect=ArrayObject(_at(page, x0, y1) + _at(page, x1, y0)), Dest=TextStringObject(target))
            for target, (x0, y0, x1, y1) in navigation.links
            if target in places
        )
        page[NameObject("/Annots")] = ArrayObject(writer._add_object(DictionaryObject(plain | one)) for one in links)


def _add_bookmarks(writer: PdfWriter, pages: Sequence[tuple[PageObject, Navigation]]) -> None:
    parents: list[tuple[int, IndirectObject]] = []
    for page, navigation in pages:
        for level, label, point, state in navigation.bookmarks:
            parents, is_open = [parent for parent in parents if parent[0] < level], state == "open"
            parent, fit = parents[-1][1] if parents else None, Fit.xyz(*_at(page, *point))
            item = writer.add_outline_item(title=label, page_number=page, parent=parent, fit=fit, is_open=is_open)
            parents.append((level, item))


def _at(page: PageObject, x: float, y: float) -> list[FloatObject]:
    """Converts CSS pixels from the page's top left to points from its bottom left."""
    return [FloatObject(round(x * _POINTS, 1)), FloatObject(round(page.mediabox[3] - y * _POINTS, 1))]


def stream_of(data: bytes, **entries: PdfObject) -> StreamObject:
    """Builds a PDF stream, with keyword arguments for its dictionary."""
    stream = StreamObject()
    stream.set_data(data)
    stream.update(dictionary(**entries))
    return stream


def dictionary(**entries: PdfObject) -> DictionaryObject:
    """Builds a PDF dictionary from keyword arguments."""
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})
