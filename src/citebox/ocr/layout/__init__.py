"""Puts words in reading order: prose follows its columns, rows stay rows, and a caption stays beside its value."""

from citebox.ocr.layout.grid import Ruling
from citebox.ocr.layout.order import lay_out, lay_out_page

__all__ = ["Ruling", "lay_out", "lay_out_page"]
