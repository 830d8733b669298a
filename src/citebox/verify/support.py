"""What one place has to say for a claimed value."""

from typing import NamedTuple

from citebox.model.base import Value
from citebox.model.case import Reason, Support
from citebox.model.geometry import Span
from citebox.verify.passage import Passage
from citebox.verify.quotes.locator import Place


class Reading(NamedTuple):
    passage: Passage
    value: Value
    support: Support
    """`context` where the place does not carry the value. The first doubt then says why."""
    at: Span | None = None
    """The words that state the value, in the passage."""
    doubts: tuple[Reason, ...] = ()

    @property
    def place(self) -> Place:
        return self.passage.place

    @property
    def carries(self) -> bool:
        return self.support != "context"

    @property
    def spot(self) -> Span:
        """The value, or else the quote, in the document's flow."""
        return self.passage.outward(self.at) if self.at else self.place.span

    @property
    def position(self) -> tuple[int, int]:
        return self.place.flow.order, self.spot.start

    def meets(self, other: "Reading") -> bool:
        """Whether the two rest on the same printed words."""
        return self.place.flow is other.place.flow and self.spot.overlaps(other.spot)

    def doubting(self, *doubts: Reason) -> "Reading":
        return self._replace(doubts=(*self.doubts, *doubts))


def cite(value: Value) -> str:
    """A value or a few words as a reason quotes them."""
    text = ("yes" if value else "no") if isinstance(value, bool) else " ".join(str(value).split())
    return f"“{text if len(text) <= 60 else text[:59].rstrip() + '…'}”"
