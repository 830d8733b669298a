"""Reads a DOCX as text: headers, then paragraphs and tables in order, then notes and footers."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import docx
from docx.oxml import parse_xml

from citebox.errors import FileError
from citebox.model.document import Page
from citebox.ocr.plain import plain_page

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_EXTENT = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}extent"
_PICTURE = "{http://schemas.openxmlformats.org/drawingml/2006/main}blip"
# A text box is saved twice, the second time as a fallback for old readers.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_NOT_SHOWN = {_FALLBACK, _W + "del", _W + "moveFrom", _W + "pPr", _W + "rPr"}
_CHARACTERS = {_W + "tab": "\t", _W + "ptab": "\t", _W + "br": "\n", _W + "cr": "\n", _W + "noBreakHyphen": "-"}
_HALF_A_PAGE = 25 * 914_400**2  # square inches within the margins, in the format's own unit


def count_characters(data: bytes, name: str) -> int:
    """Raises FileError for a file that is no DOCX, or a damaged one."""
    damaged = FileError(f"{name} is a damaged or cut-off DOCX or ZIP file. Download or save it again.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise damaged from None
    if not any(member.startswith("word/") for member in members):
        raise FileError(
            f"{name} is an archive, a spreadsheet or another file that citebox does not read. "
            "Unpack it, or save it as a PDF, DOCX or CSV."
        )
    try:
        return len(docx_page(data).text)
    except MemoryError:
        raise
    except Exception:  # zipfile, zlib, lxml and python-docx each raise their own
        raise damaged from None


def docx_page(data: bytes) -> Page:
    document = docx.Document(io.BytesIO(data))
    styles = _Styles({style.get(_W + "styleId", ""): style for style in document.styles.element.iter(_W + "style")})

    def blocks_of(*kinds: str) -> list[str]:
        links = [link for link in document.part.rels.values() if link.reltype.rpartition("/")[2] in kinds]
        found = (block for link in links for block in _blocks(parse_xml(link.target_part.blob), styles))
        return list(dict.fromkeys(found))

    body = document.element.body
    blocks = [*blocks_of("header"), *_blocks(body, styles), *blocks_of("footnotes", "endnotes"), *blocks_of("footer")]
    unread = None
    if _is_mostly_pictures(body, "".join(blocks)):
        unread = "This DOCX holds pictures that may be pages, and they were not read. Save it as a PDF."
    return plain_page("\n\n".join(blocks), unread)


def _is_mostly_pictures(body: Element, text: str) -> bool:
    pictures = [drawing for drawing in body.iter(_W + "drawing") if drawing.find(f".//{_PICTURE}") is not None]
    areas = [int(size.get("cx", 0)) * int(size.get("cy", 0)) for picture in pictures for size in picture.iter(_EXTENT)]
    return bool(areas) and (not text or max(areas) > _HALF_A_PAGE)


@dataclass(frozen=True)
class _Styles:
    by_id: dict[str, Element]

    def setting(self, run: Element, paragraph: Element, path: str) -> Element | None:
        """The nearest `path` in force: on the run, on its paragraph, or in a style of either."""
        holders = [run, paragraph]
        for reference in (run.find(f"{_W}rPr/{_W}rStyle"), paragraph.find(f"{_W}pPr/{_W}pStyle")):
            while reference is not None:
                style = self.by_id.get(reference.get(_W + "val", ""))
                if style is None or style in holders:
                    break
                holders.append(style)
                reference = style.find(_W + "basedOn")
        return next((found for holder in holders if (found := holder.find(path)) is not None), None)

    def hide(self, run: Element, paragraph: Element, on_paper: bool) -> bool:
        vanish = self.setting(run, paragraph, f"{_W}rPr/{_W}vanish")
        if vanish is not None and vanish.get(_W + "val") not in ("0", "false", "off"):
            return True
        colour = self.setting(run, paragraph, f"{_W}rPr/{_W}color")
        if not on_paper or colour is None or colour.get(_W + "val", "").upper() != "FFFFFF":
            return False
        grounds = (f"{_W}rPr/{_W}shd", f"{_W}rPr/{_W}highlight", f"{_W}pPr/{_W}shd")
        return all(self.setting(run, paragraph, ground) is None for ground in grounds)


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost descendants with one of `tags`, looking through content controls, links and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _within(child, *tags)


def _blocks(parent: Element, styles: _Styles, on_paper: bool = True) -> Iterator[str]:
    """`on_paper` is false within a cell or a text box, where white text may stand on a colour."""
    for element in _within(parent, _W + "p", _W + "tbl"):
        is_table = element.tag == _W + "tbl"
        text = _table(element, styles) if is_table else _paragraph(element, styles, on_paper)
        if text.strip():
            yield text
        if not is_table:
            for text_box in _within(element, _W + "txbxContent"):
                yield from _blocks(text_box, styles, on_paper=False)


def _paragraph(paragraph: Element, styles: _Styles, on_paper: bool) -> str:
    runs = (run for run in _within(paragraph, _W + "r") if not styles.hide(run, paragraph, on_paper))
    parts = (part for run in runs for part in run)
    return "".join((part.text or "") if part.tag == _W + "t" else _CHARACTERS.get(part.tag, "") for part in parts)


def _table(table: Element, styles: _Styles) -> str:
    lines = []
    for row in _within(table, _W + "tr"):
        if row.find(f"{_W}trPr/{_W}del") is not None:
            continue
        cells = [list(_blocks(cell, styles, on_paper=False)) for cell in _within(row, _W + "tc")]
        if len(cells) == 1 or row.find(f".//{_W}tbl") is not None:  # a frame around content, not a row of values
            lines += [block for cell in cells for block in cell]
        elif any(cells):
            lines.append("\t".join(" ".join(" ".join(cell).split()) for cell in cells))
    return "\n".join(lines)
