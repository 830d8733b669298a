"""Finds training cases that repeat others. A copy of a case that was trained on is no test, and proves no more."""

from collections import defaultdict
from collections.abc import Iterable

from citebox.learning.fingerprints import digest
from citebox.learning.training_cases import TrainingCase, merge_by_documents
from citebox.model.document import Document


def text_key(document: Document) -> str:
    """Returns a hash of a document's text, the same for a file that was only saved again.

    Without text, it is the id.
    """
    text = "".join(piece for page in document.pages for piece in page.text.split())
    return digest(text) if text else document.id


def texts_of(training_case: TrainingCase) -> frozenset[str]:
    """Returns the `text_key` of each of a training case's documents."""
    return frozenset(map(text_key, training_case.documents))


def without_copies(training_cases: Iterable[TrainingCase]) -> list[TrainingCase]:
    """Merges training cases with the same texts.

    One that is part of a larger keeps the fields that the larger lacks.
    """
    distinct = merge_by_documents(training_cases, texts_of)
    texts = [*map(texts_of, distinct)]
    holders = defaultdict(set)
    for at, own in enumerate(texts):
        for text in own:
            holders[text].add(at)
    kept = []
    for at, training_case in enumerate(distinct):
        larger = [distinct[other].label for other in set.intersection(*map(holders.__getitem__, texts[at])) - {at}]
        taken = {name for label in larger for name in (*label.values, *label.rows)}
        values = {name: given for name, given in training_case.label.values.items() if name not in taken}
        rows = {name: given for name, given in training_case.label.rows.items() if name not in taken}
        if values or rows:
            label = training_case.label.model_copy(update={"values": values, "rows": rows})
            kept.append(training_case._replace(label=label, fair=training_case.fair - taken))
    return kept
