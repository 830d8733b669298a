"""Writes a case's folder: `result.json`, `report.html` and `report.pdf`."""

import os
from pathlib import Path

from pydantic import ValidationError

from citebox import ocr
from citebox.errors import FormError, UnavailableError, UsageError
from citebox.model.case import Case, Dossier
from citebox.model.form import Form
from citebox.system.outputs import check_replaceable, write_output
from citebox.system.paths import case_folder

ADVICE = "Mend that, or give --out another folder."


def check_writable(out: Path) -> None:
    """Raises `UsageError` if reports cannot go to `out`, before the work rather than after. It creates nothing."""
    nearest = next(folder for folder in (out, *out.absolute().parents) if os.path.lexists(folder))
    if not nearest.is_dir():
        raise UsageError(f"{nearest} is not a folder, so reports cannot go to {out}. Give --out another folder.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise UsageError(f"You may not write in {nearest}. Give --out another folder.")


def check_template(form: Form) -> None:
    """Raises, before any work is done, if the form's own report template cannot be rendered at all."""
    if form.report is not None:
        from citebox.reports.custom_body import check_template

        check_template(form)


def written_report(case: Case, out: Path) -> Path | None:
    """The HTML report's path, if the case's folder is whole and shows the case as it stands."""
    folder = case_folder(out, case.case)
    try:
        written = Case.model_validate_json((folder / "result.json").read_bytes())
        whole = all((folder / name).stat().st_size for name in ("report.html", "report.pdf"))
    except (OSError, ValidationError):
        return None
    renamed = {"documents": {"__all__": {"name"}}}  # copies of a file share their case's folder
    same = written.model_dump_json(exclude=renamed) == case.model_dump_json(exclude=renamed)
    return folder / "report.html" if whole and same else None


def write_case(dossier: Dossier, out: Path) -> Path:
    """Writes the case's folder in `out`, and returns the HTML report's path.

    The PDF comes last, so that a machine without Pango still gets the rest.
    """
    from citebox.reports.html import render_html  # slow to load, and `--json` alone never needs them
    from citebox.reports.pdf import render_pdf
    from citebox.reports.strips import drawer_for

    folder = case_folder(out, dossier.case.case)
    result, html, pdf = (folder / name for name in ("result.json", "report.html", "report.pdf"))
    failures: list[str] = []
    page_image = drawer_for(ocr.page_image)
    try:
        for path in (result, html, pdf):
            check_replaceable(path)
        for earlier in (html, pdf):  # an earlier run's reports must not stand beside this run's values
            earlier.unlink(missing_ok=True)
        write_output(result, dossier.case.model_dump_json(indent=2).encode() + b"\n", ADVICE)
        write_output(html, render_html(dossier, page_image, failures.append).encode(), ADVICE)
        write_output(pdf, render_pdf(dossier, page_image), ADVICE)
    except UnavailableError as error:
        raise UnavailableError(
            str(error) + f" The HTML report is at {html}." if html.exists() else str(error)
        ) from None
    except OSError as error:
        raise UnavailableError(f"The report cannot be written to {folder}: {error.strerror}. {ADVICE}") from None
    if failures:
        raise FormError(f"{failures[0]} The default report was written in its place: {html}")
    return html
