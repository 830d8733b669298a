"""Whether free text has its true ends and spelling. A date or an amount has a type to vouch for it; a name has none."""

import math
from collections.abc import Iterable

from rapidfuzz.distance import Levenshtein

from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.features import DescribedCandidate
from citebox.text.folding import key_of

_DISPUTED = 0.7


def best_spelling(
    query: FieldQuery,
    best: DescribedCandidate,
    group: list[DescribedCandidate],
    groups: Iterable[list[DescribedCandidate]],
) -> tuple[DescribedCandidate, float]:
    """The best-read place for the value of `best`, and the chance that it is letter for letter what is printed."""
    if "known_region" in best.features or query.look == "currency":
        return best, 1.0
    shape = _shape(query, best)
    own = key_of(str(best.candidate.value))
    others = [other for other in groups if other is not group]
    if "whole_line" in best.features and any(_extends(other[0], own) for other in others):
        shape *= _DISPUTED
    if not best.layout.scanned:
        return best, shape
    if len(own) == 1:  # what OCR makes of a scribble in a blank, and with all confidence
        shape *= _DISPUTED
    variants = [other for other in others if _is_variant(other[0], best)]
    better = max(variants, key=_support, default=None)
    if better and len(better) > len(group) and _support(better) > _support(group):
        return min(better, key=_doubt), shape * _DISPUTED
    disputed = _DISPUTED if better and len(group) <= len(better) else 1
    return best, shape * disputed * math.exp(-_doubt(best) / len(group) ** 2)


def _shape(query: FieldQuery, one: DescribedCandidate) -> float:
    """How surely the candidate starts and ends where the value does."""
    features = one.features
    if features.keys() & {"cut_short", "clause", "broken_name", "unseparated", "shared_surname", "gapped"}:
        return 0.7
    if query.field.type != "name" or "whole_line" in features or "heading" in features:
        return 1.0
    framed = features.get("bracketed") or features.get("first_list") or (one.link and not one.link.mark.prose)
    framed = framed and "about_another" not in features
    formed = "legal_form" in features or ("personal" in features and features.get("common_words", 0) < 0.5)
    return (1.0 if framed else 0.75) * (1.0 if formed else 0.75)


def _extends(other: DescribedCandidate, letters: str) -> bool:
    """Whether `other` is the same text printed more fully, so that a box on the page must have cut this one off."""
    longer = key_of(str(other.candidate.value))
    return len(letters) > 12 and longer.startswith(letters) and not longer[len(letters) :].isdigit()


def _is_variant(other: DescribedCandidate, one: DescribedCandidate) -> bool:
    """Whether the two are the same words with a letter or two misread.

    Ann and Anna Lee, both named in one list, are two people.
    """
    a, b = key_of(str(one.candidate.value)), key_of(str(other.candidate.value))
    listed_together = other.layout is one.layout and not other.marks.isdisjoint(one.marks)
    allowed = (len(a) >= 6) + (len(a) >= 14)
    initials = [
        [word for word in str(each.candidate.value).split() if len(word.strip(".,")) == 1] for each in (one, other)
    ]
    return (
        not listed_together
        and key_of("".join(initials[0])) == key_of("".join(initials[1]))
        and Levenshtein.distance(a, b, score_cutoff=allowed) <= allowed
    )


def _support(group: list[DescribedCandidate]) -> float:
    return sum(math.exp(-_doubt(one)) for one in group)


def _doubt(one: DescribedCandidate) -> float:
    """How much OCR doubts the candidate's words, added up."""
    return sum(0.02 + 2 * (1 - word.confidence) for word in one.layout.page.words_in(one.candidate.span))
