"""A count out of a total, with how far the true share may be from it."""

from pydantic import computed_field

from citebox.model.base import Frozen

LEVEL = 0.95


class Share(Frozen):
    """The interval is Clopper and Pearson's, which holds for small counts too."""

    count: int
    total: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def value(self) -> float | None:
        return self.count / self.total if self.total else None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def low(self) -> float:
        return _lowest(self.count, self.total)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def high(self) -> float:
        return 1 - _lowest(self.total - self.count, self.total)

    @property
    def interval(self) -> str:
        return f"{self.low:.1%} to {self.high:.1%}"

    @property
    def text(self) -> str:
        return f"{self.count} of {self.total} ({self.interval})" if self.total else "none checked"


def _lowest(count: int, total: int) -> float:
    if count == 0:
        return 0.0
    from scipy.special import betaincinv

    return float(betaincinv(count, total - count + 1, (1 - LEVEL) / 2))
