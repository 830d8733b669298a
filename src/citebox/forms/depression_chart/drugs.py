"""From the drugs that the notes name to one answer."""

from collections.abc import Sequence

from citebox.rules.facts import Fact, Row, Rows, fact, gap_of, membership, missing, unknown

_STOPPED = "The notes say that this drug was stopped. If it was still taken after the index date, remove “stopped”."


def antidepressant_use(drugs: Rows) -> Fact:
    """Whether an antidepressant is taken for depression: yes, no or indication_not_verified.

    A reason that one note gives for a drug holds for the notes that only list it.
    """
    taken = [row for row in drugs if row["drug"].value not in (None, "none") and row["state"].value is None]
    stopped = [row for row in drugs if row["state"].value is not None and row["drug"].value != "none"]
    if treating := [row for row in taken if row["purpose"].value == "depression"]:
        sure = [row for row in treating if not any(cell.in_doubt for cell in row.values())]
        names = {row["drug"].value for row in treating}
        listing = [row for row in taken if row["drug"].value in names and row["purpose"].value is None]
        return fact("yes", _cited(sure or treating), _cited([row for row in listing if not row["drug"].in_doubt]))
    if gap_of(drugs) == "unknown":
        return unknown(drugs)
    explained = {row["drug"].value for row in drugs if row["purpose"].value == "other"}
    for_depression = [row for row in stopped if row["purpose"].value == "depression"]
    former = {row["drug"].value for row in for_depression} - explained
    if resumed := [row for row in taken if row["drug"].value in former]:
        return fact("yes", _cited(resumed + for_depression))

    def is_unexplained(row: Row) -> bool:
        return row["drug"].value not in explained and not (row["drug"].value == "unnamed" and explained)

    if unexplained := list(filter(is_unexplained, taken)):
        answer, doubtful = fact("indication_not_verified", _cited(unexplained)), for_depression
    elif drugs.items:
        answer, doubtful = fact("no", _cited(drugs.items)), list(filter(is_unexplained, stopped))
    else:
        return missing(membership(drugs))
    open_ = [row["state"] for row in doubtful if not row["state"].confirmed]
    return fact(str(answer.value), answer, open_).doubted(_STOPPED, open_) if open_ else answer


def _cited(rows: Sequence[Row]) -> list[Fact]:
    return [cell for row in rows for cell in row.values() if cell.value is not None]
