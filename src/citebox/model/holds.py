"""Which review screen has which case. A hold only steers the queue: it never refuses a decision."""

from typing import NamedTuple

from citebox.model.queue import Stage

ItemKey = tuple[int, int]
"""A case's id and an item's position in it."""


class Screen(NamedTuple):
    """One review page in one browser tab. Cases are held by screens, since a person may have several."""

    who: str
    id: str


class Hold(NamedTuple):
    """A screen's hold on a case, with what decides how many may hold that case at once."""

    case_id: int
    screen: Screen
    shown: bool
    """False if the screen only has the case ready as its next."""
    stage: Stage
    seated: frozenset[str]
    """Who has a seat in the case's dual review."""
