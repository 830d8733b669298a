"""What Word's pages show around and behind the text of a DOCX: which headers and footers, and which coloured shapes.

A DOCX does not say where its lines fall, so places on the page are estimates.
"""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_WP = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}"
_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_VML = "{urn:schemas-microsoft-com:vml}"
_VML_LENGTH = re.compile(r"(?<![\w-])(margin-top|top|height):\s*(-?[0-9]*\.?[0-9]+)(pt|in|cm|mm|px)")
_POINTS = {"pt": 1.0, "in": 72.0, "cm": 28.35, "mm": 2.835, "px": 0.75}
_EMU_PER_POINT = 12_700
_WHITE = {"white", "#fff", "#ffffff", "ffffff", "bg1", "lt1", "window"}
_LINE_POINTS, _MARGIN_POINTS = 14, 72
_ONE_PAGE_LINES, _LINE_CHARACTERS = 20, 70


class Backdrops(NamedTuple):
    """The paragraphs that stand on a coloured shape, picture or page, and whether the file has any such thing."""

    paragraphs: set[Element]
    exist: bool


class _Shape(NamedTuple):
    """A coloured shape behind the text. Its edges are in points below its paragraph, or else below the top margin."""

    top: float
    bottom: float
    moves_with_text: bool


def shown_margins(body: Element, settings: Element, kind: str) -> list[str]:
    """The relationship ids of the headers, or the footers, that some page shows. `kind` says which.

    A file keeps those for a first page and for even pages after they are switched off.
    """
    sections = [*body.iterfind(f".//{_W}pPr/{_W}sectPr"), *body.iterfind(_W + "sectPr")]
    has_more_pages = len(sections) > 1 or not _fits_one_page(body)
    inherited: dict[str, str] = {}
    shown = []
    for section in sections:
        inherited |= {
            one.get(_W + "type", "default"): one.get(_ID, "") for one in section.findall(f"{_W}{kind}Reference")
        }
        types = ["first" if is_on(section.find(_W + "titlePg")) else "default"]
        if has_more_pages:
            types += ["default", "even"] if is_on(settings.find(_W + "evenAndOddHeaders")) else ["default"]
        shown += [inherited[type] for type in types if type in inherited]
    return list(dict.fromkeys(shown))


def is_on(switch: Element | None) -> bool:
    """Whether a property that is a switch is there, and not set to off."""
    return switch is not None and switch.get(_W + "val") not in ("0", "false", "off")


def _fits_one_page(body: Element) -> bool:
    """Whether the body is too short to reach a second page."""
    long = {_W + tag for tag in ("lastRenderedPageBreak", "pageBreakBefore", "drawing", "pict", "object", "altChunk")}
    lines = 0.0
    for element in body.iter():
        if element.tag in long or (element.tag == _W + "br" and element.get(_W + "type") == "page"):
            return False
        lines += (element.tag in (_W + "p", _W + "br")) + len(element.text or "") * (
            element.tag == _W + "t"
        ) / _LINE_CHARACTERS
    return lines <= _ONE_PAGE_LINES


def find_backdrops(document: Element, headers: Sequence[Element], footers: Sequence[Element]) -> Backdrops:
    """Finds where white text can be seen, other than in a cell, a text box or shading of its own."""
    stories = [[*part.iter(_W + "p")] for part in (document, *headers, *footers)]
    background = document.find(_W + "background")
    if background is not None and background.get(_W + "color", "auto").lower() not in {*_WHITE, "auto"}:
        return Backdrops({paragraph for story in stories for paragraph in story}, True)
    found: set[Element] = set()
    exist = False
    for number, story in enumerate(stories):
        for index, paragraph in enumerate(story):
            for top, bottom, moves_with_text in _shapes(paragraph):
                exist = True
                first, last = math.floor(top / _LINE_POINTS), math.ceil(bottom / _LINE_POINTS)
                if moves_with_text:
                    found.update(story[max(index + first, 0) : max(index + last, 0)])
                elif number:
                    found.update(story)
                else:
                    found.add(paragraph)
                if not moves_with_text and number <= len(headers) and index < _ONE_PAGE_LINES:
                    found.update(stories[0][max(first, 0) : max(last, 0)])
    return Backdrops(found, exist)


def _shapes(paragraph: Element) -> Iterator[_Shape]:
    """The coloured shapes and the pictures that are anchored in a paragraph and lie behind the text."""
    for anchor in paragraph.iter(_WP + "anchor"):
        extent, position = anchor.find(_WP + "extent"), anchor.find(_WP + "positionV")
        if anchor.get("behindDoc") in ("1", "true") and extent is not None and _is_coloured(anchor):
            top = 0.0 if position is None else float(position.findtext(_WP + "posOffset") or 0)
            origin = "paragraph" if position is None else position.get("relativeFrom", "paragraph")
            yield _shape(top / _EMU_PER_POINT, int(extent.get("cy", 0)) / _EMU_PER_POINT, origin)
    for shape in paragraph.iterfind(f".//{_W}pict/*"):
        style = shape.get("style", "")
        fills = (one.get("fillcolor") for one in shape.iter() if one.get("filled") not in ("f", "false"))
        is_coloured = any(fill and fill.split()[0].lower() not in _WHITE for fill in fills)
        is_coloured &= shape.find(_VML + "textpath") is None  # a watermark's colour is that of its letters
        if re.search(r"z-index:\s*-", style) and (is_coloured or shape.find(f".//{_VML}imagedata") is not None):
            lengths = {name: float(size) * _POINTS[unit] for name, size, unit in _VML_LENGTH.findall(style)}
            relative = re.search(r"mso-position-vertical-relative:\s*(page|margin)", style)
            top = lengths.get("margin-top", 0) + lengths.get("top", 0)
            yield _shape(top, lengths.get("height", 0), relative[1] if relative else "paragraph")


def _shape(top: float, height: float, origin: str) -> _Shape:
    top -= _MARGIN_POINTS * (origin in ("page", "topMargin"))
    return _Shape(top, top + height, origin in ("paragraph", "line"))


def _is_coloured(anchor: Element) -> bool:
    """Whether a drawing has a picture or a fill that is not white. A shape with no fill of its own has its style's."""
    for properties in anchor.iterfind(".//{*}spPr"):
        fill = next((child for child in properties if child.tag.endswith("Fill")), None)
        fill = anchor.find(f".//{_A}fillRef") if fill is None else fill
        colours = () if fill is None else (one for one in fill.iter() if one.tag.endswith("Clr"))
        if any(colour.get("val", "").lower() not in _WHITE or len(colour) for colour in colours):
            return True
    return anchor.find(f".//{_A}blip") is not None
