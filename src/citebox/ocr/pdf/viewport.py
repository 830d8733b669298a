"""A PDF page as a viewer shows it: after /MediaBox, /CropBox and /Rotate."""

from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from citebox.model.geometry import Box
from citebox.ocr.image_parts import window_of

WHOLE = Box(0, 0, 1, 1)


class Viewport(NamedTuple):
    """A PDF page with its size in points as shown, and the means to draw any part of it."""

    page: pdfium.PdfPage
    width: float
    height: float
    matrix: pdfium.PdfMatrix
    """From the page's own space to 0–1 from the top left."""

    @classmethod
    def of(cls, page: pdfium.PdfPage) -> "Viewport":
        """Measures a page. Raises PdfiumError for one that has no area."""
        left, bottom, right, top = page.get_bbox()
        if right <= left or top <= bottom:
            raise pdfium.PdfiumError("The page is cropped to nothing.")
        matrix = pdfium.PdfMatrix().translate(-left, -top).scale(1 / (right - left), -1 / (top - bottom))
        for _ in range(page.get_rotation() // 90):
            matrix = matrix.multiply(pdfium.PdfMatrix(0, 1, -1, 0, 1, 0))
        width, height = page.get_size()
        return cls(page, width, height, matrix)

    def pixels(self, scale: float) -> tuple[int, int]:
        """The width and height of the whole page's image, at `scale` pixels to the point."""
        return max(round(self.width * scale), 1), max(round(self.height * scale), 1)

    def window(self, scale: float, box: Box) -> tuple[int, int, int, int]:
        """The left, top, right and bottom pixel of `box` on the whole page's image."""
        return window_of(box, self.pixels(scale))

    def render(self, scale: float, box: Box = WHOLE, annotations: bool = False, rough: bool = False) -> Image.Image:
        """Draws the part of the page within `box`, in RGB, at `scale` pixels to the point.

        A `rough` drawing samples a scan's pixels, which is faster than to average them.
        """
        left, top, right, bottom = self.window(scale, box)
        size = right - left, bottom - top
        with closing(pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            flags = raw.FPDF_ANNOT * annotations | raw.FPDF_RENDER_NO_SMOOTHIMAGE * rough
            raw.FPDF_RenderPageBitmap(bitmap, self.page, -left, -top, *self.pixels(scale), 0, flags)
            return Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX")
