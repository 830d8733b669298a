"""Finds each negation in a text: its cue, and the scope that it governs."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.lines import BULLET
from citebox.text.sentences import clause_ends, sentence_around

Kind = Literal["plain", "finding", "predicate", "double", "refusal"]
"""`plain` can deny anything ("not $500"). `finding` says that a thing is absent ("denies pain", "pain: none").
`predicate` denies something of its subject ("pets are not allowed"). `double` leaves it open ("cannot be ruled out").
`refusal` turns down what was offered just before it ("Surgery was proposed. She declined.").
"""


class Negation(NamedTuple):
    """A negating word (`cue`) and the text that it denies (`scope`)."""

    cue: Span
    scope: Span
    kind: Kind


_PSEUDO = lexicon.word_regex("@pseudo_negations")
_DOUBLE = lexicon.word_regex("@double_negations")
_BEFORE: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("double", lexicon.word_regex("@open_cues_before")),
    ("plain", lexicon.word_regex("@plain_cues_before")),
    ("finding", lexicon.word_regex("@finding_cues_before")),
)
"""Cues that come before what they deny. Of two that overlap, the earlier pattern wins."""
_AFTER: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("finding", lexicon.word_regex("@finding_cues_after")),
    ("predicate", lexicon.word_regex("@predicate_cues_after")),
)
_ANSWER = lexicon.regex(
    r"(?:[:?=\t]|[ ][-–—]|\.{3})\s*(?:(?:A|R|@subject_nouns|Participant|Answer|Respuesta)[:.]\s*|\[\w+\]\s*)?"
    r"(?:(?:uh|um|oh|hm+)[ ,.]+)*"
    r"(?P<cue>(?:no|none|nil|never|nope|neg|false|n/a|n|ningun[oa]|nunca|niega|denies|not at all|not really)"
    r"(?=[ \t]*(?:[.,;:!)\r\n\t]|$)|  )"
    r"|0(?=[ \t]*(?:[\r\n;]|[.,](?!\d)|[-(=] ?not at all|$))"
    r"|not(?=[ ]\w+(?:[ ]\w+)?[ \t]*(?:[.,;)\r\n]|$))|(?:no|none)[ ](?:reported|known|noted|refiere|aplica))",
    re.I,
)
"""A "no" given to a label or a question."""
_AFFIX = re.compile(r"\b(?P<before>non)[-‐ ]\s*(?P<next>\w+)|\b(?P<last>\w+)[-‐](?P<after>free|negative)\b", re.I)
_REFUSAL = lexicon.regex(
    r"(?:[.;,:(]|[ ][-–—]|[ ](?=but\b|which\b|and\b))\s{0,3}(?:(?:but|however|which|and),?\s+)?"
    r"(?:(?:the\s+)?(?:@subject_nouns|client|he|she|they|this|it)\s+)?(?:(?:has|was|is|\w+ly)\s+)*"
    r"(?P<cue>declin(?:e[sd]|ing)|refus(?:e[sd]|ing)|not\s+(?:interested|(?:currently\s+)?taking)"
    r"|never\s+started|(?:does|did)\s*n[o'’]t\s+want"
    r"|turned\s+\w+\s+down)"
    r"(?=\s*(?:[.,;:)\n]|$|(?:(?:this|it|that|both|the\s+offer)\s*[.,;\n]|(?:it\s+|this\s+)?"
    r"(?:at|for\s+now|today|as|because|due|and|but|citing|stating|saying|by\s+(?:the\s+)?@subject_nouns)\b)))",
    re.I,
)
"""A refusal that names no object of its own."""
_CLAUSE_TURN = lexicon.word_regex("@negation_ends")
_MAIN_VERB = lexicon.word_regex("@copulas")
_SUBORDINATE = lexicon.word_regex("when|if|that|which|who|as|cuando|que")
_SAME_SUBJECT = re.compile(r"but\s+(?:(?:this|it|later|then|now)\s+)?")
_MINUS = re.compile(r"\([-−–]\)")
_SIGNED = re.compile(r"(?<=[,:;] )(?P<cue>[-−–])(?P<item>[^\W\d][^,;.+\n]*)")
_SIGNS_FINDINGS = re.compile(r"[,:;] \+[^\W\d]|^\W*ROS\b")
"""Dashes in a line are minus signs, and no bullets, where it has plus signs too or is a review of systems."""
_PLUS = re.compile(r"\(\+\)|(?<=, )\+")
_LIST_GOES_ON = lexicon.word_regex("or|nor|ni|o|u")
_COMMA = re.compile(r",(?!\d)")
_ASIDE = re.compile(r",[^,]{1,40},\s+\w")
_FULL_CLAUSE = re.compile(
    r"\b(?:is|are|was|were|has|have|had|\w{3,}ed|reports?|feels?|may|shall|tiene|refiere|presenta)\b.*\b(?:and|y)\s",
    re.I | re.S,
)
_TEST_DONE = re.compile(r"\b(?:performed|done|administered|completed|obtained)(?: today)? and\s+\Z")
_REACH = 240


def negations(text: str) -> list[Negation]:
    """Every negation in `text`, in no order. Phrases that only look like one, such as "not only", are left out."""
    doubles = [Span(*match.span()) for match in _DOUBLE.finditer(text)]
    found = [
        Negation(cue, Span(_clause_start(text, cue.start), _scope_end(text, cue, True)), "double") for cue in doubles
    ]
    taken = doubles + [Span(*match.span()) for match in _PSEUDO.finditer(text)]
    answers = [match for match in _ANSWER.finditer(text) if _is_free(Span(*match.span("cue")), taken)]
    for match in answers:
        found.append(
            Negation(Span(*match.span("cue")), Span(_clause_start(text, match.start()), match.start()), "finding")
        )
    for kind, cue in _cues(text, _AFTER, taken):
        found.append(Negation(cue, Span(_clause_start(text, cue.start), cue.start), kind))
    taken += [Span(*match.span("cue")) for match in answers if match["cue"].lower() != "not"]
    for kind, cue in _cues(text, _BEFORE, taken):
        found.append(Negation(cue, Span(cue.end, _scope_end(text, cue, kind != "plain")), kind))
    for match in _REFUSAL.finditer(text):
        offer = sentence_around(text, Span(max(match.start() - 1, 0), match.start()))
        found.append(Negation(Span(*match.span("cue")), Span(offer.start, match.start()), "refusal"))
    for match in _MINUS.finditer(text):  # a chart's "(-) cough" or "cough (-)"
        cue = Span(*match.span())
        before = Span(_clause_start(text, cue.start), cue.start)
        follows = any(map(str.isalpha, text[before.start : before.end].rpartition(":")[2]))
        found.append(Negation(cue, before if follows else Span(cue.end, _scope_end(text, cue, False)), "finding"))
    for match in _SIGNED.finditer(text):
        start, end = text.rfind("\n", 0, match.start()) + 1, (text + "\n").index("\n", match.end())
        if _SIGNS_FINDINGS.search(text[start:end]):
            found.append(Negation(Span(*match.span("cue")), Span(*match.span("item")), "finding"))
    for match in _AFFIX.finditer(text):
        cue, word = (
            Span(*match.span(group)) for group in (("before", "next") if match["before"] else ("after", "last"))
        )
        if _is_free(cue, taken):
            found.append(Negation(cue, word, "finding"))
    return found


def hidden_negation(text: str, skipped: Span) -> str | None:
    """A negating word in the span that a quote skips, if it bears on the words to either side of that span."""
    shift = max(skipped.start - _REACH, 0)
    window = text[shift : skipped.end + _REACH]
    gap = Span(skipped.start - shift, skipped.end - shift)
    for cue, scope, _ in negations(window):
        if cue.overlaps(gap) and not gap.covers(scope):
            return window[cue.start : cue.end]
    return None


def clause_ends_in(text: str) -> bool:
    """Whether `text` holds a comma, a stop or a word such as "but" that ends a clause."""
    return bool("," in text or _CLAUSE_TURN.search(text) or re.search(r"[.;](?:\s|$)", text))


def _is_free(cue: Span, taken: list[Span]) -> bool:
    return not any(map(cue.overlaps, taken))


def _cues(
    text: str, patterns: tuple[tuple[Kind, re.Pattern[str]], ...], taken: list[Span]
) -> Iterator[tuple[Kind, Span]]:
    """The matches of `patterns` that overlap neither `taken` nor an earlier match."""
    taken = list(taken)
    for kind, pattern in patterns:
        for match in pattern.finditer(text):
            if _is_free(cue := Span(*match.span()), taken):
                taken.append(cue)
                yield kind, cue


def _scope_end(text: str, cue: Span, lists: bool) -> int:
    """Where the scope that follows `cue` ends. Only some cues reach down a list: "denies pain, fever and cough"."""
    end = min(cue.end + _REACH, len(text))
    heads_list = bool(re.match(r"[^\n.:]{0,30}:[ \r]*\n", text[cue.end : end]))
    for stop in clause_ends(text, cue.end, end):
        if heads_list and (BULLET.match(text, stop + 1) or BULLET.match(text, stop - 1)):
            continue
        follows_cue = not text[cue.end : stop].strip() and text[cue.start : cue.end].lower() != "no"
        if text[stop] == "\n" and follows_cue:
            continue
        end = stop
        break
    aside = _ASIDE.match(text, cue.end, end) if text[cue.start : cue.end].lower() != "no" else None
    start = aside.end() if aside else cue.end
    for turn in (_CLAUSE_TURN.search(text, start, end), _PLUS.search(text, start, end)):
        end = min(end, turn.start()) if turn else end
    is_modifier = text[cue.start : cue.end].lower() in ("without", "sin") or text.endswith("with ", 0, cue.start)
    if is_modifier and (verb := _MAIN_VERB.search(text, start, end)):
        end = verb.start()  # "women without asthma were recruited in Kenya"
    if text.rfind("(", 0, cue.start) > text.rfind(")", 0, cue.start) and (close := text.find(")", cue.end, end)) >= 0:
        end = close
    comma = _COMMA.search(text, start, end)
    if comma and comma.start() == cue.end and text[cue.start : cue.end].lower() == "no":
        return cue.end  # "No, I sleep well" answers a question
    if comma and comma.start() > cue.end and not lists and not _LIST_GOES_ON.search(text, comma.end(), end):
        return comma.start()
    return end


def _clause_start(text: str, end: int) -> int:
    """Where the clause that ends at `end` begins."""
    start = max(end - _REACH, 0)
    start = max((stop + 1 for stop in clause_ends(text, start, len(text[:end].rstrip()))), default=start)
    for turn in (*_CLAUSE_TURN.finditer(text, start, end), *_SUBORDINATE.finditer(text, start, end)):
        if not _SAME_SUBJECT.fullmatch(text, turn.start(), end):  # "it was suspected but has been ruled out"
            start = max(start, turn.start())
    clause = _FULL_CLAUSE.search(text, start, end)
    if clause and not _TEST_DONE.search(text, start, end):  # "has a cough and was never treated"
        is_subject = re.search(r"\w+ed \w+ (?:and|y)\s$", clause[0]) and text[clause.end() : end].strip()
        start = start if is_subject else clause.end()  # but "depressed mood and cough were denied"
    commas = [comma.end() for comma in _COMMA.finditer(text, start, end)]
    if commas and not text[commas[-1] : end].strip():
        return commas[-3] if len(commas) > 2 else start  # "Depression, once suspected, was ruled out"
    is_list = commas and re.search(r"\b(?:and|or|y)\b", text[commas[-1] : end])
    return commas[-1] if commas and not is_list else start
