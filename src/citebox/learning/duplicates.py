"""Lessons that repeat others. A reader taught by one copy is not tested by another, and two copies prove no more."""

from collections import defaultdict
from collections.abc import Iterable

from citebox.learning.fingerprints import digest
from citebox.learning.training_cases import Lesson, merged
from citebox.model.document import Document


def text_key(document: Document) -> str:
    """The same for a file that was only saved again. One without text is like no other."""
    text = "".join(piece for page in document.pages for piece in page.text.split())
    return digest(text) if text else document.id


def texts_of(lesson: Lesson) -> frozenset[str]:
    return frozenset(map(text_key, lesson.documents))


def without_copies(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Lessons of the same texts become one. One that is part of a larger keeps the fields that the larger lacks."""
    distinct = merged(lessons, texts_of)
    texts = [*map(texts_of, distinct)]
    holders = defaultdict(set)
    for at, own in enumerate(texts):
        for text in own:
            holders[text].add(at)
    kept = []
    for at, lesson in enumerate(distinct):
        larger = [distinct[other].label for other in set.intersection(*map(holders.__getitem__, texts[at])) - {at}]
        taken = {name for label in larger for name in (*label.values, *label.rows)}
        values = {name: given for name, given in lesson.label.values.items() if name not in taken}
        rows = {name: given for name, given in lesson.label.rows.items() if name not in taken}
        if values or rows:
            label = lesson.label.model_copy(update={"values": values, "rows": rows})
            kept.append(lesson._replace(label=label, fair=lesson.fair - taken))
    return kept
