"""Splits a line's characters into words, and fits a box to the ink of each."""

import math
import re
from collections.abc import Iterator
from itertools import combinations, pairwise, product
from statistics import median

import numpy as np
from numpy.typing import NDArray

from citebox.ocr.rapid.alphabet import SLIGHTEST, Character, is_eastern
from citebox.ocr.rapid.crop import LineCrop
from citebox.ocr.rapid.line_path import LinePath
from citebox.ocr.rapid.recognition import USUAL_PITCH, mean_confidence, measure_pitch
from citebox.ocr.strip import OcrLine, OcrWord, Strip

BARE = re.compile(rb"\x00+")
OVERRULED = 0.7
"""The most confidence in a character where the ink or its neighbours disagree with the model."""
WAVERING = 0.93
MAY_PART = re.compile(r"[A-Za-zÀ-ÿ][A-ZÀ-Þ0-9$]|[0-9][A-Za-zÀ-ÿ$]")
SPECKED = re.compile(r"[A-Za-z]{2,}[^\W\dsS]['‘’`]")
NARROW = re.compile(r"[1Iiljrt]")
"""In a typewriter face these have air around them."""
AIR = 0.08
"""Left around the ink, as a share of its height, so that an outline does not touch the print."""


def make_line(path: LinePath, crop: LineCrop, characters: list[Character]) -> OcrLine:
    """Builds a line's words and boxes from its characters. Confidence falls where the ink suggests a lost digit."""
    if not characters:
        return OcrLine(path.strip, ())
    if sum("α" <= each.text <= "ω" for each in characters) > max(3, len(characters) / 3):
        # The model has Greek letters for formulas, but none with an accent, and silently leaves those out.
        characters = [each._replace(probability=min(each.probability, 0.7)) for each in characters]
    height, width = crop.ink.shape
    pitch = measure_pitch(characters) or USUAL_PITCH
    inked = crop.ink.any(axis=0).tobytes()
    gaps = [_gap(inked, before.x, after.x) for before, after in pairwise(characters)]
    usual = median(right - left for left, right in gaps) if len(gaps) > 3 else 0.25 * pitch
    starts = [
        at
        for at, (left, right) in enumerate(gaps, 1)
        if _parts(characters[at - 1], characters[at], right - left, usual, pitch)
    ]
    starts = sorted([*starts, *_lost_spaces(starts, characters, [right - left for left, right in gaps], pitch)])
    characters = list(characters)
    for at, (left, right) in enumerate(gaps, 1):
        pair = characters[at - 1 : at + 1]
        if at not in starts and _blurred_over(pair[0], pair[1], pitch):
            characters[at - 1 : at + 1] = [_overruled(each, each.text) for each in pair]
        if not all(each.text.isdigit() for each in pair):
            continue
        wide = right - left >= max(0.85 * pitch, 2 * usual)
        far = pair[1].x - pair[0].x >= 1.9 * pitch
        lost = wide and _smudged(crop, left, right) if at in starts else wide or far
        if lost:
            # The model passes over a digit that has all but faded, and is sure of those that are left.
            characters[at - 1 : at + 1] = [_overruled(each, each.text) for each in pair]
    tokens, tops, bottoms = [], [], []
    for first, last in pairwise([0, *starts, len(characters)]):
        word = characters[first:last]
        left = max(gaps[first - 1][1] if first else 0, round(word[0].x - 1.3 * pitch))
        right = min(gaps[last - 1][0] if last < len(characters) else width, round(word[-1].x + 1.5 * pitch))
        left, top, right, bottom = _ink_box(crop.ink, min(left, width - 1), max(right, left + 1))
        air = AIR * (bottom - top)
        strip = path.part((left - air) / width, (top - air) / height, (right + air) / width, (bottom + air) / height)
        word = _matched_to_neighbours(word[:-1] if _is_speck(word) else word)
        tokens.append(OcrWord("".join(each.text for each in word), strip, _confidence(word)))
        tops.append(top)
        bottoms.append(bottom)
    middle, tall = (min(tops) + max(bottoms)) / 2 / height, max(0.5, (max(bottoms) - min(tops)) / height)
    return OcrLine(path.part(0, middle - tall / 2, 1, middle + tall / 2), tuple(tokens), mean_confidence(characters))


def without_repeats(lines: list[OcrLine]) -> list[OcrLine]:
    """The lines with only the fuller reading of a word that two of them share.

    The detector may give a line as two pieces that overlap.
    """
    repeats = set()
    for one, other in combinations(lines, 2):
        if math.dist(one.strip[:2], other.strip[:2]) > (one.strip.length + other.strip.length) / 2:
            continue
        if any(a.strip.holds(*b.strip.at(end, 0.5)) for a, b in ((one, other), (other, one)) for end in (0, 1)):
            for pair in product(one.tokens, other.tokens):
                less, more = sorted(pair, key=lambda token: (len(token.text), token.confidence))
                if less != more and _same_place(less.strip, more.strip):
                    repeats.add(less)
    kept = [line._replace(tokens=tuple(token for token in line.tokens if token not in repeats)) for line in lines]
    return [after for before, after in zip(lines, kept, strict=True) if after.tokens or not before.tokens]


def _same_place(less: Strip, more: Strip) -> bool:
    """Whether two words' boxes cover the same print.

    Boxes on lines that touch reach well into each other, so the two must be level as well.
    """
    level = more._replace(thickness=min(less.thickness, more.thickness) / 2)
    return level.holds(less.x, less.y) or all(more.holds(*corner) for corner in less.corners())


def _overruled(character: Character, text: str) -> Character:
    """The character spelled as `text`, with its probability capped at `OVERRULED`."""
    return character._replace(text=text, probability=min(character.probability, OVERRULED))


def _blurred_over(before: Character, after: Character, pitch: float) -> bool:
    """Whether there is room for another digit inside a figure, just where the model wavers."""
    figure = re.fullmatch(r"\d[\d.,]|[.,]\d", before.text + after.text)
    return bool(figure) and min(before.probability, after.probability) < WAVERING and after.x - before.x >= 1.45 * pitch


def _smudged(crop: LineCrop, left: int, right: int) -> bool:
    """Whether the middle of a gap is clearly darker than paper."""
    height, inset = len(crop.image), (right - left) // 4
    middle = crop.image[height // 3 : -height // 3, left + inset : right - inset]
    return bool(middle.mean() < np.median(crop.image) - 20)


def _gap(inked: bytes, before: float, after: float) -> tuple[int, int]:
    """The widest run of bare columns that reaches between two characters' middles."""
    left, right = int(before), int(after) + 1
    runs = [run.span() for run in BARE.finditer(inked, left, right)]
    return max(runs, key=lambda run: run[1] - run[0], default=((left + right) // 2,) * 2)


def _parts(before: Character, after: Character, gap: float, usual: float, pitch: float) -> bool:
    """Whether a space lies between two characters. The model loses some and invents others, so the ink has a say."""
    if is_eastern(before.text) and is_eastern(after.text):
        return gap >= pitch
    if gap >= max(pitch, usual + 0.7 * pitch) and after.x - before.x >= 1.6 * pitch:
        return True
    wider = (gap - usual) / pitch
    if wider >= 0.25 and before.text.isalpha() and after.text.isalnum():
        return after.space >= 0.05
    if before.text in ".," and after.text.isdigit():  # in a typewriter face a point has much air around it
        return after.space >= 0.9 or (after.space >= 0.5 and after.x - before.x >= 1.4 * pitch)
    if before.text == after.text == "1":  # each has air around it, which together looks like a space
        return after.space >= 0.9
    if wider < 0.15 and usual > 0:
        return after.space >= 0.8
    return after.space >= 0.5


def _lost_spaces(starts: list[int], characters: list[Character], gaps: list[int], pitch: float) -> Iterator[int]:
    """The indexes before which the model missed a space.

    Among capitals and figures, one that falls between two of its steps goes all but unseen.

    So a gap is one if it is about as wide as the line's other spaces, and far wider than those in the words beside it.
    Two figures are never parted on the word of the ink alone.
    """
    spaces = [gaps[at - 1] for at in starts]
    least = max(0.35 * pitch, min(0.75 * median(spaces), 0.5 * pitch)) if spaces else 0.45 * pitch
    for at, (before, after) in enumerate(pairwise(characters), 1):
        pair = before.text + after.text
        if at in starts or not MAY_PART.fullmatch(pair):
            continue
        near = range(max(at - 4, 1), min(at + 5, len(characters)))
        inner = [gaps[other - 1] for other in near if other != at and other not in starts]
        hinted = after.space >= (0.02 if NARROW.search(pair) else SLIGHTEST if pair.isalpha() else 0)
        ease = 0.75 if after.space >= 0.04 else 1.0
        if hinted and len(inner) >= 3 and gaps[at - 1] >= max(ease * least, median(inner) + ease * 0.3 * pitch):
            yield at


def _is_speck(word: list[Character]) -> bool:
    """Whether a word ends in dust that was read as a doubtful apostrophe.

    A real one mostly follows an s or a figure.
    """
    return word[-1].probability < WAVERING and bool(SPECKED.fullmatch("".join(each.text for each in word)))


def _ink_box(ink: NDArray[np.bool_], left: int, right: int) -> tuple[int, int, int, int]:
    part = ink[:, left:right]
    rows, columns = np.flatnonzero(part.any(axis=1)), np.flatnonzero(part.any(axis=0))
    if not len(rows):
        return left, len(ink) // 5, right, len(ink) * 4 // 5
    return left + int(columns[0]), int(rows[0]), left + int(columns[-1]) + 1, int(rows[-1]) + 1


def _matched_to_neighbours(word: list[Character]) -> list[Character]:
    """The word with each doubtful look-alike, such as 0 and O, chosen to match its neighbours.

    The doubt stays on the word.
    """
    settled = list(word)
    for at, character in enumerate(word):
        twin, odds = character.twin
        around = "".join(each.text for each in word[max(0, at - 2) : at] + word[at + 1 : at + 3])
        fits = len(around) >= 2 and (around.isdigit() if twin.isdigit() else around.isalpha())
        if not character.text.isascii():  # dust makes accents, and a real one is seldom in doubt
            settled[at] = character._replace(text=twin) if odds >= 0.25 else character
        elif fits and odds >= (0.02 if twin.islower() and not around.isupper() else 0.1):
            settled[at] = _overruled(character, twin)
    return settled


def _confidence(word: list[Character]) -> float:
    """A word's confidence: that of its weakest character, since one wrong digit makes a wrong value.

    Marks at the ends do not count.
    """
    solid = [at for at, character in enumerate(word) if character.text.isalnum()] or [0, len(word) - 1]
    first = solid[0] - 1 if solid[0] and word[solid[0]].text.isdigit() else solid[0]  # a sign or a decimal point does
    return min(character.probability for character in word[first : solid[-1] + 1])
