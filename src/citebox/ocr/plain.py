"""Pages that are text alone, with no image to put a box on."""

import re

from citebox.model.document import Page, Word
from citebox.ocr.tick_boxes import tick_marks


def plain_page(text: str, unread: str | None = None) -> Page:
    """A page made of `text`, whose words have no boxes. `unread` says what of the file the text lacks."""
    words = tuple(Word(match[0], match.start()) for match in re.finditer(r"\S+", text))
    return Page(number=1, source="text", text=text, words=words, marks=tick_marks(text, words), unread=unread)
