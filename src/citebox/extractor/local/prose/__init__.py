"""Rows that running text tells: who did what to whom, when, and for how much. The form gives all of the wording."""

from collections.abc import Sequence

from citebox.extractor.local.prose.passages import answer_passage
from citebox.extractor.local.prose.rows import rows_in
from citebox.extractor.local.prose.script import Script
from citebox.extractor.local.prose.text import Text
from citebox.model.claim import Answer
from citebox.model.document import Document
from citebox.model.form import Form


def answer_prose(form: Form, documents: Sequence[Document]) -> dict[str, Answer]:
    """The fields that have `prose` or `passage`, and the tables of their sides."""
    told = {name: field for name, field in form.fields.items() if field.prose or field.passage}
    scripts = [Script(document, form.locale) for document in documents if told and document.pages]
    answers = {}
    for name, field in told.items():
        if field.prose is None:
            answers[name] = answer_passage(field, scripts)
            continue
        rows = [row for script in scripts for row in rows_in(Text(script, form, field, field.prose))]
        answers[name] = Answer(rows=tuple(row.own for row in rows))
        answers[field.prose.givers] = Answer(rows=tuple(party for row in rows for party in row.sides["from"]))
        answers[field.prose.takers] = Answer(rows=tuple(party for row in rows for party in row.sides["to"]))
    return answers
