"""Routes that draft a form and try one on samples. Nothing of either is stored."""

from collections.abc import Sequence
from dataclasses import dataclass

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from citebox import rules
from citebox.errors import UsageError
from citebox.extractor.llm import drafts
from citebox.extractor.local.drafts import draft_from_samples
from citebox.messages import worded
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.cell import Cell, Items, Table
from citebox.model.document import Document
from citebox.model.form import Field, Form
from citebox.model.user import User
from citebox.review import service
from citebox.run import form_trial
from citebox.run.engines import EngineChoice, choose_engine, start_engine
from citebox.run.workspace import Workspace, open_workspace
from citebox.system.paths import LoadedFile
from citebox.web.cell_text import absence, written
from citebox.web.multipart import Multipart, sent_files, sent_inputs, sent_text
from citebox.web.site import CurrentSite, CurrentUser, Site
from citebox.web.streams import Stream, streamed

router = APIRouter()

_MOST_ROWS = 30
_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class TrialCell:
    """What a trial found for one cell, or for a list or a table as a whole."""

    text: str | None
    absence: str | None
    doubt: str | None
    quote: str | None = None
    where: str | None = None


@dataclass(frozen=True)
class TrialField:
    """One field of a trial's result."""

    field: str
    heading: str
    found: TrialCell
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[TrialCell | None]] = ()
    """Of a table, or of a list as a table of one column without a heading."""


@router.post("/forms/draft")
def draft(site: CurrentSite, user: CurrentUser, sent: Multipart) -> Response:
    """Streams a draft and its trial. A model writes it from a description; without one it is made from the samples."""
    files, password, engine = _samples(site, user, sent), sent_text(sent, "password"), sent_text(sent, "engine")
    need = drafts.checked_need(sent_text(sent, "need")) if "need" in sent else ""
    drafter = drafts.Drafter(site.settings) if need else None
    if not (drafter or files):
        raise UsageError("There is nothing to draft from. Choose a few samples of one kind.")
    together = sent_text(sent, "together") == "true"

    def work(stream: Stream) -> None:
        with open_workspace(site.settings, False, stream) as workspace:
            samples = _read(workspace, stream, files, password)
            made = drafter.draft(need, samples, None, stream.doing) if drafter else draft_from_samples(samples, None)
            stream.send(draft=made.text)
            for sentence in made.left_out:
                stream.send(problem=sentence)
            for note in made.notes:
                stream.warn(note)
            if samples:
                choice = choose_engine(site.settings, made.form, (engine or None) if drafter else "local", None, False)
                _try(workspace, stream, made.form, choice, _cases(samples, together), {})

    return streamed(work)


@router.post("/forms/trial")
def trial(site: CurrentSite, user: CurrentUser, sent: Multipart) -> Response:
    """Streams what the typed form finds in the samples."""
    form = service.typed_form(sent_text(sent, "text").replace("\r\n", "\n"))
    inputs, files, password = sent_inputs(form, sent), _samples(site, user, sent), sent_text(sent, "password")
    choice = choose_engine(site.settings, form, sent_text(sent, "engine") or None, None, False)
    together = sent_text(sent, "together") == "true"
    if not files:
        raise UsageError("There is nothing to try it on. Choose at least one sample.")

    def work(stream: Stream) -> None:
        with open_workspace(site.settings, False, stream) as workspace:
            _try(workspace, stream, form, choice, _cases(_read(workspace, stream, files, password), together), inputs)

    return streamed(work)


def _samples(site: Site, user: User, sent: FormData) -> list[LoadedFile]:
    files = sent_files(sent)
    if len(files) > drafts.MOST_SAMPLES:
        raise UsageError(f"A form is tried on at most {drafts.MOST_SAMPLES} samples at once. Remove some.")
    service.check_samples(site.service, user, files)
    return files


def _read(workspace: Workspace, stream: Stream, files: Sequence[LoadedFile], password: str) -> list[Document]:
    samples = form_trial.read_samples(workspace, files, password or None)
    for sample in samples:
        if unread := [page for page in sample.pages if page.unread]:
            pages = f"{sample.name}: {len(unread)} of {len(sample.pages)} pages could not be read. "
            cause = worded(str(unread[0].unread), "app")
            stream.send(problem=cause if sample.file.kind == "unknown" else pages + cause)
    return samples


def _cases(samples: list[Document], together: bool) -> list[list[Document]]:
    return [samples] if together else [[sample] for sample in samples]


def _try(
    workspace: Workspace,
    stream: Stream,
    form: Form,
    choice: EngineChoice,
    cases: list[list[Document]],
    inputs: dict[str, Value],
) -> None:
    tried = []
    for dossier in form_trial.try_form(workspace, form, start_engine(workspace, choice), cases, inputs):
        tried.append(case := dossier.case)
        lines = [_trial_field(dossier, name) for name in form.fields]
        checks = [one.model_dump(include={"name", "result", "text"}) for one in rules.checks_to_show(form, case)]
        stream.send(sample={"name": case.case, "lines": lines, "checks": checks})
        for failure in case.run.failures:
            stream.send(problem=failure)
        for note in case.run.notes:
            stream.warn(note)
    if tried:
        stream.send(gaps=[gap._asdict() for gap in form_trial.gaps(form, tried, len(cases))])


def _trial_field(dossier: Dossier, name: str) -> TrialField:
    field, result = dossier.form.fields[name], dossier.case.fields[name]
    if isinstance(result, Cell):
        return TrialField(name, field.heading(name), _trial_cell(dossier, field, result))
    rows = [{name: cell} for cell in result.items] if isinstance(result, Items) else result.rows
    columns = field.columns or {name: field}
    noun = ("row" if field.columns else "item") + "s" * (len(rows) != 1)
    count = f"{len(rows):,} {noun}" + f", of which the first {_MOST_ROWS} follow" * (len(rows) > _MOST_ROWS)
    return TrialField(
        name,
        field.heading(name),
        TrialCell(count if rows else None, absence(result), _doubt(result)),
        [column.heading(key) for key, column in field.columns.items()],
        [
            [_trial_cell(dossier, column, row[key]) if key in row else None for key, column in columns.items()]
            for row in rows[:_MOST_ROWS]
        ],
    )


def _trial_cell(dossier: Dossier, field: Field, cell: Cell) -> TrialCell:
    text, quote, where = written(field, cell.value, dossier.form.locale), None, None
    if cell.inputs is not None:
        where = "computed"
    elif cell.status == "found" and cell.evidence:
        best, documents = cell.evidence[0], dossier.case.documents
        name = next(document.name for document in documents if document.id == best.document)
        quote = best.quote[:_LONGEST_QUOTE] + "…" * (len(best.quote) > _LONGEST_QUOTE)
        where = f"{name}, p. {best.page}" if len(documents) > 1 else f"p. {best.page}"
    elif text is not None:  # what the form puts for an absent value
        where = absence(cell)
    return TrialCell(text, absence(cell), _doubt(cell), quote, where)


def _doubt(result: Cell | Items | Table) -> str | None:
    return result.reasons[0].text if result.needs_review and result.reasons else None
