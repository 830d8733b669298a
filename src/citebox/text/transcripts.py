"""Splits a transcript into turns, and tells which speaker is the one who answers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text import lexicon

_ASKER = lexicon.regex(r"\b@interviewers(?![a-z])|^(?:q|int)\d*$")
_ANSWERER = lexicon.regex(r"\b@interviewees(?![a-z])(?!['’]s| id| name| no)")
_TIME = r"[\[(]?\d{1,2}(?::\d\d){1,2}(?:[.,]\d+)?(?: ?[AP]M)?[\])]?"
_NAME = r"[^\W\d_][\w.'’#-]*(?: [\w.'’#-]+){0,3}?"
_SPEAKER = lexicon.regex(
    rf"^[ \t>*_-]*(?:\d+[.)]? +)?(?:{_TIME}[ \t-]*)?[*_]*(?:"
    rf"\[(?P<a>{_NAME})\]:?|<v (?P<b>{_NAME})>|(?P<c>[QA])\d*[.)] "
    rf"|(?P<d>{_NAME})(?P<role> ?\([^()\n]{{1,30}}\))?(?:[ \t]+{_TIME})?[*_]*(?::(?!\d)[*_]*|\t|[ ][-–—][ ]|[ \t\r]*$))"
    r"|(?<=[.?!] )(?P<e>(?i:@interviewers|@interviewees)):",
    re.M,
)
_SPEAKER_COLUMN = re.compile(r"speaker|role|who|person|talker|name|hablante|interlocutor", re.I)
_SPEECH_COLUMN = re.compile(r"value|text|utterance|transcript|content|speech|message|line|said|words|texto", re.I)
_ROW = re.compile(r'(?:"[^"]*"|[^\n])+')
_QUESTION = re.compile(
    r"\?|^\W*(?:(?:and|so|okay)\W+)?(?:how|what|when|why|where|who|tell me|(?:do|did|are|have|can|would) you)\b", re.I
)
_I, _YOU = re.compile(r"\b(?:i|my|me|yo|mi)\b", re.I), re.compile(r"\b(?:you(?! know)|your|usted|su)\b", re.I)
_CLEAR_LEAD = 0.6
_MOST_ABOVE = 20


class Turn(NamedTuple):
    """What one speaker says before the next one speaks."""

    speaker: str
    span: Span
    """With the speaker's name, and in a table the whole row."""
    speech: Span
    """What is said, alone."""


class Dialogue(NamedTuple):
    """The turns of a transcript, and who answers in it."""

    turns: tuple[Turn, ...]
    respondent: frozenset[str]
    """The names under which the one who answers speaks. Empty where that cannot be told."""

    def turns_in(self, span: Span) -> list[Turn]:
        """The turns that overlap `span`."""
        return [turn for turn in self.turns if turn.span.overlaps(span)]


@lru_cache(maxsize=8)
def dialogue_in(text: str) -> Dialogue:
    """The dialogue in `text`, which has no turns if it is not a transcript.

    A CSV file must have tabs for its delimiters.
    """
    turns = tuple(_rows(text)) or tuple(_named(text))
    return Dialogue(turns, _respondent(turns, text))


def _cells(row: re.Match[str]) -> list[Span]:
    cells = re.finditer(r'(?:^|(?<=\t)) *"?([^\t]*?)"?[ \r]*(?=\t|\Z)', row[0])
    return [Span(row.start() + cell.start(1), row.start() + cell.end(1)) for cell in cells]


def _is_header(row: re.Match[str]) -> bool:
    """Whether a row names a speaker column and a speech column.

    What stands above it, such as a title or the details of the export, is no turn.
    """
    names = [row.string[slice(*cell)] for cell in _cells(row)]
    return any(map(_SPEAKER_COLUMN.match, names)) and any(map(_SPEECH_COLUMN.fullmatch, names))


def _rows(text: str) -> Iterator[Turn]:
    """The turns of a transcript that is a table.

    Without a header, the speakers are the first column of few names, and the speech is the longest.
    """
    quoted = bool(re.search(r'(?:^|\t)"[^"\t]*\n[^"\t]*"(?:\t|\r?$)', text, re.M))
    lines = [line for line in (_ROW if quoted else re.compile(r"[^\n]+")).finditer(text) if line[0].strip()]
    lines = lines[next((at for at, line in enumerate(lines[:_MOST_ABOVE]) if _is_header(line)), 0) :]
    rows = [(Span(*line.span()), _cells(line)) for line in lines if "\t" in line[0]]
    if len(rows) < max(2, 0.8 * len(lines)):
        return
    width = Counter(len(cells) for _, cells in rows).most_common(1)[0][0]
    full = [cells for _, cells in rows if len(cells) >= width]
    columns = [[text[slice(*cells[at])] for cells in full] for at in range(width)]
    worded = [at for at, column in enumerate(columns) if all(re.search(r"[^\W\d]|^$", cell) for cell in column[1:])]
    spoken = [at for at in worded if _SPEECH_COLUMN.fullmatch(columns[at][0])]
    speech = max(spoken or worded or [0], key=lambda at: sum(map(len, columns[at])))
    headed = [at for at in range(width) if at != speech and _SPEAKER_COLUMN.match(columns[at][0])]
    named = [at for at in worded if at != speech and 1 < len(set(columns[at])) <= 7]
    if not (headed or named):
        return
    speaker = (headed or named)[0]
    for span, cells in rows[bool(headed) :]:
        if len(cells) > max(speaker, speech):
            # An unquoted comma in the last column is part of what is said.
            said = Span(cells[speech].start, cells[-1 if speech == width - 1 else speech].end)
            yield Turn(text[slice(*cells[speaker])].casefold(), span, said)


def _named(text: str) -> Iterator[Turn]:
    """The turns of a transcript in which names open the lines.

    A name is a speaker's if it comes again, or names a role.
    """
    names = [(_name_in(match), match) for match in _SPEAKER.finditer(text)]
    counts = Counter(name for name, _ in names)
    marked = [(name, match) for name, match in names if not (match["d"] and match[0].strip().endswith(match["d"]))]
    if len(marked) >= len(names) / 3:  # a short line by itself is a name only where names are not marked otherwise
        names = marked
    speakers = [(name, match) for name, match in names if counts[name] > 1 or _has_role(name) or len(counts) == 2]
    roles = {name: f"{name} {match['role'].casefold()}" for name, match in speakers if _has_role(match["role"] or "")}
    ends = [match.start() for _, match in speakers[1:]] + [len(text)]
    for (name, match), end in zip(speakers, ends, strict=False):
        said = text[match.end() : end]
        start = end - len(said.lstrip())
        yield Turn(roles.get(name, name), Span(match.start(), end), Span(start, start + len(said.strip())))


def _name_in(match: re.Match[str]) -> str:
    return next(match[group] for group in "abcde" if match[group]).casefold()


def _has_role(name: str) -> bool:
    return len(name.split()) <= 3 and bool(_ASKER.search(name.casefold()) or _ANSWERER.search(name.casefold()))


def _respondent(turns: Sequence[Turn], text: str) -> frozenset[str]:
    """The names of the one who answers: by role, or else the one who says "I" where the other asks and says "you"."""
    said: dict[str, list[str]] = {}
    for turn in turns:
        said.setdefault(turn.speaker, []).append(text[turn.speech.start : turn.speech.end])
    others = [name for name in said if not _ASKER.search(name)]
    by_role = [name for name in others if _ANSWERER.search(name)]
    # "Participant: 104" in a file's header names the role once, and the turns then go by another name.
    if by_role and all(len(said[name]) == 1 for name in by_role) and any(len(said[name]) > 2 for name in others):
        others, by_role = [name for name in others if name not in by_role], []
    if by_role or (len(others) == 1 < len(said) and any(len(said[name]) > 1 for name in said if name not in others)):
        return frozenset(by_role or others)
    ranked = sorted((_answering(said[name]), name) for name in said if name in others or len(others) == 1)[::-1]
    is_clear = len(ranked) > 1 and ranked[0][0] - ranked[1][0] >= _CLEAR_LEAD and ranked[0][1] in others
    return frozenset([ranked[0][1]] if is_clear else [])


def _answering(turns: Sequence[str]) -> float:
    """How much a speaker answers: -2 for one who only asks about another, 1 for one who only speaks of themself."""
    own, other = (sum(len(pattern.findall(turn)) for turn in turns) for pattern in (_I, _YOU))
    return (own - other) / (own + other + 1) - sum(bool(_QUESTION.search(turn)) for turn in turns) / len(turns)
