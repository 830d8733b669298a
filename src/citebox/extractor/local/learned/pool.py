"""One document's listed candidates for one field, in the terms of its words."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from citebox import values
from citebox.extractor.local.answers import choose
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.features import Described
from citebox.extractor.local.learned.contexts import Contexts, contexts_of
from citebox.extractor.local.learned.text import Indices, hashed_spelling, text_of
from citebox.extractor.local.ranking import Ranked
from citebox.extractor.local.survey import Survey
from citebox.model.base import Value
from citebox.model.form import Field
from citebox.verify.options import choices, value_of

_FAVOURED_VALUES, _FAVOURED_PLACES = 12, 3


class Listed(NamedTuple):
    ranked: Ranked
    place: Described
    value: Value
    """The candidate's own, or another reading of the same print."""


class Pool(NamedTuple):
    want: Wanted
    contexts: Contexts
    listed: list[Listed]
    firsts: Indices
    """The first word of each of `listed`."""
    lasts: Indices
    favoured: list[int]
    """Those of `listed` that the prior thinks best."""
    picked: frozenset[Hashable]
    """The values that the prior would claim."""


def is_open(field: Field) -> bool:
    """Whether any run of words could be its value."""
    return field.type in ("text", "name", "id") and not field.options


def identity(field: Field, value: Value) -> Hashable:
    """Equal for the same value. Words are compared by their letters and digits."""
    return hashed_spelling(str(value)) or value if is_open(field) else values.key(field.type, value)


def options_of(field: Field) -> dict[Hashable, Value]:
    """By their identities. A `bool` has two."""
    return {identity(field, value): value for value in (value_of(field, option) for option in choices(field))}


def pools_of(survey: Survey) -> dict[str, list[Pool]]:
    """For each field, one for each document."""
    documents = [contexts_of(text_of(reading.sheets)) for reading in survey.readings if survey.listings]
    return {
        name: [_pool(listing.want, *each) for each in zip(documents, listing.rankings, strict=True)]
        for name, listing in survey.listings.items()
    }


def _pool(want: Wanted, contexts: Contexts, ranking: list[Ranked]) -> Pool:
    text, field = contexts.text, want.field
    picked = frozenset(identity(field, one.cited.candidate.value) for one in choose(want, ranking))
    listed: list[Listed] = []
    favoured: list[int] = []
    for order, ranked in enumerate(ranking if len(text.starts) else ()):
        is_early = order < _FAVOURED_VALUES * (1 + field.many) or ranked.score > 0
        is_favoured = is_early or (want.worded and identity(field, ranked.best.candidate.value) in picked)
        for nth, place in enumerate(ranked.places):
            others = [
                one for one in place.candidate.others if values.within(field.type, one, *field.range or (None,) * 2)
            ]
            for value in (place.candidate.value, *others):
                favoured += [len(listed)] * (is_favoured and nth < _FAVOURED_PLACES)
                listed.append(Listed(ranked, place, value))
    spans = np.array([one.place.candidate.span for one in listed], np.intp).reshape(-1, 2)
    spans += np.array([one.place.sheet.offset for one in listed], np.intp)[:, None]
    firsts = np.searchsorted(text.ends, spans[:, 0], "right").clip(max=len(text.ends) - 1)
    lasts = np.maximum(np.searchsorted(text.starts, spans[:, 1]) - 1, firsts)
    return Pool(want, contexts, listed, firsts, lasts, favoured, picked)
