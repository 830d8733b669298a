"""`citebox extract`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from citebox.cli import summary, terminal
from citebox.cli.extract_options import ExtractOptions
from citebox.cli.progress import Bar, progress_bar
from citebox.config import Settings
from citebox.errors import FileError, UnavailableError, UsageError
from citebox.forms import files_of
from citebox.forms.headings import distinct_headings
from citebox.forms.inputs import split_inputs
from citebox.learning.inference import parse_budget
from citebox.model.case import Dossier
from citebox.model.form import Form
from citebox.run.cases import extract_cases
from citebox.run.delivery import check_template, check_writable, write_case, written_report
from citebox.run.engines import choose_engine, start_engine
from citebox.run.learned_models import load_models
from citebox.run.named_forms import find_form
from citebox.run.sorted_cases import offer, sort_cases
from citebox.run.workspace import open_workspace
from citebox.system.paths import CaseFiles, gather, gather_each


def run_extract(options: ExtractOptions) -> int:
    """Runs or queues the cases, and prints each. Returns the exit status.

    Everything that can be wrong with the request is found before a page is read.
    """
    settings = terminal.start()
    forms = [find_form(name, settings) for name in options.forms]
    offered = offer(forms, split_inputs(options.inputs))
    form, inputs = offered[0]
    if options.answers and offered[1:]:
        raise UsageError("--answers are for one form, but several were given. Leave out the others.")
    aids = options.examples, options.second_opinion, options.look
    choice = choose_engine(settings, form, options.engine, options.answers, options.fresh, *aids)
    if options.max_error is not None:
        choice = choice._replace(max_error=parse_budget(options.max_error))
    cases = [case._replace(replace=options.replace) for case in _cases(options, forms, settings)]
    if options.queue:
        from citebox.cli import queue  # slow to load

        return queue.submit(options, settings, cases, offered, choice)
    if options.out:
        check_writable(options.out)
        for one in forms:
            check_template(one)
    names = (file.name for case in cases for file in case.files)
    with progress_bar() as bar, open_workspace(settings, options.store, bar, names) as workspace:
        engine = start_engine(workspace, choice)
        learned = None if offered[1:] else load_models(workspace, form, engine)
        for notice in (engine.notice, *(learned.notices if learned else ())):
            terminal.tell(notice)
        for note in (told := engine.readers.notes):
            terminal.tell(note, "yellow")
        if learned:
            results = extract_cases(workspace, cases, form, engine, options.password, inputs, learned=learned)
        else:
            results = sort_cases(workspace, cases, offered, engine, options.password)
        return _deliver_all(results, len(cases), options, bar, told, stored=workspace.database is not None)


def _cases(options: ExtractOptions, forms: Sequence[Form], settings: Settings) -> list[CaseFiles]:
    own = [path for form, name in zip(forms, options.forms, strict=True) for path in files_of(form, Path(name))]
    own += [path for path in (options.answers, options.out, settings.home) if path]
    if not options.each or len(options.paths) == 1:
        case = gather(options.paths, options.case, skip=own)
        if options.each and forms[1:] and case.files[1:] and not case.name:  # a folder to sort is a mixed one
            return case.one_by_one()
        if options.each and len(case.files) > 1:
            folder = options.paths[0]
            terminal.tell(f"The files in {folder} are one case. For a case of each file, give {folder / '*'}", "yellow")
        return [case]
    if options.case or options.answers:
        flag = "--case" if options.case else "--answers"
        raise UsageError(f"{flag} is for one case, but --each makes {len(options.paths)}. Leave one of them out.")
    return gather_each(options.paths, skip=own)


def _deliver_all(
    results: Iterator[Dossier | FileError],
    cases: int,
    options: ExtractOptions,
    bar: Bar,
    told: Sequence[str],
    stored: bool,
) -> int:
    """Prints each case as it comes, and then a batch's totals. Returns the worst exit status."""
    status = done = failed = skips = doubtful = 0
    places: Counter[str] = Counter()
    forms: dict[str, Form] = {}
    bar.count_cases(done, cases)
    try:
        for result in results:
            if isinstance(result, FileError):
                terminal.complain(str(result))
                outcome = result.exit_status
            else:
                outcome = deliver(result, options, bar, skipped=bar.skips > skips, alone=cases == 1, told=told)
                doubtful += result.case.needs_review
                places[result.form.form] += 1
                forms[result.form.form] = result.form
            status, done, failed, skips = max(status, outcome), done + 1, failed + bool(outcome), bar.skips
            bar.count_cases(done, cases)
    except (KeyboardInterrupt, UnavailableError):
        if stored and cases > 1:
            terminal.tell(f"Stopped after {done:,} of {cases:,} cases. The same command goes on from there.", "yellow")
        raise
    if cases > 1:
        terminal.tell(f"Cases: {cases:,}. Done already: {skips:,}. Failed or incomplete: {failed:,}.")
        if options.forms[1:]:
            headings = distinct_headings(forms.values())
            terminal.tell(" ".join(f"{headings[name]}: {count:,}." for name, count in places.most_common()))
        if doubtful:
            terminal.tell(f"In need of review: {doubtful:,}." + " Review them with: citebox serve" * stored)
    elif skips:
        terminal.tell("This case was done already, so its stored run is shown. --fresh runs it again.")
    return status


def deliver(
    dossier: Dossier, options: ExtractOptions, bar: Bar, skipped: bool, alone: bool, told: Sequence[str] = ()
) -> int:
    """Prints a case, less the notes that were `told` for its batch, and writes its reports. Returns the exit status."""
    status, report = 0 if dossier.case.complete else 1, None
    if options.out and not (report := written_report(dossier.case, options.out)):
        bar.doing("Writing the report")
        try:
            report = write_case(dossier, options.out)
        except (UnavailableError, UsageError) as error:
            terminal.complain(str(error))
            status = error.exit_status
        except Exception as fault:  # it would stop the batch at this case on every run
            if alone:
                raise
            terminal.complain(
                f"{dossier.case.case}: citebox met a fault of its own ({type(fault).__name__}), "
                "so its report was not written. Run it alone to see where."
            )
            status = 1
    with bar.hidden():
        if options.as_json:
            terminal.print_line(dossier.case.model_dump_json(ensure_ascii=True).encode())
        else:
            summary.show_values(dossier)
        if skipped:  # it cost nothing this time, but its gaps remain
            for document in dossier.documents:
                summary.show_unread(document)
        else:
            summary.show_run(dossier, told)
        if report:
            terminal.show_path(report, terminal.messages if options.as_json else terminal.results)
    return status
