"""`citebox extract`."""

from dataclasses import dataclass
from pathlib import Path

from citebox.cli import screen, summary
from citebox.cli.progress import Bar, progress_bar
from citebox.config import Settings
from citebox.delivery import check_template, check_writable, write_case
from citebox.engines import choose_engine, start_engine
from citebox.errors import FileError, FormError, UnavailableError, UsageError
from citebox.forms import files_of, load_form
from citebox.forms.inputs import parse_inputs, split_inputs
from citebox.model.case import Dossier
from citebox.model.form import Form
from citebox.paths import CaseFiles, gather
from citebox.pipeline import extract_cases
from citebox.workspace import open_workspace


@dataclass(frozen=True)
class Request:
    paths: list[Path]
    form: str
    out: Path | None
    each: bool = False
    case: str | None = None
    engine: str | None = None
    answers: Path | None = None
    password: str | None = None
    as_json: bool = False
    store: bool = True
    fresh: bool = False
    inputs: tuple[str, ...] = ()
    """Each as KEY=VALUE."""


def extract(request: Request) -> int:
    """Returns the exit status. Everything that can be wrong with the request is found before a page is read."""
    settings = screen.start()
    form = load_form(request.form)
    inputs = parse_inputs(form, split_inputs(request.inputs))
    choice = choose_engine(settings, form, request.engine, request.answers, request.fresh)
    cases = _cases(request, form, settings)
    if request.out:
        check_writable(request.out)
        check_template(form)
    status = 0
    names = [file.name for case in cases for file in case.files]
    with progress_bar() as bar, open_workspace(settings, request.store, bar, names) as workspace:
        engine = start_engine(workspace, choice)
        screen.tell(engine.notice)
        for result in extract_cases(workspace, cases, form, engine, request.password, inputs):
            if isinstance(result, FileError):
                screen.complain(str(result))
                status = max(status, result.exit_status)
            else:
                status = max(status, _deliver(result, request, bar))
    return status


def _cases(request: Request, form: Form, settings: Settings) -> list[CaseFiles]:
    groups = [[path] for path in request.paths] if request.each else [request.paths]
    if len(groups) > 1 and (request.case or request.answers):
        flag = "--case" if request.case else "--answers"
        raise UsageError(f"{flag} is for one case, but --each makes {len(groups)}. Leave one of them out.")
    own = [path for path in (*files_of(form, Path(request.form)), request.answers, request.out, settings.home) if path]
    return [gather(paths, request.case, skip=own) for paths in groups]


def _deliver(dossier: Dossier, request: Request, bar: Bar) -> int:
    status, report = 0 if dossier.case.complete else 1, None
    if request.out:
        bar.doing("Writing the report")
        try:
            report = write_case(dossier, request.out)
        except (UnavailableError, FormError) as error:
            screen.complain(str(error))
            status = error.exit_status
    with bar.hidden():
        if request.as_json:
            screen.print_line(dossier.case.model_dump_json(ensure_ascii=True).encode())
        else:
            summary.show_values(dossier)
        summary.show_run(dossier)
        if report:
            screen.show_path(report, screen.messages if request.as_json else screen.results)
    return status
