"""From each value's outcome to precision, recall and the rest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from citebox.learning import labels
from citebox.model.case import Case
from citebox.model.form import Field, Form
from citebox.model.label import Label, Outcome
from citebox.model.score import Estimate, Figures
from citebox.model.share import bounds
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


def estimate(*cases: tuple[float, float]) -> Estimate | None:
    """From each case's count and total. Values that fail together tell less, so they count as fewer (Kish's effect)."""
    count, total = sum(own for own, _ in cases), sum(of for _, of in cases)
    if not total:
        return None
    share = count / total
    spread, if_independent = sum((own - share * of) ** 2 for own, of in cases), total * share * (1 - share)
    bunching = max(spread / if_independent, 1) if if_independent else 1
    low, high = bounds(count / bunching, total / bunching)
    return Estimate(value=share, low=low, high=high)


class _Counts(NamedTuple):
    labelled: int
    found: int
    right: int
    accepted: int
    escaped: int


def _counts(outcomes: Sequence[Outcome]) -> _Counts:
    found = [one for one in outcomes if one.verdict in ("right", "wrong", "extra")]
    labelled = sum(one.verdict in ("right", "wrong", "missed") for one in outcomes)
    accepted = [one for one in found if one.cell and not one.cell.needs_review]
    right = sum(one.verdict == "right" for one in found)
    return _Counts(labelled, len(found), right, len(accepted), sum(map(is_miss, accepted)))


def figures(cases: Iterable[Sequence[Outcome]]) -> Figures:
    """From each case's outcomes."""
    counts = list(map(_counts, cases))
    return Figures(
        labelled=sum(one.labelled for one in counts),
        found=sum(one.found for one in counts),
        right=sum(one.right for one in counts),
        precision=estimate(*((one.right, one.found) for one in counts)),
        recall=estimate(*((one.right, one.labelled) for one in counts)),
        f1=estimate(*((one.right, (one.found + one.labelled) / 2) for one in counts)),
        accepted=estimate(*((one.accepted, one.found) for one in counts)),
        escaped=estimate(*((one.escaped, one.accepted) for one in counts)),
    )


def by_field(form: Form, cases: Iterable[Marked]) -> dict[str, Figures]:
    """In the form's order. A table has an entry for each column."""
    grouped: dict[str, dict[int, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
    for at, case in enumerate(cases):
        for outcome in case.outcomes:
            grouped[name_of(outcome)][at].append(outcome)
    names = (name for name, field in named_fields(form) if name in grouped and not field.columns)
    return {name: figures(grouped[name].values()) for name in names}
