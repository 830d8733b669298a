"""Joins the runs of a text layer into words, and the words into fragments."""

import re
import unicodedata
from itertools import pairwise, repeat
from typing import NamedTuple, cast

import numpy as np

from citebox.model.geometry import Box, Turn
from citebox.ocr.fragment import RAISED, TAKES_A_FOOTNOTE, BoxedWord, Fragment, PagePoint
from citebox.ocr.pdf.objects import PdfText
from citebox.ocr.pdf.right_to_left import in_reading_order
from citebox.ocr.pdf.runs import UNMAPPED, Flags, Floats, Indexes, Runs, TextLayer
from citebox.ocr.pdf.viewport import Viewport
from citebox.text.direction import has_right_to_left, is_right_to_left

_ACCENTS = dict(
    zip("´`¨ˆ˜¸ˇ˚˘¯˙˝", "\u0301\u0300\u0308\u0302\u0303\u0327\u030c\u030a\u0306\u0304\u0307\u030b", strict=True)
)
# pdfium's line-end hyphen; a soft one, which has a box only where it is drawn; and Word's bullets.
_AS_SHOWN = str.maketrans("\x02\xad\uf0b7\uf0a7", "--•▪", "\u200b\ufeff")
_TO_MEND = re.compile("[\x02\xad\uf0b7\uf0a7\u200b\ufeff\ud800-\udfff\u0300-\u036f]")


class _Places(NamedTuple):
    """Where each run lies, in points along and across its own baseline."""

    direction: Floats
    size: Floats
    begin: Floats
    end: Floats
    baseline: Floats


def join_runs(layer: TextLayer, texts: list[PdfText], view: Viewport) -> list[Fragment]:
    """Joins the runs that touch into words, and the words on one baseline into fragments."""
    if not len(layer.runs.starts):
        return []
    runs, places = layer.runs, _place(layer.runs, texts, view)
    kept = _in_order(np.flatnonzero(~_are_doubles(runs, places)), places)
    runs, places = runs.take(kept), _Places._make(column[kept] for column in places)
    size = np.maximum(places.size[1:], places.size[:-1])
    gap, shift = (places.begin[1:] - places.end[:-1]) / size, abs(np.diff(places.baseline)) / size
    same_way = (places.direction[1:] * places.direction[:-1]).sum(axis=1) > 0.95
    same_way &= size < 2.2 * np.minimum(places.size[1:], places.size[:-1])  # or a dropped capital joins the wrong line
    same_line = same_way & (shift < 0.5) & (gap < 2) & (places.end[1:] - places.begin[:-1] > -1.2 * size)
    same_word = same_line & _touch(layer.characters, runs, gap)
    # A line that goes back over itself is an answer written on a blank, or two texts overlaid.
    same_line &= same_word | (gap > -0.5)

    runs = _with_raised_digits(runs, places, same_word)
    firsts = np.flatnonzero(np.r_[True, ~same_word])
    words = _words(runs, places, firsts)
    openings = np.flatnonzero(np.r_[True, ~same_line])
    bounds = pairwise([*np.searchsorted(firsts, openings).tolist(), len(words)])
    lines = _middle_lines(runs, places, openings, view)
    fragments = []
    for (first, last), (x0, y0, x1, y1, height, turn) in zip(bounds, lines, strict=True):
        if own := tuple(word for word in words[first:last] if word[0]):
            fragments.append(Fragment(own, PagePoint(x0, y0), PagePoint(x1, y1), height, cast(Turn, int(turn))))
    if has_right_to_left(layer.characters):
        from_right = is_right_to_left(" ".join(fragment.text for fragment in fragments))
        return [in_reading_order(fragment, from_right) for fragment in fragments]
    return fragments


def _place(runs: Runs, texts: list[PdfText], view: Viewport) -> _Places:
    styles = np.array([(text.across, text.down, text.size, text.baseline) for text in texts])[runs.owners]
    across, down, size, baseline = styles.T
    x0, y0, x1, y1 = (runs.boxes * ((view.width, view.height) * 2)).T
    x, y, width, height = (x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0
    middle, half = x * across + y * down, (width * abs(across) + height * abs(down)) / 2
    # A Type 3 font may have any size to its em. Its ink tells better.
    tallest = np.zeros(len(texts))
    np.maximum.at(tallest, runs.owners, np.where(abs(across) > 0.999, height, np.where(abs(down) > 0.999, width, 0)))
    size = np.where(tallest[runs.owners] > 2.5 * size, 1.1 * tallest[runs.owners], size).clip(1e-3)
    # In vertical writing the characters of one object do not share its baseline.
    level = y * across - x * down
    baseline = np.where(abs(level - baseline) > 1.2 * size, level + 0.35 * size, baseline)
    return _Places(styles[:, :2], size, middle - half, middle + half, baseline)


def _are_doubles(runs: Runs, places: _Places) -> Flags:
    """For each run, whether it repeats another almost in the same place, for bold or for a shadow."""
    keys = np.fromiter(map(hash, runs.texts), np.int64, len(runs.texts))
    order = np.lexsort((places.begin + 7 * places.baseline, keys))
    doubles = np.zeros(len(keys), bool)
    for lag in (1, 2, 3):
        one, other = order[:-lag], order[lag:]
        apart = np.maximum(
            abs(places.begin[one] - places.begin[other]), abs(places.baseline[one] - places.baseline[other])
        )
        limit = np.where(runs.ends[one] - runs.starts[one] > 2, 0.25, 0.12) * places.size[one]
        doubles[np.maximum(one, other)[(keys[one] == keys[other]) & (apart < limit)]] = True
    return doubles


def _in_order(kept: Indexes, places: _Places) -> Indexes:
    """`kept` with the runs of each line that goes up the page in reading order.

    They come shuffled, since pdfium sorts a line's objects from left to right.
    """
    across, down = places.direction[kept].T
    baseline, size = places.baseline[kept], places.size[kept]
    follows = (abs(across[1:]) < 0.1) & (abs(np.diff(down)) < 0.1) & (abs(np.diff(baseline)) < 0.1 * size[1:])
    return kept[np.lexsort((places.begin[kept], np.r_[0, np.cumsum(~follows)]))] if follows.any() else kept


def _touch(characters: str, runs: Runs, gap: Floats) -> Flags:
    """For each run but the first, whether it goes on with the word before it. `gap` is in ems."""
    touch = np.zeros(len(gap), bool)
    between = runs.starts[1:] - runs.ends[:-1]
    for index in np.flatnonzero((gap < 0.6) & (between != 1) | (gap < 0.02)).tolist():
        before, after = runs.texts[index], runs.texts[index + 1]
        parting = characters[runs.ends[index] : runs.starts[index + 1]]
        if "___" in before or "___" in after or parting == " ":
            continue
        # Between them may lie a double, a hidden character, or the line end that pdfium puts at a superscript.
        touch[index] = between[index] == 0 or -0.3 < gap[index] < (0.16 if parting.isspace() else 0.22)
    return touch


def _with_raised_digits(runs: Runs, places: _Places, same_word: Flags) -> Runs:
    """The runs with raised digits after a figure or a word made superscripts, or "$500¹" would read as $5001."""
    rises = (places.size[1:] < 1.01 * places.size[:-1]) & (-np.diff(places.baseline) > 0.15 * places.size[:-1])
    texts = runs.texts.copy()
    for base in np.flatnonzero(same_word & rises).tolist():
        first = base
        while first and same_word[first - 1]:
            first -= 1
        if not TAKES_A_FOOTNOTE.search("".join(texts[first : base + 1])):
            continue
        for index in range(base + 1, len(texts)):
            least = 0.15 if places.size[index] < 0.9 * places.size[base] else 0.25
            if not same_word[index - 1] or places.baseline[base] - places.baseline[index] < least * places.size[base]:
                break
            texts[index] = texts[index].translate(RAISED)
    return runs._replace(texts=texts)


def _words(runs: Runs, places: _Places, firsts: Indexes) -> list[BoxedWord]:
    """The words that begin at the runs `firsts`, each with its box."""
    texts: list[str] = runs.texts.tolist()
    if not _ACCENTS.keys().isdisjoint(texts):
        _set_accents(texts, places)
    if len(firsts) < len(texts):
        texts = ["".join(texts[first:last]) for first, last in pairwise([*firsts.tolist(), len(texts)])]
    whole = " ".join(texts)
    if _TO_MEND.search(whole):
        texts = _mended(whole).split(" ")
    low, high = np.minimum.reduceat(runs.boxes[:, :2], firsts), np.maximum.reduceat(runs.boxes[:, 2:], firsts)
    boxes = map(tuple.__new__, repeat(Box), np.hstack((low, high)).clip(0, 1).round(5).tolist())
    confidences = [0.5 if UNMAPPED in text else 1.0 for text in texts] if UNMAPPED in whole else [1.0] * len(texts)
    return list(map(tuple.__new__, repeat(BoxedWord), zip(texts, boxes, confidences, strict=True)))


def _set_accents(texts: list[str], places: _Places) -> None:
    """Joins each loose accent to its letter, in place. TeX draws the two as separate characters."""
    for index, text in enumerate(texts):
        middle = (places.begin[index] + places.end[index]) / 2 if text in _ACCENTS else None
        for base in (index + 1, index - 1) if middle is not None else ():
            slack = 0.1 * places.size[index]
            if 0 <= base < len(texts) and texts[base].isalpha() and len(texts[base]) == 1:  # noqa: SIM102
                if places.begin[base] - slack < middle < places.end[base] + slack:
                    texts[base], texts[index] = texts[base].replace("ı", "i") + _ACCENTS[text], ""
                    break


def _mended(text: str) -> str:
    """The text with surrogate pairs and accents composed, and special codes replaced by what they show."""
    paired = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return unicodedata.normalize("NFC", _TO_MEND.sub(lambda match: match[0].translate(_AS_SHOWN), paired))


def _middle_lines(runs: Runs, places: _Places, openings: Indexes, view: Viewport) -> list[list[float]]:
    """For each fragment: its ends, height and turn. Its longest run sets the baseline."""
    numbers = np.searchsorted(openings, np.arange(len(runs.starts)), side="right")
    longest = np.lexsort((places.begin - places.end, numbers))[openings]
    direction, size = places.direction[longest], places.size[longest]
    normal = direction[:, ::-1] * (-1, 1) * (places.baseline[longest] - 0.3 * size)[:, None]
    begin, end = np.minimum.reduceat(places.begin, openings), np.maximum.reduceat(places.end, openings)
    ends = [(normal + direction * along[:, None]) / (view.width, view.height) for along in (begin, end + 1e-3)]
    turns = np.round(np.arctan2(direction[:, 1], direction[:, 0]) / (np.pi / 2)) % 4
    lines: list[list[float]] = np.column_stack((*ends, size / view.height, turns)).tolist()
    return lines
