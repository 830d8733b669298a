"""Reads a DOCX as text: headers, then paragraphs and tables in order, then notes and footers."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import docx
from docx.oxml import parse_xml

from citebox.model.document import Page
from citebox.model.page_structure import TableCell
from citebox.ocr.blocks import Block, block_page, join_blocks, table_block
from citebox.ocr.fragment import RAISED, TAKES_A_FOOTNOTE
from citebox.ocr.office_package import ordinary_package
from citebox.ocr.tick_boxes import with_signs
from citebox.ocr.word_pages import find_backdrops, is_on, shown_margins
from citebox.ocr.word_symbols import is_symbol_font, symbol

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_EXTENT = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}extent"
_PICTURE = "{http://schemas.openxmlformats.org/drawingml/2006/main}blip"
_OLD_SHAPE, _OLD_PICTURE = ("{urn:schemas-microsoft-com:vml}" + tag for tag in ("shape", "imagedata"))
_OLD_SIDE = re.compile(r"(?<![\w-])(?:width|height):([0-9]+(?:\.[0-9]+)?)(pt|in)")
_EMBEDDED = {_W + "altChunk", _W + "subDoc", _W + "object"}
# A text box is saved twice, the second time as a fallback for old readers.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_NOT_SHOWN = {_FALLBACK, _W + "del", _W + "moveFrom", _W + "pPr", _W + "rPr"}
_CHARACTERS = {_W + "tab": "\t", _W + "ptab": "\t", _W + "br": "\n", _W + "cr": "\n", _W + "noBreakHyphen": "-"}
_UNITS = {"in": 914_400, "pt": 12_700}
_LARGER_THAN_A_LOGO = 10 * _UNITS["in"] ** 2


def docx_page(data: bytes) -> Page:
    """All the visible text of a DOCX as one page, marked unread if the file holds scans or other files."""
    document = docx.Document(ordinary_package(data))
    links = document.part.rels

    def parts_of(*kinds: str) -> list[Element]:
        found = (link for link in links.values() if link.reltype.rpartition("/")[2] in kinds)
        return [parse_xml(link.target_part.blob) for link in found]

    def shown(kind: str) -> list[Element]:
        ids = shown_margins(document.element.body, document.settings.element, kind)
        return [parse_xml(links[id].target_part.blob) for id in ids if id in links]

    prompts = {_letters(one) for part in parts_of("glossaryDocument") for one in part.iter(_W + "docPartBody")}
    body, headers, footers = _without_prompts(document.element.body, prompts), shown("header"), shown("footer")
    backdrops = find_backdrops(document.element, headers, footers)
    by_id = {style.get(_W + "styleId", ""): style for style in document.styles.element.iter(_W + "style")}
    styles = _Styles(by_id, backdrops.paragraphs, [])

    def blocks_of(parts: list[Element]) -> list[Block]:
        return list(
            dict.fromkeys(block for part in parts for block in _blocks(_without_prompts(part, prompts), styles))
        )

    notes = blocks_of(parts_of("footnotes", "endnotes"))
    whole = join_blocks("\n\n", [*blocks_of(headers), *_blocks(body, styles), *notes, *blocks_of(footers)])
    unread = None
    if _has_pictured_pages(body, whole.text):
        unread = "This DOCX holds pictures that may be pages, and they were not read. Save it as a PDF."
    elif next(_within(body, *_EMBEDDED), None) is not None:
        unread = "This DOCX holds another file, such as a spreadsheet, which was not read. Save it as a PDF."
    elif backdrops.exist and any(_letters(run).strip() for run in styles.white_runs):
        unread = "This DOCX has white text that may stand on a coloured shape, and it was not read. Save it as a PDF."
    return block_page(whole, unread)


def _has_pictured_pages(body: Element, text: str) -> bool:
    """Whether a picture may be a scanned page: it is larger than a logo, or the file has no text."""
    pictures = [drawing for drawing in body.iter(_W + "drawing") if drawing.find(f".//{_PICTURE}") is not None]
    areas = [int(size.get("cx", 0)) * int(size.get("cy", 0)) for picture in pictures for size in picture.iter(_EXTENT)]
    for shape in body.iter(_OLD_SHAPE):
        if shape.find(_OLD_PICTURE) is not None:
            sides = _OLD_SIDE.findall(shape.get("style", ""))
            areas.append(math.prod(int(float(length) * _UNITS[unit]) for length, unit in sides))
    return bool(areas) and (not text or max(areas) > _LARGER_THAN_A_LOGO)


@dataclass(frozen=True)
class _Styles:
    """What decides how a document's runs look: its styles by their ids, and the paragraphs that stand on a colour."""

    by_id: dict[str, Element]
    on_colour: set[Element]
    white_runs: list[Element]
    """The runs that `hide` has found to be white on white."""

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
        """Whether a run is hidden, struck out, or white on white. Words that are struck out count as deleted."""
        if any(is_on(self.setting(run, paragraph, f"{_W}rPr/{_W}{way}")) for way in ("vanish", "strike", "dstrike")):
            return True
        colour = self.setting(run, paragraph, f"{_W}rPr/{_W}color")
        if (
            not on_paper
            or paragraph in self.on_colour
            or colour is None
            or colour.get(_W + "val", "").upper() != "FFFFFF"
        ):
            return False
        grounds = (f"{_W}rPr/{_W}shd", f"{_W}rPr/{_W}highlight", f"{_W}pPr/{_W}shd")
        if any(self.setting(run, paragraph, ground) is not None for ground in grounds):
            return False
        self.white_runs.append(run)
        return True


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost descendants with one of `tags`, looking through content controls, links and insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _within(child, *tags)


def _without_prompts(part: Element, prompts: set[str]) -> Element:
    """Empties the content controls that nobody has filled in, which show "Click or tap here to enter text".

    The words are compared too, since a program that fills one in may leave it marked as showing its prompt.
    """
    for control in part.iter(_W + "sdt"):
        if is_on(control.find(f"{_W}sdtPr/{_W}showingPlcHdr")) and _letters(control) in prompts:
            for text in control.iter(_W + "t"):
                text.text = ""
    return part


def _letters(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter(_W + "t"))


def _blocks(parent: Element, styles: _Styles, on_paper: bool = True) -> Iterator[Block]:
    """The text of each paragraph, table and text box in `parent`.

    `on_paper` is false within a cell or a text box, where white text may stand on a colour.
    """
    for element in _within(parent, _W + "p", _W + "tbl"):
        is_table = element.tag == _W + "tbl"
        block = _table(element, styles) if is_table else Block(_paragraph(element, styles, on_paper))
        if block.text.strip():
            yield block
        if not is_table:
            for text_box in _within(element, _W + "txbxContent"):
                yield from _blocks(text_box, styles, on_paper=False)


def _paragraph(paragraph: Element, styles: _Styles, on_paper: bool) -> str:
    texts = [""]
    for run in _within(paragraph, _W + "r"):
        if styles.hide(run, paragraph, on_paper):
            continue
        fonts = run.find(f"{_W}rPr/{_W}rFonts")
        text = "".join(_shown(part, "" if fonts is None else fonts.get(_W + "ascii", "")) for part in run)
        if TAKES_A_FOOTNOTE.search("".join(texts[-2:])[-4:]):
            level = styles.setting(run, paragraph, f"{_W}rPr/{_W}vertAlign")
            text = text.translate(RAISED) if level is not None and level.get(_W + "val") == "superscript" else text
        texts += [text] if text else []
    return with_signs("".join(texts))


def _shown(part: Element, font: str) -> str:
    """The characters that one child of a run shows."""
    if part.tag == _W + "t":
        text = part.text or ""
        return "".join(symbol(font, ord(character)) for character in text) if is_symbol_font(font) else text
    if part.tag == _W + "sym":
        return symbol(part.get(_W + "font", ""), int(part.get(_W + "char", "0"), 16))
    if part.tag == _W + "fldChar":
        return _answer(part)
    return _CHARACTERS.get(part.tag, "")


def _answer(field: Element) -> str:
    """What a tick box or a drop-down list of the older kind shows. It is saved in the field, and not as text."""

    def chosen(control: Element, tag: str) -> Element | None:
        own = control.find(_W + tag)
        return control.find(_W + "default") if own is None else own

    if (box := field.find(f"{_W}ffData/{_W}checkBox")) is not None:
        return "☒" if is_on(chosen(box, "checked")) else "☐"
    if (choices := field.find(f"{_W}ffData/{_W}ddList")) is None:
        return ""
    result = chosen(choices, "result")
    index = 0 if result is None else int(result.get(_W + "val", 0))
    return "".join(entry.get(_W + "val", "") for entry in choices.findall(_W + "listEntry")[index : index + 1])


def _table(table: Element, styles: _Styles) -> Block:
    """A table as text, with a line for each row. A row that only frames other content is read as that content."""
    blocks: list[Block] = []
    cells: list[TableCell] = []
    above: dict[int, int] = {}  # for each column, where in `cells` its latest cell is
    rows = [row for row in _within(table, _W + "tr") if row.find(f"{_W}trPr/{_W}del") is None]
    has_columns = any(len(list(_within(row, _W + "tc"))) > 1 for row in rows)
    for number, row in enumerate(rows):
        contents = [(cell, list(_blocks(cell, styles, on_paper=False))) for cell in _within(row, _W + "tc")]
        is_frame = len(contents) == 1 and (not has_columns or len(contents[0][1]) > 1)
        if is_frame or row.find(f".//{_W}tbl") is not None:
            blocks += [table_block(cells), *(block for _, inner in contents for block in inner)]
            cells, above = [], {}
            continue
        column, header = _number(row, "trPr", "gridBefore", 0), is_on(row.find(f"{_W}trPr/{_W}tblHeader"))
        for cell, inner in contents:
            width = max(_number(cell, "tcPr", "gridSpan", 1), 1)
            if column in above and _continues(cell, "vMerge"):
                first = cells[above[column]]
                cells[above[column]] = first._replace(row_span=number - first.row + 1)
            elif cells and cells[-1].row == number and _continues(cell, "hMerge"):
                cells[-1] = cells[-1]._replace(column_span=cells[-1].column_span + width)
            else:
                above[column] = len(cells)
                text = " ".join(block.text for block in inner)
                cells.append(TableCell(number, column, text, column_span=width, header=header))
            column += width
    return join_blocks("\n", [*blocks, table_block(cells)])


def _number(element: Element, properties: str, tag: str, default: int) -> int:
    found = element.find(f"{_W}{properties}/{_W}{tag}")
    return default if found is None else int(found.get(_W + "val", default))


def _continues(cell: Element, merge: str) -> bool:
    """Whether a cell is merged into the one before it. Word does not show what such a cell holds."""
    found = cell.find(f"{_W}tcPr/{_W}{merge}")
    return found is not None and found.get(_W + "val") != "restart"
