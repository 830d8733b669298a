"""Reads regions of a PDF page by OCR."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from PIL import Image

from citebox.model.geometry import Box, hull
from citebox.ocr.fragment import Fragment, PagePoint
from citebox.ocr.pdf.objects import PdfPicture
from citebox.ocr.pdf.viewport import WHOLE, Viewport

if TYPE_CHECKING:
    from citebox.ocr.scan import Scan

Ocr = Callable[[Image.Image], "Scan"]

# Pixels for a whole page: US Letter at 200 and at 300 dpi, and the most that is worth holding.
_USUAL, _FINE, _MOST = 3_740_000, 8_415_000, 25_000_000
_MARGIN = 24
_KEPT_SCANS = 16


class RegionScanner:
    """Runs OCR on regions of pages. It remembers its last few results, as a letterhead comes back on every page."""

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, Scan] = OrderedDict()

    def scan(self, view: Viewport, boxes: Sequence[Box], pictures: Sequence[PdfPicture], ocr: Ocr) -> "Scan":
        """What OCR reads within `boxes`, placed on the page."""
        if any(box.area > 0.5 for box in boxes):
            return ocr(view.render(ocr_scale(view, pictures)))
        if len(boxes) > 3 or any(one.clipped(other).area for one, other in combinations(boxes, 2)):
            return self._scan_together(view, boxes, pictures, ocr)
        # Apart, each keeps its own turn and skew, and the paper between them is not searched.
        scans = [self._scan_together(view, [box], pictures, ocr) for box in sorted(boxes, key=lambda box: -box.area)]
        return scans[0]._replace(
            fragments=tuple(fragment for scan in scans for fragment in scan.fragments),
            rules=tuple(rule for scan in scans for rule in scan.rules),
            marks=tuple(mark for scan in scans for mark in scan.marks),
            overprint=tuple(fragment for scan in scans for fragment in scan.overprint),
        )

    def _scan_together(self, view: Viewport, boxes: Sequence[Box], pictures: Sequence[PdfPicture], ocr: Ocr) -> "Scan":
        """Runs OCR once, on an image that shows `boxes` and is white elsewhere."""
        around = hull(boxes)
        scale = ocr_scale(view, [picture for picture in pictures if picture.box.clipped(around).area])
        left, top, right, bottom = view.window(scale, around)
        drawn = view.render(scale, around)
        image = Image.new("RGB", (drawn.width + 2 * _MARGIN, drawn.height + 2 * _MARGIN), "white")
        for x0, y0, x1, y1 in (view.window(scale, box) for box in boxes):
            image.paste(
                drawn.crop((x0 - left, y0 - top, x1 - left, y1 - top)), (x0 - left + _MARGIN, y0 - top + _MARGIN)
            )
        key = hashlib.sha256(repr(image.size).encode() + image.tobytes()).digest()
        scan = self._kept[key] = self._kept.pop(key) if key in self._kept else ocr(image)
        if len(self._kept) > _KEPT_SCANS:
            self._kept.popitem(last=False)
        width, height = view.pixels(scale)
        place = Box(
            (left - _MARGIN) / width, (top - _MARGIN) / height, (right + _MARGIN) / width, (bottom + _MARGIN) / height
        )
        rules = tuple(Box(*_point(*rule[:2], place), *_point(*rule[2:], place)) for rule in scan.rules)
        return scan._replace(
            fragments=tuple(_placed(fragment, place) for fragment in scan.fragments),
            rules=rules,
            marks=tuple(mark._replace(box=mark.box and placed_box(mark.box, place)) for mark in scan.marks),
            overprint=tuple(_placed(fragment, place) for fragment in scan.overprint),
        )


def ocr_scale(view: Viewport, pictures: Sequence[PdfPicture]) -> float:
    """The pixels to the point at which to draw a page for OCR.

    A page's stated size is often nonsense, so its largest picture's own pixels come first.
    """
    points = view.width * view.height
    pixels = max(_USUAL, points * (150 / 72) ** 2)
    largest = max(pictures, key=lambda picture: picture.box.area, default=None)
    if largest and largest.box.area:
        # A compressed scan keeps its print in a fine mask over a coarse background.
        own = max(picture.pixels / picture.box.area for picture in pictures if picture.box.area > largest.box.area / 4)
        pixels = min(max(own, _USUAL), max(_FINE, points * (300 / 72) ** 2))
    return float((min(pixels, _MOST) / points) ** 0.5)


def _point(x: float, y: float, place: Box) -> PagePoint:
    return PagePoint(place.x0 + x * place.width, place.y0 + y * place.height)


def placed_box(box: Box, place: Box) -> Box:
    """Moves a box from 0–1 within `place` to 0–1 on the page."""
    return Box(*_point(*box[:2], place), *_point(*box[2:], place)).clipped(WHOLE).rounded()


def _placed(fragment: Fragment, place: Box) -> Fragment:
    """Moves a fragment from 0–1 within `place` to 0–1 on the page."""
    point = partial(_point, place=place)
    words = tuple(word._replace(box=placed_box(word.box, place)) for word in fragment.words)
    return Fragment(words, point(*fragment.start), point(*fragment.end), fragment.size * place.height, fragment.turn)
