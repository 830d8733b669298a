"""The report's list of the parts into which packets were divided, and what became of each."""

from collections.abc import Iterator
from dataclasses import dataclass

from citebox import values
from citebox.model.case import Dossier
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.part import Ground, Part
from citebox.ocr.formats import paged_format
from citebox.reports.overview import ranges
from citebox.reports.translations import Translation


@dataclass(frozen=True)
class ListedPart:
    """A part of a packet as a report lists it, with where it lies and the headings of the fields that it gave."""

    part: Part
    where: str
    grounds: tuple[tuple[str, str, str | None], ...]
    """The heading, the value and the quote of each fact that put it out of scope."""
    gave: str

    @property
    def is_ordinary(self) -> bool:
        """Whether it was in scope, read in full and cited, so that nothing more need be said of it."""
        return self.part.scope == "in" and self.part.asked and not self.part.unread and bool(self.gave)


def parts_of(dossier: Dossier, translation: Translation) -> Iterator[ListedPart]:
    """Yields the parts of the case's documents, or nothing if the form has no scope and there is only one part."""
    form, documents = dossier.form, {document.id: document for document in dossier.documents}
    parts = [(listed, part) for listed in dossier.case.documents for part in listed.parts]
    for listed, part in parts if form.scope or len(parts) > 1 else ():
        place = [_place(documents[listed.id], part, translation)] if len(listed.parts) > 1 else []
        gave = ", ".join(form.fields[name].heading(name) for name in part.gave)
        grounds = tuple(_ground(form, ground) for ground in part.grounds)
        yield ListedPart(part, ", ".join((listed.name, *place)), grounds, gave)


def _place(document: Document, part: Part, translation: Translation) -> str:
    """Says where a part lies in its document: by lines in a text, and otherwise by pages."""
    if not paged_format(document.file.kind):
        text = document.page(1).text
        end = len(text[: part.end.offset].rstrip())
        numbers = range(text.count("\n", 0, part.start.offset) + 1, text.count("\n", 0, end) + 2)
        return translation.translate("parts.lines", count=len(numbers), ranges=ranges(numbers))
    numbers = range(part.start.page, part.end.page + 1)
    return translation.translate("pages", count=len(numbers), ranges=ranges(numbers))


def _ground(form: Form, ground: Ground) -> tuple[str, str, str | None]:
    field = form.fields[ground.field]
    return field.heading(ground.field), values.show(field.type, ground.value, form.locale), ground.quote
