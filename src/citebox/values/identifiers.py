"""The type `id`. Case and spaces aside, every character counts, leading zeros too."""

import re
from collections.abc import Iterator

from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.folding import DASHES, flatten, fold
from citebox.values.mention import Mention

_PART = r"[^\W_ºª\u2e80-\U0010ffff]"  # scripts without spaces set an identifier right against their words
_BROKEN = r"(?<=[A-Z\d])(?<![.,]\d\d)(?<!\bNO)-\r?\n(?=[A-Z]*\d|[A-Z]++\b(?![ .]*:| [A-Z]))"
"""A line's end at one of an identifier's own hyphens. A minus after an amount is none, nor is a dash at a caption."""
_TOKEN = re.compile(rf"{_PART}++(?>(?:(?:{_BROKEN}|[-–/._]|(?<=\d)[,:](?=\d)){_PART}++)*)")
_NUMBER_SIGN = re.compile(r"(?:no|nr|num|ref)\.(?=\w)|(?:No|Nr)(?=\d)", re.I)
_GAP = re.compile(r"[ \u202f]{1,2}|[ \u202f]?[-–/.:][ \u202f]?\n?|\) ?|-\n|(?<=[A-Z]) ?\n")
_LEAD = re.compile(r"(?<![^\s:#.(])(?:[A-Z]{1,5}(?: ?[-–/])? ){1,2}\Z")
_NO_SERIES = re.compile(r"(?:.* )?(?:NO|NR|NRO|NUM|ID|REF|IS|OF|DATE) ")
_TAIL = re.compile(
    r"(?:(?: [-–/] ?|[-–/] )(?:[A-Z]{0,3}\d[A-Z\d]*|[A-Z]{1,2})| [A-Z]| \([A-Z\d]\)| \d{1,6}){1,4}"
    r"(?=[.,;]?(?:[\t\r\n]|  |\Z))"
)
NUMBER_CAPTION = re.compile(r"(?:#|\b(?:n[or]|n[º°]|n[uú]m(?:ber|ero)?)\b\.?) ?:?[ \t]*\Z", re.I)
"""The end of a caption such as "Invoice No:", after which the identifier itself begins."""
_TWO_CAPTIONS = re.compile(r"[^\W\d] ?/ ?[^\W\d_]{3}")
"""Under "Contract / Revision", a slash parts two values."""


def _tokens(text: str) -> Iterator[Span]:
    for match in _TOKEN.finditer(text):
        sign = _NUMBER_SIGN.match(text, *match.span())
        yield Span(sign.end() if sign else match.start(), match.end())


def result(given: str) -> Value | None:
    """`given` with single spaces and no leading number sign. None if nothing is left."""
    return " ".join(given.split()).lstrip("#№ ") or None


def key(value: Value) -> str:
    # Folding drops a hyphen between letters, which in a code is a character like any other.
    """`value` without case, spaces, brackets or a leading number sign."""
    parts = re.split(f"[{DASHES}]", str(value).lstrip("#№ "))
    return "-".join(re.sub(r"[\s()]", "", fold(part).text) for part in parts).rstrip(".")


def find(text: str, locale: str | None) -> Iterator[Mention]:
    """Every whole token with a digit in it."""
    for span in _tokens(text):
        token = text[span.start : span.end]
        if any(map(str.isdigit, token)) and len(token) <= 80:
            yield Mention(span, "".join(token.split()))


def widest(text: str, span: Span, since: int = 0) -> Span:
    """`span` widened over what may be more of the identifier beyond a space: "FT 2031/77", "4471 - 2".

    Nothing before `since` is taken.
    """
    start, end = span
    if lead := _LEAD.search(text, max(start - 18, since), start):
        caption = _NO_SERIES.match(text, *lead.span())
        start = caption.end() if caption else lead.start()
    tail = _TAIL.match(text, end)
    if tail and not ("/" in tail[0] and _TWO_CAPTIONS.search(text, max(start - 160, 0), start)):
        end = tail.end()
    return Span(start, end)


def _in_a_series(text: str, start: int, end: int) -> bool:
    """Whether these digits are some of the equal groups of a longer number, such as a card's."""
    groups = text[start:end].split(" ")
    before, after = text[max(0, start - 6) : start], text[end : end + 6]
    if re.search(r"\w-\n\Z", before) or re.match(r"-\n\w", after):
        return True
    fours = all(len(group) == 4 and group.isdigit() for group in groups)
    around = len(re.findall(r"(?<![\w/.-])\d{4} \Z", before)) + len(re.findall(r"\A \d{4}(?![\w/.-]\w|\w)", after))
    wider = re.search(r"\d{4} \d{4} \d{4}", text[max(0, start - 10) : end + 10])
    return fours and around > 0 and wider is not None


def places(value: Value, text: str) -> Iterator[Mention]:
    """Where flattened text has the identifier `value`, whole and however it is spaced."""
    wanted = key(flatten(str(value)).text)
    tokens = list(_tokens(text))
    for index, (start, _) in enumerate(tokens):
        if text[start].casefold()[:1] != wanted[:1] and wanted[:1].isalnum():
            continue
        start -= not wanted[:1].isalnum() and text[start - 1 : start] == wanted[:1]
        for last, following in zip(tokens[index : index + 12], [*tokens[index + 1 : index + 13], None], strict=False):
            printed = text[start : last.end]
            found = printed.lower() if printed.isascii() and printed.isalnum() else key(printed)
            if found == wanted and not _in_a_series(text, start, last.end):
                yield Mention(Span(start, last.end), value)
            if not (following and wanted.startswith(found) and _GAP.fullmatch(text, last.end, following.start)):
                break
    if not wanted.isascii() and not _TOKEN.fullmatch(wanted):
        for match in re.finditer(rf"(?<!{_PART}){re.escape(wanted)}(?![-/.]?{_PART})", text.lower()):
            yield Mention(Span(*match.span()), value)
