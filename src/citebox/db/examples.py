"""Storage of few-shot examples: the cases that they come from, the set made from each, and its passages' vectors."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from psycopg.types.json import Json

from citebox.db.connection import Database
from citebox.db.escapes import plain
from citebox.model.document import File
from citebox.model.example import ExampleSet
from citebox.model.label import Label


class ExampleSource(NamedTuple):
    """A case with decisions, or else a training case, whose key is `lesson`."""

    key: str
    case_id: int | None
    name: str | None
    lesson: str | None
    state: str
    """Changes with the case's run and decisions, or with the label."""


class StoredSet(NamedTuple):
    """The examples made from one source, with the stamp of the state that they were made from."""

    id: int
    stamp: str
    made: ExampleSet


class VectorKey(NamedTuple):
    """Identifies the embedding of one passage of a set."""

    set_id: int
    passage: str
    """Its hash."""


def list_sources(db: Database, form: str) -> list[ExampleSource]:
    """A form's sources of examples: reviewed cases, the newest first, and then training cases."""
    with db.snapshot() as transaction:
        return [ExampleSource(**row) for row in transaction.rows("list_example_sources", form=form)]


def load_sets(db: Database, stamps: Mapping[str, str]) -> dict[str, StoredSet]:
    """The stored sets by source, where each was made with the very stamp that `stamps` gives for that source."""
    with db.snapshot() as transaction:
        rows = transaction.rows("load_example_sets", sources=list(stamps))
    return {
        row["source"]: StoredSet(row["id"], row["stamp"], ExampleSet.model_validate(row["examples"]))
        for row in rows
        if row["stamp"] == stamps[row["source"]]
    }


def save_set(db: Database, form: str, source: ExampleSource, stamp: str, made: ExampleSet) -> StoredSet | None:
    """Stores a source's examples, or returns None if the source is gone.

    A passage that the set had keeps its vector.
    """
    with db.transaction() as transaction:
        transaction.run("hold_off_deleting")
        saved = transaction.rows(
            "save_example_set", **source._asdict(), form=form, stamp=stamp, examples=Json(plain(made))
        )
        if not saved:
            return None
        passages = [example.passage_hash for example in made.examples]
        transaction.run("drop_other_vectors", set_id=saved[0]["id"], passages=passages)
    return StoredSet(saved[0]["id"], stamp, made)


def load_training_case(db: Database, form: str, key: str) -> tuple[Label, list[File]] | None:
    """A training case's label and files, or None if it is gone."""
    with db.snapshot() as transaction:
        rows = transaction.rows("load_example_lesson", form=form, key=key)
    files = [File(**{name: row[name] for name in File.model_fields}) for row in rows]
    return (Label.model_validate_json(rows[0]["label"]), files) if rows else None


def documents_of_case(db: Database, name: str) -> set[str]:
    """The ids of the documents that any run of the case has had."""
    with db.snapshot() as transaction:
        return {row["document_id"] for row in transaction.rows("list_documents_of_case", name=name)}


def load_vectors(db: Database, model: str, keys: Sequence[VectorKey]) -> dict[VectorKey, bytes]:
    """The stored embeddings of these passages that `model` made."""
    wanted = {"sets": [key.set_id for key in keys], "passages": [key.passage for key in keys]}
    with db.snapshot() as transaction:
        rows = transaction.rows("load_vectors", model=model, **wanted)
    return {VectorKey(row["set_id"], row["passage"]): bytes(row["vector"]) for row in rows}


def forget_vectors(db: Database, model: str) -> None:
    """Deletes every embedding that `model` made."""
    with db.transaction() as transaction:
        transaction.run("forget_vectors", model=model)


def save_vectors(db: Database, model: str, vectors: Collection[tuple[VectorKey, bytes]]) -> None:
    """Stores embeddings. Each takes the place of the passage's earlier one, whichever model made that."""
    with db.transaction() as transaction:
        transaction.run("hold_off_deleting")
        rows = (key._asdict() | {"vector": vector} for key, vector in sorted(vectors))
        transaction.run_for_each("save_vector", rows, model=model)
