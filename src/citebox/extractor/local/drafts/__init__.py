"""Drafts a form without a model, from what the samples have in common.

`entries` finds each sample's captions with their values, `fields` keeps those that recur, and `tables` does the same
for the headings of tables. `kinds` tells what type the values under one caption are.
"""

from collections import Counter
from collections.abc import Sequence

from citebox.errors import FileError, UsageError
from citebox.extractor.llm.drafts import Draft, finished_draft
from citebox.extractor.llm.drafts.faults import pruned
from citebox.extractor.llm.drafts.sketch import Sketch, SketchField
from citebox.extractor.local.drafts.entries import Sample
from citebox.extractor.local.drafts.fields import shared_fields
from citebox.extractor.local.drafts.tables import shared_tables
from citebox.messages import operator_step
from citebox.model.document import Document

_NOTICE = "DRAFT from the captions and headings of {samples}, for a person to read and approve."
_ADVICE = (
    "Delete the fields that you do not need. Add those whose values have no caption, each with a question under `ask`."
)


def draft_from_samples(documents: Sequence[Document], name: str | None) -> Draft:
    """A valid form for documents like these. Raises if they have no caption or table in common."""
    if not documents:
        raise UsageError("Without a model, a form is drafted from samples. Give a few documents of one kind.")
    samples = [Sample(document) for document in documents if any(page.text.strip() for page in document.pages)]
    if not samples:
        raise FileError("No sample has text that could be read. Give others.")
    tables, tabled = shared_tables(samples)
    fields = [field for field in shared_fields(samples, tabled) if field.name not in {one.name for one in tables}]
    valid = pruned(Sketch(title=_title(samples, fields), fields=tuple(fields), tables=tuple(tables)))
    if valid is None:
        raise UsageError(
            "No caption or table recurs in the samples, so there is nothing to draft from. Give more of one kind. "
            "For running text, write a form of questions, or "
            + operator_step("set CITEBOX_MODEL")
            + " and say what you need."
        )
    counted = f"{len(samples)} samples" if samples[1:] else "one sample"
    return finished_draft(valid[0], name, [_NOTICE.format(samples=counted), _ADVICE])


def _title(samples: Sequence[Sample], fields: Sequence[SketchField]) -> str:
    """The heading that most samples begin with, if half of them have it and it is no field's caption."""
    captions = {label.capitalize() for field in fields for label in field.labels}
    counts = Counter(one for sample in samples for one in dict.fromkeys(sample.headings) if one not in captions)
    return next((title for title, count in counts.most_common(1) if 2 * count >= len(samples) > 1), "")
