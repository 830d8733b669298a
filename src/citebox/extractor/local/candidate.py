"""A stretch of a page that could be a field's value."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from citebox.extractor.local.segments import PageLayout
from citebox.model.base import Value
from citebox.model.geometry import Span

_UNPRINTED = re.compile(r"\xad(?:\r?\n)?|[\u200b\u2060\ufeff]")
"""Hints about where a line may break. Joiners and direction marks stay, since some scripts are spelt with them."""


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
    """A candidate whose value is its own words, on one line."""
    value = re.sub(r"(?<=[a-z])-\r?\n(?=[a-z])", "", _UNPRINTED.sub("", layout[span]))
    return Candidate(span, " ".join(value.split()), traits, aside)
