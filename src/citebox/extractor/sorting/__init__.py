"""Chooses among several forms the one that a case's documents are for, or none. No text leaves the machine.

It knows a form only by its own title, questions and labels (`profile`), and a document by its start (`opening`). `fit`
scores the one against the other. The files that people have sorted move those scores.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from citebox.extractor.sorting import fit
from citebox.extractor.sorting.opening import Opening, overlap, stem_set
from citebox.extractor.sorting.profile import FormProfile
from citebox.forms.headings import distinct_headings
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.sorting import FormFit, Outcome, Sorting, TaughtFile

_FITS, _MAY_FIT = 0.0, -1.5
"""In log odds. Between the two, a form is chosen only on a second sign."""
_STATED, _NOT_DENIED = 0.5, 0.2
"""Chances that a document is of the kind that a form's title names."""
_LEAD, _CLEAR_LEAD = 1.5, 2.5
"""How far the best form must be ahead of the next, and how far if that one fits too."""
_NEAR, _LEAD_IN_WORDS = 3.0, 1.0
"""A kindred form that is less far behind is a rival, and the words alone must put the winner so far ahead."""
_FEWEST_STEMS = 4
_UNLIKE, _SAME_LAYOUT = 0.2, 0.45
"""Overlaps of two documents' words: that of unrelated ones, and that of two from one template."""
_TAUGHT_WEIGHT = 15.0


class _Candidate(NamedTuple):
    """One form, for one document."""

    form: FormProfile
    opening: Opening
    odds: float
    taught: float = 0.0
    """How much liker the document is to files that people gave this form than to those that they kept from it."""


class _Verdict(NamedTuple):
    form: str | None
    outcome: Outcome


class Sorter:
    """Sorts cases into two or more forms."""

    def __init__(self, forms: Sequence[Form], taught: Sequence[TaughtFile] = ()) -> None:
        self._forms = [FormProfile(form) for form in forms]
        self._titles = distinct_headings(forms)
        self._taught = [(file, stem_set(file.text)) for file in taught]

    def sort(self, documents: Sequence[Document]) -> tuple[str | None, Sorting]:
        """The name of the form that fits, if just one does, and why.

        Documents that fit no form, such as the e-mail around an invoice, go along with those that fit one.
        """
        openings = [opening for opening in map(Opening, documents) if len(opening.stems) >= _FEWEST_STEMS]
        if not openings:
            fits = tuple(FormFit(form=form.name, title=self._titles[form.name], score=0) for form in self._forms)
            return None, Sorting(outcome="unread", forms=fits)
        candidates = [self._candidates(opening) for opening in openings]
        form, outcome = _of_all([_verdict(own) for own in candidates])
        best = (max(same_form, key=_total) for same_form in zip(*candidates, strict=True))
        ranked = sorted(best, key=lambda one: (one.form.name != form, -_total(one)))
        return form, Sorting(outcome=outcome, forms=tuple(map(self._fit, ranked)))

    def _candidates(self, opening: Opening) -> list[_Candidate]:
        likeness = [(file, overlap(stems, opening.stems)) for file, stems in self._taught]
        candidates = []
        for form in self._forms:
            given = max([_UNLIKE, *(like for file, like in likeness if file.form == form.name)])
            refused = max([_UNLIKE, *(like for file, like in likeness if form.name in file.rejected)])
            candidates.append(_Candidate(form, opening, fit.odds_of(opening, form), given - refused))
        return candidates

    def _fit(self, candidate: _Candidate) -> FormFit:
        form, opening, odds = candidate.form, candidate.opening, _total(candidate)
        others = [other for other in self._forms if other is not form]
        words = fit.telling_words(opening, form, others) if odds >= _MAY_FIT else []
        score = round((1 + math.tanh(odds / 2)) / 2, 3)
        return FormFit(
            form=form.name, title=self._titles[form.name], score=score, evidence=tuple(map(opening.quote, words))
        )


def _total(candidate: _Candidate) -> float:
    return candidate.odds + _TAUGHT_WEIGHT * candidate.taught


def _total_by_words(candidate: _Candidate) -> float:
    return fit.odds_by_words(candidate.opening, candidate.form) + _TAUGHT_WEIGHT * candidate.taught


def _verdict(candidates: Sequence[_Candidate]) -> _Verdict:
    """The verdict on one document, which says if it rests on what people taught."""
    verdict = _chosen(candidates)
    if verdict.form and any(one.taught for one in candidates):
        untaught = _chosen([one._replace(taught=0.0) for one in candidates])
        return verdict if untaught == verdict else verdict._replace(outcome="taught")
    return verdict


def _chosen(candidates: Sequence[_Candidate]) -> _Verdict:
    first, *rest = sorted(candidates, key=_total, reverse=True)
    if _total(first) < _MAY_FIT:
        return _Verdict(None, "none_fits")
    rivals = [one for one in rest if _is_near_kind(first, one)]
    best = _best_in_words(first, rivals) if rivals else first
    if best and all(_leads(best, one) for one in rest if one not in rivals) and _is_borne_out(best):
        return _Verdict(best.form.name, "fits")
    return _Verdict(None, "in_doubt")


def _leads(best: _Candidate, other: _Candidate) -> bool:
    return _total(best) - _total(other) >= (_CLEAR_LEAD if _total(other) >= _FITS else _LEAD)


def _is_near_kind(first: _Candidate, other: _Candidate) -> bool:
    """Whether the leader may owe its lead over a kindred form to the encoders, which cannot tell near kinds apart."""
    is_near = _total(first) - _total(other) < _NEAR and fit.are_kindred(first.form, other.form)
    return is_near and any(fit.can_read(one.opening, one.form) for one in (first, other))


def _best_in_words(first: _Candidate, rivals: Sequence[_Candidate]) -> _Candidate | None:
    """The one of some near kinds whose own words the document has, if that is plain.

    A till's slip and a supplier's bill mean much the same, but only one speaks of cash and change.
    """
    best, second, *_ = sorted([first, *rivals], key=_total_by_words, reverse=True)
    if _total(best) < _MAY_FIT or _total_by_words(best) - _total_by_words(second) < _LEAD_IN_WORDS:
        return None
    is_clear = best is first and all(_total(best) - _total(one) >= _CLEAR_LEAD for one in rivals)
    return best if is_clear or fit.is_in_its_words(best.opening, best.form) else None


def _is_borne_out(best: _Candidate) -> bool:
    """Whether the leading form may be trusted. The slowest encoder is asked only where there is a doubt."""
    form, opening = best.form, best.opening
    if _total(best) < _FITS and not fit.is_in_its_words(opening, form):
        return fit.kind_chance(opening, form) >= _STATED
    is_taught = best.taught >= _SAME_LAYOUT - _UNLIKE
    return is_taught or not fit.may_be_sibling(opening, form) or fit.kind_chance(opening, form) >= _NOT_DENIED


def _of_all(verdicts: Sequence[_Verdict]) -> _Verdict:
    """The verdict on a case, from those on its documents."""
    placed = [verdict for verdict in verdicts if verdict.form]
    if len({verdict.form for verdict in placed}) == 1:
        return placed[0]
    return _Verdict(None, "none_fits" if all(one.outcome == "none_fits" for one in verdicts) else "in_doubt")
