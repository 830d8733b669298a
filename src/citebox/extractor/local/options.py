"""Candidates for a field with options: the places where an option, or one of its phrases, is printed."""

import re

from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.segments import PageLayout
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.syntax import literal
from citebox.text.tick_boxes import box_of

_LINE_REACH = 300
_DENIED = re.compile(r"(?i)\b(?:no|not|non|never|without|denies|denied|neither|nor|sin|ni|niega)\b[^.,;:\n]{0,30}$")


def option_candidates(layout: PageLayout, index: CaptionIndex, field: Field) -> list[Candidate]:
    """Each place on a page that prints an option, with whether it is ticked or denied there."""
    found = []
    for option, phrases in field.options.items():
        for phrase in (*phrases, literal(option.replace("_", " "))):
            for span, slips in index.find(phrase):
                start = max(span.start - _LINE_REACH, 0)
                around, own = layout.text[start : span.end + _LINE_REACH], Span(span.start - start, span.end - start)
                before = around[max(own.start - 40, 0) : own.start]
                # A bare "yes" or "other" states nothing until a caption or a tick says what it answers.
                is_specific = phrase in phrases or len(phrase) > 5
                box = box_of(around, own)
                traits = {
                    "phrase" if is_specific else "option_name": 1.0,
                    "ticked": bool(box and box.ticked),
                    "unticked": bool(box and not box.ticked),
                    "denied": bool(_DENIED.search(before)),
                }
                if slips < 1:
                    found.append(Candidate(span, option, traits))
    kept: list[Candidate] = []
    for candidate in sorted(found, key=lambda candidate: (candidate.span.start, -candidate.span.end)):
        if not kept or not kept[-1].span.covers(candidate.span):
            kept.append(candidate)
    return kept
