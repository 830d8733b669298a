"""Turns a file into a document: pages of words with boxes."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from citebox.ocr.intake import open_file
    from citebox.ocr.page_images import page_image, page_parts
    from citebox.ocr.reader import Reader

__all__ = ["Reader", "open_file", "page_image", "page_parts"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Loads a name on first use, so that a child which only opens and draws files starts quickly."""
        modules = {"Reader": "reader", "open_file": "intake", "page_image": "page_images", "page_parts": "page_images"}
        if name not in modules:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{modules[name]}"), name)
