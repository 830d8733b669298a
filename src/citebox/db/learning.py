"""Storage of training cases and learned models. Both are JSON text here, which `learning` parses."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from citebox.db.connection import Database
from citebox.db.deletion import delete_unclaimed
from citebox.model.document import File


class StoredTrainingCase(NamedTuple):
    """A training case: its files, and its label as JSON text. The tables call it a lesson."""

    key: str
    label: str
    files: tuple[File, ...]


class StoredLearning(NamedTuple):
    """What was learned for one version of a form and one engine, as JSON text."""

    fingerprint: str
    """Identifies the form's version."""
    model: str
    """The language model that it calibrates, or nothing for the local engine."""
    documents: Sequence[str]
    data: str
    trials: str


class DecidedCase(NamedTuple):
    """A case that has at least one decision."""

    id: int
    name: str
    closed: bool
    """Nothing of it is in the queue."""


def load_learning(db: Database, form: str, fingerprint: str, model: str) -> str | None:
    """What was learned of this version of the form, or else of another."""
    with db.snapshot() as transaction:
        rows = transaction.rows("load_learning", form=form, fingerprint=fingerprint, model=model)
    return str(rows[0]["data"]) if rows else None


def load_trials(db: Database, form: str, fingerprint: str) -> str | None:
    """How the local engine's model did on held-out cases. Only a later `learn` needs that."""
    with db.snapshot() as transaction:
        rows = transaction.rows("load_trials", form=form, fingerprint=fingerprint)
    return str(rows[0]["trials"]) if rows else None


def learned_documents(db: Database, form: str, fingerprint: str | None = None) -> set[str]:
    """The ids of the documents that anything now stored for this form, or for one version of it, was learned from."""
    with db.snapshot() as transaction:
        return {row["id"] for row in transaction.rows("list_learned_documents", form=form, fingerprint=fingerprint)}


def load_stored_training_cases(db: Database, form: str) -> list[StoredTrainingCase]:
    """A form's training cases, with their files' bytes."""
    with db.snapshot() as transaction:
        labels = {row["key"]: row["label"] for row in transaction.rows("load_lessons", form=form)}
        listed = transaction.rows("load_lesson_files", form=form)
    return [
        StoredTrainingCase(
            key, labels[key], tuple(File(**{name: row[name] for name in File.model_fields}) for row in rows)
        )
        for key, rows in groupby(listed, key=lambda row: row["key"])
    ]


def decided_cases(db: Database, form: str) -> tuple[list[DecidedCase], int]:
    """The form's cases that have decisions, and how many of all its cases are closed."""
    with db.snapshot() as transaction:
        cases = [DecidedCase(**row) for row in transaction.rows("list_decided_cases", form=form)]
        return cases, transaction.row("count_closed_cases", form=form)["count"]


def save_learning(
    db: Database, form: str, training_cases: Sequence[StoredTrainingCase], learnings: Iterable[StoredLearning]
) -> None:
    """Stores training cases and what was learned. All of it is saved or none, so an interruption loses nothing."""
    with db.transaction() as transaction:
        transaction.run("hold_off_deleting")
        transaction.run("lock_learning", form=form)
        for file in sorted((file for case in training_cases for file in case.files), key=lambda file: file.id):
            if not transaction.rows("has_document", id=file.id, kind=file.kind):
                transaction.run("add_document", **dict(file))
        for key, label, files in training_cases:
            transaction.run("save_lesson", form=form, key=key, label=label)
            listed = [
                {"position": at, "name": one.name, "id": one.id, "kind": one.kind} for at, one in enumerate(files)
            ]
            transaction.run_for_each("add_lesson_document", listed, form=form, key=key)
        transaction.run_for_each("save_learning", (learning._asdict() for learning in learnings), form=form)


def forget_learning(db: Database, form: str, keep: str | None) -> tuple[int, int | None]:
    """Deletes a form's learned models and training cases, and returns how many of each went.

    A training case's documents go too, unless a case or another training case has them.

    If the version `keep` has learned anything, that stays. So do all training cases, whose number is then None.
    """
    with db.transaction() as transaction:
        transaction.run("hold_off_saving")
        learnings = transaction.rows("forget_learnings", form=form, keep=keep)
        if transaction.rows("has_learning", form=form):
            return len(learnings), None
        training_cases = transaction.rows("forget_lessons", form=form)
        delete_unclaimed(transaction, [row["document_id"] for row in training_cases])
    return len(learnings), len({row["key"] for row in training_cases})
