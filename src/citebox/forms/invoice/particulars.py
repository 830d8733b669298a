"""What every invoice prints, so that finding none is more likely a miss than an absence."""

from collections.abc import Iterator

from citebox.rules.facts import CheckFinding, Fact, passed, unsure


def has_particulars(number: Fact, date: Fact, total: Fact) -> Iterator[CheckFinding]:
    """Checks that the number, the date and the total were found.

    A paper with none of them is no invoice, and nobody is asked to look for them.
    """
    cells = {"number": number, "date": date, "total": total}
    is_invoice = any(cell.value is not None for cell in cells.values())
    lacking = {name: cell for name, cell in cells.items() if cell.value is None}
    for name, cell in lacking.items():
        text = f"No {name} was found, although nearly every invoice has one."
        yield unsure(text, cell, needs_person=is_invoice and cell.gap == "missing" and not cell.confirmed)
    if not lacking:
        yield passed("The number, the date and the total were found.", cells.values())
