"""Checks and decodes image files, and gives their pages as a viewer shows them."""

import io
import math
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from PIL import Image, ImageOps, TiffImagePlugin

from citebox.errors import FileError
from citebox.messages import operator_step

_VAST = 100_000_000
_BAND = 4_000_000
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|RIFF....WEBP|GIF8[79]a|BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0"
    rb"|....ftypavi[fs]",
    re.S,
)
_HEIC = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.S)
_SUBFILE_TYPE, _ORIENTATION = 254, 274
_STRIPS, _TILES = (273, 279), (324, 325)  # TIFF tags: where the pieces lie, and how long they are
# Pillow has no one error for a broken file: each decoder raises what it meets.
DECODING_ERRORS = (
    OSError,
    ValueError,
    SyntaxError,
    TypeError,
    EOFError,
    LookupError,
    RuntimeError,
    ArithmeticError,
    struct.error,
)


def is_image(data: bytes) -> bool:
    """Whether the bytes begin as those of an image format that citebox reads."""
    return bool(_SIGNATURE.match(data) or _HEIC.match(data))


def count_pages(data: bytes, name: str, megapixels: int) -> int:
    """The number of pages in an image file.

    Raises FileError for an image that is damaged, cut off or has more than `megapixels` on a page.
    """
    try:
        with _opened(data) as image:
            pages = 0
            for _ in _pages(image):
                if image.width * image.height > megapixels * 10**6:
                    raise FileError(
                        f"{name} has {image.width:,} × {image.height:,} pixels on a page, more than the limit of "
                        f"{megapixels:,} million pixels. Scale it down, or "
                        + operator_step("raise CITEBOX_PAGE_MEGAPIXELS.")
                    )
                _check_whole(image, data)
                pages += 1
            return pages
    except ImportError:
        raise FileError(
            f"{name} is a HEIC photo, which needs an optional part of citebox. Save the photo as a JPEG, or "
            + operator_step("run `pip install pillow-heif`.")
        ) from None
    except DECODING_ERRORS:
        raise FileError(f"{name} is a damaged or cut-off image. Download or scan it again.") from None


def load_page(data: bytes, number: int, long_side: int | None = None, pixels: int | None = None) -> Image.Image:
    """The page in RGB or L, upright, with square pixels, and reduced to `long_side` or to `pixels` in all."""
    with _opened(data) as image:
        for page in _pages(image):
            if page == number:
                break
        image.draft(None, _reduced(image.size, long_side, pixels))
        across, down = _stretch(image)
        factor = max(image.size) // max(_reduced(image.size, long_side, pixels))
        vast = image.width * image.height > _VAST and factor > 1
        shown = _on_paper(ImageOps.exif_transpose(_shrunk(image, factor) if vast else image))
    size = _reduced((round(shown.width * across), round(shown.height * down)), long_side, pixels)
    return shown if size == shown.size else shown.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    Image.MAX_IMAGE_PIXELS = None  # ours is a setting; and only a child comes here, so no user's program is changed
    if _HEIC.match(data):
        from pillow_heif import register_heif_opener

        register_heif_opener()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of odd tags, which are judged here
        with Image.open(io.BytesIO(data)) as image:
            yield image


def _pages(image: Image.Image) -> Iterator[int]:
    """Moves `image` to each page, and yields its number.

    Only a TIFF has several: other formats' frames are previews or animation.
    """
    yield 1
    if not isinstance(image, TiffImagePlugin.TiffImageFile):
        return
    numbers = count(2)
    for frame in range(1, image.n_frames):
        image.seek(frame)
        if not image.tag_v2.get(_SUBFILE_TYPE, 0) & 1:  # the lowest bit marks a thumbnail
            yield next(numbers)


def _check_whole(image: Image.Image, data: bytes) -> None:
    """Raises if the file stops short, by the cheapest test that its format allows."""
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        starts, lengths = (image.tag_v2.get(tag, ()) for tag in (_STRIPS if _STRIPS[0] in image.tag_v2 else _TILES))
        if max(map(sum, zip(starts, lengths, strict=False)), default=0) > len(data) or _directory_end(
            image, data
        ) > len(data):
            raise EOFError
    elif image.format == "PNG":
        image.verify()
    else:
        image.draft(None, (1, 1))
        image.load()


def _directory_end(image: TiffImagePlugin.TiffImageFile, data: bytes) -> int:
    """The offset at which the current TIFF page's list of tags ends.

    Pillow takes a page's cut-off list of tags for the last page, and the others would be lost in silence.
    """
    start = image.tag_v2.offset or 0
    count_size, entry_size, link_size = (8, 20, 8) if b"+" in data[2:4] else (2, 12, 4)  # BigTIFF, or not
    entries = int.from_bytes(data[start : start + count_size], "little" if data.startswith(b"II") else "big")
    return start + count_size + entries * entry_size + link_size


def _stretch(image: Image.Image) -> tuple[float, float]:
    """The factors across and down that make the pixels square. A fax has half as many lines to the inch as dots."""
    if not isinstance(image, TiffImagePlugin.TiffImageFile):
        return 1, 1
    across, down = (float(image.tag_v2.get(tag) or 0) for tag in (282, 283))
    if not (across > 0 and down > 0 and 1 / 5 < across / down < 5):
        return 1, 1
    if image.tag_v2.get(_ORIENTATION, 1) >= 5:
        across, down = down, across
    return max(down / across, 1), max(across / down, 1)


def _shrunk(image: Image.Image, factor: int) -> Image.Image:
    """The image reduced by `factor`, a band at a time.

    A scan at 2400 dpi takes 2 GB, and to turn or convert it whole would double that.
    """
    image.load()
    width, height = image.size
    step = factor * max(_BAND // (width * factor), 1)
    bands = [(0, top, width, min(top + step, height)) for top in range(0, height, step)]
    white = max(_white(image.crop(band)) for band in bands) if _is_deep(image) else None
    strips = [_on_paper(image.crop(band), white).reduce(factor) for band in bands]
    shrunk = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for index, strip in enumerate(strips):
        shrunk.paste(strip, (0, index * step // factor))
    shrunk.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
    return shrunk


def _is_deep(image: Image.Image) -> bool:
    """Whether the image has more than eight bits to a grey pixel."""
    return image.mode.startswith("I") or image.mode == "F"


def _white(image: Image.Image) -> float:
    """The level of the brightest pixel, or 1 in an image that is all black."""
    import numpy as np

    return float(np.asarray(image).max()) or 1


def _on_paper(image: Image.Image, white: float | None = None) -> Image.Image:
    """The image in 8-bit RGB or L, with white behind any transparency."""
    if _is_deep(image):
        # Converting clips at 255 instead of scaling, and scanners fill anything from 10 to 16 of the bits.
        import numpy as np

        levels = np.asarray(image, dtype=np.float32)
        return Image.fromarray((levels.clip(0) * (255 / (white or _white(image)))).astype(np.uint8))
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    mode = "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _reduced(size: tuple[int, int], long_side: int | None, pixels: int | None) -> tuple[int, int]:
    """`size` scaled down to fit both limits."""
    width, height = size
    scale = min(1, long_side / max(size) if long_side else 1, math.sqrt(pixels / (width * height)) if pixels else 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)
