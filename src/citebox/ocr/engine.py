"""The choice of OCR engine. Nothing heavy is imported until one is loaded."""

from importlib.metadata import version
from typing import TYPE_CHECKING, Protocol

from citebox.config import Settings

if TYPE_CHECKING:
    from citebox.ocr.straighten import Sheet
    from citebox.ocr.strip import Line

REVISION = 1
"""Raise this with any change to how scans are read, so that kept readings are made again."""


class OcrEngine(Protocol):
    def read(self, sheet: "Sheet") -> list["Line"]:
        """The lines on a straightened page, in its pixels. The page may still be upside down or on its side."""


def engine_version(settings: Settings) -> str:
    """Names the engine and all that changes its readings. Raises UnavailableError if it cannot run."""
    return f"rapidocr {version('rapidocr')} r{REVISION}"


def load_engine(settings: Settings, threads: int) -> OcrEngine:
    import cv2

    cv2.setNumThreads(threads)
    from citebox.ocr.rapid import RapidEngine

    return RapidEngine(threads)
