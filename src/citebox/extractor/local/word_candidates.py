"""Candidates that are words: names, places, addresses, currencies and free text."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, chain

from citebox.extractor.local.addresses import Address, find_addresses
from citebox.extractor.local.candidate import Candidate, worded
from citebox.extractor.local.caption_marks import Marks
from citebox.extractor.local.captioned_text import after_label
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.names import Name, find_names, may_be_in_name
from citebox.extractor.local.segments import Sheet, trim
from citebox.extractor.local.standalone_names import headings
from citebox.extractor.local.tokens import Token, tokenise
from citebox.extractor.local.vocabulary import Vocabulary
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.phrases.syntax import parse
from citebox.text.tokens import words_of

_CURRENCY = re.compile(
    r"(?<![A-Za-z])(?<![A-Z]\d)(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪฿]|[A-Z]{3}(?![A-Za-z])|(?:RM|Rs)(?![A-Za-z]))"
)
_INTRODUCED = re.compile(r"(?:,?\s(?:an?|and/or|and its|with|having|its)\s[^()]{0,160}?)?,?\s?\([^()]{0,120}[“\"]")
_AND_ANOTHER = re.compile(r"\s(?:and|&|y)\s[A-Z]\w+\s(?:[A-Z]\.\s)?[A-Z]\w")
"""Follows the first name in "Ann and Bob Lee"."""
_WORD = re.compile(r"\S+")
_LONGEST_REGION, _OPENING, _LABEL_REACH, _LIST_REACH = 5, 1500, 300, 600


class Wording:
    """The words of one sheet, split once for all fields."""

    def __init__(self, sheet: Sheet, vocabulary: Vocabulary) -> None:
        self.sheet, self.vocabulary = sheet, vocabulary
        self._found: dict[frozenset[int], list[Name]] = {}

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenise(self.sheet.text)

    @cached_property
    def _by_last(self) -> dict[int, Token]:
        """The tokens that could be part of a name, by the offset of their last character."""
        return {token.end - 1: token for token in self.tokens if may_be_in_name(token)}

    @cached_property
    def addresses(self) -> list[Address]:
        return list(find_addresses(self.sheet))

    def candidates(self, want: Wanted, marks: Marks) -> list[Candidate]:
        """In order. Where two overlap, the one found by the more particular means is kept."""
        if want.look == "currency":
            return list(self._currencies())
        is_name = want.field.type == "name"
        found: list[Candidate] = []
        if want.look == "address":
            found += [worded(self.sheet, span, {"address": like}) for span, like in self.addresses]
        labels = [mark for mark in marks.all if mark.role == "label" and not mark.trailing]
        found += [one for mark in labels for one in after_label(self.sheet, want, marks, mark)]
        if is_name and want.field.position:
            found += headings(self.sheet, want, self.addresses, self.vocabulary)
        if is_name or want.look in ("place", "region"):
            found += self._names(want, marks)
        return _without_overlaps(found)

    def _currencies(self) -> Iterator[Candidate]:
        for match in _CURRENCY.finditer(self.sheet.text):
            code = match[0].isalpha() and len(match[0]) == 3
            beside = self.sheet.text[max(match.start() - 3, 0) : match.end() + 3]
            if not code or match[0] in lexicon.currency_codes():
                priced = bool(re.search(r"\d|\(.*\)", beside))
                yield Candidate(Span(*match.span()), match[0], {"priced": priced, "currency_code": code and priced})

    def _names(self, want: Wanted, marks: Marks) -> Iterator[Candidate]:
        is_name = want.field.type == "name"
        labelled: set[int] = set()
        for mark in marks.all:
            if mark.role in ("label", "rival", "avoid") or not is_name:
                start = mark.span.end - 1 if parse(mark.cue.phrase).gaps else mark.span.start
                labelled.update(range(start, mark.span.end) if mark.cue.doubt < 0.8 or mark.trailing else ())
        labels = Marks([mark for mark in marks.all if mark.role == "label"])
        for name in self._names_apart_from(labelled):
            if is_name:
                if want.field.position or not self._is_idle(name, labels):
                    yield worded(self.sheet, name.span, self._traits(want, name), name.aside)
            elif (want.look != "region" or _may_be_region(name, marks)) and (place := self._place(want, name)):
                yield place

    def _is_idle(self, name: Name, labels: Marks) -> bool:
        """Whether it is a defined term or an ordinary word, out of any label's reach. Most of a contract's are."""
        start = name.span.start
        if (
            name.is_body
            or self.sheet.offset + start < _OPENING
            or labels.within(start - _LIST_REACH, start + _LIST_REACH)
        ):
            return False
        return "".join(name.words) in self.vocabulary.terms or self.vocabulary.common_share(name.words) == 1

    def _names_apart_from(self, labelled: set[int]) -> list[Name]:
        """Fields share the search where their labels, given as offsets, cover the same words that could be a name's."""
        covered = (self._by_last[offset] for offset in labelled if offset in self._by_last)
        starts = frozenset(token.start for token in covered)
        if starts not in self._found:
            self._found[starts] = find_names(self.tokens, lambda token: token.start in starts, self.sheet.is_prose)
        return self._found[starts]

    def _place(self, want: Wanted, name: Name) -> Candidate | None:
        sheet = self.sheet
        parts = [Span(*word.span()) for word in _WORD.finditer(sheet.text, *name.span)]
        while len(parts) > 1 and key_of(sheet[parts[0]]) in lexicon.AREA_WORDS | {"of", "the", "de"}:
            parts = parts[1:]
        if want.look == "region" and (known := _region(sheet, parts)):
            return worded(sheet, known, {"known_region": 1})
        span = Span(parts[0].start, parts[-1].end)
        if key_of(sheet[span]) in lexicon.AREA_WORDS:
            return None
        words = words_of(sheet[span])
        traits = {
            "common_words": self.vocabulary.common_share(words),
            "unlike_place": len(words) > 3 or len(sheet[span]) < 3 or name.initials,
            "unknown_region": want.look == "region" and sheet[span] not in lexicon.US_STATE_CODES,
        }
        return worded(sheet, span, traits)

    def _traits(self, want: Wanted, name: Name) -> dict[str, float]:
        incorporated = not lexicon.LEGAL_FORMS.isdisjoint(name.words[1:])
        personal = not name.is_body and 2 <= len(name.words) <= 6 and len(name.words[-1]) > 1
        shared = len(name.words) - name.initials == 1 and bool(_AND_ANOTHER.match(self.sheet.text, name.span.end))
        terms = self.vocabulary.terms
        term = key_of(self.sheet[name.span]).removesuffix("s") in terms or terms.issuperset({*name.words} - {"and"})
        introduced = (
            want.is_general
            and self.sheet.offset + name.span.start < _OPENING
            and _INTRODUCED.match(self.sheet.text, name.span.end)
        )
        return {
            "body": name.is_body,
            "legal_form": incorporated,
            "personal": personal,
            "one_word": len(name.words) == 1 and not shared,
            "shared_surname": shared,
            "gapped": "\t" in self.sheet[name.span],
            "broken_name": not shared and not name.is_body and not personal and len(name.words) > 1,
            "common_words": self.vocabulary.common_share(name.words) * (0.3 if incorporated or name.initials else 1),
            "defined_term": term and (not incorporated or "and" in name.words) and not name.initials,
            "introduced": bool(introduced) and (incorporated or personal),
            "place_name": name.is_place and not incorporated,
            "fragment": bool(want.field.position) and not incorporated and not self.sheet.is_prose(name.span.start),
            "wrong_kind": name.is_body if want.look == "person" else want.look == "organisation" and personal,
        }


def _may_be_region(name: Name, marks: Marks) -> bool:
    """One that is not known needs a label."""
    if marks.within(name.span.start - _LABEL_REACH, name.span.end + _LABEL_REACH):
        return True
    letters = (accumulate(name.words[at : at + _LONGEST_REGION]) for at in range(len(name.words)))
    return name.words[0].upper() in lexicon.US_STATE_CODES or not lexicon.regions().isdisjoint(
        chain.from_iterable(letters)
    )


def _region(sheet: Sheet, parts: list[Span]) -> Span | None:
    """The first known region among these words, at its fullest."""
    for at, first in enumerate(parts):
        for last in reversed(parts[at : at + _LONGEST_REGION]):
            if key_of(sheet.text[first.start : last.end]) in lexicon.regions():
                joined = re.compile(r"\s+(?:and|&)\s+(?:Wales|Labrador)\b").match(sheet.text, last.end)
                return trim(sheet.text, Span(first.start, joined.end() if joined else last.end), ",.")
    return None


def _without_overlaps(candidates: list[Candidate]) -> list[Candidate]:
    taken: set[int] = set()
    kept = []
    for candidate in candidates:
        if taken.isdisjoint(range(*candidate.span)):
            taken.update(range(*candidate.span))
            kept.append(candidate)
    return sorted(kept, key=lambda candidate: candidate.span)
