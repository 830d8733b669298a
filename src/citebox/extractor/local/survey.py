"""The costly part of reading a case, which nothing learned changes: each field's candidates, ranked by the prior."""

from collections.abc import Sequence
from typing import NamedTuple

from citebox.extractor.local.captioned_tables import answer_listed
from citebox.extractor.local.cues import Wanted, wanted
from citebox.extractor.local.document import Findings, Reading
from citebox.extractor.local.patterns.mentions import answer_notes
from citebox.extractor.local.patterns.prose import answer_prose
from citebox.extractor.local.patterns.says import answer_sayings
from citebox.extractor.local.ranking import PREAMBLE, Ranked, rank
from citebox.extractor.local.tables import answer_table
from citebox.extractor.local.weights import PRIOR
from citebox.model.claim import Answer
from citebox.model.document import Document
from citebox.model.form import Field, Form

_SURE = 5.0


class Listing(NamedTuple):
    """The candidates for one field, with an entry for each document."""

    want: Wanted
    readings: Sequence[Reading]
    findings: Sequence[Findings]
    rankings: Sequence[list[Ranked]]


class Survey(NamedTuple):
    readings: Sequence[Reading]
    listings: dict[str, Listing]
    answers: dict[str, Answer]
    """Of the fields that are read by other means than ranking: tables, sayings, mentions."""
    tables: dict[str, Field]
    """Those of them that are read by their columns' headings."""


def survey(form: Form, documents: Sequence[Document]) -> Survey:
    noted = answer_notes(form, documents) | answer_prose(form, documents)
    fields = {name: field for name, field in form.fields.items() if name not in noted and field.type != "summary"}
    readings = [Reading(document, form.locale) for document in documents if fields]
    noted |= answer_sayings({name: field for name, field in fields.items() if field.says}, readings)
    fields = {name: field for name, field in fields.items() if not field.says}
    wants = [wanted(name, field) for name, field in fields.items() if not field.columns]
    headed = {name: field for name, field in fields.items() if field.columns and not field.captions}
    tables = {name: answer_table(field, readings) for name, field in headed.items()}
    rows = list(tables.values())
    tables |= {name: answer_listed(field, readings, rows) for name, field in fields.items() if field.captions}
    ranked = [_ranked(wants, reading) for reading in readings]
    listings = {
        want.name: Listing(want, readings, [each[at][0] for each in ranked], [each[at][1] for each in ranked])
        for at, want in enumerate(wants)
    }
    return Survey(readings, listings, tables | noted, headed)


def _ranked(wants: Sequence[Wanted], reading: Reading) -> list[tuple[Findings, list[Ranked]]]:
    findings = reading.findings(wants)
    names = {at: rank(want, findings[at], PRIOR) for at, want in enumerate(wants) if want.field.type == "name"}
    opening = _opening([ranking[0] for ranking in names.values() if ranking])
    if opening is not None and opening > PREAMBLE:
        names = {}
    return [
        (found, names[at] if at in names else rank(want, found, PRIOR, opening))
        for at, (want, found) in enumerate(zip(wants, findings, strict=True))
    ]


def _opening(leaders: Sequence[Ranked]) -> int | None:
    """Where a document first names its parties. Text long before that tends to end another, as in a record book."""
    named = [one.best for one in leaders if one.score > _SURE and one.best.link and one.best.link.mark.prose]
    named = [one for one in named if one.features.keys() & {"personal", "legal_form"}] or named
    return min((one.offset for one in named), default=None)
