"""Answers one question about some documents, as a case of a form whose one field is `answer`."""

import re
from collections.abc import Sequence
from typing import NamedTuple, get_args

from citebox import db, review, values
from citebox.db.current_run import SaveOptions
from citebox.errors import FileError, UsageError
from citebox.messages import joined
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.cell import Cell, Evidence, Reason, cells_in
from citebox.model.document import Document
from citebox.model.form import Field, FieldType, Form, Input
from citebox.run.documents import unread_messages
from citebox.run.engines import StartedEngine
from citebox.run.form_trial import read_samples, try_form
from citebox.run.workspace import Workspace
from citebox.system.paths import CaseFiles, case_identity, case_name, case_origin
from citebox.values.types import TYPES as VALUE_TYPES

FORM, FIELD = "ask", "answer"
TYPES = (*(name for name in get_args(FieldType) if name != "summary"), "passage")
"""What an answer may be. All but `bool` and `passage` have a plural too, for a list."""
BLANK_FORM = Form(form=FORM, fields={FIELD: Field()})
"""Stands in for a question's form where an engine is chosen, since its type takes the pretrained readers."""

_LONGEST = 1000
_YES_OR_NO = ("bool", "boolean", "yes-no", "yes-or-no")


class Question(NamedTuple):
    """A question on one line, with the type that the user gave it, if any."""

    text: str
    type: str | None = None
    many: bool = False


def parse_question(text: str, type: str | None = None) -> Question:
    """Checks a question and its type, such as "date", "names" or "list of names". Raises `UsageError`."""
    asked = " ".join(text.split()) if isinstance(text, str) else ""
    if not any(map(str.isalpha, asked)):
        raise UsageError('The question has no words. Ask it as in: "When does the lease end?"')
    if len(asked) > _LONGEST or re.search("[\0-\x1f\x7f\ud800-\udfff]", asked):
        raise UsageError(f"A question is plain text of at most {_LONGEST:,} characters. For more, write a form.")
    if not type:
        return Question(asked)
    words = re.sub(r"[\s_/]+", "-", type.strip().lower())
    one = re.sub("ies$", "y", words.removeprefix("list-of-")).removesuffix("s")
    if one in _YES_OR_NO:
        return Question(asked, "bool")
    if one not in TYPES:
        raise UsageError(
            f'An answer cannot be of the type "{type}". Give one of {", ".join(TYPES)}; '
            "or for a list a plural, such as names."
        )
    return Question(asked, one, many=one != words and one != "passage")


def type_name(field: Field) -> str:
    """A field's type in the words that `parse_question` takes."""
    from citebox.extractor.local.meaning.answer_types import as_passage

    if field == as_passage(field):
        return "passage"
    return re.sub("ys$", "ies", f"list of {field.type}s") if field.many else field.type


def field_of(question: Question) -> Field:
    """The field that asks the question, of the type given or else of the one that its words imply."""
    from citebox.extractor.local.meaning.answer_types import as_passage, field_for  # the engine is slow to load

    field = field_for(question.text)
    if question.type == "passage":
        return as_passage(field)
    is_passage = field == as_passage(field)
    if question.type is None or ((question.type, question.many) == (field.type, field.many) and not is_passage):
        return field
    ask = question.text if is_passage else field.ask
    return Field.model_validate({"type": question.type, "many": question.many, "title": field.title, "ask": ask})


def ask_files(
    workspace: Workspace, files: CaseFiles, question: Question, engine: StartedEngine, password: str | None
) -> Dossier:
    """Reads the files, answers the question, and stores the case. Raises `FileError` if no file can be opened.

    The same question about the same documents is the same case, and keeps its decisions.
    """
    documents = read_samples(workspace, files.files, password)
    case, form, _ = answer(workspace, documents, question, engine)
    identity = case_identity(FORM, [document.id for document in documents], case.inputs)
    headed = form.fields[FIELD].model_copy(update={"title": question.text})  # the engine's title is only keywords
    form = form.model_copy(update={"fields": {FIELD: headed}})
    dossier = Dossier(case.model_copy(update={"case": case_name(files, identity)}), form, tuple(documents))
    if (database := workspace.database) is None:
        return dossier
    options = SaveOptions(identity, content=identity, origin=case_origin(files))
    return db.load_case(database, db.save_case(database, dossier, review.settle, options))


def answer(
    workspace: Workspace,
    documents: Sequence[Document],
    question: Question,
    engine: StartedEngine,
    locale: str | None = None,
) -> Dossier:
    """The case that answers the question. Nothing is stored.

    A type that was only inferred may be too narrow: "When is rent due?" can have "on the first of each month" for its
    answer. So where it finds nothing, the question is asked again of any words.
    """
    if all(document.file.kind == "unknown" for document in documents):
        raise FileError(joined("\n", (message for document in documents for message in unread_messages(document))))

    def asked(field: Field) -> Dossier:
        inputs = {"question": Input(default=question.text, options=(question.text,))}  # an upload may not change it
        form = Form(form=FORM, title=question.text, locale=locale, inputs=inputs, fields={FIELD: field})
        return next(try_form(workspace, form, engine, [documents], {"question": question.text}))

    typed = asked(field := field_of(question))
    is_answered = typed.case.fields[FIELD].status in ("found", "conflict")
    if is_answered or question.type or field.type in ("text", "bool") or typed.case.run.failures:
        return typed
    loose = asked(Field(title=field.title, ask=field.ask))
    return _with_usage(_better(typed, loose, field.type), typed, loose)


def statements(cell: Cell) -> list[tuple[Value | None, tuple[Evidence, ...]]]:
    """What to show of a cell: its value and each rival, with their evidence. With neither, the place to look."""
    rivals = [(rival.value, rival.evidence) for rival in cell.rivals if rival.value != cell.stated]
    return [*([(cell.stated, cell.evidence)] if cell.stated is not None or not rivals else []), *rivals]


def _better(typed: Dossier, loose: Dossier, type: FieldType) -> Dossier:
    """The answer in any words if it is sure, or a model's. Otherwise there is none, and they are the place to look.

    Words that hold a value of the type are neither: the first answer has weighed that value, and passed it over.
    """
    first, second = typed.case.fields[FIELD], loose.case.cell(FIELD)
    if second.stated is None or values.find(type, str(second.stated), typed.form.locale):
        return typed
    if not second.needs_review or loose.case.run.engine == "llm":
        return loose
    if first.status != "not_found" or any(cell.evidence for _, cell in cells_in(FIELD, first)):
        return typed
    place = second.evidence[0].model_copy(update={"support": "context", "value_span": None, "value_boxes": ()})
    reason = Reason(
        code="may_be_missed",
        text=f"The documents do not give {VALUE_TYPES[type].noun} for it, but these words may answer it.",
    )
    doubted = Cell(status="not_found", needs_review=True, reasons=(reason,), evidence=(place,))
    return loose._replace(case=loose.case.model_copy(update={"fields": {FIELD: doubted}}))


def _with_usage(chosen: Dossier, first: Dossier, second: Dossier) -> Dossier:
    """The chosen case, with the time, the requests and the failures of both runs."""
    one, other = first.case.run, second.case.run
    both = {
        "started": one.started,
        "seconds": round(one.seconds + other.seconds, 2),
        "usage": one.usage.plus(other.usage) if one.usage and other.usage else None,
        "failures": one.failures + other.failures,
    }
    return chosen._replace(case=chosen.case.model_copy(update={"run": chosen.case.run.model_copy(update=both)}))
