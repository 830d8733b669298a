"""The words that give a name its role."""

from typing import Literal, NamedTuple

from citebox.extractor.local.patterns.prose.script import inside, longest, within
from citebox.extractor.local.patterns.prose.statement import Telling
from citebox.extractor.local.patterns.prose.text import Text
from citebox.model.geometry import Span
from citebox.text import lexicon

Role = Literal["from", "to", "first", "second", "other"]
PASSED = lexicon.BEFORE_NAMES | lexicon.HONORIFICS | set(",.:\"“”'*_-(")
"""What may stand between a cue and its name."""


class Cue(NamedTuple):
    span: Span
    meaning: Role | Literal["for", "aside", "agent"]


def cues_in(text: Text, telling: Telling) -> list[Cue]:
    script, prose, event = text.script, text.prose, text.event(telling.kind)
    captioned = [column for column in text.columns.values() if column.type == "name"]
    described = [column for columns in text.party_columns.values() for column in columns.values()]
    lists: list[tuple[tuple[str, ...], Role | Literal["for", "aside", "agent"]]] = [
        (event.givers, "from"),
        (event.takers, "to"),
        (event.others, "other"),
        (prose.agents, "agent"),
        (prose.asides, "aside"),
        *((column.captions, "aside") for column in captioned + described if column.type == "name"),
        (prose.first, "first"),
        (prose.second, "second"),
        (prose.general.givers, "from"),
        (prose.general.takers, "to"),
        (prose.general.others, "other"),
        (lexicon.entries("beneficiary_phrases"), "for"),
    ]
    cues = (Cue(hit.span, meaning) for phrases, meaning in lists for hit in within(script.find(phrases), telling.span))
    names = [name.span for name in within(text.names, telling.span)]
    idioms = [hit.span for hit in within(script.find(prose.idioms), telling.span)]
    return [
        cue
        for cue in longest(cues)
        if not inside(cue.span.start, names + idioms) and script.plain[cue.span.end :][:1] != "'"
    ]
