"""Cuts a long report's markup into pieces that can be laid out apart.

WeasyPrint holds some 40 kB for each element until the last page is written, and its tables slow down as they grow.
"""

import re
import secrets
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from citebox.system.typesetter import Seam

PIECE = 5_000
"""About how many elements are laid out at a time."""
_CHARACTERS = 200
"""How much text costs as much as one element."""

# A report's markup closes every element, and quotes every attribute.
TAG = re.compile(r'<(?P<closes>/?)(?P<name>[\w-]+)(?>(?:[^">]+|"[^"]*")*)>')
VOID = ("br", "col", "hr", "img", "wbr")
_ATTRIBUTE = re.compile(r' ([^\s="]+)="([^"]*)"')
_DIVISIBLE = ("section", "article", "div", "table", "tbody", "ul", "dl")
"""Elements that look the same when closed and opened again. A numbered list or a table's row would not."""
_BLOCKS = (*_DIVISIBLE, "header", "h2", "h3", "h4", "p", "tr", "li", "ol", "blockquote", "figure")


@dataclass
class _Element:
    name: str
    start: int
    parent: "_Element | None"
    is_divisible: bool
    opening: str = ""
    """The markup that opens it again in a later piece, with a table's heading rows."""
    marker: str = ""
    last_child: "_Element | None" = None
    end: int = 0
    spanned_rows: int = 0

    @property
    def lineage(self) -> list["_Element"]:
        """It and the elements around it, from the outermost in."""
        return [*self.parent.lineage, self] if self.parent else []


class _Block(NamedTuple):
    element: _Element
    has_id: bool
    previous: _Element | None
    """The block that it directly follows, if a piece may begin between the two."""
    weight: int
    """Of all the markup before it."""


class Piece(NamedTuple):
    """A part of the report, as a page of HTML."""

    html: str
    weight: int
    """Its size, in elements."""
    seams: dict[str, Seam]
    """Its blocks in order, by their ids. The last piece has none."""
    next: str | None
    """The id of the block that follows it."""


class Pieces:
    """A report's page, from whose `<main>` a piece can be taken at any block."""

    def __init__(self, html: str) -> None:
        self.head, _, rest = html.partition("<main>")
        self._body = rest.rpartition("</main>")[0]
        self.marker = f"block-{secrets.token_hex(4)}-"
        """Begins the ids that blocks are given for want of their own. No template can know it."""
        self._blocks, self.weight = self._find_blocks()
        self._index = {block.element.marker: index for index, block in enumerate(self._blocks)}

    def piece_from(self, marker: str | None) -> Piece:
        """Returns the piece that begins at the block with this id, or the first piece."""
        first = 0 if marker is None else self._index[marker]
        before, blocks = self._blocks[first].weight, self._blocks
        full = bisect_left(blocks, before + PIECE, key=lambda block: block.weight)
        last = next((at for at in range(full, len(blocks)) if blocks[at].previous), None)
        if last is None or self.weight - blocks[last].weight < PIECE // 4:
            markup = self._body[blocks[first].element.start if marker else 0 :]
            return Piece(self._page(blocks[first], markup), self.weight - before, {}, None)
        parts, start, seams = [], blocks[first].element.start if marker else 0, {}
        for element, has_id, previous, _ in blocks[first:last]:
            lineage = tuple(one.marker for one in element.lineage)
            seams[element.marker] = Seam(previous.marker if previous else None, lineage)
            if not has_id:
                end = element.start + len(element.name) + 1
                parts += [self._body[start:end], f' id="{element.marker}"']
                start = end
        following = blocks[last].element
        parts += [self._body[start : following.start], *(f"</{one.name}>" for one in following.lineage[-2::-1])]
        return Piece(self._page(blocks[first], "".join(parts)), blocks[last].weight - before, seams, following.marker)

    def _page(self, first: _Block, markup: str) -> str:
        reopened = "".join(one.opening for one in first.element.lineage[:-1])
        return f"{self.head}<main>{reopened}{markup}</main></body></html>"

    def _find_blocks(self) -> tuple[list[_Block], int]:
        """Returns the blocks that lie in divisible elements only, and the weight of the whole."""
        body, blocks, elements = self._body, list[_Block](), 0
        ids = Counter(re.findall(r' id="([^"]*)"', body))
        within = _Element("main", 0, None, is_divisible=True)
        for tag in TAG.finditer(body):
            name = tag["name"]
            if tag["closes"]:
                closed, within = within, within.parent or within
                closed.end = tag.end()
                if name in ("thead", "colgroup"):
                    within.opening += without_ids(body[closed.start : closed.end])
                continue
            elements += 1
            if name in VOID or tag[0].endswith("/>"):
                continue
            element = _Element(name, tag.start(), within, within.is_divisible and name in _DIVISIBLE)
            if within.is_divisible and name in _BLOCKS:
                own = dict(_ATTRIBUTE.findall(tag[0])).get("id")
                if own is None or (ids[own] == 1 and re.fullmatch(r"[\w-]+", own)):
                    element.marker = own or f"{self.marker}{len(blocks)}"
                    weight = elements + tag.start() // _CHARACTERS
                    blocks.append(_Block(element, own is not None, self._previous(element, within), weight))
                element.opening = without_ids(tag[0])[:-1] + " data-continued>"
                within.last_child, within.spanned_rows = element, within.spanned_rows - 1
            elif within.parent and (rows := re.search(r' rowspan="(\d+)"', tag[0])):
                within.parent.spanned_rows = max(within.parent.spanned_rows, (int(rows[1]) or len(body)) - 1)
            within = element
        return blocks, elements + len(body) // _CHARACTERS

    def _previous(self, element: _Element, parent: _Element) -> _Element | None:
        """Returns the block just before `element`, unless text lies between them or a cell spans them."""
        previous = parent.last_child
        if previous is None or parent.spanned_rows > 0 or self._body[previous.end : element.start].strip():
            return None
        return previous


def without_ids(markup: str) -> str:
    """Returns the markup with no element's id, for a place where it is repeated."""
    return TAG.sub(lambda tag: _ATTRIBUTE.sub(lambda one: "" if one[1] == "id" else one[0], tag[0]), markup)
