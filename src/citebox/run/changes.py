"""Which documents a stored case has after another run, or after documents are added or removed.

A case loses a document, its form or an input only where the user asks for that.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from citebox.config import Settings
from citebox.db import Database, records
from citebox.db.current_run import CurrentRun
from citebox.db.load import case_id_of
from citebox.errors import ConflictError, NotFoundError, UsageError
from citebox.forms.inputs import parse_input
from citebox.messages import Message
from citebox.model.base import Value
from citebox.model.decision import Record, StoredDocument
from citebox.model.form import Form
from citebox.run.engines import EngineChoice, choose_engine
from citebox.system.paths import SHORT_ID, LoadedFile, case_identity

_MOST_NAMED = 5
_REPLACE = Message(
    "have it replaced",
    command="give --replace",
    python="pass replace=True",
    api="send replace=true",
    app="tick the box",
)

CaseFile = LoadedFile | StoredDocument


class NextDocuments(NamedTuple):
    """The documents of a case's next run, and the notes on them for the user."""

    files: tuple[CaseFile, ...]
    notes: tuple[str, ...] = ()


def rerun_contents(
    stored: CurrentRun, form: Form, inputs: Mapping[str, Value], given: Sequence[LoadedFile], named: bool
) -> NextDocuments:
    """The documents on which a case is run when it is given files again. Raises `ConflictError` if it would lose any.

    Some of a case's files stand for the whole of it. Where the case is `named`, a file also takes the place of
    the document of its name, and more files may come with all of its own.
    """
    _check_form(stored, form, inputs, named)
    if not named and _has_only(stored, form, inputs, given):
        return NextDocuments(tuple(given))
    places, new = _match(stored.documents, given)
    pairs = [(document, places.get(document.id)) for document in stored.documents]
    edited = [file for document, file in pairs if file and file.id != document.id and document.kind != "unknown"]
    left_out = [document for document, file in pairs if file is None]
    if not named and (gone := [*edited, *new]):
        raise ConflictError(
            f'These files made the case "{stored.name}", which no longer has {_listed(gone)}. '
            "For a new case, give it a name."
        )
    if edited and stored.is_titled and not any(file.id in stored.ever_had for file in given):
        raise ConflictError(
            f'The case "{stored.name}" was uploaded with another {_listed(edited)}. '
            "Give the new case another name, or " + _REPLACE + " to put this file in that one's place."
        )
    if outdated := [file for file in edited if file.id in stored.ever_had]:
        raise ConflictError(
            f'The case "{stored.name}" has a later version of {_listed(outdated)}. '
            "Give that version, or " + _REPLACE + " to go back to this one."
        )
    if left_out and new:
        raise ConflictError(
            f'The case "{stored.name}" would lose {_listed(left_out)}. Add {_listed(new)} to it instead, '
            "or " + _REPLACE + " to run it on these files alone."
        )
    notes = [f'In the case "{stored.name}", {file.name} replaces the earlier file of that name.' for file in edited]
    if not left_out:
        return NextDocuments(tuple(given), tuple(notes))
    notes.append(f'The case "{stored.name}" also has {_listed(left_out)}, which it keeps.')
    return NextDocuments(tuple(file or document for document, file in pairs), tuple(notes))


def changed_contents(
    stored: CurrentRun, added: Sequence[LoadedFile], removed: Sequence[str], replace: bool
) -> NextDocuments:
    """The case's documents without those whose ids are `removed`, and with the `added` files after them.

    With `replace`, a file takes the place of the document of its name. Without, that raises `ConflictError`.
    """
    kept = [document for document in stored.documents if document.id not in removed]
    places, new = _match(kept, added)
    files: list[CaseFile] = []
    notes = []
    for document in kept:
        file = places.get(document.id)
        if file and file.id == document.id:
            also = "" if file.name == document.name else f", as {document.name}"
            notes.append(f"{file.name} is in the case already{also}, so it was not added.")
            file = None
        elif file and document.kind != "unknown" and not replace:
            raise ConflictError(
                f'The case "{stored.name}" has another file called {file.name}. '
                "Rename the new one to keep both, or " + _REPLACE + " to put it in that one's place."
            )
        files.append(file or document)
    files += new
    if removed and not any(isinstance(file, LoadedFile) or file.kind != "unknown" for file in files):
        raise UsageError(
            f'The case "{stored.name}" would have no document left to read. Add another first, or delete the case.'
        )
    return NextDocuments(tuple(files), tuple(notes))


def load_record(database: Database, case: str) -> Record:
    """The current run of the case of this name."""
    with records.open_case(database, case_id_of(database, case)) as opened:
        return opened.record


def document_ids(record: Record, wanted: Sequence[str]) -> tuple[str, ...]:
    """The ids of the `wanted` documents, each given by its name or by the start of its id."""
    ids = []
    for name in wanted:
        found = [one for one in record.documents if one.name == name] or [
            one for one in record.documents if len(name) >= SHORT_ID and one.id.startswith(name)
        ]
        if not found:
            raise NotFoundError(
                f'The case "{record.result.case}" has no document "{name}". It has {_listed(record.documents)}.'
            )
        if len(found) > 1:
            short = ", ".join(one.id[:SHORT_ID] for one in found)
            raise UsageError(f"{len(found)} of the case's documents are called {name}. Give one's id: {short}.")
        ids.append(found[0].id)
    return tuple(ids)


def same_engine(
    settings: Settings, record: Record, name: str | None = None, answers: Path | Mapping[str, object] | None = None
) -> EngineChoice:
    """The engine and options of the case's current run, unless another engine or answers are given.

    So no text or picture goes to a model unless it did before. Given answers are not stored, so the local engine
    follows them.
    """
    run = record.result.run
    if name is None and answers is None:
        if (run.engine == "llm" or run.second_opinion) and not settings.model:
            raise UsageError(
                f'The case "{record.result.case}" was read with a model, and none is set. '
                + Message(
                    "Ask whoever runs citebox to set CITEBOX_MODEL.",
                    command="Set CITEBOX_MODEL, or give --engine local.",
                    python='Set CITEBOX_MODEL, or pass engine="local".',
                )
            )
        name = "local" if run.engine == "answers" else run.engine
    examples = run.examples.count if run.examples and name == "llm" else 0
    second_opinion, look = run.second_opinion and bool(settings.model), run.look and name == "llm"
    choice = choose_engine(settings, record.form, name, answers, False, examples, second_opinion, look)
    return choice._replace(max_error=run.calibration.promise.max_error if run.calibration.promise else None)


def _check_form(stored: CurrentRun, form: Form, inputs: Mapping[str, Value], named: bool) -> None:
    """Raises `ConflictError` if a rerun would lose the case's form or an input.

    An input that is left out takes its default, so going back to that counts as losing it.
    """
    way_out = "Give the new case another name, or " + _REPLACE + " to" if named else "For a new case, give it a name."
    if not stored.form:  # it waits to be sorted, and has nothing to lose
        return
    if form.form != stored.form:
        raise ConflictError(
            f'The case "{stored.name}" has the form {stored.form}, not {form.form or "none"}. '
            + way_out
            + " change its form." * named
        )
    if not named and inputs != stored.inputs:
        raise ConflictError(f'These files made the case "{stored.name}", which has other inputs now. ' + way_out)
    for key, value in stored.inputs.items():
        if (spec := form.inputs.get(key)) and inputs.get(key) != value:
            default = parse_input(key, spec, spec.default, form.locale) if spec.default else None
            if inputs.get(key) == default:
                raise ConflictError(
                    f'The case "{stored.name}" would lose its input {key}={value}. '
                    "Give that input again, or " + _REPLACE + " to do without it."
                )


def _has_only(stored: CurrentRun, form: Form, inputs: Mapping[str, Value], given: Sequence[LoadedFile]) -> bool:
    """Whether the case has these very files. Its documents cannot say, as one that failed to open has another id."""
    ids = {file.id for file in given}
    if stored.content is None:
        return all(document.id in ids or document.kind == "unknown" for document in stored.documents)
    return stored.content == case_identity(form.form, ids, inputs)


def _match(
    documents: Sequence[StoredDocument], files: Sequence[LoadedFile]
) -> tuple[dict[str, LoadedFile], list[LoadedFile]]:
    """The file that stands for each document, by its content or else by its name, and the files that are new."""
    known = {document.id for document in documents}
    places = {file.id: file for file in reversed(files) if file.id in known}
    new = []
    for file in files:
        if file.id not in known:
            free = (one for one in documents if one.name == file.name and one.id not in places)
            if namesake := next(free, None):
                places[namesake.id] = file
            else:
                new.append(file)
    return places, new


def _listed(files: Sequence[CaseFile]) -> str:
    return short_list([file.name for file in files])


def short_list(names: Sequence[str]) -> str:
    """The first few names for a message, and how many more there are."""
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
