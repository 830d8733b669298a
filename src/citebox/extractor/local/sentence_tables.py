"""A table of figures written as sentences, a row in each: "From 1 May the fee is $40. From 1 June it is $45"."""

import re

from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import query_for
from citebox.extractor.local.document import PreparedDocument
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.tokens import words_of

_UNSURE, _STEM = 0.65, 5
_PART = re.compile(r"(?:[^;\n]|\n(?![ \t]*(?:[-*•]|\(?\w\)) ))+")
"""Up to a semicolon or the next item of a list."""


def rows_from_sentences(table: Field, document: PreparedDocument) -> list[dict[str, Claim]]:
    """A row for each sentence on the table's topic that has one value for every column.

    Only types tell the columns apart, so they must all differ, and a person looks at each row.
    """
    kinds = {column.type for column in table.columns.values()} - {"text", "name", "id", "bool"}
    if len(kinds) < max(len(table.columns), 2):
        return []
    asked = [query_for("", table), *(query_for(name, column) for name, column in table.columns.items())]
    topic = {word[:_STEM] for one in asked for word in (*one.topic, *words_of(" ".join(one.field.captions)))}
    rows = []
    for layout in document.layouts:
        for sentence in layout.sentences():
            for part in _PART.finditer(layout.text, *sentence):
                span = Span(*part.span())
                found = {
                    name: [one for one in document.typed(layout, column.type) if span.covers(one.span)]
                    for name, column in table.columns.items()
                }
                if all(len(each) == 1 for each in found.values()) and topic & {w[:_STEM] for w in words_of(part[0])}:
                    rows.append(
                        {name: claim(layout, one.value, one.span, None, _UNSURE) for name, (one,) in found.items()}
                    )
    return rows if len(rows) > 1 else []
