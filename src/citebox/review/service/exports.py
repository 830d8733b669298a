"""Exports of stored cases. Files are passed on, so they hold what someone without a seat in a dual review may see."""

import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from citebox.config import Settings
from citebox.db import lists, records, snapshot
from citebox.errors import FileError, NotFoundError, UsageError
from citebox.messages import Message
from citebox.model.case import Dossier
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.model.form import Form
from citebox.model.user import User
from citebox.reports.exports.review_state import ExportedCase
from citebox.review.permissions import UserView, view_for
from citebox.review.service.cases import dossier_of
from citebox.review.service.state import ReviewService
from citebox.system.outputs import open_outputs
from citebox.system.paths import case_folder
from citebox.text.suggestions import did_you_mean

ENDINGS = (".csv", ".xlsx", ".jsonl", ".pdf", ".zip")
_NOBODY = User(name="", role="reviewer")


class Export(NamedTuple):
    """What an export wrote, and what it left out."""

    files: list[Path]
    cases: int
    open: int
    """The cases that still need review."""
    withheld: int
    failures: list[str]
    """A sentence for each case that is left out."""
    set_aside: list[Path]
    """Earlier exports that were renamed, as they may have been edited."""


def check_ending(to: Path) -> None:
    """Refuses a path whose suffix names no export format."""
    if to.suffix.lower() not in ENDINGS:
        raise UsageError(
            f"The ending of {to} names no format. End it in .csv, .xlsx or .jsonl for values, "
            "in .pdf for one case's highlighted documents, or in .zip for every case's."
        )


def export(
    service: ReviewService,
    settings: Settings,
    form: Form | str,
    to: Path,
    only: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    among: CaseFilter = ALL_CASES,
) -> Export:
    """Writes to `to` the cases that were run with any version of a form and pass `among`, or `only` one of them.

    Given a `Form` and not a name, it sets the columns' order.
    """
    from citebox.reports.exports import files as writing  # the server and most commands never need it

    check_ending(to)
    name, failures = form if isinstance(form, str) else form.form, list[str]()
    counts = {"open": 0, "withheld": 0}
    with snapshot.open_form(service.database, name, only, among) as found:

        def seen() -> Iterator[tuple[records.OpenCase, UserView]]:
            for done, case in enumerate(found.cases):
                progress(done, found.total)
                view = view_for(case.record, _NOBODY, case.pages)
                counts["withheld" if view.is_blind else "open"] += view.overlay.case.needs_review
                yield case, view

        ending = to.suffix.lower()
        if ending == ".pdf" and found.total > 1:
            raise UsageError(
                f"A PDF holds one case, and {name} has {found.total}. "
                + Message("Choose one", command="Name one with --case")
                + ", or export to a .zip."
            )
        if found.total:
            with open_outputs(to, "Mend that, or export elsewhere.") as outputs:
                if ending in writing.VALUE_ENDINGS:
                    forms = found.versions if isinstance(form, str) else [form, *found.versions]
                    cases = (ExportedCase(view.overlay.case, view.form, view.is_blind) for _, view in seen())
                    writing.write_values(outputs, to, forms, cases)
                else:
                    failures = _write_pdfs(
                        outputs.open(to.name), ending, (dossier_of(*one) for one in seen()), settings
                    )
            files, total = [to, *sorted(outputs.paths[1:])], found.total - len(failures)
            return Export(files, total, counts["open"], counts["withheld"], failures, outputs.set_aside)
    raise _nothing_to_export(service, name, only)


def _write_pdfs(to: BinaryIO, ending: str, dossiers: Iterable[Dossier], settings: Settings) -> list[str]:
    """Writes one highlighted PDF or a ZIP of them, and returns a sentence for each case that failed."""
    from citebox.reports.exports.highlights import highlighted_pdf

    if ending == ".pdf":
        [dossier] = dossiers
        to.write(highlighted_pdf(dossier, settings))
        return []
    failures = []
    with zipfile.ZipFile(to, "w") as archive:
        for dossier in dossiers:
            try:
                pdf = highlighted_pdf(dossier, settings)
            except FileError as error:
                failures.append(str(error))
            else:
                archive.writestr(f"{case_folder(Path(), dossier.case.case).name}.pdf", pdf)
    return failures


def _nothing_to_export(service: ReviewService, form: str, only: str | None) -> NotFoundError:
    names = [stored.form for stored in lists.list_forms(service.database)]
    if only is not None and form in names:
        return NotFoundError(f'The form {form} has no case "{only}". Check the names of the case and of the form.')
    advice = (
        f"Cases are stored for: {', '.join(names)}."
        if names
        else Message("Upload some files first.", command="Make one with `citebox extract`.")
    )
    hint = did_you_mean(form, set(names) - {form}) or "."
    return NotFoundError(f'No stored case was run with the form "{form}"{hint} ' + advice)
