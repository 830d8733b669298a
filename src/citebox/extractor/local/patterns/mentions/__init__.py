"""Fields read from notes and transcripts, where every mention counts and each is weighed by the words around it."""

from collections.abc import Mapping, Sequence

from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.patterns.mentions.datelines import answer_dateline
from citebox.extractor.local.patterns.mentions.findings import answer_finding
from citebox.extractor.local.patterns.mentions.language import is_partly_foreign
from citebox.extractor.local.patterns.mentions.note import Note
from citebox.extractor.local.patterns.mentions.passages import answer_passages
from citebox.extractor.local.patterns.mentions.scores import answer_scores
from citebox.extractor.local.patterns.mentions.things import answer_things
from citebox.extractor.local.patterns.reader import PatternReader
from citebox.model.case import Reason
from citebox.model.claim import Answer
from citebox.model.form import Field, Form
from citebox.verify.flow import Flow

_JUDGEMENT = Reason(code="needs_model", text="It takes judgement, so it is left to a model or a person.")


def _fields(form: Form) -> dict[str, Field]:
    return {
        name: one for name, one in form.fields.items() if one.mentions or one.spoken_by or one.looks_like == "dateline"
    }


def _answers(form: Form, fields: Mapping[str, Field], documents: Sequence[PreparedDocument]) -> dict[str, Answer]:
    columns = [
        column
        for field in fields.values()
        for at, column in enumerate(field.columns.values() or [field])
        if not at or column.captions
    ]
    terms = tuple(term for one in columns for option, phrases in one.options.items() for term in (option, *phrases))
    notes = [Note(Flow(document.source, at), form.locale, terms) for at, document in enumerate(documents)]
    return {name: _answer(field, notes) for name, field in fields.items()}


def _answer(field: Field, notes: Sequence[Note]) -> Answer:
    each = [_in_one(field, note) for note in notes]
    each += [_untranslated(note) for note in notes if field.mentions and is_partly_foreign(note)]
    answer = Answer(
        claims=tuple(claim for one in each for claim in one.claims),
        rows=tuple(row for one in each for row in one.rows),
        alternatives=tuple(claim for one in each for claim in one.alternatives),
        gaps=tuple(dict.fromkeys(gap for one in each for gap in one.gaps)),
    )
    # Only `absent` says that silence is an answer.
    is_open = field.options and field.absent is None and not (answer.claims or answer.gaps)
    return Answer(gaps=(_JUDGEMENT,)) if is_open else answer


def _untranslated(note: Note) -> Answer:
    text = f"{note.flow.document.name} is not all in the form's language, so it takes a model or a person."
    return Answer(gaps=(Reason(code="needs_model", text=text),))


def _in_one(field: Field, note: Note) -> Answer:
    first = next(iter(field.columns.values()), None)
    if field.looks_like == "dateline":
        return answer_dateline(field, note)
    if first is None and any(field.options.values()):
        return answer_finding(field, note)
    if first is None and field.many and field.type == "text" and not field.options:
        return answer_passages(field, note)
    if first and first.options:
        return answer_things(field, note)
    if first and first.type == "int":
        return answer_scores(field, note)
    return Answer(gaps=(_JUDGEMENT,))


READER = PatternReader(_fields, _answers)
