"""Crops that several citations share, with the citations' numbers in the margin of their lines."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from citebox.model.geometry import Box
from citebox.reports.citations import Citation
from citebox.reports.crops import Crop, crop_of, cut, joined
from citebox.reports.overview import ranges
from citebox.reports.pictures import PageView, encoded
from citebox.reports.size_budget import SizeBudget
from citebox.system.typesetter import Picture, Spot

TALLEST = 26
"""In lines. A taller crop that does not fit would leave a large gap at the foot of a page."""
_LONGEST_LABEL = 24
_INK, _DOUBT_INK = (26, 76, 139), (150, 84, 0)


class Quality(NamedTuple):
    """The pixels to a line of print, and Pillow's options for a JPEG."""

    line: int
    quality: int
    subsampling: int


QUALITIES = (Quality(26, 65, 0), Quality(18, 65, 0), Quality(16, 45, 2), Quality(14, 28, 2))


class SharedCrop(NamedTuple):
    """A crop with its citations, in the order of their numbers."""

    crop: Crop
    citations: tuple[Citation, ...]
    places: dict[int, Box]
    """Where each citation's value, or else its quote, begins; by its number."""

    @property
    def area(self) -> float:
        """In squares whose side is the height of a line."""
        return self.crop.window.area / self.crop.line**2


def shared_crops(citations: Sequence[Citation], view: PageView, size: tuple[int, int]) -> list[SharedCrop]:
    """Groups the citations of a page's picture whose crops have lines in common, from the top down."""
    placed = [(crop_of(one.evidence, one.page, view.turn, size), one) for one in citations if one.evidence.boxes]
    places = {one.number: (crop.value or crop.quote)[0] for crop, one in placed}
    groups: list[tuple[Crop, list[Citation]]] = []
    for crop, citation in sorted(placed, key=lambda pair: places[pair[1].number].y0):
        place = places[citation.number]
        for index, (other, group) in reversed(list(enumerate(groups))):
            # A printed line is not divided between two crops for the sake of a little height.
            is_on_last_line = place.y0 - places[group[-1].number].y0 < other.line / 2
            tallest = TALLEST + 4 * is_on_last_line
            if crop.window.y0 <= other.window.y1 and (both := joined(other, crop, tallest)):
                groups[index] = (both, [*group, citation])
                break
        else:
            groups.append((crop, [citation]))
    return [SharedCrop(crop, tuple(sorted(group, key=lambda one: one.number)), places) for crop, group in groups]


def numbered_picture(
    page: Image.Image, shared: SharedCrop, anchored: Sequence[Citation], budget: SizeBudget[Quality]
) -> tuple[Picture, float]:
    """Returns the crop's picture, with a spot for each of `anchored`, and its width in lines."""
    crop, window = shared.crop, shared.crop.window
    labels = _labels(shared) if len(shared.citations) > 1 else []
    margin = max((_font(20).getlength(text) / 20 + 0.8 for _, text, _ in labels), default=0)
    width, height = window.width + margin * crop.line, window.height

    def encode(quality: Quality) -> bytes:
        piece = cut(page, _scaled(crop, page.size), quality.line)
        scale = piece.width / window.width
        picture = Image.new("RGB", (round(width * scale), piece.height), "white")
        picture.paste(piece)
        draw, line = ImageDraw.Draw(picture), crop.line * scale
        for y, text, ink in labels:
            draw.text((piece.width + 0.4 * line, (y - window.y0) * scale), text, ink, _font(round(line)), anchor="lm")
        return encoded(picture, "jpeg", quality=quality.quality, subsampling=quality.subsampling, optimize=True)

    def spot(citation: Citation) -> Spot:
        x0, y0, x1, y1 = shared.places[citation.number].clipped(window)
        box = ((x0 - window.x0) / width, (y0 - window.y0) / height, (x1 - window.x0) / width, (y1 - window.y0) / height)
        return Spot(citation.anchor, citation.cell, box)

    picture = Picture(budget.spend(shared.area, encode), tuple(map(spot, anchored)))
    return picture, width / crop.line


def _labels(shared: SharedCrop) -> list[tuple[float, str, tuple[int, int, int]]]:
    """Returns the height, the text and the colour of the numbers of each printed line."""
    lines: list[list[Citation]] = []
    middle = {one.number: sum(shared.places[one.number][1::2]) / 2 for one in shared.citations}
    for citation in sorted(shared.citations, key=lambda one: middle[one.number]):
        if not lines or middle[citation.number] - middle[lines[-1][0].number] > 0.8 * shared.crop.line:
            lines.append([])
        lines[-1].append(citation)
    labels = []
    for line in lines:
        text = ranges(one.number for one in line).replace("–", "-")  # Pillow's font has no dash
        text = text if len(text) <= _LONGEST_LABEL else text[:_LONGEST_LABEL].rpartition(",")[0] + "..."
        is_doubted = any(one.doubts is not None for one in line)
        labels.append((middle[line[0].number], text, _DOUBT_INK if is_doubted else _INK))
    return labels


def _scaled(crop: Crop, size: tuple[int, int]) -> Crop:
    """Returns the crop on a picture of another size. A photo may have fewer pixels than were asked for."""
    across, down = size[0] / crop.size[0], size[1] / crop.size[1]

    def scaled(box: Box) -> Box:
        return Box(box.x0 * across, box.y0 * down, box.x1 * across, box.y1 * down)

    window = scaled(crop.window).clipped(Box(0, 0, *size))
    return Crop(size, window, crop.line * down, tuple(map(scaled, crop.quote)), tuple(map(scaled, crop.value)))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(size, 1))
