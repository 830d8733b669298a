"""Training cases: documents with their right answers, from labels given now, labels given earlier, and reviews."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from citebox import db, values
from citebox.db.learning import StoredTrainingCase, load_stored_training_cases
from citebox.learning.fingerprints import digest
from citebox.model.base import Value
from citebox.model.document import Document, File
from citebox.model.form import Field, Form
from citebox.model.label import Label

ReadFiles = Callable[[Sequence[File]], Iterable[Document]]
"""Reads stored files as a run would read them today: a document for each, in order."""


class TrainingCase(NamedTuple):
    """One case with its right answers."""

    documents: tuple[Document, ...]
    label: Label
    fair: frozenset[str]
    """The fields that were labelled whatever the engine said of them. Only these can bear a promise."""
    inputs: Mapping[str, Value] = {}

    @property
    def key(self) -> str:
        """A hash of the case's documents, under which it is stored."""
        return digest(sorted(document.id for document in self.documents))[:20]

    @property
    def name(self) -> str:
        return self.documents[0].name + (f" and {len(self.documents) - 1} more" if self.documents[1:] else "")


def from_label(documents: Sequence[Document], label: Label) -> TrainingCase:
    """Returns a training case for a line of a labels file, which is taken to be a fair sample."""
    bare = Label(file=Path(), values=label.values, rows=label.rows)
    return TrainingCase(tuple(documents), bare, frozenset((*label.values, *label.rows)))


def stored_training_cases(database: db.Database, form: Form, read_files: ReadFiles) -> list[TrainingCase]:
    """Loads the training cases that earlier labels files gave, and reads their documents."""
    stored = load_stored_training_cases(database, form.form)
    read = {one.id: one for one in read_files([file for training_case in stored for file in training_case.files])}
    return [from_label([read[file.id] for file in one.files], Label.model_validate_json(one.label)) for one in stored]


def to_store(training_case: TrainingCase) -> StoredTrainingCase:
    """Converts a training case to its form in the database."""
    files = tuple(document.file for document in training_case.documents)
    return StoredTrainingCase(training_case.key, training_case.label.model_dump_json(ensure_ascii=True), files)


def merge_by_documents(
    training_cases: Iterable[TrainingCase],
    by: Callable[[TrainingCase], Hashable] = lambda training_case: training_case.key,
) -> list[TrainingCase]:
    """Returns one training case for each set of documents, so that none is both trained on and held out.

    For a field that several of them label, the last wins.
    """
    by_key: dict[Hashable, TrainingCase] = {}
    for training_case in training_cases:
        if before := by_key.get(key := by(training_case)):
            both = {
                "values": before.label.values | training_case.label.values,
                "rows": before.label.rows | training_case.label.rows,
            }
            training_case = training_case._replace(
                label=training_case.label.model_copy(update=both), fair=before.fair | training_case.fair
            )
        by_key[key] = training_case
    return sorted(by_key.values(), key=lambda training_case: training_case.key)


def drop_unfit_labels(form: Form, training_cases: Iterable[TrainingCase]) -> tuple[list[TrainingCase], list[str]]:
    """Drops the labels that no longer fit the form.

    Returns the training cases left, and the fields that lost a label.
    """
    asked, kept, unfit = form.asked.fields, [], set()
    for training_case in training_cases:
        label = training_case.label
        single = {
            name: given for name, given in label.values.items() if name in asked and _values_fit(asked[name], given)
        }
        rows = {name: given for name, given in label.rows.items() if name in asked and _rows_fit(asked[name], given)}
        lost = (label.values.keys() - single.keys()) | (label.rows.keys() - rows.keys())
        unfit |= {name for name in lost if name in asked or name not in form.fields}
        if single or rows:
            kept.append(training_case._replace(label=label.model_copy(update={"values": single, "rows": rows})))
    return kept, sorted(unfit)


def unprinted_values(form: Form, training_case: TrainingCase, names: Iterable[str]) -> Iterator[tuple[str, Value]]:
    """Yields the labelled values of these fields that no page states, each with its field or `field.column`."""
    texts = ["\n".join(page.text for page in document.pages) for document in training_case.documents]
    for name in names:
        field, rows = form.fields[name], training_case.label.rows.get(name, ())
        given: list[tuple[str, Field, Value | None]]
        given = [(name, field, value) for value in training_case.label.values.get(name, ())]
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


def _values_fit(field: Field, given: Sequence[Value]) -> bool:
    """Whether the values are results of the field's type, and no more than it takes. A table takes none."""
    typed = all(values.parse(field.type, value, None) == value for value in given)
    return typed and not field.columns and (field.many or len(given) <= 1)


def _rows_fit(table: Field, rows: Sequence[Mapping[str, Value | None]]) -> bool:
    cells = ((table.columns.get(column), value) for row in rows for column, value in row.items())
    return bool(table.columns) and all(_values_fit(of, [value]) for of, value in cells if of and value is not None)
