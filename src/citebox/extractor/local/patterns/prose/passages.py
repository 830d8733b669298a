"""A text that begins with known words and runs to the end of its sentence, such as a description."""

from collections.abc import Sequence

from citebox.extractor.local.patterns.prose.parties import SURE, UNSURE
from citebox.extractor.local.patterns.prose.script import Script
from citebox.extractor.local.segments import trim
from citebox.model.claim import Answer
from citebox.model.form import Field
from citebox.model.geometry import Span

_LONGEST = 900


def answer_passage(field: Field, scripts: Sequence[Script]) -> Answer:
    """The first passage that the surest phrase opens. Documents word it differently, which is no conflict.

    One that is too long is cut short and left for a person to check.
    """
    hits = [(hit, script) for script in scripts for hit in script.find(field.passage)]
    for hit, script in sorted(hits, key=lambda found: found[0].rank):
        start = script.text.index(":", hit.end) + 1 if script.word_after(hit.end) == ":" else hit.span.start
        start = trim(script.text, Span(start, len(script.text))).start
        page_end = next((edge - 1 for edge in script.page_starts if edge > start), len(script.text))
        span = trim(script.text, Span(start, min(script.sentence_at(start).end, page_end)), ".,;:-")
        if is_cut := span.end - span.start > _LONGEST:
            span = trim(script.text, Span(span.start, span.start + script[span].rfind(" ", 0, _LONGEST) + 1), ".,;:-")
        if len(script.words(*span)) > 2:
            return Answer(claims=(script.claim(" ".join(script[span].split()), span, UNSURE if is_cut else SURE),))
    return Answer()
