"""Turns a file into a document: pages of words with boxes."""

from citebox.ocr.intake import open_file
from citebox.ocr.reader import Reader
from citebox.ocr.viewing import page_image

__all__ = ["Reader", "open_file", "page_image"]
