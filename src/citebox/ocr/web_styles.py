"""The CSS that decides what a browser shows of a web page. Only the page's own styles count: nothing is fetched."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import cssselect2
import tinycss2
from tinycss2.color3 import parse_color

_SCREEN_PIXELS = 1200
_WIDTH_QUERY = re.compile(r"\(\s*(min|max)-(?:device-)?width\s*:\s*([\d.]+)(px|r?em)\s*\)")
_LENGTH = re.compile(r"(-?\d*\.?\d+)([a-z%]*)")
_WHITE, _BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
_NEVER_SHOWN = {"head", "script", "style", "template", "title", "noscript", "datalist", "rp", "noembed", "noframes"}

Colour = tuple[float, ...] | None
"""Red, green and blue; None where it cannot be told, as over a picture."""
_Declaration = tuple[str, str, bool]


class Look(NamedTuple):
    """What an element passes on to the text and the elements inside it."""

    visible: bool = True
    has_size: bool = True
    struck: bool = False
    raised: bool = False
    keeps_spaces: bool = False
    ink: Colour = _BLACK
    ground: Colour = _WHITE

    @property
    def shows_text(self) -> bool:
        """Whether its text can be seen, and is not struck out."""
        return self.visible and self.has_size and not self.struck and (self.ink is None or self.ink != self.ground)


class Stylesheets:
    """The rules of a page's `style` elements that hold on a desktop's screen."""

    def __init__(self, root: cssselect2.ElementWrapper) -> None:
        self._matcher = cssselect2.Matcher()
        for element in root.etree_element.iterfind(".//{*}style"):
            if _holds_on_screen(element.get("media", "")):
                self._add(tinycss2.parse_stylesheet(element.text or "", skip_comments=True, skip_whitespace=True))
        links = root.etree_element.iterfind(".//{*}link")
        self.are_whole = not any("stylesheet" in link.get("rel", "").lower() for link in links)

    def _add(self, rules: Iterable[tinycss2.ast.Node]) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                with suppress(cssselect2.SelectorError):  # a browser drops such a rule too
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self._matcher.add_selector(selector, list(_declarations(rule.content)))
            elif rule.type == "at-rule" and rule.content and _applies(rule):
                self._add(tinycss2.parse_rule_list(rule.content, skip_comments=True, skip_whitespace=True))

    def of(self, element: cssselect2.ElementWrapper) -> dict[str, str]:
        """The properties that are set on an element itself, by its attributes and after the cascade."""
        get, tag = element.etree_element.get, element.local_name
        is_closed = tag == "dialog" and get("open") is None
        found = {"display": "none"} if tag in _NEVER_SHOWN or get("hidden") is not None or is_closed else {}
        given = {"color": get("color") or get("text"), "background": get("bgcolor") or get("background")}
        found |= {name: value.lower() for name, value in given.items() if value}
        matched = [one for _, _, pseudo, payload in self._matcher.match(element) if not pseudo for one in payload]
        own = _declarations(get("style")) if get("style") else ()
        return found | {name: value for name, value, _ in sorted([*matched, *own], key=lambda one: one[2])}


def is_removed(style: dict[str, str]) -> bool:
    """Whether an element shows nothing, whatever is in it: it is undisplayed, clear, clipped away or off the screen."""
    sides = (_length(style.get(name)) for name in ("height", "max-height", "width", "max-width"))
    is_clipped = style.get("overflow") in ("hidden", "clip") and any(side is not None and side <= 1 for side in sides)
    moves = ("text-indent", "left", "top") if style.get("position") in ("absolute", "fixed") else ("text-indent",)
    is_away = any((_length(style.get(name)) or 0) <= -999 for name in moves)
    return style.get("display") == "none" or _length(style.get("opacity")) == 0 or is_clipped or is_away


def look_of(tag: str, style: dict[str, str], parent: Look) -> Look:
    """An element's look, given its own properties and its parent's look."""
    size = _LENGTH.fullmatch(style.get("font-size", ""))
    is_relative = size is None or size[2] in ("em", "%")
    ground = parent.ground
    if "background-image" in style or style.get("position") in ("absolute", "fixed"):
        ground = None
    elif style.get("background", "none") not in ("none", "transparent", "inherit"):
        ground = _colour(style["background"])
    ink = parent.ink if tag != "a" else None
    if (colour := style.get("color", "inherit")) != "inherit":
        ink = _colour(colour)
    return Look(
        visible=style.get("visibility", "visible" if parent.visible else "hidden") not in ("hidden", "collapse")
        and colour != "transparent",
        has_size=(size is None or float(size[1]) > 0) and (parent.has_size or not is_relative),
        struck=parent.struck or tag in ("s", "strike", "del") or "line-through" in style.get("text-decoration", ""),
        raised=parent.raised or tag == "sup" or style.get("vertical-align") == "super",
        keeps_spaces=style.get("white-space", "pre" * (parent.keeps_spaces or tag in ("pre", "textarea"))).startswith(
            "pre"
        ),
        ink=ink,
        ground=ground,
    )


def _declarations(source: str | list[tinycss2.ast.Node]) -> Iterator[_Declaration]:
    """Each property's name, value and importance. A longhand that is read as its shorthand gets that name."""
    for one in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if one.type == "declaration":
            name = {"background-color": "background", "text-decoration-line": "text-decoration"}.get(one.lower_name)
            yield name or one.lower_name, tinycss2.serialize(one.value).strip().lower(), one.important


def _applies(group: tinycss2.ast.AtRule) -> bool:
    """Whether the rules inside an at-rule count."""
    keyword = group.lower_at_keyword
    return keyword == "layer" or (keyword == "media" and _holds_on_screen(tinycss2.serialize(group.prelude)))


def _holds_on_screen(queries: str) -> bool:
    """Whether one of a list of media queries holds. Of their conditions, only widths can."""

    def holds(query: str) -> bool:
        for end, size, unit in _WIDTH_QUERY.findall(query):
            if ((_length(size) or 0) * (1 if unit == "px" else 16) > _SCREEN_PIXELS) == (end == "min"):
                return False
        return set(_WIDTH_QUERY.sub("", query).split()) <= {"only", "screen", "all", "and"}

    return any(map(holds, queries.lower().split(",")))


def _length(value: str | None) -> float | None:
    found = _LENGTH.fullmatch(value or "")
    return float(found[1]) if found else None


def _colour(value: str) -> Colour:
    colour = parse_color(value)
    return tuple(colour[:3]) if isinstance(colour, tuple) and colour[3] == 1 else None
