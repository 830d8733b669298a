"""Which cells the random audit draws."""

import hashlib
from collections.abc import Iterator

from citebox.model.case import Case
from citebox.model.cell import Cell, Items, Table, cells_in
from citebox.model.form import Form
from citebox.model.nesting import OPENING
from citebox.review.comparison import rows_of

Sample = dict[str, Cell | Items | Table]
"""By their places in the engine's own result, as `Node.origin` gives them."""


def is_drawn(case: Case, path: str) -> bool:
    """Whether the audit samples this path of the case.

    It goes by the case's first name and the path alone: a rerun draws the same, and a larger share only adds.
    """
    lot = hashlib.sha256(f"{case.run.first_name or case.case}\n{path}".encode("utf-8", "replace")).digest()
    return int.from_bytes(lot[:6]) < case.run.audit_share * 2**48


def sample(form: Form, result: Case) -> Sample:
    """The answers drawn for the audit, from those that need no review.

    There are none under dual review, where people answer everything anyway.
    """
    if form.review != "single" or not result.run.audit_share:
        return {}
    return {
        path: found
        for path, found in _answers(form, result)
        if found.status in ("found", "not_found")
        and not found.needs_review
        and found.inputs is None
        and is_drawn(result, path)
    }


def _answers(form: Form, result: Case) -> Iterator[tuple[str, Cell | Items | Table]]:
    """Each answer that the audit can draw, with its path.

    A list or a table without cells is one answer: that there are none. Sentences and links are not counted.
    """
    for name, found in result.fields.items():
        if found.inputs is None and form.fields[name].type != "summary":
            links = {key for key, column in form.fields[name].columns.items() if column.row_of}
            flat = found.model_copy(update={"paths": ()}) if isinstance(found, Table) else found
            cells = cells_in(name, flat)
            yield from (one for one in cells if one[0].rpartition(".")[2] not in (*links, OPENING))
            if not rows_of(found):
                yield name, found
