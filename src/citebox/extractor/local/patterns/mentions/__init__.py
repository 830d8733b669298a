"""Fields read from notes and transcripts, where every mention counts and each is weighed by the words around it."""

from collections.abc import Mapping, Sequence

from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.patterns.mentions.datelines import answer_dateline
from citebox.extractor.local.patterns.mentions.findings import answer_finding
from citebox.extractor.local.patterns.mentions.note import Note
from citebox.extractor.local.patterns.mentions.overlooked import searched
from citebox.extractor.local.patterns.mentions.passages import answer_passages
from citebox.extractor.local.patterns.mentions.scores import answer_scores
from citebox.extractor.local.patterns.mentions.things import answer_things
from citebox.extractor.local.patterns.reader import PatternReader
from citebox.model.cell import Reason
from citebox.model.claim import Answer
from citebox.model.form import Field, Form
from citebox.pretrained import gate
from citebox.text.language import is_partly_foreign
from citebox.verify.flow import Flow

_JUDGEMENT = Reason(code="needs_model", text="It takes judgement, so it is left to a person or a language model.")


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
    read = [_searched(fields, note, {name: _in_one(one, note) for name, one in fields.items()}) for note in notes]
    return {name: _answer(field, notes, [answers[name] for answers in read]) for name, field in fields.items()}


def _answer(field: Field, notes: Sequence[Note], each: list[Answer]) -> Answer:
    each += [_untranslated(note) for note in notes if field.mentions and _is_untranslated(note)]
    answer = Answer(
        claims=tuple(claim for one in each for claim in one.claims),
        rows=tuple(row for one in each for row in one.rows),
        alternatives=tuple(claim for one in each for claim in one.alternatives),
        gaps=tuple(dict.fromkeys(gap for one in each for gap in one.gaps)),
        is_exhaustive=all(one.is_exhaustive for one in each),
        likeliest=next((one.likeliest for one in each if one.likeliest), None),
    )
    # Only `absent` says that silence is an answer.
    is_open = field.options and field.absent is None and not (answer.claims or answer.gaps)
    return Answer(gaps=(_JUDGEMENT,)) if is_open else answer


def _searched(fields: Mapping[str, Field], note: Note, answers: dict[str, Answer]) -> dict[str, Answer]:
    """One note's answers, after a search by meaning for what else it says."""
    wanted = [name for name, field in fields.items() if _more_matters(field, answers[name])]
    documents = [note.flow.document]
    if not wanted or gate.obstacle_to_searching(documents):
        return answers
    questions = {name: fields[name].ask or fields[name].heading(name) for name in wanted}
    readable = (name for name in wanted if not gate.obstacle_to_asking(questions[name], documents))
    return answers | {name: searched(name, fields[name], note, answers) for name in readable}


def _more_matters(field: Field, answer: Answer) -> bool:
    """Whether a further mention could change the field's value, or whether it needs review."""
    strongest = field.prefer[:1] if isinstance(field.prefer, tuple) else ()
    is_settled = answer.claims and not field.many and (not field.prefer or answer.claims[0].value in strongest)
    return bool(field.mentions) and not answer.gaps and not is_settled


def _is_untranslated(note: Note) -> bool:
    """Whether a note has a sentence in another language than the form's English phrases."""
    return (note.locale or "").startswith("en") and is_partly_foreign(note.text)


def _untranslated(note: Note) -> Answer:
    text = f"{note.flow.document.name} is not all in the form's language, so it needs a person or a language model."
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
