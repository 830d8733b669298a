"""Which case a set of files is, and whether it has been done already in the very same way."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from citebox import stages
from citebox.db.filing import Fence, Filing, find_current, keep_current
from citebox.engines import NamedEngine
from citebox.errors import CiteboxError, FileError, NotFoundError
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.document import Document, File
from citebox.model.form import Form
from citebox.opening import Opened, hold, open_held, read_opened
from citebox.paths import CaseFiles, case_identity, case_name, digest
from citebox.workspace import Workspace

_PACKAGE = Path(__file__).parent
_ONLY_SHOWING = ("cli/", "demo/", "exports/", "reports/", "templates/report/", "templates/web/", "web/")
_SOURCES = (".py", ".yaml", ".j2")


class Plan(NamedTuple):
    name: str
    filing: Filing
    names: Mapping[str, str]
    """What each document was called this time, by its id."""
    to_read: tuple[Opened, ...] = ()
    """Empty if the stored run stands."""

    @property
    def refusal(self) -> str | None:
        """Why not one of its files could be opened."""
        reasons = [str(item.pages[0].unread) for item in self.to_read if isinstance(item, Document)]
        return "\n".join(reasons) if reasons and len(reasons) == len(self.to_read) else None


class Planner:
    """For the cases of one batch. `learned` and `examples` are the ids of what the form has of those."""

    def __init__(
        self,
        workspace: Workspace,
        form: Form,
        inputs: Mapping[str, Value],
        engine: NamedEngine,
        learned: str | None,
        examples: str | None,
    ) -> None:
        self._workspace, self._form, self._inputs, self._fresh = workspace, form, inputs, engine.fresh
        self._heeds_decisions = stages.heeds_decisions(form)
        asked = form.model_dump(exclude_defaults=True), sorted(inputs.items())
        aids = learned, examples, engine.second_opinion and engine.second_opinion.version
        self._method = digest(_code(), *asked, engine.name, engine.version, *aids, workspace.reader.version)

    def plan(self, case: CaseFiles, password: str | None, fence: Fence | None) -> Plan:
        """The files of a case that is done are hashed, and no more."""
        settings, database = self._workspace.settings, self._workspace.database
        files = [hold(file, settings) for file in case.files]
        ids = [file.id for file in files]
        identity = case_identity(self._form.form, ids, self._inputs)
        name, key = case_name(case, identity), None if case.name else identity
        stored = find_current(database, name, key) if database else None
        # A decision can bring a document into scope, or make a question apply.
        decision = stored.last_decision if stored and self._heeds_decisions else None
        called = [file.name for file in files] if case.name else None
        recipe = digest(self._method, list(dict.fromkeys(ids)), called, decision)

        def stands(recipe: str) -> bool:
            if database is None or stored is None or self._fresh:
                return False
            return recipe == stored.recipe and keep_current(database, stored, fence)

        opened: tuple[Opened, ...] = ()
        if not stands(recipe):
            opened = self._distinct([open_held(file, password, settings) for file in files])
            # A file that is refused today may open tomorrow, with its password or a higher limit.
            if refused := [item.id for item in opened if not isinstance(item, File)]:
                recipe = digest(recipe, refused)
                opened = () if stands(recipe) else opened
        return Plan(
            stored.name if stored else name,
            Filing(key, recipe, self._fresh),
            {file.id: file.name for file in reversed(files)},
            opened,
        )

    def _distinct(self, opened: Sequence[Opened]) -> tuple[Opened, ...]:
        """A copy is no second witness, and would double every row of a table."""
        first: dict[str, Opened] = {}
        for item in opened:
            if first.setdefault(item.id, item) is not item:
                self._workspace.watcher.warn(f"{item.name} is a copy of {first[item.id].name}, so it counts once.")
        return tuple(first.values())


@cache
def _code() -> str:
    """citebox itself. Its version is not enough, as that stays the same when a checkout is updated or patched."""
    found = hashlib.sha256(version("citebox").encode())
    files = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob("*") if path.suffix in _SOURCES}
    for name, path in sorted(files.items()):
        if not name.startswith(_ONLY_SHOWING) and not path.name.startswith("."):  # an editor's lock may be no file
            found.update(b"\0".join((name.encode(), path.read_bytes(), b"")))
    return found.hexdigest()


def read_ahead(workspace: Workspace, plans: Iterator[Plan], files: int) -> Iterator[tuple[Plan, Iterator[Document]]]:
    """Each plan with its documents, which must be taken. The next cases are being read while one is extracted."""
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


def alone(plan: Plan, work: Callable[[], Dossier | FileError]) -> Dossier | FileError:
    """A fault that one case brings out fails that case. It would otherwise stop its batch there on every run."""
    files = ", ".join(reversed([*plan.names.values()]))
    try:
        return work()
    except NotFoundError:
        return FileError(f"{files}: its case was deleted while this batch ran. To have it back, run the batch again.")
    except CiteboxError:
        raise
    except Exception as fault:
        return FileError(
            f"{files}: citebox met a fault of its own ({type(fault).__name__}), "
            "so nothing was stored for this case. Run it alone to see where."
        )


def filing_of(plan: Plan, dossier: Dossier) -> Filing:
    """A run in which a request or the reader failed has no recipe, so that it is tried again."""
    read = (document for document in dossier.documents if document.file.kind != "unknown")
    failed = dossier.case.run.failures or any(page.retry for document in read for page in document.pages)
    return plan.filing._replace(recipe=None) if failed else plan.filing


def as_given(plan: Plan, dossier: Dossier) -> Dossier:
    """The stored case under the file names given this time, by which the caller knows its documents."""
    listed = tuple(one.model_copy(update={"name": plan.names.get(one.id, one.name)}) for one in dossier.case.documents)
    documents = tuple(
        document.model_copy(update={"file": document.file.model_copy(update={"name": one.name})})
        for document, one in zip(dossier.documents, listed, strict=True)
    )
    return Dossier(dossier.case.model_copy(update={"documents": listed}), dossier.form, documents)
