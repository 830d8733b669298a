"""Describes each place by keys, which are hashes of its context, and turns the counts of those keys into features."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox import values
from citebox.extractor.local.learned.contexts import running_sums
from citebox.extractor.local.learned.counts import (
    HeldOutCounts,
    KeyCounts,
    KeyTable,
    count_keys,
    log_odds_gain,
    mix,
    table_of,
)
from citebox.extractor.local.learned.label_places import LocatedLabel
from citebox.extractor.local.learned.pool import CandidatePool, is_open_ended
from citebox.extractor.local.learned.proposals import WordRun
from citebox.extractor.local.learned.text import LINE_BREAK, SEGMENT_BREAK, Floats, Indices, Keys, WordArrays, digest

ClueKind = Literal["start", "end", "whole", "stop", "begin"]
"""What a key's counts tell: whether a value starts here, ends here or is this; whether one that starts here stops
here; whether one that ends here begins here."""

_BAGS = {"just_before": range(-6, 0), "just_after": range(1, 5), "passage": range(-24, 16)}
_INSIDE, _HEAD, _PAGE_HEAD = 20, 6, 12


class Clue(NamedTuple):
    """One way of describing a place, such as the word before it, and its columns in the table of keys."""

    name: str
    kind: ClueKind
    columns: slice
    """One, or for a bag of words one for each word."""
    is_bag: bool = False


class Bag(NamedTuple):
    """Several keys for each place, in no order."""

    kind: ClueKind
    keys: Keys
    there: NDArray[np.bool_]


class Clues(NamedTuple):
    """The keys of a document's places: a row for each place, and columns for each clue."""

    clues: list[Clue]
    table: KeyTable
    """A row for each place."""
    there: NDArray[np.bool_]
    """False for the entries of a bag that hold no word."""
    firsts: Indices
    lasts: Indices


def clues_of(pool: CandidatePool, places: Sequence[WordRun]) -> Clues:
    """The keys that describe how each place starts, how it ends, and what it holds."""
    firsts, lasts = np.array([place[:2] for place in places], np.intp).reshape(-1, 2).T
    before = {name: keys[firsts] for name, keys in pool.contexts.before.keys.items()}
    after = {name: keys[lasts] for name, keys in pool.contexts.after.keys.items()}
    whole = _of_whole(pool, places, firsts, lasts, before | after)
    asked: dict[ClueKind, dict[str, Keys]] = {"start": before, "end": after, "whole": whole}
    if is_open_ended(pool.query.field):
        stop = {name: after[name] for name in ("word_after", "two_after", "last_word", "closing")}
        asked["stop"] = stop | {name: whole[name] for name in ("extent", "size", "captioned_extent")}
        asked["begin"] = {name: before[name] for name in ("word_before", "first_word", "opening", "caption")}
    return stack_clues(asked, _bags(pool, firsts, lasts), firsts, lasts)


def stack_clues(asked: dict[ClueKind, dict[str, Keys]], bags: dict[str, Bag], firsts: Indices, lasts: Indices) -> Clues:
    """One table from single keys and bags of keys. A bag's kind must be among those `asked`."""
    clues: list[Clue] = []
    blocks = []
    for kind, keys in asked.items():
        named = {"usual": np.zeros(len(firsts), np.uint64), **keys}
        clues += [Clue(name, kind, slice(at, at + 1)) for at, name in enumerate(named, len(clues))]
        blocks.append(np.stack(list(named.values()), 1) ^ np.uint64(digest(kind)))
    there = [np.ones((len(firsts), len(clues)), np.bool_)]
    for name, (kind, words, kept) in bags.items():
        start = clues[-1].columns.stop
        clues.append(Clue(name, kind, slice(start, start + words.shape[1]), True))
        blocks.append(mix(digest(name), words * kept))
        there.append(kept)
    return Clues(clues, table_of(np.hstack(blocks)), np.hstack(there), firsts, lasts)


def _of_whole(
    pool: CandidatePool, places: Sequence[WordRun], firsts: Indices, lasts: Indices, edges: dict[str, Keys]
) -> dict[str, Keys]:
    """The keys that describe each place as a whole."""
    text, caption = pool.contexts.text, edges["caption"]
    shapes = running_sums(mix(0, text.kind, text.gaps[1:]))
    pattern = mix(0, shapes[lasts] - shapes[firsts], text.kind[lasts])
    lines, segments = ((text.breaks >= width).cumsum() for width in (LINE_BREAK, SEGMENT_BREAK))
    extent = mix(0, lines[lasts] - lines[firsts], segments[lasts] - segments[firsts], text.gaps[lasts + 1])
    size = np.log2((text.bounds[lasts + 1] - text.bounds[firsts] + 1) ** 2).astype(np.intp)
    same = caption[:, None] == caption
    parts = {
        "value": (_digests([str(place.identity) for place in places]),),
        "pattern": (pattern,),
        "size": (size,),
        "extent": (extent,),
        "label": (_digests([_label(place) for place in places]),),
        "reading": (_digests([_reading(pool, place) for place in places]),),
        "magnitude": _orders(pool, places),
        "turn": (caption, (same & (firsts < firsts[:, None])).any(1), (same & (firsts > firsts[:, None])).any(1)),
        "captioned_pattern": (caption, pattern),
        "captioned_extent": (caption, edges["above"], extent),
        "between": (edges["word_before"], edges["word_after"]),
        "captioned_spot": (caption, edges["spot"]),
        "framed": (caption, edges["above"], edges["below"]),
    }
    return {name: mix(digest(name), *its) for name, its in parts.items()}


def _digests(texts: list[str]) -> Keys:
    return np.array([*map(digest, texts)], np.uint64)


def _label(place: WordRun) -> str:
    """A description of which of the form's captions points at the place, and how."""
    link = place.listed and place.listed.place.link
    return f"{link.mark.cue.phrase} {link.relation} {min(link.skipped, 2)} {min(link.words, 2)}" if link else ""


def _reading(pool: CandidatePool, place: WordRun) -> str:
    """How the print was read: which of a date's figures is taken for its day, or which mark for the decimal point."""
    if not place.listed or is_open_ended(pool.query.field):
        return ""
    candidate, value = place.listed.place.candidate, str(place.listed.value)
    printed = place.listed.place.layout[candidate.span]
    if pool.query.field.type != "date":
        return "".join(re.findall(r"[.,]", printed)) + str("." in value)
    figures = [figure.zfill(2) for figure in re.findall(r"\d+", printed)]
    return f"{len(figures)} {figures.index(value[8:]) if value[8:] in figures else ''}"


def _orders(pool: CandidatePool, places: Sequence[WordRun]) -> tuple[Indices, Indices]:
    """How many of the document's values are lower than each, and how many higher, up to two."""
    field = pool.query.field
    low = high = np.zeros(len(places), np.intp)
    if field.type in ("date", "money", "int", "number") and not field.options:
        sizes = {value: values.magnitude(field.type, value) for value in {one.value for one in pool.listed}}
        order = {size: at for at, size in enumerate(sorted({size for size in sizes.values() if size is not None}))}
        ranks = {value: order[size] for value, size in sizes.items() if size is not None}
        low = np.array([ranks.get(one.listed.value, 0) if one.listed else 0 for one in places], np.intp)
        high = len(order) - 1 - low
    return low.clip(0, 2), high.clip(0, 2)


def _bags(pool: CandidatePool, firsts: Indices, lasts: Indices) -> dict[str, Bag]:
    """The words before, after, around, above and inside each place."""
    text, bags = pool.contexts.text, {}
    for name, reach in _BAGS.items():
        steps = np.array([step for step in reach if step])
        at = np.where(steps < 0, firsts[:, None], lasts[:, None]) + steps
        words = text.wording.take(at, mode="clip")
        bags[name] = Bag("start", words, (words > 0) & (at >= 0) & (at < len(text.wording)))
    for name, heads in zip(("row_words", "column_words"), pool.contexts.heads[text.segment[firsts]].T, strict=True):
        bags[name] = _words(text, text.firsts[heads], text.firsts[heads + 1], _HEAD)
    page = np.searchsorted(text.layout, text.layout[firsts])
    bags["page_head"] = _words(text, page, page + _PAGE_HEAD, _PAGE_HEAD)
    if is_open_ended(pool.query.field):
        at = lasts[:, None] - np.arange(_INSIDE)
        bags["inside"] = Bag("whole", text.literal.take(at, mode="clip"), at >= firsts[:, None])
        marks = mix(0, text.gaps.take(at, mode="clip"), text.kind.take(at, mode="clip"))
        bags["marks"] = Bag("whole", marks, at > firsts[:, None])
    return bags


def _words(text: WordArrays, firsts: Indices, afters: Indices, most: int) -> Bag:
    at = firsts[:, None] + np.arange(most)
    words = text.wording.take(at, mode="clip")
    return Bag("start", words, (words > 0) & (at < np.minimum(afters, len(text.wording))[:, None]))


def count_clues(clues: Clues, right: NDArray[np.bool_], located: Sequence[LocatedLabel]) -> KeyCounts:
    """The counts that one document adds to each key. `right` says which places give a labelled value."""
    runs = np.array([run for one in located for run in one.runs], np.intp).reshape(-1, 2)
    # A place with a right start and a wrong end still shows where values start, unless it has the very same words.
    misread = ~right & ((clues.firsts[:, None] == runs[:, 0]) & (clues.lasts[:, None] == runs[:, 1])).any(1)
    start, end = (
        right | ((own[:, None] == its).any(1) & ~misread)
        for own, its in zip((clues.firsts, clues.lasts), runs.T, strict=True)
    )
    every = np.ones_like(right)
    asked = {"start": (start, every), "end": (end, every), "whole": (right, every)}
    asked |= {"stop": (right, start), "begin": (right, end)}
    hit, eligible = (
        np.repeat(np.array([asked[clue.kind][part] for clue in clues.clues]).T, _widths(clues), 1) for part in (0, 1)
    )
    return count_keys(clues.table, hit, eligible & clues.there)


def _widths(clues: Clues) -> list[int]:
    return [clue.columns.stop - clue.columns.start for clue in clues.clues]


def clue_features(clues: Clues, tally: HeldOutCounts) -> dict[str, Floats]:
    """For each clue, the log odds that its counts give each place. A bag gives its best, worst and mean."""
    cases, hits = (column[clues.table.inverse] for column in tally.of(clues.table.distinct))
    rates = {
        clue.kind: float(((hits[0, clue.columns] + 0.1) / (cases[0, clue.columns] + 1)).clip(0.01, 0.5)[0])
        for clue in clues.clues
        if clue.name == "usual"
    }
    usual = np.repeat([rates[clue.kind] for clue in clues.clues], _widths(clues))
    worth = log_odds_gain(cases, hits, usual) * clues.there
    features = {}
    for name, kind, columns, is_bag in clues.clues:
        if is_bag:
            features[f"{name}.best"], features[f"{name}.worst"] = worth[:, columns].max(1), worth[:, columns].min(1)
            features[f"{name}.mean"] = worth[:, columns].sum(1) / clues.there[:, columns].sum(1).clip(1)
        elif name != "usual":
            features[f"{kind}.{name}"] = worth[:, columns.start]
    return features
