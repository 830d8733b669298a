"""Candidates that are words: names, places, addresses, currencies and free text."""

import re
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import accumulate, chain

from citebox.extractor.local.addresses import PostalAddress, find_addresses
from citebox.extractor.local.candidate import Candidate, text_candidate
from citebox.extractor.local.caption_marks import CaptionMarks
from citebox.extractor.local.captioned_text import after_caption
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.names import Name, find_names, may_be_in_name
from citebox.extractor.local.segments import PageLayout, trim
from citebox.extractor.local.standalone_names import headings
from citebox.extractor.local.tokens import NameToken, tokenise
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
_LONGEST_REGION, _OPENING, _CAPTION_REACH, _LIST_REACH = 5, 1500, 300, 600


class WordCandidates:
    """Finds the candidates that are words on one page, which is split into tokens once for all fields."""

    def __init__(self, layout: PageLayout, vocabulary: Vocabulary) -> None:
        self.layout, self.vocabulary = layout, vocabulary
        self._found: dict[frozenset[int], list[Name]] = {}

    @cached_property
    def tokens(self) -> list[NameToken]:
        return tokenise(self.layout.text)

    @cached_property
    def _by_last(self) -> dict[int, NameToken]:
        """The tokens that could be part of a name, by the offset of their last character."""
        return {token.end - 1: token for token in self.tokens if may_be_in_name(token)}

    @cached_property
    def addresses(self) -> list[PostalAddress]:
        return list(find_addresses(self.layout))

    def candidates(self, query: FieldQuery, marks: CaptionMarks, passed: Container[Span]) -> list[Candidate]:
        """The page's candidates for a field, in order. Names that are `passed` are not looked into.

        Where two overlap, the one found by the more particular means is kept.
        """
        if query.look == "currency":
            return list(self._currencies())
        is_name = query.field.type == "name"
        found: list[Candidate] = []
        if query.look == "address":
            paired = [mark.pair.value for mark in marks.all if mark.pair and mark.pair.value]
            found += [
                text_candidate(self.layout, span, {"address": like})
                for span, like in self.addresses
                if all(_ends_value(self.layout, span, value) for value in paired if value.overlaps(span))
            ]
        captions = [mark for mark in marks.all if mark.role == "own" and not mark.trailing]
        found += [one for mark in captions for one in after_caption(self.layout, query, marks, mark)]
        if is_name and query.field.position:
            found += headings(self.layout, query, self.addresses, self.vocabulary)
        if is_name or query.look in ("place", "region"):
            found += self._names(query, marks, passed)
        return _without_overlaps(found)

    def _currencies(self) -> Iterator[Candidate]:
        for match in _CURRENCY.finditer(self.layout.text):
            code = match[0].isalpha() and len(match[0]) == 3
            beside = self.layout.text[max(match.start() - 3, 0) : match.end() + 3]
            if not code or match[0] in lexicon.currency_codes():
                priced = bool(re.search(r"\d|\(.*\)", beside))
                yield Candidate(Span(*match.span()), match[0], {"priced": priced, "currency_code": code and priced})

    def _names(self, query: FieldQuery, marks: CaptionMarks, passed: Container[Span]) -> Iterator[Candidate]:
        is_name = query.field.type == "name"
        captioned: set[int] = set()
        for mark in marks.all:
            if mark.role in ("own", "rival", "avoid") or not is_name:
                start = mark.span.end - 1 if parse(mark.cue.phrase).gaps else mark.span.start
                captioned.update(range(start, mark.span.end) if mark.cue.doubt < 0.8 or mark.trailing else ())
        captions = CaptionMarks([mark for mark in marks.all if mark.role == "own"])
        for name in self._names_apart_from(captioned):
            if name.span in passed:
                continue
            if is_name:
                if query.field.position or not self._is_idle(name, captions):
                    yield text_candidate(self.layout, name.span, self._traits(query, name), name.aside)
            elif (query.look != "region" or _may_be_region(name, marks)) and (place := self._place(query, name)):
                yield place

    def _is_idle(self, name: Name, captions: CaptionMarks) -> bool:
        """Whether it is a defined term or an ordinary word, out of any caption's reach. Most of a contract's are."""
        start = name.span.start
        if (
            name.is_body
            or self.layout.offset + start < _OPENING
            or captions.within(start - _LIST_REACH, start + _LIST_REACH)
        ):
            return False
        return "".join(name.words) in self.vocabulary.terms or self.vocabulary.common_share(name.words) == 1

    def _names_apart_from(self, captioned: set[int]) -> list[Name]:
        """The names that take in none of these offsets, which are those of captions.

        Fields share the search where they can.
        """
        covered = (self._by_last[offset] for offset in captioned if offset in self._by_last)
        starts = frozenset(token.start for token in covered)
        if starts not in self._found:
            self._found[starts] = find_names(self.tokens, lambda token: token.start in starts, self.layout.is_prose)
        return self._found[starts]

    def _place(self, query: FieldQuery, name: Name) -> Candidate | None:
        layout = self.layout
        parts = [Span(*word.span()) for word in _WORD.finditer(layout.text, *name.span)]
        while len(parts) > 1 and key_of(layout[parts[0]]) in lexicon.AREA_WORDS | {"of", "the", "de"}:
            parts = parts[1:]
        if query.look == "region" and (known := _region(layout, parts)):
            return text_candidate(layout, known, {"known_region": 1})
        span = Span(parts[0].start, parts[-1].end)
        if key_of(layout[span]) in lexicon.AREA_WORDS:
            return None
        words = words_of(layout[span])
        traits = {
            "common_words": self.vocabulary.common_share(words),
            "unlike_place": len(words) > 3 or len(layout[span]) < 3 or name.initials,
            "unknown_region": query.look == "region" and layout[span] not in lexicon.US_STATE_CODES,
        }
        return text_candidate(layout, span, traits)

    def _traits(self, query: FieldQuery, name: Name) -> dict[str, float]:
        incorporated = not lexicon.LEGAL_FORMS.isdisjoint(name.words[1:])
        personal = not name.is_body and 2 <= len(name.words) <= 6 and len(name.words[-1]) > 1
        shared = len(name.words) - name.initials == 1 and bool(_AND_ANOTHER.match(self.layout.text, name.span.end))
        terms = self.vocabulary.terms
        term = key_of(self.layout[name.span]).removesuffix("s") in terms or terms.issuperset({*name.words} - {"and"})
        introduced = (
            query.is_general
            and self.layout.offset + name.span.start < _OPENING
            and _INTRODUCED.match(self.layout.text, name.span.end)
        )
        return {
            "body": name.is_body,
            "legal_form": incorporated,
            "personal": personal,
            "one_word": len(name.words) == 1 and not shared,
            "shared_surname": shared,
            "gapped": "\t" in self.layout[name.span],
            "broken_name": not shared and not name.is_body and not personal and len(name.words) > 1,
            "common_words": self.vocabulary.common_share(name.words) * (0.3 if incorporated or name.initials else 1),
            "defined_term": term and (not incorporated or "and" in name.words) and not name.initials,
            "introduced": bool(introduced) and (incorporated or personal),
            "place_name": name.is_place and not incorporated,
            "fragment": bool(query.field.position) and not incorporated and not self.layout.is_prose(name.span.start),
            "wrong_kind": name.is_body if query.look == "person" else query.look == "organisation" and personal,
        }


def _ends_value(layout: PageLayout, span: Span, value: Span) -> bool:
    """Whether `span` lies in a caption's value and runs to its end, as an address does after the addressee's name."""
    return span.start >= value.start and not key_of(layout.text[span.end : value.end])


def _may_be_region(name: Name, marks: CaptionMarks) -> bool:
    """Whether the name holds a known region, or stands near a caption."""
    if marks.within(name.span.start - _CAPTION_REACH, name.span.end + _CAPTION_REACH):
        return True
    letters = (accumulate(name.words[at : at + _LONGEST_REGION]) for at in range(len(name.words)))
    return name.words[0].upper() in lexicon.US_STATE_CODES or not lexicon.regions().isdisjoint(
        chain.from_iterable(letters)
    )


def _region(layout: PageLayout, parts: list[Span]) -> Span | None:
    """The first known region among these words, at its fullest."""
    for at, first in enumerate(parts):
        for last in reversed(parts[at : at + _LONGEST_REGION]):
            if key_of(layout.text[first.start : last.end]) in lexicon.regions():
                joined = re.compile(r"\s+(?:and|&)\s+(?:Wales|Labrador)\b").match(layout.text, last.end)
                return trim(layout.text, Span(first.start, joined.end() if joined else last.end), ",.")
    return None


def _without_overlaps(candidates: list[Candidate]) -> list[Candidate]:
    taken: set[int] = set()
    kept = []
    for candidate in candidates:
        if taken.isdisjoint(range(*candidate.span)):
            taken.update(range(*candidate.span))
            kept.append(candidate)
    return sorted(kept, key=lambda candidate: candidate.span)
