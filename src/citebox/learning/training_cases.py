"""All that is known of the right answers for a form: labels given now, labels given earlier, and reviews."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from citebox import db, values
from citebox.db.learning import StoredLesson, load_lessons
from citebox.learning.fingerprints import digest
from citebox.model.base import Value
from citebox.model.document import Document, File
from citebox.model.form import Field, Form
from citebox.model.label import Label

ReadFiles = Callable[[Sequence[File]], Iterable[Document]]
"""Reads stored files as a run would read them today: a document for each, in order."""


class Lesson(NamedTuple):
    """One case with its right answers."""

    documents: tuple[Document, ...]
    label: Label
    fair: frozenset[str]
    """The fields that were labelled whatever the engine said of them. Only these can bear a promise."""
    inputs: Mapping[str, Value] = {}

    @property
    def key(self) -> str:
        return digest(sorted(document.id for document in self.documents))[:20]

    @property
    def name(self) -> str:
        return self.documents[0].name + (f" and {len(self.documents) - 1} more" if self.documents[1:] else "")


def labelled(documents: Sequence[Document], label: Label) -> Lesson:
    """A labels file is taken to be a fair sample."""
    bare = Label(file=Path(), values=label.values, rows=label.rows)
    return Lesson(tuple(documents), bare, frozenset((*label.values, *label.rows)))


def earlier_lessons(database: db.Database, form: Form, read_files: ReadFiles) -> list[Lesson]:
    stored = load_lessons(database, form.form)
    read = {one.id: one for one in read_files([file for lesson in stored for file in lesson.files])}
    return [labelled([read[file.id] for file in one.files], Label.model_validate_json(one.label)) for one in stored]


def to_store(lesson: Lesson) -> StoredLesson:
    files = tuple(document.file for document in lesson.documents)
    return StoredLesson(lesson.key, lesson.label.model_dump_json(ensure_ascii=True), files)


def merged(lessons: Iterable[Lesson], by: Callable[[Lesson], Hashable] = lambda lesson: lesson.key) -> list[Lesson]:
    """One for each set of documents, so that none is both learned from and held out. For a field, the last wins."""
    by_key: dict[Hashable, Lesson] = {}
    for lesson in lessons:
        if before := by_key.get(key := by(lesson)):
            both = {"values": before.label.values | lesson.label.values, "rows": before.label.rows | lesson.label.rows}
            lesson = lesson._replace(label=lesson.label.model_copy(update=both), fair=before.fair | lesson.fair)
        by_key[key] = lesson
    return sorted(by_key.values(), key=lambda lesson: lesson.key)


def fitting(form: Form, lessons: Iterable[Lesson]) -> tuple[list[Lesson], list[str]]:
    """The lessons as far as they answer what the form asks now, and the fields of which some label no longer does."""
    asked, kept, unfit = form.asked.fields, [], set()
    for lesson in lessons:
        label = lesson.label
        single = {name: given for name, given in label.values.items() if name in asked and _fits(asked[name], given)}
        rows = {name: given for name, given in label.rows.items() if name in asked and _fit(asked[name], given)}
        lost = (label.values.keys() - single.keys()) | (label.rows.keys() - rows.keys())
        unfit |= {name for name in lost if name in asked or name not in form.fields}
        if single or rows:
            kept.append(lesson._replace(label=label.model_copy(update={"values": single, "rows": rows})))
    return kept, sorted(unfit)


def unprinted(form: Form, lesson: Lesson, names: Iterable[str]) -> Iterator[tuple[str, Value]]:
    """The labelled values of these fields that no page states, each with its field or `field.column`."""
    texts = ["\n".join(page.text for page in document.pages) for document in lesson.documents]
    for name in names:
        field, rows = form.fields[name], lesson.label.rows.get(name, ())
        given: list[tuple[str, Field, Value | None]]
        given = [(name, field, value) for value in lesson.label.values.get(name, ())]
        given += [(f"{name}.{key}", of, row.get(key)) for row in rows for key, of in field.columns.items()]
        for path, of, value in given:
            # An option, a score, a yes or a summary is inferred from words that need not hold it.
            is_quoted = not (
                of.options or of.says or of.compute or of.type in ("bool", "summary") or value == of.absent
            )
            if value is None or not is_quoted:
                continue
            if not any(values.places(of.type, value, text, form.locale) for text in texts):
                yield path, value


def _fits(field: Field, given: Sequence[Value]) -> bool:
    typed = all(values.parse(field.type, value, None) == value for value in given)
    return typed and not field.columns and (field.many or len(given) <= 1)


def _fit(table: Field, rows: Sequence[Mapping[str, Value | None]]) -> bool:
    cells = ((table.columns.get(column), value) for row in rows for column, value in row.items())
    return bool(table.columns) and all(_fits(of, [value]) for of, value in cells if of and value is not None)
