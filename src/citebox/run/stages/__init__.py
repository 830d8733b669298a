"""Extraction and verification as a form asks for them: part by part, within its scope, and in stages.

A stage is a group of fields that can be asked at once. A form without `scope`, `when`, `needs` or a summary has one.
"""

from collections.abc import Mapping, Sequence

from citebox.extractor.engine import Engine
from citebox.model.base import Value
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.run.stages.extraction import extract
from citebox.run.stages.order import depends_on_decisions, in_order
from citebox.run.stages.state import CaseState
from citebox.run.stages.verification import verify

__all__ = ["CaseState", "depends_on_decisions", "extract", "in_order", "run", "verify"]


def run(form: Form, documents: Sequence[Document], inputs: Mapping[str, Value], engine: Engine) -> CaseState:
    """Extracts and verifies every stage, outside the pipeline: for a cross-check, or to measure an engine."""
    state = CaseState(form, documents, inputs, engine.capabilities)
    for stage in in_order(state):
        verify(state, stage, extract(engine, stage))
    return state
