"""The unlearned engine's candidates for one field in one document, as runs of the document's words."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from citebox import values
from citebox.extractor.local.answers import choose
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.features import DescribedCandidate
from citebox.extractor.local.learned.contexts import Contexts, contexts_of
from citebox.extractor.local.learned.text import Indices, hashed_spelling, word_arrays
from citebox.extractor.local.ranking import RankedValue
from citebox.extractor.local.survey import CandidateSurvey
from citebox.model.base import Value
from citebox.model.form import Field
from citebox.verify.options import choices, value_of

_FAVOURED_VALUES, _FAVOURED_PLACES = 12, 3


class ListedPlace(NamedTuple):
    """A place and a value that the unlearned engine listed."""

    ranked: RankedValue
    place: DescribedCandidate
    value: Value
    """The candidate's own, or another reading of the same print."""


class CandidatePool(NamedTuple):
    """One document's contexts, and the places that the unlearned engine listed in it for one field."""

    query: FieldQuery
    contexts: Contexts
    listed: list[ListedPlace]
    firsts: Indices
    """The first word of each of `listed`."""
    lasts: Indices
    favoured: list[int]
    """Those of `listed` that the prior thinks best."""
    picked: frozenset[Hashable]
    """The values that the prior would claim."""


def is_open_ended(field: Field) -> bool:
    """Whether any run of words could be the field's value."""
    return field.type in ("text", "name", "id") and not field.options


def identity(field: Field, value: Value) -> Hashable:
    """A key that is equal for the same value. Words are compared by their letters and digits."""
    return hashed_spelling(str(value)) or value if is_open_ended(field) else values.key(field.type, value)


def options_of(field: Field) -> dict[Hashable, Value]:
    """The field's options by their identities. A `bool` has two."""
    return {identity(field, value): value for value in (value_of(field, option) for option in choices(field))}


def pools_of(survey: CandidateSurvey) -> dict[str, list[CandidatePool]]:
    """For each ranked field, a pool for each document."""
    contexts = [contexts_of(word_arrays(document.layouts)) for document in survey.documents if survey.listings]
    return {
        name: [_pool(listing.query, *each) for each in zip(contexts, listing.rankings, strict=True)]
        for name, listing in survey.listings.items()
    }


def _pool(query: FieldQuery, contexts: Contexts, ranking: list[RankedValue]) -> CandidatePool:
    text, field = contexts.text, query.field
    picked = frozenset(identity(field, one.cited.candidate.value) for one in choose(query, ranking))
    listed: list[ListedPlace] = []
    favoured: list[int] = []
    for order, ranked in enumerate(ranking if len(text.starts) else ()):
        is_early = order < _FAVOURED_VALUES * (1 + field.many) or ranked.score > 0
        is_favoured = is_early or (query.is_free_text and identity(field, ranked.best.candidate.value) in picked)
        for nth, place in enumerate(ranked.places):
            others = [
                one for one in place.candidate.others if values.within(field.type, one, *field.range or (None,) * 2)
            ]
            for value in (place.candidate.value, *others):
                favoured += [len(listed)] * (is_favoured and nth < _FAVOURED_PLACES)
                listed.append(ListedPlace(ranked, place, value))
    spans = np.array([one.place.candidate.span for one in listed], np.intp).reshape(-1, 2)
    spans += np.array([one.place.layout.offset for one in listed], np.intp)[:, None]
    firsts = np.searchsorted(text.ends, spans[:, 0], "right").clip(max=len(text.ends) - 1)
    lasts = np.maximum(np.searchsorted(text.starts, spans[:, 1]) - 1, firsts)
    return CandidatePool(query, contexts, listed, firsts, lasts, favoured, picked)
