"""The PHQ-8 form's rule function."""

from collections.abc import Iterator

from citebox.rules.facts import CheckFinding, Fact, failed, passed, unsure

__all__ = ["within_range"]

_BANDS = ("minimal", "mild", "moderate", "moderately_severe", "severe")


def within_range(judged: Fact, lowest: Fact, highest: Fact) -> Iterator[CheckFinding]:
    """Checks that the band which a model judged lies within the range that the scores allow.

    Only the judged band goes to review, as the scores have evidence of their own.
    """
    if judged.value is None:
        yield unsure("No band was judged, so there is none to compare with the range.")
    elif lowest.value is None or highest.value is None:
        yield unsure(
            "The judged band cannot be compared with the range, which is not known yet.", judged, needs_person=True
        )
    else:
        band, low, high = (_BANDS.index(str(one.value)) for one in (judged, lowest, highest))
        allowed = " to ".join(dict.fromkeys(_BANDS[end] for end in (low, high)))
        text = f"The judged band is {_BANDS[band]}, and the scores allow {allowed}.".replace("_", " ")
        yield (passed if low <= band <= high else failed)(text, judged)
