"""The engine that needs no model: it lists candidates, and ranks them by the form's labels, layout and context."""

from collections.abc import Sequence

from citebox.extractor.local.answering import answer_fields
from citebox.extractor.local.cues import wanted
from citebox.extractor.local.reading import Reading
from citebox.extractor.local.tables import answer_table
from citebox.extractor.local.weights import PRIOR
from citebox.model.claim import Extraction
from citebox.model.document import Document
from citebox.model.form import Form


class LocalEngine:
    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        readings = [Reading(document, form.locale) for document in documents]
        wants = [wanted(name, field) for name, field in form.fields.items() if not field.columns]
        tables = {name: answer_table(field, readings) for name, field in form.fields.items() if field.columns}
        return Extraction(answers=answer_fields(wants, readings, PRIOR) | tables)
