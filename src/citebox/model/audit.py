"""What the random audit says of the cells that nobody else looks at."""

from typing import Literal, NamedTuple

from citebox.messages import Message
from citebox.model.base import Frozen
from citebox.model.share import Share

Audited = Literal["accepted", "not_found"]


class Sampled(NamedTuple):
    """A cell that was drawn for the audit."""

    kind: Audited
    wrong: bool | None
    """None until a person has decided on it."""


class Audit(Frozen):
    """The audit's counts over the stored cases of one form that were run alike."""

    form: str
    engine: str
    model: str | None
    calibrated: bool
    max_error: float
    errors: Share
    """Of the accepted values that were drawn and decided, those that were wrong."""
    misses: Share
    """Of the `not_found` cells that were drawn and decided, those that had a value after all."""
    waiting: int

    @property
    def runs(self) -> str:
        """How these cases were run, in words."""
        return f"{self.model or self.engine}, {'calibrated' if self.calibrated else 'uncalibrated'}"

    def breaks(self, share: Share) -> bool:
        """Whether a share's whole interval lies above the error budget.

        The share alone will not do: a rate just under the budget is above it in half of all samples.
        """
        return share.low > self.max_error

    @property
    def summary(self) -> str:
        """The counts in one sentence."""
        return (
            f"Audit of {self.form} ({self.runs}): wrong among accepted values, {self.errors.text}; "
            f"missed among not found, {self.misses.text}; {self.waiting} still to check."
        )

    @property
    def warnings(self) -> tuple[str, ...]:
        """A sentence for each share that breaks the error budget."""
        found = ((self.errors, "accepted values were wrong"), (self.misses, "“not found” cells had a value"))
        return tuple(
            f"The audit of {self.form} ({self.runs}) breaks the error budget of {100 * self.max_error:g}%: "
            f"{share.count} of {share.total} {what}, so the true share is likely {share.interval}. "
            + Message(
                "Review these cases in full, or have citebox learn from the reviews and then run the cases again.",
                command="Review these cases in full, or run `citebox learn` and extract them again.",
            )
            for share, what in found
            if self.breaks(share)
        )
