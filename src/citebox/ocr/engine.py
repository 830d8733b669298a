"""Chooses, loads and names the OCR engine. Nothing heavy is imported until one is loaded."""

import subprocess
from importlib.metadata import version
from typing import TYPE_CHECKING, Protocol

from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.messages import operator_step

if TYPE_CHECKING:
    from citebox.ocr.straighten import StraightPage
    from citebox.ocr.strip import OcrLine

REVISION = 7
"""Raise this with any change to how scans are read, so that kept readings are made again."""


class OcrEngine(Protocol):
    """What RapidOCR and Tesseract both offer: a page image in, lines of words out."""

    def read(self, page: "StraightPage") -> list["OcrLine"]:
        """The lines on a straightened page, in its pixels. The page may still be upside down or on its side."""


def engine_version(settings: Settings) -> str:
    """Names the engine and all that changes its readings. Raises UnavailableError if it cannot run."""
    if settings.ocr == "tesseract":
        return f"tesseract {tesseract_version(settings.ocr_language)} {settings.ocr_language} r{REVISION}"
    return f"rapidocr {version('rapidocr')} r{REVISION}"


def load_engine(settings: Settings, threads: int) -> OcrEngine:
    """Loads the engine that the settings name, limited to `threads` threads."""
    import cv2

    cv2.setNumThreads(threads)
    if settings.ocr == "tesseract":
        from citebox.ocr.tesseract import TesseractEngine

        tesseract_version(settings.ocr_language)
        return TesseractEngine(settings.ocr_language)
    from citebox.ocr.rapid import RapidEngine

    return RapidEngine(threads)


def tesseract_version(languages: str) -> str:
    """Tesseract's version.

    Raises UnavailableError unless it has all of `languages`, as in "eng+spa". It is asked directly, since pytesseract
    would import numpy.
    """
    try:
        about, listing = (
            subprocess.run(["tesseract", flag], capture_output=True, text=True, check=True, timeout=60).stdout
            for flag in ("--version", "--list-langs")
        )
    except (OSError, subprocess.SubprocessError):
        raise UnavailableError(
            "Scans are to be read with Tesseract, but Tesseract is not installed or does not start. "
            + operator_step("Install it (apt install tesseract-ocr, or brew install tesseract), or unset CITEBOX_OCR.")
        ) from None
    installed = sorted(set(listing.splitlines()[1:]) - {"osd"})
    for language in languages.split("+"):
        if language not in installed:
            raise UnavailableError(
                f"Tesseract lacks the language '{language}'; it has {', '.join(installed) or 'none'}. "
                + operator_step(
                    f"Install it (apt install tesseract-ocr-{language.lower().replace('_', '-')}, "
                    "or brew install tesseract-lang), or change CITEBOX_OCR_LANGUAGE."
                )
            )
    return about.partition("\n")[0].removeprefix("tesseract").strip()
