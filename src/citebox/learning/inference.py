"""Applies a calibration to a case: each value gets its probability of being right."""

from collections.abc import Sequence

from citebox.errors import UsageError
from citebox.learning.calibrator import Weights, probability
from citebox.learning.messages import percent
from citebox.learning.signals import is_held_back, observe, second_readings
from citebox.model.calibration import Calibration, share
from citebox.model.case import Case
from citebox.model.cell import Cell, Reason
from citebox.model.document import Document
from citebox.model.nesting import name_of
from citebox.model.rereading import Rereading
from citebox.model.witnesses import doubts_in
from citebox.rules.paths import with_cells
from citebox.verify.reasons import in_quotes


def parse_budget(given: object) -> float:
    """Parses an error budget such as `2%`. Raises `UsageError`."""
    try:
        return share(given)
    except ValueError as error:
        raise UsageError(f"The error budget is wrong: {error}.") from None


def calibrate(
    calibration: Calibration, weights: Weights, case: Case, checked: Case, documents: Sequence[Document]
) -> Case:
    """Returns the case with probabilities for confidences where those are learned, and with its signals dropped.

    `case` has the verifier's cells. `checked` is the same case after the rules, whose checks are signals too.
    """
    by_id = {document.id: document for document in documents}
    covered = {path: cell for path, cell in case.cells() if cell.status == "found" and calibration.covers(path)}
    again = second_readings(covered, by_id)

    def calibrated(path: str, cell: Cell) -> Cell:
        if path in covered and calibration.threshold is not None:
            chance = probability(weights, name_of(path), observe(checked, path, cell, by_id, again.get(path)))
            cell = _with_probability(cell, chance, calibration.threshold, again.get(path))
        return cell.model_copy(update={"signals": {}}) if cell.signals else cell

    fields = {name: with_cells(name, result, calibrated) for name, result in case.fields.items()}
    run = case.run.model_copy(update={"calibration": calibration})
    return case.model_copy(update={"fields": fields, "run": run})


def _with_probability(cell: Cell, chance: float, threshold: float, again: Rereading | None) -> Cell:
    """Sets a cell's confidence to `chance`, and lets `threshold` decide on review unless the cell is held back."""
    evidence = tuple(place.model_copy(update={"confidence": chance}) for place in cell.evidence)
    cell = cell.model_copy(update={"confidence": chance, "evidence": evidence})
    if is_held_back(cell):
        return cell
    reasons = tuple(reason for reason in doubts_in(cell.reasons) if reason.code != "low_confidence")
    if chance < threshold:
        needed = "none is accepted" if threshold == 1 else f"it takes {percent(threshold)} to be accepted"
        text = f"Values like this one are right {percent(chance)} of the time, and {needed} without review."
        unsure = Reason(code="low_confidence", text=text)
        reasons = (*reasons, unsure) if cell.needs_review else (unsure, *reasons)
        if again and again.second and not again.agrees:
            first, second = map(in_quotes, again.difference)
            text = f"{first} may be misread: a second reading gives {second}."
            reasons = (Reason(code="faint_print", text=text), *(one for one in reasons if one.code != "faint_print"))
    witnesses = cell.witnesses if chance < threshold else ("calibration", *cell.witnesses)
    return cell.model_copy(update={"needs_review": chance < threshold, "reasons": reasons, "witnesses": witnesses})
