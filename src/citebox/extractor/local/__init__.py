"""The engine that needs no model: it lists candidates, and ranks them by the form's labels, layout and context.

Candidates are everything on a page that could be of the field's type. Each is described by features, such as the
caption that points at it, and a weighted sum ranks it against the others and against "the document gives none". The
winner becomes a claim, and up to three runners-up become its alternatives.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from citebox.extractor.local.answers import answer
from citebox.extractor.local.capabilities import CAPABILITIES
from citebox.extractor.local.survey import survey
from citebox.model.claim import Extraction
from citebox.model.document import Document
from citebox.model.form import Form

if TYPE_CHECKING:
    from citebox.extractor.local.learned import Ranker


class LocalEngine:
    capabilities = CAPABILITIES

    def __init__(self, ranker: "Ranker | None" = None) -> None:
        self.ranker = ranker

    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        if self.ranker:
            from citebox.extractor.local.learned import LearnedEngine  # without a ranker, numpy need not be loaded

            return LearnedEngine(self.ranker.knowledge, self.ranker.tables).extract(form, documents)
        found = survey(form, documents)
        return Extraction(answers={name: answer(listing) for name, listing in found.listings.items()} | found.answers)
