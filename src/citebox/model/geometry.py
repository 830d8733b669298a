"""Places in a page's text and on its image.

These are named tuples, not pydantic models, because a long document holds them by the hundred thousand.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Turn = Literal[0, 1, 2, 3]
"""Quarter turns clockwise: print with turn 1 runs down the page, with 3 up it."""


class Span(NamedTuple):
    """The characters `text[start:end]`."""

    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        """Whether the two share a character."""
        return self.start < other.end and other.start < self.end

    def covers(self, other: "Span") -> bool:
        """Whether `other` lies wholly within this span."""
        return self.start <= other.start and other.end <= self.end


class Box(NamedTuple):
    """A rectangle in 0–1 from the top left of the page as a viewer shows it."""

    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return self.width * self.height

    def grown(self, across: float, down: float) -> "Box":
        """The box with these margins added on each side."""
        return Box(self.x0 - across, self.y0 - down, self.x1 + across, self.y1 + down)

    def clipped(self, other: "Box") -> "Box":
        """The part within `other`, which has no area if there is none."""
        x0, y0 = min(max(self.x0, other.x0), other.x1), min(max(self.y0, other.y0), other.y1)
        return Box(x0, y0, max(min(self.x1, other.x1), x0), max(min(self.y1, other.y1), y0))

    def meets(self, other: "Box") -> bool:
        """Whether the two share a good part of the smaller."""
        return self.clipped(other).area > 0.4 * min(self.area, other.area)

    def part(self, start: float, end: float, turn: Turn) -> "Box":
        """The stretch from `start` to `end`, in 0–1 along the direction in which the print runs."""
        if turn >= 2:
            start, end = 1 - end, 1 - start
        if turn % 2:
            return Box(self.x0, self.y0 + start * self.height, self.x1, self.y0 + end * self.height)
        return Box(self.x0 + start * self.width, self.y0, self.x0 + end * self.width, self.y1)

    def rounded(self) -> "Box":
        """The box to five decimal places, as results give it."""
        return Box(*(round(edge, 5) for edge in self))


def hull(boxes: Iterable[Box]) -> Box:
    """The smallest box around all of `boxes`, of which there must be one."""
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))
