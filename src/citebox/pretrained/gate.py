"""Says what keeps the encoders from reading a text, if anything does. They read English, and may not be installed.

They score any text without complaint, so an answer that did not pass this gate could be a false witness. Each function
returns the obstacle in a sentence for the reviewer, or None.
"""

from collections.abc import Iterable

from citebox.config import load_settings
from citebox.model.document import Document
from citebox.model.geometry import Span
from citebox.pretrained import store
from citebox.text import language
from citebox.text.sentences import sentence_around
from citebox.text.statements import first_question

_ONLY_ENGLISH = "citebox can judge the meaning of only English text, and"


def obstacle_to_asking(question: str, documents: Iterable[Document]) -> str | None:
    """What keeps the encoders from being asked a field's question at all."""
    settings = load_settings()
    if not settings.use_readers:
        return "The pretrained readers were turned off."
    if store.missing(settings.readers):
        return "The pretrained readers were missing."
    if language.is_foreign_question(first_question(question), map(_text, documents)):
        return f"{_ONLY_ENGLISH} this field's question does not read as English."
    return None


def obstacle_to_reading(passage: str, document: Document) -> str | None:
    """What keeps them from judging a passage. One of only names and figures is in its document's language."""
    if not language.is_plainly_english(passage) and (
        language.is_foreign(passage) or language.is_mostly_foreign(_text(document))
    ):
        return f"{_ONLY_ENGLISH} this passage does not read as English."
    return None


def obstacle_at(document: Document, page: int, span: Span) -> str | None:
    """`obstacle_to_reading` for the sentence around some words of a page."""
    text = document.pages[page - 1].text
    start, end = sentence_around(text, span)
    return obstacle_to_reading(text[start:end], document)


def obstacle_to_searching(documents: Iterable[Document]) -> str | None:
    """What keeps their finding nothing more in these documents from proving that there is nothing."""
    for document in documents:
        if language.is_partly_foreign(_text(document)):
            return f"{_ONLY_ENGLISH} not all of {document.name} reads as English."
    return None


def are_all_foreign(documents: Iterable[Document]) -> bool:
    """Whether there is no English in these documents, so that the encoders need not be run on them."""
    return all(language.is_wholly_foreign(_text(document)) for document in documents)


def _text(document: Document) -> str:
    return "\n\n".join(page.text for page in document.pages)
