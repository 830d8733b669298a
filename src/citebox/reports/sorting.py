"""The words by which a case was sorted, as citations of its report."""

from itertools import count
from typing import NamedTuple

from citebox.model.case import Dossier
from citebox.model.cell import Evidence
from citebox.model.sorting import SortingQuote
from citebox.reports.citations import Citation
from citebox.reports.translations import Translation


class SortingCitation(Citation):
    """Words that speak for a form, and state no value."""

    @property
    def verdict(self) -> str:
        return "sorting"


class CitedFit(NamedTuple):
    """A form's title, and the words that speak for it."""

    title: str
    citations: tuple[Citation, ...]


def as_evidence(quote: SortingQuote) -> Evidence:
    """The quote in the shape from which crops and marks are drawn."""
    return Evidence(**dict(quote), match="exact", support="judged", confidence=1)


def cited_fits(dossier: Dossier, translation: Translation, last_number: int) -> tuple[CitedFit, ...]:
    """The fits to show, with their citations numbered after `last_number`.

    A quote is left out if its document has since been removed, or read in another way.
    """
    case, numbers, label = dossier.case, count(last_number + 1), translation.translate("sorting")
    documents = {document.id: document for document in dossier.documents}
    fits = []
    for fit in case.sorting.shown(case.form) if case.sorting else ():
        citations = tuple(
            SortingCitation(next(numbers), "sorting", label, fit.title, "value", None, as_evidence(one), document, None)
            for one in fit.evidence
            if (document := documents.get(one.document)) and one.is_on(document.page(one.page))
        )
        fits += [CitedFit(fit.title, citations)] if citations else []
    return tuple(fits)
