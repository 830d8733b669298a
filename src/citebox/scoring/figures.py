"""From each value's outcome to precision, recall and the rest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from citebox import labels
from citebox.model.case import Case
from citebox.model.form import Field, Form
from citebox.model.label import Label, Outcome
from citebox.model.score import Estimate, Figures
from citebox.model.share import Share
from citebox.review.queue import asks


class Marked(NamedTuple):
    """One run of one case, held against its label."""

    run: int
    result: Case
    label: Label
    outcomes: Sequence[Outcome]

    def is_flagged(self, outcome: Outcome) -> bool:
        """Whether a person was asked to look. For an item or a row that is lacking, at the list as a whole."""
        return outcome.cell.needs_review if outcome.cell else asks(self.result.fields[outcome.field])


def mark(form: Form, label: Label, run: int, result: Case) -> Marked:
    fields = ((name, field) for name, field in form.fields.items() if name in result.fields)
    outcomes = [one for name, field in fields for one in labels.compare(name, field, label, result.fields[name])]
    return Marked(run, result, label, outcomes)


def outcomes_of(cases: Iterable[Marked]) -> list[Outcome]:
    return [outcome for case in cases for outcome in case.outcomes]


def name_of(outcome: Outcome) -> str:
    return f"{outcome.field}.{outcome.column}" if outcome.column else outcome.field


def named_fields(form: Form) -> Iterator[tuple[str, Field]]:
    for name, field in form.fields.items():
        yield name, field
        yield from ((f"{name}.{key}", column) for key, column in field.columns.items())


def is_miss(outcome: Outcome) -> bool:
    return outcome.verdict not in ("right", "absent")


def estimate(count: int, total: int) -> Estimate | None:
    share = Share(count=count, total=total)
    return Estimate(value=count / total, low=share.low, high=share.high) if total else None


def figures(outcomes: Sequence[Outcome]) -> Figures:
    found = [one for one in outcomes if one.verdict in ("right", "wrong", "extra")]
    labelled = sum(one.verdict in ("right", "wrong", "missed") for one in outcomes)
    right = sum(one.verdict == "right" for one in found)
    accepted = [one for one in found if one.cell and not one.cell.needs_review]
    return Figures(
        labelled=labelled,
        found=len(found),
        right=right,
        precision=estimate(right, len(found)),
        recall=estimate(right, labelled),
        f1=_f1(right, len(found) + labelled),
        accepted=estimate(len(accepted), len(found)),
        escaped=estimate(sum(map(is_miss, accepted)), len(accepted)),
    )


def _f1(right: int, both: int) -> Estimate | None:
    """F1 is the share right of the mean of two counts, which may end in a half. The interval covers both roundings."""
    if not both:
        return None
    low, high = Share(count=right, total=(both + 1) // 2).low, Share(count=right, total=both // 2).high
    return Estimate(value=2 * right / both, low=low, high=high)


def by_field(form: Form, outcomes: Iterable[Outcome]) -> dict[str, Figures]:
    """In the form's order. A table has an entry for each column."""
    grouped = defaultdict(list)
    for outcome in outcomes:
        grouped[name_of(outcome)].append(outcome)
    return {name: figures(grouped[name]) for name, field in named_fields(form) if name in grouped and not field.columns}
