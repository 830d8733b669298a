"""A count out of a total, with how far the true share may be from it."""

from pydantic import computed_field

from citebox.model.base import Frozen

LEVEL = 0.95


class Share(Frozen):
    """A count out of a total, with its 95% interval.

    That is Clopper and Pearson's, which holds for small counts too.
    """

    count: int
    total: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def value(self) -> float | None:
        """The count over the total; None if the total is 0."""
        return self.count / self.total if self.total else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def low(self) -> float:
        """The lower end of the interval."""
        return bounds(self.count, self.total)[0]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def high(self) -> float:
        """The upper end of the interval."""
        return bounds(self.count, self.total)[1]

    @property
    def interval(self) -> str:
        """The interval in words."""
        return f"{self.low:.1%} to {self.high:.1%}"

    @property
    def text(self) -> str:
        """The count, the total and the interval in words."""
        return f"{self.count} of {self.total} ({self.interval})" if self.total else "none checked"


def bounds(count: float, total: float) -> tuple[float, float]:
    """The 95% Clopper–Pearson interval of `count` out of `total`."""
    return _lowest(count, total), 1 - _lowest(total - count, total)


def _lowest(count: float, total: float) -> float:
    if count <= 0:
        return 0.0
    from scipy.special import betaincinv

    return float(betaincinv(count, total - count + 1, (1 - LEVEL) / 2))
