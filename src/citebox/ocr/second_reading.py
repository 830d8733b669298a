"""A second reading of a few words of a scan. Where print is misread, two readings seldom make the same mistake."""

import logging
from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import median
from typing import NamedTuple

from citebox.config import load_settings
from citebox.model.document import File, Page, Word
from citebox.model.geometry import Span, hull
from citebox.ocr.formats import paged_format
from citebox.ocr.formats.base import Draw
from citebox.ocr.fragment import TextBand
from citebox.system.processes import CallLimits, StoppedError, call_in_child

log = logging.getLogger(__name__)

_MOST_LINES = 8
"""Of a longer passage, the rest is not read again."""
_LINE_PIXELS, _LONG_SIDES = 32, (1500, 4000)


class Rereading(NamedTuple):
    """Two OCR readings of the same words."""

    first: str
    second: str
    """The new reading; empty if the page could not be drawn or read again."""
    confidence: float
    """The confidence of the second reading's least sure letter or digit."""

    @property
    def agrees(self) -> bool:
        """Whether the two have the same letters and digits.

        A speck is easily taken for a stop, and a gap for a space.
        """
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
    """Reads the words of each span again by OCR.

    Gives None for those of a text layer, or in a script that the model lacks.

    Any thread may call this.
    """
    bands = [_bands(page, span) for span in spans]
    paged = paged_format(file.kind)
    if paged is None or not any(bands):
        return [None] * len(spans)
    aspect = page.aspect or 1.0
    sides = (min(band.box.width * aspect, band.box.height) / max(aspect, 1) for own in bands for band in own)
    long_side = round(min(max(_LINE_PIXELS / max(median(sides), 1e-4), _LONG_SIDES[0]), _LONG_SIDES[1]))
    allowed = CallLimits.for_page(load_settings())
    try:
        return call_in_child(allowed, _read_bands, file.data, paged.draw, page.number, long_side, bands, key=file.id)
    except StoppedError as error:
        log.warning("Reading page %d of %s again %s.", page.number, file.id[:12], error)
        return [_failed(own) if own else None for own in bands]


def _failed(bands: Sequence[TextBand]) -> Rereading:
    """An empty second reading: print that could not be checked counts as print that reads differently."""
    return Rereading(_text(bands), "", 0.0)


def _text(bands: Sequence[TextBand]) -> str:
    return " ".join(band.text for band in bands)


def _read_bands(
    data: bytes, draw: Draw, number: int, long_side: int, bands: Sequence[Sequence[TextBand]]
) -> list[Rereading | None]:
    """Reads each span's bands, in the child. Importing the model here keeps it and numpy out of the parent."""
    from citebox.ocr.rapid.bands import can_read, read_bands

    page = draw(data, number, long_side)
    grey = page.convert("L") if page else None

    def read(own: Sequence[TextBand]) -> Rereading:
        return Rereading(_text(own), *read_bands(grey, own)) if grey else _failed(own)

    return [read(own) if own and can_read(_text(own)) else None for own in bands]


def _bands(page: Page, span: Span) -> list[TextBand]:
    """The printed lines of `span`; none unless its words came from OCR."""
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
        TextBand(" ".join(word.text for word in line), hull(word.box for word in line if word.box), angle)
        for line in lines[:_MOST_LINES]
        if _letters("".join(word.text for word in line))
    ]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
