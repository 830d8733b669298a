"""The local engine with what it has learned."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from citebox.extractor.local.answering import answer
from citebox.extractor.local.learned.concluding import conclude, weigh_pool
from citebox.extractor.local.learned.describing import Weighed
from citebox.extractor.local.learned.pool import Pool, pools_of
from citebox.extractor.local.learned.ranker import Knowledge
from citebox.extractor.local.surveying import Survey, survey
from citebox.model.claim import Extraction
from citebox.model.document import Document
from citebox.model.form import Form


class Prepared(NamedTuple):
    """All the work on a case that does not depend on what was learned."""

    form: Form
    documents: Sequence[Document]
    survey: Survey
    pools: dict[str, list[Pool]]

    def is_of(self, form: Form, documents: Sequence[Document]) -> bool:
        same = [*map(id, documents)] == [*map(id, self.documents)]
        return same and (form.fields, form.locale) == (self.form.fields, self.form.locale)


def prepare(form: Form, documents: Sequence[Document]) -> Prepared:
    surveyed = survey(form, documents)
    return Prepared(form, documents, surveyed, pools_of(surveyed))


class LearnedEngine(NamedTuple):
    known: Mapping[str, Knowledge]
    prepared: Prepared | None = None
    """A case that need not be prepared again."""
    weighed: Mapping[str, Sequence[Weighed]] = {}
    """Its places, where training has already weighed them by what is `known`."""

    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        case = self.prepared if self.prepared and self.prepared.is_of(form, documents) else prepare(form, documents)
        weighed = self.weighed if case is self.prepared else {}
        answers = {}
        for name, listing in case.survey.listings.items():
            known, pools, field = self.known.get(name), case.pools[name], listing.want.field
            if known and (known.type, known.many) == (field.type, field.many):
                places = weighed.get(name) or [weigh_pool(pool, known) for pool in pools]
                answers[name] = conclude(listing, pools, places, known)
            else:
                answers[name] = answer(listing)
        return Extraction(answers=answers | case.survey.answers)
