"""The functions that fill a form from documents. They share their options, and one way to run."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypedDict, Unpack

from citebox.api.arguments import Answers, Files, StrPath, given_answers, given_files
from citebox.api.case import Case
from citebox.config import Settings, load_settings
from citebox.errors import FileError, UsageError
from citebox.forms import files_of
from citebox.messages import worded, worded_errors
from citebox.model.case import Dossier
from citebox.model.engines import EngineName
from citebox.model.sorting import UNSORTED, OfferedForm
from citebox.run.delivery import check_template, check_writable, write_case
from citebox.run.engines import EngineChoice, StartedEngine, choose_engine, start_engine
from citebox.run.failed_cases import failed_case
from citebox.run.named_forms import GivenForm, find_form
from citebox.run.questions import BLANK_FORM, ask_files, parse_question
from citebox.run.sorted_cases import offer, sort_cases
from citebox.run.workspace import Watcher, Workspace, open_workspace
from citebox.system.paths import CaseFiles, gather, gather_each


class Options(TypedDict, total=False):
    """The keyword arguments of every function here. Each is the flag of `citebox extract` that has its name."""

    inputs: Mapping[str, object] | None
    engine: EngineName | None
    password: str | None
    out: StrPath | None
    """Reports are written only when it is given."""
    store: bool
    fresh: bool
    examples: int
    second_opinion: bool
    look: bool | None


DEFAULTS = Options(
    inputs=None,
    engine=None,
    password=None,
    out=None,
    store=True,
    fresh=False,
    examples=0,
    second_opinion=False,
    look=None,
)


class _Request(NamedTuple):
    """A call's arguments, checked before any page is read."""

    settings: Settings
    offered: Sequence[OfferedForm]
    choice: EngineChoice
    options: Options
    own_files: list[Path]
    """The call's own files and folders, which are no documents even where they lie among some."""


@worded_errors("python")
def extract(
    files: Files,
    form: GivenForm | Sequence[GivenForm],
    *,
    case: str | None = None,
    replace: bool = False,
    answers: Answers | None = None,
    **options: Unpack[Options],
) -> Case:
    """Extract `form` from `files` as one case. The arguments are those of `citebox extract`.

    `files` are paths of files or folders, bytes or open files. A page or request that fails leaves `unread` cells in
    the case; `CiteboxError` is raised when there is no case to return.
    """
    request = _checked(form, options, answers)
    (result,) = _run(request, [gather(given_files(files), case, request.own_files)._replace(replace=replace)])
    if isinstance(result, FileError):
        raise result
    return result


@worded_errors("python")
def extract_each(files: Files, form: GivenForm | Sequence[GivenForm], **options: Unpack[Options]) -> Iterator[Case]:
    """Extract `form` from each of `files` as a case of its own, and yield the cases in order as they finish.

    A folder alone stands for each file in it, and in a list it is one case. A file that cannot be opened gives a
    warning and a case whose fields are `unread`, which is not stored. A wrong argument raises at once.
    With a list of forms, each case has the one that fits, or None.
    """
    request, given = _checked(form, options), given_files(files)
    if isinstance(files, str | PathLike):
        cases = gather(given, skip=request.own_files).one_by_one()
    else:
        cases = gather_each(given, request.own_files)
    return (
        _failed(request, case, result) if isinstance(result, FileError) else result
        for result, case in zip(_run(request, cases), cases, strict=True)
    )


@worded_errors("python")
def ask(question: str, files: Files, *, type: str | None = None, **options: Unpack[Options]) -> Case:
    """Answer one question about `files`, as `citebox ask` does. Returns a case whose one field is `answer`.

    `type` is such as "date", "money", "names" or "passage". Without it, the type comes from the question.
    """
    if options.get("examples"):
        raise UsageError("Examples come from other cases of a form, which one question does not have. Leave them out.")
    asked, request = parse_question(question, type), _checked(BLANK_FORM, options)
    gathered = gather(given_files(files), skip=request.own_files)
    with _started(request) as (workspace, engine):
        return _delivered(request, ask_files(workspace, gathered, asked, engine, request.options["password"]))


def _checked(form: GivenForm | Sequence[GivenForm], given: Options, answers: Answers | None = None) -> _Request:
    if unknown := given.keys() - DEFAULTS.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}; the options are {', '.join(DEFAULTS)}")
    settings, options, supplied = load_settings(), DEFAULTS | given, given_answers(answers)
    named = [*form] if isinstance(form, Sequence) and not isinstance(form, str) else [form]
    if not named or (named[1:] and supplied is not None):
        raise UsageError("Answers are for one form. Leave out the others." if named else "Give at least one form.")
    forms = [find_form(one, settings) for one in named]
    offered = offer(forms, options["inputs"] or {})
    aids = options["examples"], options["second_opinion"], options["look"]
    choice = choose_engine(settings, forms[0], options["engine"], supplied, options["fresh"], *aids)
    own = [Path(path) for path in (supplied, options["out"], settings.home) if path and not isinstance(path, Mapping)]
    for loaded, name in zip(forms, named, strict=True):
        own += files_of(loaded, Path(name)) if isinstance(name, str | PathLike) else []
    if options["out"] is not None:
        check_writable(Path(options["out"]))
        for loaded in forms:
            check_template(loaded)
    return _Request(settings, offered, choice, options, own)


def _run(request: _Request, cases: Sequence[CaseFiles]) -> Iterator[Case | FileError]:
    """Yields each case as it finishes."""
    password = request.options["password"]
    with _started(request) as (workspace, engine):
        for result in sort_cases(workspace, cases, request.offered, engine, password):
            is_light = len(cases) > 1 and workspace.database is not None
            yield result if isinstance(result, FileError) else _delivered(request, result, with_documents=not is_light)


@contextmanager
def _started(request: _Request) -> Iterator[tuple[Workspace, StartedEngine]]:
    with worded_errors("python"), open_workspace(request.settings, request.options["store"], Watcher()) as workspace:
        yield workspace, start_engine(workspace, request.choice)


def _delivered(request: _Request, dossier: Dossier, *, with_documents: bool = True) -> Case:
    """The case for the caller, with its reports written if they were asked for."""
    if (out := request.options["out"]) is not None:
        write_case(dossier, Path(out))
    return Case._of(dossier, with_documents=with_documents)


def _failed(request: _Request, files: CaseFiles, error: FileError) -> Case:
    warnings.warn(worded(str(error), "python"), stacklevel=3)
    form, inputs = OfferedForm(UNSORTED, {}) if request.offered[1:] else request.offered[0]
    return Case._of(failed_case(files, form, inputs, request.choice.name, error))
