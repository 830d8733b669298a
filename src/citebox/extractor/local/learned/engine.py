"""The local engine with what it has learned."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from citebox.extractor.engine import Capabilities
from citebox.extractor.local.answers import answer
from citebox.extractor.local.capabilities import CAPABILITIES
from citebox.extractor.local.learned.answers import conclude
from citebox.extractor.local.learned.context_features import clues_of
from citebox.extractor.local.learned.features import Weighed, describe
from citebox.extractor.local.learned.field_relations import anchors_of, tied, ties_of
from citebox.extractor.local.learned.headings import Headings, with_headings
from citebox.extractor.local.learned.pool import Pool, pools_of
from citebox.extractor.local.learned.proposals import propose
from citebox.extractor.local.learned.ranker import Knowledge
from citebox.extractor.local.survey import Survey, survey
from citebox.extractor.local.tables import answer_table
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
    tables: Mapping[str, Headings]
    prepared: Prepared | None = None
    """A case that need not be prepared again."""
    weighed: Mapping[str, Sequence[Weighed]] = {}
    """Its places, where training has already weighed them by what is `known`."""

    @property
    def capabilities(self) -> Capabilities:
        return CAPABILITIES

    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        case = self.prepared if self.prepared and self.prepared.is_of(form, documents) else prepare(form, documents)
        listings = case.survey.listings
        known = {
            name: own for name, own in self.known.items() if name in listings and own.fits(listings[name].want.field)
        }
        weighed = {name: own for name, own in self.weighed.items() if own and case is self.prepared}
        if known.keys() - weighed.keys():
            weighed = _weighed(case.pools, known) | weighed
        answers = {
            name: conclude(listing, case.pools[name], weighed[name], known[name]) if name in known else answer(listing)
            for name, listing in listings.items()
        }
        tables = {
            name: answer_table(headed, case.survey.readings)
            for name, table in case.survey.tables.items()
            if (headed := with_headings(table, self.tables.get(name, {}), case.survey.readings)) != table
        }
        return Extraction(answers=answers | case.survey.answers | tables)


def _weighed(pools: Mapping[str, Sequence[Pool]], known: Mapping[str, Knowledge]) -> dict[str, Sequence[Weighed]]:
    alone = {name: [_weighed_alone(pool, own) for pool in pools[name]] for name, own in known.items()}
    anchors = anchors_of(pools, alone)
    return {
        name: [
            tied(one, ties_of(pool, one, theirs), own.ties) if one.places else one
            for pool, one, theirs in zip(pools[name], alone[name], anchors, strict=True)
        ]
        for name, own in known.items()
    }


def _weighed_alone(pool: Pool, known: Knowledge) -> Weighed:
    proposal = propose(pool, known.edges, known.hints, known.longest)
    return describe(pool, proposal, clues_of(pool, proposal.places), known.clues)
