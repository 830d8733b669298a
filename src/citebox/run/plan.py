"""Plans a run: which case a set of files is, and whether it has been done already in the very same way.

A stored run is reused unless one of these has changed: the documents, the form or its inputs; the engine or its
options; the pretrained readers; what was learned; the OCR settings; citebox's own code, apart from what only shows
results; or a decision on which later questions depend. A run in which a request or the reader failed is never reused.
"""

import hashlib
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from citebox.db.current_run import NO_RUN, CurrentRun, Fence, SaveOptions, find_current, keep_current
from citebox.db.documents import load_document
from citebox.db.readings import CachedDocument
from citebox.errors import ConflictError, FileError
from citebox.messages import joined
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.run import stages
from citebox.run.changes import CaseFile, NextDocuments, changed_contents, rerun_contents
from citebox.run.documents import Opened, load_files, open_loaded, read_opened
from citebox.run.engines import StartedEngine
from citebox.run.workspace import Workspace
from citebox.system.paths import (
    CaseFiles,
    DocumentChange,
    LoadedFile,
    case_identity,
    case_name,
    case_origin,
    digest,
    is_attachment,
)

_PACKAGE = Path(__file__).parents[1]
_ONLY_SHOWING = ("cli/", "demo/", "reports/", "templates/report/", "templates/web/", "web/")
_SOURCES = (".py", ".yaml", ".j2")


class Plan(NamedTuple):
    """What is to be done for one case: the files to read, and where its run is to be stored."""

    name: str
    save_options: SaveOptions
    names: Mapping[str, str]
    """What each document was called this time, by its id."""
    to_read: tuple[Opened, ...] = ()
    """Empty if the stored run is still good."""
    notes: tuple[str, ...] = ()
    """For the user, once the run is stored."""
    refusal: FileError | ConflictError | None = None
    """Why there is to be no run."""
    documents: tuple[Document, ...] | None = None
    """The readings of `to_read`, if they were made ahead."""


class Planner:
    """Plans the cases of one batch. `learned` and `examples` are the ids of what the form has of those."""

    def __init__(
        self,
        workspace: Workspace,
        form: Form,
        inputs: Mapping[str, Value],
        engine: StartedEngine,
        learned: str | None,
        examples: str | None,
    ) -> None:
        self._workspace, self._form, self._inputs, self._fresh = workspace, form, inputs, engine.fresh
        self._depends_on_decisions = stages.depends_on_decisions(form)
        asked = form.model_dump(exclude_defaults=True), sorted(inputs.items())
        aids = learned, examples, engine.readers.version, engine.second_opinion and engine.second_opinion.version
        self._method = digest(_code(), *asked, engine.name, engine.version, *aids, workspace.reader.version)

    def plan(self, case: CaseFiles, password: str | None, fence: Fence | None, read: Sequence[Document] = ()) -> Plan:
        """The plan for a run on these files. If the case is done already, they are only hashed.

        Those that have been `read` are not opened again.
        """
        settings, database = self._workspace.settings, self._workspace.database
        files = load_files(case.files, password, settings)
        identity = case_identity(self._form.form, [file.id for file in files], self._inputs)
        name, key = case_name(case, identity), None if case.name else identity
        stored = find_current(database, name, key, identity) if database else None
        names = {file.id: file.name for file in reversed(files)}
        save_options = SaveOptions(key, origin=case_origin(case), title=case.title)
        plan = Plan(stored.name if stored else name, save_options, names)
        contents = NextDocuments(tuple(files))
        if stored and not case.replace:
            try:
                contents = rerun_contents(stored, self._form, self._inputs, files, named=bool(case.name))
            except ConflictError as conflict:
                return plan._replace(refusal=conflict)
        plan = self._opened(plan, stored, contents, password, fence, read)
        if read and all(isinstance(item, Document) for item in plan.to_read):
            plan = plan._replace(documents=tuple(item for item in plan.to_read if isinstance(item, Document)))
        # A file that cannot be opened is no new version of a document that could.
        ids = {item.id for item in plan.to_read}
        lost = {one.name for one in stored.documents if one.kind != "unknown" and one.id not in ids} if stored else ()
        failed = [item for item in plan.to_read if _failed(item)]
        if len(failed) < len(plan.to_read):
            failed = [item for item in failed if item.name in lost and not case.replace]
        return plan._replace(refusal=_refusal(failed))

    def plan_change(
        self, stored: CurrentRun, change: DocumentChange, password: str | None, fence: Fence | None
    ) -> Plan:
        """The plan for adding or removing documents. It refuses unless each file that is to be added can be opened.

        A change of nothing runs the case again if its run is unfinished.
        """
        added = load_files(change.files, password, self._workspace.settings)
        contents = changed_contents(stored, added, change.removed, change.replace)
        plan = Plan(stored.name, SaveOptions(change=True), {}, notes=contents.notes)
        is_retry = stored.recipe is None and not (change.files or change.removed)
        if contents.files == stored.documents and stored.form == self._form.form and not is_retry:
            return plan
        plan = self._opened(plan, stored, contents, password, fence)
        # Of the case's own documents, those that never opened come with their stored reading.
        failed = [item for item in plan.to_read if _failed(item) and not isinstance(item, CachedDocument)]
        # An attachment that does not open is no reason to refuse its e-mail. It joins the case as unread.
        failed = [item for item in failed if not is_attachment(item.name, (file.name for file in added))]
        return plan._replace(refusal=_refusal(failed, "Nothing was added."))

    def _opened(
        self,
        plan: Plan,
        stored: CurrentRun | None,
        contents: NextDocuments,
        password: str | None,
        fence: Fence | None,
        read: Sequence[Document] = (),
    ) -> Plan:
        """The plan with its recipe, a hash of all that shapes the run.

        Its files are opened unless that run is stored.
        """
        database, files = self._workspace.database, contents.files
        ids = [file.id for file in files]
        # A decision can bring a document into scope, or make a question apply.
        decision = stored.last_decision if stored and self._depends_on_decisions else None
        # An unnamed case that is given a form gets the recipe of a run on its files, so a rerun finds it done.
        is_assigned = plan.save_options.change and stored and not stored.is_named and stored.form != self._form.form
        called = None if plan.save_options.identity or is_assigned else [file.name for file in files]
        recipe = digest(self._method, list(dict.fromkeys(ids)), called, decision)

        def is_stored(recipe: str) -> bool:
            if database is None or stored is None or self._fresh:
                return False
            return recipe == stored.recipe and keep_current(database, stored, fence)

        opened: tuple[Opened, ...] = ()
        if not is_stored(recipe):
            known, change = {(one.id, one.name): one for one in read}, plan.save_options.change
            opened = self._distinct(
                [known.get((one.id, one.name)) or self._open(one, stored, password, change) for one in files]
            )
            # A file that is refused today may open tomorrow, with its password or a higher limit.
            # A reading that is kept from other OCR settings is not the one that these would give.
            reader = self._workspace.reader.version
            if unlike := [item.id for item in opened if isinstance(item, Document) and item.reader != reader]:
                recipe = digest(recipe, unlike)
                opened = () if is_stored(recipe) else opened
        save_options = plan.save_options._replace(
            recipe=recipe,
            fresh=self._fresh,
            content=case_identity(self._form.form, ids, self._inputs),
            basis=stored.run_id if stored else NO_RUN,
        )
        return plan._replace(save_options=save_options, to_read=opened, notes=contents.notes)

    def _open(self, file: CaseFile, stored: CurrentRun | None, password: str | None, keep_reading: bool) -> Opened:
        """Opens a file. The case's own copy serves for one that does not open this time, as without its password."""
        database = self._workspace.database
        if isinstance(file, LoadedFile):
            opened = open_loaded(file, password, self._workspace.settings)
            own = [one for one in stored.documents if one.id == file.id] if stored else []
            if not (own and _failed(opened)):
                return opened
            file = own[0]
        assert database, "only a stored case has documents of its own"
        document = load_document(database, file)
        whole = not any(page.retry for page in document.pages)
        return document if file.kind == "unknown" or (keep_reading and whole) else document.file

    def _distinct(self, opened: Sequence[Opened]) -> tuple[Opened, ...]:
        """The files without their copies. A copy is no second witness, and would double every row of a table."""
        first: dict[str, Opened] = {}
        for item in opened:
            if first.setdefault(item.id, item) is not item:
                self._workspace.watcher.warn(f"{item.name} is a copy of {first[item.id].name}, so it counts once.")
        return tuple(first.values())


def _failed(item: Opened) -> bool:
    return isinstance(item, Document) and item.file.kind == "unknown"


def _refusal(failed: Sequence[Opened], *outcome: str) -> FileError | None:
    reasons = [str(item.pages[0].unread) for item in failed if isinstance(item, Document)]
    return FileError(joined("\n", [*reasons, *outcome])) if reasons else None


@cache
def _code() -> str:
    """A hash of the source files that can change a result. The version stays the same when a checkout is patched."""
    found = hashlib.sha256(version("citebox").encode())
    files = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob("*") if path.suffix in _SOURCES}
    for name, path in sorted(files.items()):
        if not name.startswith(_ONLY_SHOWING) and not path.name.startswith("."):  # an editor's lock may be no file
            found.update(b"\0".join((name.encode(), path.read_bytes(), b"")))
    return found.hexdigest()


def read_ahead(workspace: Workspace, plans: Iterator[Plan], files: int) -> Iterator[tuple[Plan, Iterator[Document]]]:
    """Yields each plan with its documents, while the next cases are being read. Take them before the next plan."""
    # Not `itertools.tee`, which lets go of its items only by the dozen, and these hold whole files.
    drawn: deque[Plan] = deque()
    unread: deque[Opened] = deque()

    def draw() -> bool:
        if (plan := next(plans, None)) is not None:
            drawn.append(plan)
            unread.extend(plan.to_read)
        return plan is not None

    def to_read() -> Iterator[Opened]:
        while unread or draw():
            if unread:
                yield unread.popleft()

    stream = read_opened(workspace, to_read(), files)
    while drawn or draw():
        plan = drawn.popleft()
        yield plan, islice(stream, len(plan.to_read))


def save_options_of(plan: Plan, dossier: Dossier) -> SaveOptions:
    """Where to store the run. An unfinished one has no recipe, so that it is tried again."""
    return plan.save_options._replace(recipe=None) if is_unfinished(dossier) else plan.save_options


def is_unfinished(dossier: Dossier) -> bool:
    """Whether a request or the reader failed in the run, so that another may read more."""
    read = (document for document in dossier.documents if document.file.kind != "unknown")
    return bool(dossier.case.run.failures) or any(page.retry for document in read for page in document.pages)


def as_given(plan: Plan, dossier: Dossier) -> Dossier:
    """The stored case under the file names given this time, by which the caller knows its documents."""
    listed = tuple(one.model_copy(update={"name": plan.names.get(one.id, one.name)}) for one in dossier.case.documents)
    documents = tuple(
        document.model_copy(update={"file": document.file.model_copy(update={"name": one.name})})
        for document, one in zip(dossier.documents, listed, strict=True)
    )
    return Dossier(dossier.case.model_copy(update={"documents": listed}), dossier.form, documents)
