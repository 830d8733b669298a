"""Candidates that are words: names, places, addresses, currencies and free text."""

import re
from collections.abc import Iterator
from functools import cached_property

from citebox.extractor.local import lexicon
from citebox.extractor.local.addresses import find_addresses, likeness
from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.lexicon import plain, words_of
from citebox.extractor.local.links import column_under, stretches, telling_words
from citebox.extractor.local.marks import Mark, Marks
from citebox.extractor.local.names import Name, Token, find_names, tokenise
from citebox.extractor.local.sheet import Segment, Sheet, trim
from citebox.extractor.local.vocabulary import Vocabulary
from citebox.model.geometry import Span

_NEXT_CAPTION = re.compile(r"\s(?:[A-Z][\w.]*|[A-Z][\w.]* (?:No\.?|#|Date|Name|Number|Code|Type)) ?:(?:\s|$)")
_REFERENCE = re.compile(
    r"\s*[(\[<]?(?:(?i:co\.?\s?(?:reg\.?)?\s?no)\W*)?[A-Z]{0,3}\d{5,}[\w -]{0,4}[)\]>]?\.?$|\s*\(\d+\)$"
)
_BULLET = re.compile(r"(?:[-*•·▪–]|\(?\d{1,2}[.)])\s+")
_LEAD_IN = re.compile(r"[\s,:]*(?:(?:is|are|was|shall be|will be|of|es|son|será)\s+)?")
_CLAUSE = re.compile(r"(?:[^.;\n]|\.(?=\S)|(?<=\b\w)\.|\n(?!\s*\n)){2,200}(?=[.;]|\n|$)")
_CURRENCY = re.compile(
    r"(?<![A-Za-z])(?<![A-Z]\d)(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪฿]|[A-Z]{3}(?![A-Za-z])|(?:RM|Rs)(?![A-Za-z]))"
)
_INTRODUCED = re.compile(r"(?:,?\s(?:an?|and/or|and its|with|having|its)\s[^()]{0,160}?)?,?\s?\([^()]{0,120}[“\"]")
_UNFINISHED = re.compile(r"(?:[,&/-]|\b(?i:for|of|and|the|to|de|y))\s?$")
_CAPTION = re.compile(r"[^\d:\t\n]{1,30}:(?!//)")
_HEADING_LINES = 12
_EDGES = ":;,*_|=~-–—"


class Wording:
    """The words of one sheet, split once for all fields."""

    def __init__(self, sheet: Sheet, vocabulary: Vocabulary) -> None:
        self.sheet, self.vocabulary = sheet, vocabulary

    @cached_property
    def tokens(self) -> list[Token]:
        return tokenise(self.sheet.text)

    def candidates(self, want: Wanted, marks: Marks) -> list[Candidate]:
        """In order. Where two overlap, the one found by the more particular means is kept."""
        if want.look == "currency":
            return list(self._currencies())
        found: list[Candidate] = []
        if want.look == "address":
            found += [self._candidate(span, {"address": like}) for span, like in find_addresses(self.sheet)]
        labels = [mark for mark in marks.all if mark.role == "label"]
        if want.look != "region":
            found += [one for mark in labels if not mark.prose for one in self._laid_out(want, marks, mark)]
        if want.field.type == "name" and want.field.position:
            found += self._headings(want)
        if want.field.type == "name" or want.look in ("place", "region"):
            found += self._names(want, marks)
        elif want.look is None:
            found += [one for mark in labels if mark.prose for one in self._in_sentence(want, mark)]
        return _without_overlaps(found)

    def _candidate(self, span: Span, traits: dict[str, float], aside: bool = False) -> Candidate:
        value = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", self.sheet[span])
        return Candidate(span, " ".join(value.split()), traits, aside)

    def _currencies(self) -> Iterator[Candidate]:
        for match in _CURRENCY.finditer(self.sheet.text):
            code = match[0].isalpha() and len(match[0]) == 3
            beside = self.sheet.text[max(match.start() - 3, 0) : match.end() + 3]
            if not code or match[0] in lexicon.currency_codes():
                priced = bool(re.search(r"\d|\(.*\)", beside))
                yield Candidate(Span(*match.span()), match[0], {"priced": priced, "currency_code": code and priced})

    def _names(self, want: Wanted, marks: Marks) -> Iterator[Candidate]:
        roles = ("label", "rival") if want.field.type == "name" else ("label", "rival", "other", "near")
        spans = [mark.span for mark in marks.all if mark.role in roles and mark.cue.doubt < 0.7]
        wild = {mark.span for mark in marks.all if "..." in mark.cue.phrase}
        labelled = {
            offset for span in spans for offset in (range(span.end - 2, span.end) if span in wild else range(*span))
        }
        for name in find_names(self.tokens, lambda token: token.end - 1 in labelled, self.sheet.is_prose):
            if want.field.type == "name":
                yield self._candidate(name.span, self._name_traits(want, name), name.aside)
            else:
                yield from self._places(want, name)

    def _places(self, want: Wanted, name: Name) -> Iterator[Candidate]:
        parts = [Span(*word.span()) for word in re.compile(r"\S+").finditer(self.sheet.text, *name.span)]
        while len(parts) > 1 and plain(self.sheet[parts[0]]) in lexicon.AREA_WORDS | {"of", "the", "de"}:
            parts = parts[1:]
        spans = [Span(first.start, last.end) for at, first in enumerate(parts) for last in parts[at:][:5][::-1]]
        known = next((span for span in spans if plain(self.sheet[span]) in lexicon.regions()), None)
        if want.look == "region" and known:
            joined = re.compile(r"\s+(?:and|&)\s+Wales\b").match(self.sheet.text, known.end)
            span = trim(self.sheet.text, Span(known.start, joined.end() if joined else known.end), ",.")
            yield self._candidate(span, {"known_region": 1})
        elif plain(self.sheet[spans[0]]) not in lexicon.AREA_WORDS:
            span = Span(parts[0].start, parts[-1].end)
            words = words_of(self.sheet[span])
            traits = {
                "common_words": self.vocabulary.common_share(words),
                "long_place": len(words) > 2 or len(self.sheet[span]) < 3,
            }
            yield self._candidate(span, traits | {"unknown_region": want.look == "region"})

    def _name_traits(self, want: Wanted, name: Name) -> dict[str, float]:
        incorporated = len(name.words) > 1 and not lexicon.LEGAL_FORMS.isdisjoint(name.words[1:])
        personal = not name.is_body and 2 <= len(name.words) <= 4 and len(name.words[-1]) > 1
        return {
            "body": name.is_body,
            "legal_form": incorporated,
            "personal": personal,
            "one_word": len(name.words) == 1,
            "broken_name": not name.is_body and (len(name.words[-1]) == 1 or len(name.words) > 5),
            "common_words": self.vocabulary.common_share(name.words) * (0.3 if incorporated else 1),
            "defined_term": not incorporated
            and not name.initials
            and plain(self.sheet[name.span]).removesuffix("s") in self.vocabulary.terms,
            "introduced": want.is_general
            and bool(_INTRODUCED.match(self.sheet.text, name.span.end))
            and (incorporated or personal),
            "place_name": name.is_place and not incorporated,
            "wrong_kind": want.look == "person" and name.is_body,
        }

    def _line_traits(self, want: Wanted, span: Span) -> dict[str, float]:
        text = self.sheet[span]
        words = tuple(plain(word) for word in re.findall(r"[^\W\d_](?:[./][^\W\d_]\b|[^\W\d_])*", text))
        captions = sum(word in lexicon.CAPTION_WORDS for word in words) / max(len(words), 1)
        traits = {"caption_words": captions, "caption": bool(_CAPTION.match(self.sheet.text, span.start, span.end + 2))}
        if want.field.type != "name":
            return traits
        squashed = plain(text)
        incorporated = not lexicon.LEGAL_FORMS.isdisjoint(words[1:]) or squashed.endswith(("sdnbhd", "ltd", "gmbh"))
        return traits | {
            "legal_form": incorporated,
            "body": incorporated or not (lexicon.TRADES | lexicon.INSTITUTIONS).isdisjoint(words),
            "figures": sum(map(str.isdigit, squashed)) / max(len(squashed), 1),
            "scrap": len(squashed) < 4 or text.islower(),
            "wrong_kind": want.look == "person" and incorporated,
        }

    def _laid_out(self, want: Wanted, marks: Marks, mark: Mark) -> Iterator[Candidate]:
        sheet = self.sheet
        own = sheet.segment_at(mark.span.end - 1)
        if mark.trailing:
            return
        beside = False
        for relation, stretch in stretches(sheet, mark):
            inside = own.span.covers(stretch)
            if not telling_words(sheet[stretch]) and (inside or sheet.text[stretch.end : stretch.end + 1] == ":"):
                if not re.search(r"\d", sheet[stretch]):
                    continue
            if relation == "beside" and beside:
                continue
            beside = not inside or mark.colon
            lines = [stretch, *column_under(sheet, marks, stretch)]
            spans = self._items(want, lines) if want.field.many else [self._value(want, marks, lines, relation)]
            for span in spans:
                if plain(sheet[span]):
                    traits = self._line_traits(want, span) | {
                        "whole_line": 1,
                        "cut_short": bool(_UNFINISHED.search(sheet.text, span.start, span.end + 1))
                        and span.end + 1 >= stretch.end,
                        "unseparated": inside and not mark.colon,
                    }
                    yield self._candidate(
                        span, traits | ({"address": likeness(sheet[span])} if want.look == "address" else {})
                    )

    def _value(self, want: Wanted, marks: Marks, lines: list[Span], relation: str) -> Span:
        """The value on a label's line, up to the next caption, and with the lines that it wraps onto."""
        text, (start, end) = self.sheet.text, lines[0]
        captions = [mark.span.start for mark in marks.within(start + 1, end) if mark.colon]
        if not captions and (caption := _NEXT_CAPTION.search(text, start, end)):
            captions = [caption.start()]
        if captions:
            return trim(text, Span(start, captions[0]), _EDGES)
        if want.field.type == "name":
            wraps = lines[1:] and _UNFINISHED.search(text, start, end) and not plain(text[end : lines[1].start])
            return _bare_name(text, Span(start, lines[1].end if wraps else end))
        for line in lines[1:8]:
            wrapped = text[line.start].islower() or text[end - 1] == "," or want.look == "address"
            full = end - start > 55 and text[end - 1] not in ".!?"
            if plain(text[end : line.start]) or not (wrapped or full):
                break
            end = line.end
        return trim(text, Span(start, end), _EDGES)

    def _items(self, want: Wanted, lines: list[Span]) -> Iterator[Span]:
        text = self.sheet.text
        for start, end in lines if want.field.type != "name" else ():
            if bullet := _BULLET.match(text, start):
                yield trim(text, Span(bullet.end(), end), _EDGES + ".")
                continue
            for item in re.compile(r"(?:\([^()]*\)|\d,\d|(?!\s(?:and|y)\s)[^,;])+").finditer(text, start, end):
                joined = re.compile(r"\s*(?:and|y)\s").match(text, item.start())
                yield trim(text, Span(joined.end() if joined else item.start(), item.end()), _EDGES + ".")

    def _in_sentence(self, want: Wanted, mark: Mark) -> Iterator[Candidate]:
        text = self.sheet.text
        lead_in = None if mark.trailing else _LEAD_IN.match(text, mark.span.end)
        clause = lead_in and _CLAUSE.match(text, lead_in.end())
        if not clause:
            return
        span = Span(*clause.span())
        proper = re.compile(r"[A-Z][\w'’-]*(?:\s(?:of\s|de\s)?[A-Z][\w'’-]*)*").match(text, *span)
        spans = list(self._items(want, [span])) if want.field.many else [Span(*proper.span()) if proper else span]
        for span in spans:
            if plain(self.sheet[span]):
                yield self._candidate(trim(text, span, _EDGES), {"clause": not proper})

    def _headings(self, want: Wanted) -> Iterator[Candidate]:
        """Lines that stand alone at a page's head or foot, as a letterhead's name does."""
        sheet = self.sheet
        addresses = [address.span for address in find_addresses(sheet)]
        starts = {span.start for span in addresses}
        inside = {offset for span in addresses for offset in range(*span)}
        for segment in sheet.segments:
            span = self._heading(segment)
            if not words_of(sheet[span]) or sheet.is_prose(span.start) or span.start in inside or len(sheet[span]) > 70:
                continue
            traits = self._line_traits(want, span)
            under = sheet.below(sheet.segment_at(span.end - 1))
            second = under and sheet.below(under)
            traits["heads_address"] = (
                1 if under and under.span.start in starts else 0.6 * bool(second and second.span.start in starts)
            )
            traits["large_print"] = min(max(segment.box.height / sheet.line_height - 1, -0.5), 1)
            traits["sentence_like"] = (
                ":" in sheet[span] or sum(word in lexicon.SMALL_WORDS for word in words_of(sheet[span])) > 1
            )
            if traits["legal_form"] or traits["heads_address"] or segment.line < 2 * _HEADING_LINES:
                yield self._candidate(span, traits | {"heading": 1})

    def _heading(self, segment: Segment) -> Span:
        sheet = self.sheet
        span = _bare_name(sheet.text, segment.span)
        greeting = re.compile(r"(?i)(?:welcome to|owned by|operated by|bienvenidos? a)\W+").match(sheet.text, *span)
        span = Span(greeting.end(), span.end) if greeting else span
        below = sheet.below(segment, lines=1)
        if below and span.end <= below.span.start and not plain(sheet.text[span.end : below.span.start]):
            rest = _bare_name(sheet.text, below.span)
            words = [plain(word) for word in sheet[rest].split()]
            ending = words and all(word in lexicon.LEGAL_FORMS or len(word) < 2 or word == "sdnbhd" for word in words)
            if (ending and plain(sheet[rest])) or sheet[span].endswith("&") or sheet[rest].startswith("&"):
                return Span(span.start, rest.end)
        return span


def _bare_name(text: str, span: Span) -> Span:
    """A line that gives a name, less the registration number, description or address after it."""
    span = trim(text, span, _EDGES)
    rest = re.compile(r",\s+(?:[a-z]+\s|\d)|\s[|·•]\s(?=.*\d)|\s[-–]\s(?=.*\d)").search(text, *span)
    span = Span(span.start, rest.start()) if rest else span
    reference = _REFERENCE.search(text, *span)
    return trim(text, Span(span.start, reference.start() if reference else span.end), _EDGES)


def _without_overlaps(candidates: list[Candidate]) -> list[Candidate]:
    taken: set[int] = set()
    kept = []
    for candidate in candidates:
        if taken.isdisjoint(range(*candidate.span)):
            taken.update(range(*candidate.span))
            kept.append(candidate)
    return sorted(kept, key=lambda candidate: candidate.span)
