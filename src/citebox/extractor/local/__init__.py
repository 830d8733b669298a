"""The engine that needs no model: it lists candidates, and ranks them by the form's labels, layout and context."""

from collections.abc import Sequence

from citebox.extractor.local.answering import answer_fields
from citebox.extractor.local.cues import wanted
from citebox.extractor.local.listed import answer_listed
from citebox.extractor.local.notes import answer_notes
from citebox.extractor.local.prose import answer_prose
from citebox.extractor.local.reading import Reading
from citebox.extractor.local.sayings import answer_sayings
from citebox.extractor.local.tables import answer_table
from citebox.extractor.local.weights import PRIOR
from citebox.model.claim import Extraction
from citebox.model.document import Document
from citebox.model.form import Form


class LocalEngine:
    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        noted = answer_notes(form, documents) | answer_prose(form, documents)
        fields = {name: field for name, field in form.fields.items() if name not in noted}
        readings = [Reading(document, form.locale) for document in documents if fields]
        noted |= answer_sayings({name: field for name, field in fields.items() if field.says}, readings)
        fields = {name: field for name, field in fields.items() if not field.says}
        wants = [wanted(name, field) for name, field in fields.items() if not field.columns]
        headed = {name: field for name, field in fields.items() if field.columns and not field.captions}
        tables = {name: answer_table(field, readings) for name, field in headed.items()}
        rows = list(tables.values())
        tables |= {name: answer_listed(field, readings, rows) for name, field in fields.items() if field.captions}
        return Extraction(answers=answer_fields(wants, readings, PRIOR) | tables | noted)
