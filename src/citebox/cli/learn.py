"""`citebox learn`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from rich import box
from rich.table import Table as Grid

from citebox import db
from citebox.cli import terminal
from citebox.cli.progress import progress_bar
from citebox.db.learning import forget_learning
from citebox.errors import UsageError
from citebox.learning.fingerprints import fingerprint
from citebox.learning.labels.loader import read_labels
from citebox.learning.messages import counted
from citebox.learning.summary import HEADINGS, LearningSummary, summarise
from citebox.learning.training_cases import TrainingCase, from_label
from citebox.learning.versions import built_in_version
from citebox.model.form import Form
from citebox.model.label import Label
from citebox.run.documents import read_groups
from citebox.run.engines import choose_engine, start_engine
from citebox.run.learn import LearningOutcome, learn_form
from citebox.run.named_forms import find_form
from citebox.run.workspace import Workspace, open_database, open_workspace
from citebox.system.paths import gather


def run_learn(form_name: str, path: Path | None, engine_name: str | None, password: str | None) -> int:
    """Learns a form, and prints how it does on held-out cases.

    Returns the exit status: 1 if a labelled file could not be opened or a request failed.
    """
    settings = terminal.start()
    form = find_form(form_name, settings)
    choice = choose_engine(settings, form, engine_name, None, False)
    labels, problems = read_labels(path, form) if path else ((), ())
    for problem in problems:
        terminal.tell(problem, "yellow")
    with progress_bar() as bar, open_database(settings) as database, open_workspace(settings, False, bar) as bare:
        workspace = bare._replace(database=database)  # without Postgres, learning would be in vain
        engine = start_engine(workspace, choice)
        terminal.tell(engine.notice)
        given = list(_training_cases(workspace, labels, password))
        taught = learn_form(workspace, form, engine, given, bar.doing)
        audits = db.count_audits(database, form.form)
    _show(form, taught, settings.model)
    for warning in (warning for audit in audits for warning in audit.warnings):
        terminal.tell(warning, "yellow")
    return int(len(given) < len(labels) or bool(taught.failures))


def run_forget(form_name: str, path: Path | None) -> int:
    """Removes what was learned of a form, and its labels. Returns the exit status."""
    if path:
        raise UsageError("--forget learns nothing, so it takes no --from. Forget first, and then learn.")
    settings = terminal.start()
    form = find_form(form_name, settings)
    shipped = built_in_version(form.form)
    with open_database(settings) as database:
        learnings, training_cases = forget_learning(
            database, form.form, None if fingerprint(form) == shipped else shipped
        )
    said = f"Forgot what was learned of {form.form}" if learnings else f"Nothing is learned of {form.form}"
    if training_cases is None:
        said += (
            " as this file has it. The built-in form of that name keeps its learning and all labels, "
            f"until you run `citebox learn --form {form.form} --forget`"
        )
    elif learnings:
        said += f", and the labels of {counted(training_cases, 'case')}"
    terminal.results.print(terminal.plain(f"{said}."), soft_wrap=True)
    return 0


def _training_cases(workspace: Workspace, labels: Sequence[Label], password: str | None) -> Iterator[TrainingCase]:
    cases = [gather([label.file]).files for label in labels]
    for label, group in zip(labels, read_groups(workspace, cases, password), strict=True):
        documents = {document.id: document for document in group}
        if closed := [document for document in documents.values() if document.file.kind == "unknown"]:
            terminal.complain(f"The label on line {label.line} is left out. {closed[0].pages[0].unread}")
        else:
            yield from_label(list(documents.values()), label)


def _show(form: Form, taught: LearningOutcome, model: str | None) -> None:
    if taught.unplaced:
        terminal.results.print(f"Not found in their documents: {counted(len(taught.unplaced), 'labelled value')}.")
    for case, missing in groupby(taught.unplaced, key=lambda one: one.case):
        listed = "; ".join(f"{one.field} “{one.value}”" for one in missing)
        terminal.results.print(terminal.plain(f"  {case}: {listed}", "dim"), soft_wrap=True)
    terminal.results.print(terminal.plain("\n" * bool(taught.unplaced) + "\n".join(taught.notes)), soft_wrap=True)
    _show_summary(f"{form.heading}, local engine", summarise(form, taught.local, form.max_error, local=True))
    if taught.llm:
        _show_summary(f"{form.heading}, model {model}", summarise(form, taught.llm, form.max_error, local=False))
    for failure in taught.failures:
        terminal.complain(failure)


def _show_summary(title: str, summary: LearningSummary) -> None:
    grid = Grid(*HEADINGS, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in grid.columns[1:]:
        column.justify = "right"
    for row in summary.rows:
        grid.add_row(*map(terminal.plain, row), style="bold" if row is summary.rows[-1] else None)
    terminal.results.print(terminal.plain(f"\n{title}, on held-out cases\n", "bold"), grid, "", sep="\n")
    for text in filter(None, (summary.verdict, summary.promise, *summary.details)):
        terminal.results.print(terminal.plain(text, "bold" if text is summary.promise else ""), soft_wrap=True)
