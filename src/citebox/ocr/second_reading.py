"""A second reading of a few words of a scan. Where print is misread, two readings seldom make the same mistake."""

import logging
from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import median
from typing import NamedTuple

from citebox.config import load_settings
from citebox.model.document import File, Page, Word
from citebox.model.geometry import Box, Span, hull
from citebox.system.processes import Allowance, StoppedError, apart

log = logging.getLogger(__name__)

_MOST_LINES = 8
"""Of a longer passage, the rest is not read again."""
_LINE_PIXELS, _LONG_SIDES = 32, (1500, 4000)


class Band(NamedTuple):
    """A stretch of one printed line."""

    text: str
    box: Box
    angle: float
    """Degrees clockwise from left-to-right to the direction of reading."""


class Rereading(NamedTuple):
    first: str
    second: str
    """Empty if the page could not be drawn or read again."""
    confidence: float
    """In the second reading's least sure letter or digit."""

    @property
    def agrees(self) -> bool:
        """In letters and digits: a speck is easily taken for a stop, and a gap for a space."""
        return _letters(self.first) == _letters(self.second)

    @property
    def difference(self) -> tuple[str, str]:
        """The first words on which the two differ, as each has them; or all, where one reading lacks those words."""
        first, second = self.first.split(), self.second.split()
        matcher = SequenceMatcher(None, [*map(_letters, first)], [*map(_letters, second)], autojunk=False)
        stretches = ((" ".join(first[a:b]), " ".join(second[c:d])) for _, a, b, c, d in matcher.get_opcodes())
        differing = (pair for pair in stretches if all(pair) and _letters(pair[0]) != _letters(pair[1]))
        return next(differing, (self.first, self.second))


def reread(file: File, page: Page, spans: Sequence[Span]) -> list[Rereading | None]:
    """The words that each span touches. None for those of a text layer, and in a script that the reader lacks.

    Any thread may call this.
    """
    bands = [_bands(page, span) for span in spans]
    if file.kind not in ("pdf", "image") or not any(bands):
        return [None] * len(spans)
    aspect = page.aspect or 1.0
    sides = (min(band.box.width * aspect, band.box.height) / max(aspect, 1) for own in bands for band in own)
    long_side = round(min(max(_LINE_PIXELS / max(median(sides), 1e-4), _LONG_SIDES[0]), _LONG_SIDES[1]))
    allowed, is_pdf = Allowance.for_page(load_settings()), file.kind == "pdf"
    try:
        return apart(allowed, _read_bands, file.data, is_pdf, page.number, long_side, bands, key=file.id)
    except StoppedError as error:
        log.warning("Reading page %d of %s again %s.", page.number, file.id[:12], error)
        return [failed(own) if own else None for own in bands]


def failed(bands: Sequence[Band]) -> Rereading:
    """Print that could not be checked counts as print that reads differently."""
    return Rereading(" ".join(band.text for band in bands), "", 0.0)


def _read_bands(
    data: bytes, is_pdf: bool, number: int, long_side: int, bands: Sequence[Sequence[Band]]
) -> list[Rereading | None]:
    """Runs in the child. Importing the reader here keeps numpy and the model out of the parent."""
    from citebox.ocr.rapid.bands import read_bands
    from citebox.ocr.untrusted import draw

    return read_bands(draw(data, is_pdf, number, long_side), bands)


def _bands(page: Page, span: Span) -> list[Band]:
    words = [word for word in page.words_in(span) if word.box]
    is_scanned = page.source == "ocr" or (page.source == "mixed" and any(word.confidence < 1 for word in words))
    if not words or not is_scanned:
        return []
    skew, is_turned = (page.angle + 45) % 90 - 45, any(word.turn for word in page.words)
    angle = 90 * words[0].turn + skew if is_turned else page.angle
    lines: list[list[Word]] = []
    for word in words:
        if not lines or len(page.boxes(Span(lines[-1][-1].start, word.end))) > 1:
            lines.append([])
        lines[-1].append(word)
    return [
        Band(" ".join(word.text for word in line), hull(word.box for word in line if word.box), angle)
        for line in lines[:_MOST_LINES]
        if _letters("".join(word.text for word in line))
    ]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
