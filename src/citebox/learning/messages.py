"""Sentences about confidence and the promise, shared by the terminal and the review app."""

from citebox.model.calibration import Calibration

UNCALIBRATED = "Confidence is uncalibrated: it orders the review queue, and nothing is promised about accepted values."


def percent(share: float) -> str:
    return f"{round(100 * share, 2):g}%"


def counted(count: int, noun: str) -> str:
    """Writes a number with its noun: `1 case`, `1,200 cases`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def describe_shortfall(more: tuple[int, int | None] | None, max_error: float) -> str:
    """Says what a promise lacks: a range of `more` labelled cases, or with None a better reader."""
    lead = f"A promise of at most {percent(max_error)} wrong"
    if more is not None:
        low, high = more
        if high is None:
            return f"{lead} will probably take {counted(low, 'more labelled case')}, and perhaps many more."
        span = f"{low:,} to " * (low < high) + counted(high, "more labelled case")
        return f"{lead} will probably take {span}. Learn again as you add them."
    return (
        f"{lead} is out of reach for now: too few held-out values were both sure and right. "
        "Check the labels, label more cases so that the reader improves, or raise max_error."
    )


def describe_calibration(calibration: Calibration) -> str:
    """Says what confidences mean under this calibration, and what is promised of accepted values."""
    if not calibration.calibrated:
        return UNCALIBRATED
    said = f"Confidence is calibrated on {counted(calibration.cases, 'labelled case')}"
    if (promise := calibration.promise) is None:
        return f"{said}, but they are not enough for a promise about accepted values."
    return (
        f"{said}. With {percent(promise.level)} confidence, at most {percent(promise.max_error)} of the values "
        "accepted without review are wrong, if new documents resemble those."
    )
