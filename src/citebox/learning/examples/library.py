"""A form's examples, kept in step with its reviews and labels."""

from collections.abc import Sequence

from citebox import db
from citebox.config import Settings
from citebox.db.examples import (
    ExampleSource,
    StoredSet,
    documents_of_case,
    list_sources,
    load_sets,
    load_training_case,
    save_set,
)
from citebox.errors import NotFoundError, UsageError
from citebox.extractor.llm import LlmEngine
from citebox.learning.examples.builder import example_fields
from citebox.learning.examples.embeddings import Vectors
from citebox.learning.examples.from_labels import labelled_set
from citebox.learning.examples.from_reviews import reviewed_set
from citebox.learning.examples.selection import CaseGuide, candidates
from citebox.learning.training_cases import ReadFiles
from citebox.messages import Message, option
from citebox.model.document import Document
from citebox.model.example import Examples, ExampleSet
from citebox.model.form import Form
from citebox.rules.scope import by_part
from citebox.system.paths import digest

_FORMAT = 1
"""Raise it with any change to `ExampleSet` or to how passages are cut. Stored sets are then made again."""


class ExampleLibrary:
    """The source of each case's examples in a batch.

    It keeps what it has loaded, but asks each time what is current.
    """

    def __init__(self, database: db.Database, settings: Settings, engine: LlmEngine, count: int, fresh: bool) -> None:
        self._database, self._engine, self.count = database, engine, count
        self._sets: dict[str, StoredSet] = {}
        self._vectors: Vectors | None = None
        if model := (settings.embedding_model or "").strip():
            self._vectors = Vectors(self._database, model, engine.destination, fresh)
        self.mode = Examples(count=count, embedding_model=model or None).mode

    def stock(self, form: Form, read_files: ReadFiles) -> str:
        """Makes the examples that are missing, and returns a hash of them all. Raises UsageError if there are none."""
        sets = self._current_sets(form, read_files)
        if not any(one.made.examples for one in sets):
            raise _no_examples_error(form, bool(sets))
        return digest(sorted(repr(one.made) for one in sets))

    def guide(self, form: Form, case: str, documents: Sequence[Document]) -> CaseGuide:
        """Returns the chooser of examples for one case. Raises UsageError if there are none but the case's own."""
        pool = candidates(form, self._current_sets(form, None), documents, documents_of_case(self._database, case))
        if not pool:
            raise UsageError(
                f'No examples of {form.form} are to be had for "{case}": a case is never its own example, nor is one '
                "with the same document. Review or label other cases, or leave out "
                + option("examples", "“Examples”")
                + "."
            )
        return CaseGuide(self._engine, form, pool, self.count, self._vectors)

    def _current_sets(self, form: Form, read_files: ReadFiles | None) -> list[StoredSet]:
        """Returns the current example set of each review and label, making and storing those that are out of date.

        Without `read_files`, as the reader is then busy with the batch, new labels wait for the next `stock`.
        """
        sources = list_sources(self._database, form.form)
        stamps = _stamps(form, sources)
        held = {key: one for key, one in self._sets.items() if one.stamp == stamps.get(key)}
        if missing := {key: stamp for key, stamp in stamps.items() if key not in held}:
            held |= load_sets(self._database, missing)
        for source in sources:
            made = None if source.key in held else self._make_set(form, source, read_files)
            if made and (saved := save_set(self._database, form.form, source, stamps[source.key], made)):
                held[source.key] = saved
        self._sets = held
        return [held[source.key] for source in sources if source.key in held]

    def _make_set(self, form: Form, source: ExampleSource, read_files: ReadFiles | None) -> ExampleSet | None:
        if source.case_id is not None and source.name is not None:
            try:
                return reviewed_set(self._database, form, source.case_id, source.name)
            except NotFoundError:  # deleted since it was listed
                return None
        if read_files and source.lesson and (stored := load_training_case(self._database, form.form, source.lesson)):
            label, files = stored
            return labelled_set(form, list(read_files(files)), label)
        return None


def require_sources(database: db.Database, form: Form) -> None:
    """Raises UsageError if it is plain, without reading any document, that there are no examples."""
    sources = list_sources(database, form.form)
    made = load_sets(database, _stamps(by_part(form), sources))
    if len(made) == len(sources) and not any(one.made.examples for one in made.values()):
        raise _no_examples_error(form, bool(sources))


def _stamps(form: Form, sources: Sequence[ExampleSource]) -> dict[str, str]:
    """Returns a hash for each source of all that its examples depend on."""
    fields = {
        name: field.model_dump(mode="json", exclude_defaults=True) for name, field in example_fields(form).items()
    }
    asked = digest(_FORMAT, form.locale, fields)
    return {source.key: digest(asked, source.state) for source in sources}


def _no_examples_error(form: Form, has_sources: bool) -> UsageError:
    cause = "its reviews and labels give no settled answer with a passage"
    if not has_sources:
        cause = "none of its cases has been reviewed or labelled"
    return UsageError(
        f"No examples of {form.form} are to be had: {cause}. "
        + Message("Review some", command="Review some with `citebox serve`, give labels to `citebox learn --from`")
        + ", or leave out "
        + option("examples", "“Examples”")
        + "."
    )
