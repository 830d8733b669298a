"""Routes that download a case's reports, or an export of the cases that pass a filter."""

import threading
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, Literal

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from citebox import ocr
from citebox.db.case_list import count_by_form
from citebox.errors import NotFoundError, UnavailableError, UsageError
from citebox.messages import operator_step
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.model.user import User
from citebox.reports.html import render_html
from citebox.reports.pdf import render_pdf
from citebox.review import service
from citebox.review.service.exports import export
from citebox.system.outputs import open_outputs
from citebox.system.outputs.temporary import scratch_folder
from citebox.system.paths import case_folder
from citebox.web.case_filter import CurrentFilter
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.urls import attachment

router = APIRouter()

Kind = Literal["html", "pdf", "json", "highlighted", "xlsx"]
Format = Literal["xlsx", "csv", "jsonl"]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_exporting = threading.Lock()  # an export holds one of the database's few connections until it ends


@router.get("/cases/{case_id}/download/{kind}")
def case_file(site: CurrentSite, user: CurrentUser, case_id: CaseId, kind: Kind) -> Response:
    """One case as a report, a highlighted PDF, JSON or a workbook."""
    if kind in ("json", "xlsx"):
        case = service.overview(site.service, user, case_id).case
        if kind == "xlsx":
            if case.form is None:
                raise UsageError("This case has no form, so it has no values for a workbook. Choose its form first.")
            return _exported(site, [case.form], "xlsx", case.case)
        return _file(case.model_dump_json(indent=2).encode() + b"\n", "application/json", case.case, kind)
    return _rendered(site, user, case_id, kind)


def _rendered(site: Site, user: User, case_id: int, kind: Kind) -> Response:
    from citebox.reports.exports.highlights import highlighted_pdf

    dossier = service.dossier(site.service, user, case_id)
    name = dossier.case.case
    if kind == "html":
        return _file(render_html(dossier, ocr.page_image).encode(), "text/html", name, kind)
    if kind == "pdf":
        return _file(render_pdf(dossier, ocr.page_image), "application/pdf", name, kind)
    return _file(highlighted_pdf(dossier, site.settings), "application/pdf", name, "highlighted.pdf")


def _file(content: bytes, media: str, name: str, suffix: str) -> Response:
    return Response(content, media_type=media, headers=attachment(name, suffix))


@router.get("/export/{format}")
def filtered_export(site: CurrentSite, format: Format, among: CurrentFilter) -> Response:
    """The cases that pass the list's filter as one download. Only one is made at a time."""
    forms = [form for form in count_by_form(site.service.database, among) if form]
    if not forms:
        raise NotFoundError("No case with a form matches, so there is nothing to export. Change the filter.")
    if not _exporting.acquire(blocking=False):
        raise UnavailableError("Another export is being made. Try again when it is done.")
    try:
        return _exported(site, forms, format, among=among)
    finally:
        _exporting.release()


def _exported(
    site: Site, forms: Sequence[str], format: Format, only: str | None = None, among: CaseFilter = ALL_CASES
) -> Response:
    """An export as a download. Several forms, CSV and JSON Lines are several files, so they come in a ZIP.

    An open file outlasts its folder.
    """
    name = only or ("cases" if forms[1:] else forms[0])
    with scratch_folder() as folder:
        files: list[Path] = []
        for number, form in enumerate(forms, 1):
            stem = case_folder(Path(), form).name[:40]
            is_taken = any(file.stem.casefold() == stem.casefold() for file in files)
            to = folder / (f"{stem}-{number}.{format}" if is_taken else f"{stem}.{format}")
            files += export(site.service, site.settings, form, to, only, among=among).files
        if format == "xlsx" and not forms[1:]:
            return StreamingResponse(_chunks(to.open("rb")), media_type=_WORKBOOK, headers=attachment(name, format))
        with (
            open_outputs(packed := to.with_suffix(".zip"), operator_step("Mend that, and try again.")) as outputs,
            zipfile.ZipFile(outputs.open(packed.name), "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for file in files:
                archive.write(file, file.name)
        headers = attachment(name, f"{format}.zip")
        return StreamingResponse(_chunks(packed.open("rb")), media_type="application/zip", headers=headers)


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    with file:
        yield from iter(lambda: file.read(1 << 16), b"")
