"""Matches labels to stored runs: by their documents' content, or else by name."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from citebox.db.results import StoredRun
from citebox.errors import UsageError
from citebox.learning.labels.file_paths import comparable
from citebox.model.label import Label
from citebox.system.paths import InputFile, gather, is_attachment


class LabelRuns(NamedTuple):
    """A label with its stored runs, whether its file exists, and whether it was matched by name alone."""

    label: Label
    runs: Sequence[StoredRun]
    """The latest first. Empty if no stored case is this label's, or if its name leaves open which."""
    exists: bool
    by_name: bool


def pair(labels: Sequence[Label], runs: Sequence[StoredRun]) -> list[LabelRuns]:
    """Returns the runs of each label, in the labels' order. `runs` has the latest first."""
    runs = list(map(_without_attachments, runs))
    by_content: dict[frozenset[str], list[StoredRun]] = defaultdict(list)
    for run in runs:
        by_content[frozenset(run.documents)].append(run)
    contents = [_content(label) for label in labels]
    # What is one label's by its content is not another's by its name: a/scan.pdf is not b/scan.pdf.
    taken = set(contents)
    by_name: dict[str, list[StoredRun]] = defaultdict(list)
    by_case: dict[str | None, list[StoredRun]] = defaultdict(list)
    for run in runs:
        if frozenset(run.documents) not in taken:
            by_case[run.case].append(run)
            for name in _names(run):
                by_name[name].append(run)
    loose = [label for label, content in zip(labels, contents, strict=True) if content not in by_content]
    rivals = Counter(comparable(label.file.name) for label in loose)

    def paired(label: Label, content: frozenset[str]) -> LabelRuns:
        if same := by_content.get(content):
            return LabelRuns(label, [run for run in same if run.case == label.case] or same, True, False)
        name = comparable(label.file.name)
        named = by_case.get(label.case) or (by_name.get(name, []) if rivals[name] == 1 else [])
        latest = {run.case: frozenset(run.documents) for run in reversed(named)}
        alike = [run for run in named if frozenset(run.documents) in latest.values()]
        return LabelRuns(label, alike if len(set(latest.values())) == 1 else [], bool(content), True)

    return list(map(paired, labels, contents))


def _without_attachments(run: StoredRun) -> StoredRun:
    """Returns the run with only the documents that were given as files, since a label names no others."""
    given = [at for at, name in enumerate(run.names) if not is_attachment(name, run.names)]
    return run._replace(documents=[run.documents[at] for at in given], names=[run.names[at] for at in given])


def _content(label: Label) -> frozenset[str]:
    """Returns the hashes of a label's files, or none if they cannot be read."""
    try:
        ids = set()
        for given in gather([label.file]).files:
            assert isinstance(given, InputFile)
            with given.path.open("rb") as file:
                ids.add(hashlib.file_digest(file, "sha256").hexdigest())
        return frozenset(ids)
    except (UsageError, OSError, ValueError):
        return frozenset()


def _names(run: StoredRun) -> set[str]:
    """Returns the names that a label may use for a run.

    An unnamed case is called after its file or folder, plus a hash.
    """
    names = {run.case, run.case.rpartition("-")[0]}
    if len(run.names) == 1:
        names.add(PurePosixPath(run.names[0]).name)
    return set(map(comparable, names))
