"""Confines a template's styles to its own body, so that they cannot hide or reword what citebox adds to a report."""

import re
from collections.abc import Iterator

import tinycss2
from tinycss2.ast import AtRule, Declaration, Node, QualifiedRule

from citebox.reports.environment import UNPRINTABLE

_ON_THE_PAGE = ("string-set", "page", "bookmark-", "footnote-")
"""Properties by which a PDF's headers and pages can be reached from anywhere."""
_WITHIN = {"position": ("static", "relative", "absolute"), "float": ("none", "left", "right")}
"""Their other values lift a box out of the one that clips it."""
_IN_OWN = re.compile(r"\.own\s+[\w.#*\[]|\.own\s*>")
_DEEPEST = 20


def confined_sheet(sheet: str) -> str:
    """Returns a style sheet's plain and `@media` rules, rewritten to apply to the template's body only."""
    return "".join(_rules(tinycss2.parse_stylesheet(sheet, skip_comments=True), nested=False))


def confined_declarations(style: str | list[Node]) -> str:
    """Returns the CSS declarations without those that reach outside the template's body."""
    declared = (
        one for one in tinycss2.parse_blocks_contents(style, skip_comments=True) if isinstance(one, Declaration)
    )
    return "; ".join(text for one in declared if _stays_within(one) and (text := _serialised([one], one.value)))


def _rules(rules: list[Node], nested: bool) -> Iterator[str]:
    for rule in rules:
        if isinstance(rule, QualifiedRule) and (selectors := ", ".join(_selectors(rule.prelude))):
            yield f"{selectors} {{ {confined_declarations(rule.content)} }}\n"
        elif isinstance(rule, AtRule) and rule.lower_at_keyword == "media" and rule.content and not nested:
            inner = "".join(_rules(tinycss2.parse_rule_list(rule.content, skip_comments=True), nested=True))
            yield f"@media {media} {{\n{inner}}}\n" if (media := _serialised(rule.prelude, rule.prelude)) else ""


def _selectors(prelude: list[Node]) -> Iterator[str]:
    """Yields a rule's selectors, limited to the template's body.

    `:where` leaves each one's weight as it was written.
    """
    parts: list[list[Node]] = [[]]
    for token in prelude:
        if token == ",":
            parts.append([])
        elif parts[-1] or token.type != "whitespace":
            parts[-1].append(token)
    for part in parts:
        if (selector := _serialised(part, part)) and selector[0] not in "~+|":
            yield selector if _IN_OWN.match(selector) else f":where(.own) {selector}"


def _stays_within(declaration: Declaration) -> bool:
    name = declaration.lower_name.removeprefix("-weasy-")
    if name in _WITHIN:
        return _serialised(declaration.value, declaration.value).lower() in _WITHIN[name]
    return not name.startswith(_ON_THE_PAGE)


def _serialised(nodes: list[Node], tokens: list[Node]) -> str:
    """Serialises `nodes`, or returns "" where a browser might read the text otherwise than it was parsed here."""
    if not _is_well_formed(tokens, _DEEPEST):
        return ""
    text: str = tinycss2.serialize(nodes).strip(" \t\n;")
    return "" if UNPRINTABLE.search(text) or set("<\\\r") & set(text) else text


def _is_well_formed(tokens: list[Node], depth: int) -> bool:
    """Whether the tokens parsed without error, nest at most `depth` deep, and hold no block or semicolon."""
    inner = (getattr(token, "arguments", None) or getattr(token, "content", None) for token in tokens)
    return (
        depth > 0
        and not any(token.type in ("error", "{} block") or token == ";" for token in tokens)
        and all(_is_well_formed(within, depth - 1) for within in inner if within)
    )
