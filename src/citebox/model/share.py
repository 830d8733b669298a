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
        return bounds(self.count, self.total)[0]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def high(self) -> float:
        return bounds(self.count, self.total)[1]

    @property
    def interval(self) -> str:
        return f"{self.low:.1%} to {self.high:.1%}"

    @property
    def text(self) -> str:
        return f"{self.count} of {self.total} ({self.interval})" if self.total else "none checked"


def bounds(count: float, total: float) -> tuple[float, float]:
    return _lowest(count, total), 1 - _lowest(total - count, total)


def _lowest(count: float, total: float) -> float:
    if count <= 0:
        return 0.0
    from scipy.special import betaincinv

    return float(betaincinv(count, total - count + 1, (1 - LEVEL) / 2))
