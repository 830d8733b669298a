"""Names that are no party's, such as a notary's."""

from collections.abc import Iterator

from citebox.extractor.local.names import Name
from citebox.extractor.local.patterns.prose.cues import PASSED
from citebox.extractor.local.patterns.prose.people import is_office
from citebox.extractor.local.patterns.prose.script import within
from citebox.extractor.local.patterns.prose.statement import Telling
from citebox.extractor.local.patterns.prose.text import Text
from citebox.model.geometry import Span


def officers(text: Text, telling: Telling) -> Iterator[tuple[str, Name, Span]]:
    """The names that a column's caption marks, such as a notary's, each with its column and caption."""
    script = text.script
    names = [name for name in within(text.names, telling.span) if len(name.words) > 1 and not is_office(name)]
    for key, column in text.columns.items():
        if column.type != "name":
            continue
        leads, trails = (
            within(script.find(captions), telling.span) for captions in (column.captions, column.captions_after)
        )
        for name in names:
            after = (
                hit
                for hit in trails
                if 0 <= hit.span.start - name.span.end < 8
                and script.word_after(hit.span.end) != ":"
                and set(script.words(name.span.end, hit.span.start)) <= {"a"}
                and "." not in script.text[name.span.end : hit.span.start]
            )
            before = (
                hit
                for hit in leads
                if 0 <= name.span.start - hit.end < 30 and set(script.words(hit.end, name.span.start)) <= PASSED
            )
            if (hit := next(before, None) or next(after, None)) and not name.is_place:
                yield key, name, hit.span
