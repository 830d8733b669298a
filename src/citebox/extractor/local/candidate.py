"""A stretch of a page that could be a field's value."""

from collections.abc import Mapping
from typing import NamedTuple

from citebox.model.base import Value
from citebox.model.geometry import Span


class Candidate(NamedTuple):
    span: Span
    value: Value
    traits: Mapping[str, float] = {}
    """Features that its finder knows, by their names in `ranking.PRIOR`."""
    aside: bool = False
    """It is part of the description of something else."""
