"""Reads HTML as the text and the tables that a browser shows. It runs no script and fetches nothing."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import tinyhtml5
from cssselect2 import ElementWrapper

from citebox.model.document import Page
from citebox.model.page_structure import TableCell
from citebox.ocr.blocks import Block, block_page, concatenate, filled_rows, heading_rows, join_blocks, table_block
from citebox.ocr.fragment import RAISED, TAKES_A_FOOTNOTE
from citebox.ocr.web_styles import Look, Stylesheets, is_removed, look_of

_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "dl", "pre", "blockquote", "hr", "address"}
_LINES = {"div", "li", "dt", "dd", "section", "article", "header", "footer", "main", "nav", "aside", "form", "center"}
_LINES |= {"fieldset", "legend", "figure", "figcaption", "details", "summary", "caption", "dialog"}
_OTHER_FILES = {"iframe", "frame", "embed", "object"}
_SPACES = re.compile(r"[ \t\r\n\f]+")
_BREAKS = ("", " ", "\t", "\n", "\n\n")
"""What may part two pieces of text. Where several meet, the later in this list stands."""
_LARGER_THAN_A_LOGO = 250_000
_MOST_COLUMNS, _MOST_LEVELS = 1000, 200
_SIDES = ("margin", "margin-left", "margin-right", "padding", "padding-left", "padding-right")


def html_page(markup: str) -> Page:
    """A web page as one page, marked unread if it shows frames or large pictures, or has no text of its own."""
    block, unread = html_block(markup)
    empty = "This web page has no text of its own: a script or a picture may show it. Print it to a PDF."
    return block_page(block, unread if block.text else empty)


def html_block(markup: str) -> tuple[Block, str | None]:
    """The visible text of some HTML, and what of it could not be read."""
    root = ElementWrapper.from_html_root(tinyhtml5.parse(markup))
    reader, text = _Reader(Stylesheets(root)), _Text()
    # A stylesheet that is not at hand may give the page any colour.
    reader.write(root, Look() if reader.styles.are_whole else Look(ground=None), text)
    return text.block(), reader.unread


class _Text:
    """Text as it is being written, in which white space and breaks collapse as they do in a browser."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._break = ""

    def part(self, separator: str) -> None:
        self._break = max(self._break, separator, key=_BREAKS.index)

    def end_line(self) -> None:
        self.part("\n\n" if "\n" in self._break else "\n")

    def add(self, block: Block) -> None:
        if block.text.strip():
            self._blocks += [Block(self._break), block] if self._blocks else [block]
            self._break = ""

    def add_words(self, words: str | None, look: Look) -> None:
        """Adds the characters of a text node."""
        if not words:
            return
        if not look.keeps_spaces:
            words = _SPACES.sub(" ", words)
        if look.raised and self._blocks and not self._break and TAKES_A_FOOTNOTE.search(self._blocks[-1].text[-4:]):
            words = words.translate(RAISED)
        before, inner, after = words[: len(words) - len(words.lstrip())], words.strip(), words[len(words.rstrip()) :]
        self.part("\n" if "\n" in before else " " * bool(before))
        self.add(Block(inner * look.shows_text))
        self.part("\n" if "\n" in after else " " * bool(after))

    def block(self) -> Block:
        return concatenate(self._blocks)


class _Reader:
    """Walks the elements of one page."""

    def __init__(self, styles: Stylesheets) -> None:
        self.styles = styles
        self.unread: str | None = None

    def write(self, element: ElementWrapper, outer: Look, text: _Text, is_column: bool = False) -> None:
        """Writes what an element shows. `is_column` says that it stands beside its siblings, as in a flex box."""
        tag, style = element.local_name, self.styles.of(element)
        if is_removed(style):
            return
        if len(element.ancestors) > _MOST_LEVELS:
            self.unread = f"This HTML nests its elements past the limit of {_MOST_LEVELS} levels. Print it to a PDF."
            return
        look, separator = look_of(tag, style, outer), "\t" if is_column else _separator(tag, style)
        text.part(separator)
        if tag == "br":
            text.end_line()
        elif tag == "table":
            text.add(self._table(element, look))
        elif tag in _OTHER_FILES or tag in ("img", "canvas"):
            if look.visible and (tag in _OTHER_FILES or _is_large(element.etree_element, style)):
                self.unread = "This HTML shows frames or large pictures, which were not read. Print it to a PDF."
        elif tag in ("input", "select"):
            text.add_words(f" {_control_value(element.etree_element, tag)} ", look)
        else:
            is_row = style.get("display") == "flex" and not style.get("flex-direction", "").startswith("column")
            self._write_inside(element, look, text, is_row)
        text.part(separator)

    def _write_inside(self, element: ElementWrapper, look: Look, text: _Text, is_row: bool = False) -> None:
        children = {child.etree_element: child for child in element.iter_children()}
        is_folded = element.local_name == "details" and element.etree_element.get("open") is None
        text.add_words(None if is_folded else element.etree_element.text, look)
        for node in element.etree_element:  # comments too, for the text after them
            if node in children and (not is_folded or children[node].local_name == "summary"):
                self.write(children[node], look, text, is_row)
            text.add_words(None if is_folded else node.tail, look)

    def _shown(self, parent: ElementWrapper, outer: Look) -> Iterator[tuple[ElementWrapper, Look]]:
        """The children that are displayed, each with its look."""
        for child in parent.iter_children():
            if not is_removed(style := self.styles.of(child)):
                yield child, look_of(child.local_name, style, outer)

    def _table(self, table: ElementWrapper, look: Look) -> Block:
        """A table as a line for each row. A row that only lays other content out is read as that content."""
        blocks: list[Block] = []
        cells: list[TableCell] = []
        number = 0
        for section, section_look in sorted(self._shown(table, look), key=lambda one: one[0].local_name == "tfoot"):
            if section.local_name == "caption":
                blocks.append(self._inside(section, section_look))
                continue
            free_from: dict[int, int] = {}  # for each column, the first row that no cell above reaches
            rows = list(self._shown(section, section_look))
            end = number + len(rows)
            for row, row_look in rows:
                placed = list(self._row(row, row_look, range(number, end), free_from))
                if any(inner.tables for _, inner in placed):
                    blocks += [_rows_block(cells), *(inner for _, inner in placed)]
                    cells = []
                else:
                    cells += (cell for cell, _ in placed)
                number += 1
        return join_blocks("\n", [*blocks, _rows_block(cells)])

    def _row(
        self, row: ElementWrapper, look: Look, rows: range, free_from: dict[int, int]
    ) -> Iterator[tuple[TableCell, Block]]:
        """The cells of the first of `rows`, which run to the end of its section, each with its content."""
        column = 0
        for cell, cell_look in self._shown(row, look):
            while free_from.get(column, 0) > rows.start:
                column += 1
            width = min(_count(cell.etree_element.get("colspan"), 1) or 1, _MOST_COLUMNS)
            height = min(_count(cell.etree_element.get("rowspan"), 1) or len(rows), len(rows))
            free_from.update(dict.fromkeys(range(column, column + width), rows.start + height))
            inner, header = self._inside(cell, cell_look), cell.local_name == "th" or row.parent.local_name == "thead"
            yield TableCell(rows.start, column, inner.text, (), None, height, width, header), inner
            column += width

    def _inside(self, element: ElementWrapper, look: Look) -> Block:
        text = _Text()
        self._write_inside(element, look, text)
        return text.block()


def _rows_block(cells: list[TableCell]) -> Block:
    """A grid as a table, unless it has no headings and lays out blocks of lines, such as two addresses side by side."""
    rows = filled_rows(cells)
    headings = heading_rows(rows)
    above = rows[: headings.start] if headings else rows
    if not any("\n" in cell.text for row in above for cell in row):
        return table_block(cells)
    lines = []
    for row in above:
        texts = [cell.text for cell in row if cell.text]
        lines.append(Block(("\n\n" if any("\n" in text for text in texts[:-1]) else "\t").join(texts)))
    return join_blocks("\n", [*lines, table_block([cell for row in rows[len(above) :] for cell in row])])


def _separator(tag: str, style: dict[str, str]) -> str:
    """What parts an element from the text around it."""
    display = style.get("display", "")
    if display == "table-cell" or style.get("float") in ("left", "right"):
        return "\t"
    if display.startswith("inline-"):
        return " "
    if display == "inline" or not (display or tag in _PARAGRAPHS or tag in _LINES or tag == "table"):
        return " " * any(re.search("[1-9]", style.get(side, "")) for side in _SIDES)
    if tag in _PARAGRAPHS or tag == "table":
        return "\n\n"
    return "\n" if tag in _LINES or display in ("block", "flex", "grid", "table-row", "list-item") else ""


def _control_value(control: Element, tag: str) -> str:
    """What an input or a drop-down list shows."""
    if tag == "select":
        options = control.findall(".//{*}option")
        chosen = [option for option in options if option.get("selected") is not None] or options[:1]
        return ", ".join(option.text or "" for option in chosen)
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☐" if control.get("checked") is None else "☒"
    return "" if kind in ("hidden", "password", "image", "file") else control.get("value", "")


def _is_large(picture: Element, style: dict[str, str]) -> bool:
    """Whether a picture may be a page, by its stated size or else by the bytes that it carries.

    One that is attached to an e-mail is read as a document of its own.
    """
    source = picture.get("src", "")
    width, height = (_count(style.get(side) or picture.get(side), 0) for side in ("width", "height"))
    return not source.startswith("cid:") and (width * height or len(source) * 5) > _LARGER_THAN_A_LOGO


def _count(value: str | None, default: int) -> int:
    found = re.match(r"\s*([0-9]{1,6})(?![0-9]*%)", value or "")
    return int(found[1]) if found else default
