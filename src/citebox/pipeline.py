"""The one way through: files → documents → claims → cells → a stored case.

The command line and the Python API both call this, and add nothing to it.
"""

import hashlib
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import islice

from citebox import db, ocr, review, rules, stages
from citebox.engines import NamedEngine
from citebox.errors import FileError, NotFoundError
from citebox.model.base import Value
from citebox.model.case import Case, CaseDocument, Dossier, Run
from citebox.model.document import Document, File, Page
from citebox.model.form import Form
from citebox.model.part import Part
from citebox.paths import CaseFiles, Given, case_name
from citebox.rules.scoping import by_part
from citebox.workspace import Workspace


def extract_cases(
    workspace: Workspace,
    cases: Sequence[CaseFiles],
    form: Form,
    engine: NamedEngine,
    password: str | None,
    inputs: Mapping[str, Value] | None = None,
) -> Iterator[Dossier | FileError]:
    """Each case as it finishes. One of which no file could be opened is an error, and nothing of it is stored."""
    form = by_part(form)
    # One stream of documents for all cases, so that the next case is being read while this one is extracted.
    stream = read_documents(workspace, [file for case in cases for file in case.files], password)
    for files in cases:
        started, clock = datetime.now(UTC), time.monotonic()
        documents = _distinct(workspace, list(islice(stream, len(files.files))))
        if all(document.file.kind == "unknown" for document in documents):
            yield FileError("\n".join(str(document.pages[0].unread) for document in documents))
            continue

        workspace.watcher.extracting()
        name = case_name(files, form.form, [document.id for document in documents], inputs)
        earlier = _earlier(workspace, name) if stages.heeds_decisions(form) else None
        staged = stages.run(form, documents, inputs or {}, engine.engine, earlier)

        case = Case(
            case=name,
            form=form.form,
            inputs=dict(inputs or {}),
            documents=tuple(_listed(document, staged.parts[document.id]) for document in documents),
            fields=staged.fields,
            run=Run(
                engine=engine.name,
                started=started,
                seconds=round(time.monotonic() - clock, 2),
                usage=staged.usage,
                failures=staged.failures,
                notes=staged.notes,
            ),
        )
        yield _stored(workspace, Dossier(_derived(form, case), form, documents))


def read_documents(workspace: Workspace, files: Sequence[Given], password: str | None) -> Iterator[Document]:
    """A document for each file, in order. A kept reading is reused, and a new one is kept."""
    database, reader, watcher = workspace.database, workspace.reader, workspace.watcher
    unkept: set[str] = set()

    def opened() -> Iterator[File | Document]:
        for given in files:
            item = _open(given, password)
            if isinstance(item, File) and database:
                item = db.find_reading(database, item, reader.version) or item
            if isinstance(item, File):
                unkept.add(item.id)
            watcher.opened(item.page_count if isinstance(item, File) else 0, files=len(files))
            yield item

    for document in reader.read(opened(), watcher.page_read):
        if database and document.id in unkept:
            db.save_reading(database, document)
        unkept.discard(document.id)
        yield document


def _open(given: Given, password: str | None) -> File | Document:
    """A file that cannot be opened stays in its case, as a document of one unread page."""
    try:
        return ocr.open_file(given.name, given.path.read_bytes(), password)
    except FileError as error:
        reason = str(error)
    except OSError as error:
        reason = f"{given.name} cannot be opened: {error.strerror}. Check that you may read it."
    file = File(id=hashlib.sha256(reason.encode()).hexdigest(), name=given.name, kind="unknown", data=b"", page_count=1)
    return Document(file=file, reader="none", pages=(Page(number=1, source="text", unread=reason, retry=True),))


def _distinct(workspace: Workspace, documents: Sequence[Document]) -> tuple[Document, ...]:
    """A copy is no second witness, and would double every row of a table."""
    first: dict[str, Document] = {}
    for document in documents:
        if first.setdefault(document.id, document) is not document:
            workspace.watcher.warn(f"{document.name} is a copy of {first[document.id].name}, so it counts once.")
    return tuple(first.values())


def _listed(document: Document, parts: Sequence[Part]) -> CaseDocument:
    reasons = {page.number: page.unread for page in document.pages if page.unread}
    return CaseDocument(
        id=document.id,
        name=document.name,
        pages=len(document.pages),
        unread=tuple(reasons),
        unread_reasons=reasons,
        parts=tuple(parts),
    )


def _earlier(workspace: Workspace, name: str) -> Case | None:
    try:
        return db.load_case(workspace.database, name).case if workspace.database else None
    except NotFoundError:
        return None


def _derived(form: Form, case: Case) -> Case:
    """An answer that was asked for on a person's word is kept, though by the engine's own it does not apply."""
    derived = rules.derive(form, case)
    asked = {name: result for name, result in case.fields.items() if derived.fields[name].status == "not_applicable"}
    return derived.model_copy(update={"fields": derived.fields | asked})


def _stored(workspace: Workspace, dossier: Dossier) -> Dossier:
    """What the database returns, with earlier decisions laid on it. No report shows more than was stored."""
    if workspace.database is None:
        return dossier
    workspace.watcher.saving(dossier.case.case)
    db.save_case(workspace.database, dossier, review.settle)
    return db.load_case(workspace.database, dossier.case.case)
