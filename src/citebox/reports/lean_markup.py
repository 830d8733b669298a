"""Rewrites a long report's markup with fewer elements, since each costs WeasyPrint about a millisecond."""

import re

_LINKS = (
    r'<a class="value" (?P<attributes>href="(?P<target>#[\w-]+)"[^<>]*?) tabindex="-1">(?P<value>[^<]*)</a>'
    r'&nbsp;<a class="cite" href="(?P=target)"[^<>]*>(?P<number>[^<]*)</a>'
)
_ALONE_IN_CELL = re.compile(rf'<span class="inline" data-inline="[^"]*">{_LINKS}</span>(?=</td>)')
_ANYWHERE = re.compile(_LINKS)
_ONE_LINK = r'<a class="value joined{}" \g<attributes>>\g<value>&nbsp;<b class="cite">\g<number></b></a>'
_LEFT_TO_RIGHT = re.compile(r"<bdi>([^<\u0590-\u08ff\u200f-\u202e\u2066-\u2069\ufb1d-\ufeff]*)</bdi>")
_QUOTE = re.compile(r'<q dir="auto">(?>(?:[^<]+|</?mark[^<>]*>)*)</q>')
_QUOTED = re.compile(r'<mark class="quoted">([^<]*)</mark>')


def lean(html: str) -> str:
    """Returns the page with the same words, anchors and targets of links.

    A value and its first number become one link, and elements that change nothing on paper go.
    """
    html = _LEFT_TO_RIGHT.sub(r"\1", html)
    html = _ANYWHERE.sub(_ONE_LINK.format(""), _ALONE_IN_CELL.sub(_ONE_LINK.format(" alone"), html))
    return _QUOTE.sub(lambda quote: _QUOTED.sub(r"\1", quote[0]), html)
