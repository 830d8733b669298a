"""Finds the fonts whose characters may not be what their glyphs show, and checks them against OCR.

Suspicion costs only time: a font's text is given up when OCR reads something else in its place.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from citebox.ocr.fragment import BoxedWord, Fragment
from citebox.ocr.pdf.objects import PdfText
from citebox.ocr.pdf.runs import UNMAPPED, Flags, Runs, TextLayer
from citebox.ocr.pdf.viewport import Viewport

# These make up over half of the letters in every language written in Latin script, and a third of a scrambled alphabet.
_COMMON_LETTERS = "aeinorstul"
_LATIN_WORD = re.compile(r"(?<!\w)[a-z]{3,}(?!\w)")
_NO_CHARACTER = re.compile(r"[\ufffd\ue000-\uf8ff]")
_NO_CHARACTER_IN_A_WORD = re.compile(r"[\w\ufffd\ue000-\uf8ff][\ufffd\ue000-\uf8ff]|\ufffd\w")
_RARE = re.compile(r"""[!"#&*+;<=>?@\[\\\]^`{|}~\xa1-\u024f]""")
_SIGN = re.compile(r"[!-'*+/:-@-]")
_IDEOGRAPH = re.compile(r"[\u3400-\u9fff\uac00-\ud7a3]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u2e80-\ud7ff]")


class DoubtedRuns(NamedTuple):
    """The runs of one font that OCR is to check."""

    runs: Flags
    suspect: bool
    """False for text that is checked only because another font on its page is garbled."""


def find_doubts(layer: TextLayer, texts: list[PdfText], view: Viewport) -> list[DoubtedRuns]:
    """The runs that OCR is to check, font by font."""
    runs = layer.runs
    fonts = np.array([text.font for text in texts])[runs.owners]
    spaced = (
        np.where(np.r_[runs.starts[1:] > runs.ends[:-1], True], runs.texts + " ", runs.texts) if len(fonts) else fonts
    )
    suspects, others, garbled = [], [], False
    for font in dict.fromkeys(fonts.tolist()):
        own = fonts == font
        text = "".join(spaced[own].tolist())
        guessed = "".join(runs.texts[own & runs.unmapped].tolist())
        if (
            _is_scrambled(text)
            or _has_narrow_ideographs(text, runs, own, texts, view)
            or (len(guessed) > len(text) / 4 and len(set(guessed)) > 2 and not _is_language(text))
        ):
            suspects.append(DoubtedRuns(own, True))
            garbled = True
        elif _NO_CHARACTER.search(text) and _NO_CHARACTER_IN_A_WORD.search(text):
            broken = [bool(_NO_CHARACTER.search(run)) for run in runs.texts[own]]
            suspects.append(DoubtedRuns(np.isin(runs.owners, runs.owners[own][broken]), True))
        else:
            others.append((own, text))
    if garbled:
        suspects += (
            DoubtedRuns(own, False) for own, text in others if not (_is_language(text) or _OTHER_SCRIPT.search(text))
        )
    return suspects


def _common_share(text: str) -> tuple[float, int]:
    """The share of common letters in the Latin words, and how many letters those have.

    Each distinct word counts once, since a code may be repeated down a table.
    """
    letters = "".join(set(_LATIN_WORD.findall(text[:800].lower())))
    return sum(map(letters.count, _COMMON_LETTERS)) / max(len(letters), 1), len(letters)


def _is_language(text: str) -> bool:
    """Whether there is enough text, with enough common letters, to be real words."""
    share, letters = _common_share(text)
    return share > 0.58 and letters > 80


def _is_scrambled(text: str) -> bool:
    """Whether the text has too many rare signs, or too few common letters, to be real words."""
    sample = "".join(text[:600].split())
    rare = _RARE.findall(sample)
    if len(set(rare)) >= 5 and len(rare) > 0.4 * len(sample):
        return True
    if len(set(sample)) > 2 and len(_NO_CHARACTER.findall(sample)) > len(sample) / 2:
        return True
    if 2 * sum(len(word) for word in text[:200].split() if _is_jumble(word)) > len(text[:200]):
        return True
    share, letters = _common_share(text)
    return share < (0.5 if letters >= 80 else 0.4 if letters >= 40 else 0.3 if letters >= 15 else 0)


def _is_jumble(word: str) -> bool:
    """Whether a word is mostly different signs.

    A subset font numbers its glyphs from the start of ASCII, so even one word in it comes out as signs.
    """
    signs = [] if word.isalnum() else _SIGN.findall(word)
    return len(word) >= 4 and len(set(signs)) >= 3 and 2 * len(signs) >= len(word)


def _has_narrow_ideographs(text: str, runs: Runs, own: Flags, texts: list[PdfText], view: Viewport) -> bool:
    """Whether a font's text is mostly ideographs that are drawn too narrow.

    A wrong two-byte map lands mostly among the ideographs, which are square where Latin letters are narrow.
    """
    sample = text[:200]
    if sample.isascii() or len(_IDEOGRAPH.findall(sample)) < max(0.6 * len(sample), 8):
        return False
    runs = runs.take(own)
    lengths = ((runs.boxes[:, 2:] - runs.boxes[:, :2]) * (view.width, view.height)).max(axis=1)
    ems = np.array([each.size for each in texts])[runs.owners] * (runs.ends - runs.starts)
    return bool(lengths.sum() < 0.65 * ems.sum())


def confirmed_by_ocr(fragments: Sequence[Fragment], scanned: Sequence[BoxedWord]) -> bool | None:
    """Whether OCR reads much the same in the place of `fragments`; None if it reads next to nothing there."""
    alike = found = total = 0.0
    for fragment in fragments:
        under = dict.fromkeys(seen for word in fragment.words for seen in scanned if word.box.meets(seen.box))
        claimed, read = "".join(word.text for word in fragment.words), "".join(seen.text for seen in under)
        total += len(claimed)
        if read:
            found += len(claimed)
            blocks = SequenceMatcher(None, claimed.lower(), read.lower(), autojunk=False).get_matching_blocks()
            alike += sum(block.size for block in blocks)
    return alike > 0.7 * found if found > 0.3 * total else None


def with_ocr_words(fragment: Fragment, scanned: Sequence[BoxedWord]) -> Fragment:
    """The fragment with OCR's reading for each word that lacks a character, as where a ligature has no name."""
    best: defaultdict[int, list[BoxedWord]] = defaultdict(list)
    for index, word in enumerate(fragment.words):
        if _NO_CHARACTER.search(word.text):
            best[index] = [seen._replace(box=word.box) for seen in scanned if word.box.meets(seen.box)][:1]
    return fragment._replace(words=tuple((best[index] or [word])[0] for index, word in enumerate(fragment.words)))


def without_guesses(layer: TextLayer, doubted: Flags) -> TextLayer:
    """The layer with pdfium's guesses at lone signs marked as unmapped.

    A lone sign from a font with no map is a tick or a bullet, and not the letter whose code it has.
    """
    runs = layer.runs
    lone = runs.unmapped & ~doubted
    if not lone.any() or len(set(runs.texts[lone].tolist())) > 2:
        return layer
    lone &= np.array([len(text) == 1 and text.isascii() for text in runs.texts])
    return layer._replace(runs=runs._replace(texts=np.where(lone, UNMAPPED, runs.texts)))
