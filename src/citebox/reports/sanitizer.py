"""Sanitises a form's own template's output, down to markup that only shows something, alike on screen and on paper."""

import re

import nh3

from citebox.reports.styles import confined_declarations, confined_sheet

PART = "citebox-part"
"""An element that holds the place of one of citebox's own fragments while the rest is cleaned."""

_STYLE = re.compile(r"<style\b[^<>]*>([^<]*)</style\s*>", re.I)
_DRAWING = {"svg", "g", "line", "rect", "circle", "ellipse", "path", "polyline", "polygon", "text", "tspan"}
_TAGS = nh3.ALLOWED_TAGS - {"area", "map"} | _DRAWING | {"section", "tfoot", PART}
_ATTRIBUTES = {
    *("class", "id", "style", "title", "lang", "dir", "role", "href", "src", "alt", "colspan", "rowspan", "scope"),
    *("start", "open", "width", "height", "viewBox", "preserveAspectRatio", "transform", "d", "points", "opacity"),
    *("x", "y", "x1", "y1", "x2", "y2", "dx", "dy", "cx", "cy", "r", "rx", "ry", "fill", "fill-opacity", "stroke"),
    *("stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "text-anchor", "dominant-baseline"),
    *("font-family", "font-size", "font-weight", "font-style", "text-decoration"),
}
_OWN_IDS = re.compile(
    r"(?:cell|field|evidence|page|working)-\d+|viewer|preview|review|checks|coverage|findings|about|evidence|workings"
)


def sanitize(written: str) -> tuple[str, str]:
    """Returns the sanitised body, and the style sheet that was in it, confined to that body."""
    style = "".join(map(confined_sheet, _STYLE.findall(written)))
    body = nh3.clean(
        _STYLE.sub("", written),
        tags=_TAGS,
        clean_content_tags={"script", "style", "title"},
        attributes={"*": _ATTRIBUTES},
        generic_attribute_prefixes={"aria-", "data-"},
        attribute_filter=_allowed,
        url_schemes={"data"},
        link_rel=None,
    )
    return body, style


def _allowed(tag: str, attribute: str, value: str) -> str | None:
    """Returns an attribute's value, or None to drop it. A report is one file, so links and pictures stay within it."""
    if attribute == "href":
        return value if value.startswith("#") else None
    if attribute == "style":
        return confined_declarations(value)
    if attribute == "src":
        return value if re.match(r"data:image/(?:png|jpeg|gif|webp);", value) else None
    if attribute in ("colspan", "rowspan"):  # the PDF's layout makes every column that a cell spans
        return value if re.fullmatch(r"[0-9]{1,3}", value) else None
    return None if attribute == "id" and _OWN_IDS.fullmatch(value) else value
