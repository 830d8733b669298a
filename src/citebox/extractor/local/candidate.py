"""A stretch of a page that could be a field's value."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from citebox.extractor.local.segments import PageLayout
from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.hyphens import join_broken_words

_UNPRINTED = re.compile(r"\xad(?:\r?\n)?|[\u200b\u2060\ufeff]")
"""Hints about where a line may break. Joiners and direction marks stay, since some scripts are spelt with them."""
_FOOTNOTE_MARK = re.compile(r"(?:(?<=[^\W\d_¹²³]{3})|(?<=[A-Z][a-z])|(?<=[.)]))[⁰¹²³⁴-⁹]+\Z")
"""After a unit of one or two small letters, raised digits are a power."""


class Candidate(NamedTuple):
    """A possible value, with its place in the page's text."""

    span: Span
    value: Value
    traits: Mapping[str, float] = {}
    """Features that its finder knows, by their names in `weights.PRIOR`."""
    aside: bool = False
    """It is part of the description of something else."""
    others: tuple[Value, ...] = ()
    """Further readings of the same print, such as 4 March for 03/04."""


def text_candidate(layout: PageLayout, span: Span, traits: Mapping[str, float], aside: bool = False) -> Candidate:
    """A candidate whose value is its own words, on one line and without a footnote's mark at their end."""
    if mark := _FOOTNOTE_MARK.search(layout[span]):
        span = Span(span.start, span.start + mark.start())
    value = join_broken_words(_UNPRINTED.sub("", layout[span]), layout.text)
    return Candidate(span, " ".join(value.split()), traits, aside)
