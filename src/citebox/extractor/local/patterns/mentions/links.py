"""Which words of a note are about one thing that it names: why a drug is given, or that it was stopped."""

import re
from collections.abc import Iterator, Sequence

from citebox.extractor.local.patterns.mentions.note import LONGEST_QUOTE, SURE, UNSURE, Note, hull
from citebox.extractor.local.patterns.mentions.plainness import are_plain, next_sentence
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.headings import first_word, headings_over, line_start
from citebox.text.phrases.search import PhraseMatch
from citebox.text.sentences import sentence_around
from citebox.text.transcripts import dialogue_in
from citebox.verify.options import value_of

Stretch = tuple[Span, float]
"""Words that may be about the thing, and how sure that is."""

_SET_OFF = lexicon.regex(
    r"(?:[\s)]|@doses\b|\([\w ]*\)|at (?:bedtime|night)){0,16}[(\[:–—|\t-]\s*(?P<aside>[^)\].;,\n]*)", re.I
)
_ANOTHER_THING = lexicon.regex(
    r",(?!\s*(?:\d|which|once|twice|one|taken?|(?:@order_stems)ed|started|for\b))|\b(?:and|with|but)\b"
)
_REASON_ENDS = lexicon.regex(r"\d+\s*@dose_units|,(?!\s*\w+(?:,| and\b| or\b|\W*$))|\bfor\b|\bbut\b")
_NOT_A_REASON = lexicon.regex(
    r"\s*(?:\d|(?:an?|the (?:past|last|next|time|first)|now|about|over|several|many|some|one|two|three|four|five|six"
    r"|years|months|weeks|another|at least|this|that|it|same|him|you|me|her\W*$|somewhat|little|but|and"
    r"|@no_reason_nouns|unknown|unclear|not)\b)",
    re.I,
)
_OWN_LINE = re.compile(r"(?:[^\n]+\n){1,4}?\W*((?i:indication|reason)[\w ]{0,12}:[^\n]*)")
_LATER_ON_ITS_LINE = re.compile(r"[^\n]{0,160}?\b((?:indications?|reason):[^\n.;]*)", re.I)
_TOPIC = re.compile(
    r"(?:\[\w+\]\W*)?(?:(?:and|then|so|now|okay|um|uh|also|as)\W+){0,4}"
    r"(?:for|regarding|given|in terms of|to treat|from a) [^,]*",
    re.I,
)
_POINTS_BACK = re.compile(r"\b(?:for|with|treat) (?:this|that|it|same)\b(?! \w{4})")
_OF_THE_SAME = lexicon.regex(r"(?:\w+ ){0,3}?(?:this|it|the @thing_nouns)\b|indication|reason", re.I)
_PLAN_OPENS = re.compile(r"plan\b|p:|start|begin|will\b|continue|increase", re.I)
_IN_A_LIST = lexicon.regex(r"(?:,|:|\band|\b@thing_list_stems\w+ \w+)\s+\Z|\A\W*\Z|\b@thing_list_captions\b.*:", re.I)
_LIST_HEADING = lexicon.regex(r"\b@thing_list_headings\b", re.I)
_ENDS_A_LIST = re.compile(r"\b(?:takes|taking|on) \w+(?:, \w+)*(?:,|,? and) \Z")
_FOR_ANOTHER = re.compile(r"\w for (?:[\w-]+ ){0,2}\Z")
_IS_BEGUN = lexicon.regex(
    r"\b(?:(?:re)?start|begin|initiat|commenc|add\b|try\b|trial|@order_stems|increas|plan\b)", re.I
)
_LIST_GOES_ON = lexicon.regex(r"(?: @doses\b)*(?:, \w+(?: @doses\b)*(?:,| and)| and \w+(?: @doses\b)*\.)", re.I)
_CLAUSE_ENDS = re.compile(r"\b(?:but|now|then|and|while|because)\b|,", re.I)
_SAME_THING = re.compile(
    r"\W*(?:which\b|(?:but|and)\b.{0,30}?(?:\b(?:it|this|off)\b|ed(?: (?:in|on|due|after)\b|\W*$)))"
)
_HEAD = re.compile(r"[^\n:.–—]*?(?:\.\d[^\n:.–—]*?)?(?=[:–—]| ?- |\.(?!\d)|\r?\n|$)")
_PLAN = re.compile(r"a/p|a&p|a|p|plan|assessment(?: (?:and|&) plan|/plan)?|impression", re.I)
_FIRST_PROBLEM = re.compile(r":\s*([^\n:.;–—]{3,60}?)(?=[:.;,–—]| - )")
_NEXT_PROBLEM = re.compile(r"[.;]\s+[^.;]*[:–—-] |\d[.)] ")
_PART_OF_A_PLAN = re.compile(
    r"\W*(?:\w+ )?(?:treatment|reasoning|education|testing|stable|improv\w+|worse\w*|unchanged|\w*controlled)$", re.I
)
_NO_ONE_PROBLEM = lexicon.regex(r"@problem_list_headings|,.*,.*,", re.I)
_ITEM_LINES, _HEAD_WORDS, _REACH, _QUOTE_OVER_SENTENCES = 8, 10, 800, 120


def said_of(note: Note, column: Field, thing: Span, others: Sequence[Span]) -> Claim | None:
    """With `labels`, a column's phrase must be linked to the thing. Without, it need only share its clause."""
    options = {phrase: option for option, phrases in column.options.items() for phrase in phrases}
    sentence = sentence_around(note.text, thing)
    near = [one for one in note.find(tuple(options)) if abs(one.span.start - thing.start) < _REACH]
    stretches = _linked(note, column, thing, others) if column.captions else _sharing(note.text, thing, others)
    for stretch, confidence in stretches:
        inside = [one for one in near if stretch.covers(one.span) and note.allows(column, one.span)]
        if inside := [one for one in inside if _is_meant(note, one)]:
            best = min(inside, key=lambda one: list(column.options).index(options[one.phrase]))
            whole = hull(best.span, thing)
            is_short = whole.end - whole.start <= (LONGEST_QUOTE if sentence.covers(whole) else _QUOTE_OVER_SENTENCES)
            return note.claim(value_of(column, options[best.phrase]), whole if is_short else best.span, confidence)
    return _unlisted(note, column, thing, sentence) if "other" in column.options else None


def may_be_explained(note: Note, column: Field, thing: Span) -> bool:
    """To find no link is not to know that there is none: a reason may stand near, or an unlisted one head its item."""
    text, sentence = note.text, sentence_around(note.text, thing)
    for link in note.within(column.captions, thing.end, sentence.end):  # a reason in words that the form does not list
        is_own = "," not in _ANOTHER_THING.findall(text, thing.end, link.start)
        if is_own and not _NOT_A_REASON.match(text, link.end) and not are_plain(note, Span(link.end, sentence.end)):
            return True
    leads = [Span(sentence.start, thing.start), *headings_over(text, thing.start)]
    if any(_LIST_HEADING.search(text, *lead) for lead in leads) or _ENDS_A_LIST.search(text, *leads[0]):
        return False
    if (head := _item_head(text, thing)) and not are_plain(note, head):
        return True
    gaps = [0, *(gap.start() for gap in re.finditer(r"\n\s*\n", text)), len(text)]
    paragraph = Span(max(at for at in gaps if at <= thing.start), min(at for at in gaps if at >= thing.end))
    reach = Span(0, len(text)) if _IS_BEGUN.search(text, sentence.start, thing.start) else paragraph
    reasons = note.find(tuple(phrase for phrases in column.options.values() for phrase in phrases))
    return any(
        reach.covers(one.span)
        and not _is_ruled_out(note, one)
        and not (sentence.covers(one.span) and _is_anothers(text, sentence, thing, one.span))
        for one in reasons
    )


def _is_anothers(text: str, sentence: Span, thing: Span, reason: Span) -> bool:
    """As in "colchicine, and naproxen for pain"."""
    parted = r"\band\b" if reason < thing else r"\band (?:tak|us|start|continu|add)|,"
    between = text[min(thing.end, reason.end) : max(thing.start, reason.start)]
    return bool(_FOR_ANOTHER.search(text, sentence.start, reason.start) and re.search(parted, between))


def _is_ruled_out(note: Note, reason: PhraseMatch) -> bool:
    """A habit that is to be given up reads as denied, and is a reason all the same."""
    sense, span, _ = note.weigh(reason)
    return sense in ("denied", "idle") and not re.search(r"(?i)\b(?:quit|stop)", note[note.clause(span)])


def _is_meant(note: Note, reason: PhraseMatch) -> bool:
    """What a drug is to prevent is only supposed, but is its reason all the same."""
    is_prevented = re.search(
        r"(?i)prevent\w*(?: \w+)? \Z", note.text[max(reason.span.start - 30, 0) : reason.span.start]
    )
    return bool(is_prevented) or note.weigh(reason).sense in ("affirmed", "past")


def _unlisted(note: Note, column: Field, thing: Span, sentence: Span) -> Claim | None:
    """A reason is given, but none that the form lists."""
    for link in note.within(column.captions, thing.end, sentence.end)[:1]:
        reason = re.compile(r"(?:\s+[^\W\d]+){1,3}").match(note.text, link.end, sentence.end)
        is_linked = not _ANOTHER_THING.search(note.text, thing.end, link.start)
        if reason and is_linked and not _NOT_A_REASON.match(reason[0]):
            return note.claim("other", Span(thing.start, reason.end()), UNSURE)
    return None


def _sharing(text: str, thing: Span, others: Sequence[Span]) -> Iterator[Stretch]:
    start, end = sentence_around(text, thing)
    start = max([start, *(one.end for one in others if one.end <= thing.start)])
    end = min([end, *(one.start for one in others if one.start >= thing.end)])
    start = max([start, *(one.end() for one in _CLAUSE_ENDS.finditer(text, start, thing.start))])
    after = _CLAUSE_ENDS.search(text, thing.end, end)
    yield Span(start, after.start() if after and not _SAME_THING.match(text, after.start(), end) else end), SURE
    yield from ((heading, SURE) for heading in headings_over(text, thing.start))


def _linked(note: Note, column: Field, thing: Span, others: Sequence[Span]) -> Iterator[Stretch]:
    """The surest place first."""
    text, sentence = note.text, sentence_around(note.text, thing)
    yield from _after(note, column, thing, others, sentence)
    yield from _before(note, column, thing, sentence)
    following = next_sentence(note, sentence.end)
    if following and _OF_THE_SAME.match(text, following.start) and not any(map(following.covers, others)):
        is_alone = not any(map(sentence.covers, others)) and not _ANOTHER_THING.search(text, thing.end, sentence.end)
        for link in note.within(column.captions, *following)[:1]:
            yield Span(link.end, following.end), SURE if is_alone else UNSURE
        yield following, UNSURE
    if head := _item_head(text, thing):
        yield head, SURE
    another = _ANOTHER_THING.search(text, thing.end, sentence.end)
    paragraph = Span(
        max(line_start(text, sentence.start), thing.start - 200), another.start() if another else sentence.end
    )
    if _POINTS_BACK.search(text, thing.end, sentence.end):
        yield Span(sentence.start, thing.start), SURE
        yield paragraph, UNSURE
    elif not _IN_A_LIST.search(text[sentence.start : thing.start]) and not _LIST_GOES_ON.match(text, thing.end):
        yield paragraph, UNSURE
        if (dialogue := dialogue_in(text)) and dialogue.respondent:  # the reason is often given a few turns away
            yield Span(thing.start - _REACH, thing.end + _REACH), UNSURE
        elif _PLAN_OPENS.match(text, line_start(text, thing.start)):  # its problem stands in the lines above
            yield Span(max(thing.start - _QUOTE_OVER_SENTENCES, 0), thing.start), UNSURE


def _after(note: Note, column: Field, thing: Span, others: Sequence[Span], sentence: Span) -> Iterator[Stretch]:
    """As in "colchicine for gout", "colchicine (gout)", or "Indication: gout" on a line below."""
    text = note.text
    for link in note.within(column.captions, thing.end, sentence.end):
        breaks, stop = (
            _ANOTHER_THING.findall(text, thing.end, link.start),
            _REASON_ENDS.search(text, link.end, sentence.end),
        )
        end = min([stop.start() if stop else sentence.end, *(one.start for one in others if one.start > link.end)])
        is_shared = any(thing.end <= one.start < link.start for one in others)
        if "," not in breaks and (is_shared or "and" not in breaks):
            yield Span(link.end, end), SURE if is_shared or not breaks else UNSURE
    if set_off := _SET_OFF.match(text, thing.end, (text + "\n").index("\n", thing.end)):
        yield Span(*set_off.span("aside")), SURE
    beside = _LATER_ON_ITS_LINE.match(text, thing.end)
    if (
        beside
        and are_plain(note, Span(thing.end, beside.start(1)))
        and not any(map(Span(*beside.span()).covers, others))
    ):
        yield Span(*beside.span(1)), SURE
    below = _OWN_LINE.match(text, thing.end)
    if below and not any(thing.end <= one.start < below.end() for one in others):
        yield Span(*below.span(1)), SURE


def _before(note: Note, column: Field, thing: Span, sentence: Span) -> Iterator[Stretch]:
    """As in "gout (on colchicine)", "gout, quiet on colchicine" or "for her gout, colchicine"."""
    for link in reversed(note.within(column.captions_after, sentence.start, thing.start)):
        between, lead = note.text[link.end : thing.start], note.text[sentence.start : link.start]
        if len(between.split()) > 2 or "," in between:
            continue
        if direct := re.search(r"(?:[\w-]+ ){1,3}\(\Z", lead):
            yield Span(sentence.start + direct.start(), link.start), SURE
        if subject := re.search(r"[^,]*,?\s*(?:[\w-]+\s+){0,2}$", lead):
            is_one = not re.search(r",.*,|\b(?:history|hx|h/o|with|and)\b", lead)
            if is_one or not _LIST_GOES_ON.match(note.text, thing.end):
                yield Span(sentence.start + subject.start(), link.start), SURE if is_one else UNSURE
    if topic := _TOPIC.match(note.text, sentence.start, thing.start):
        yield Span(*topic.span()), SURE


def _item_head(text: str, thing: Span) -> Span | None:
    """The few words that open the numbered or headed item in which a thing stands, as in a plan by problem."""
    start = line_start(text, thing.start)
    for step in range(_ITEM_LINES):
        begins = text.rfind("\n", 0, start) + 1
        lead, head = text[begins:start], _HEAD.match(text, start)
        is_numbered = bool(re.search(r"[\d#]", lead))
        if head and head.end() <= thing.start and len(head[0].split()) <= _HEAD_WORDS:
            if _NO_ONE_PROBLEM.search(head[0]):
                return None
            if _PLAN.fullmatch(head[0].strip()):
                problem = _FIRST_PROBLEM.match(text, head.end(), thing.start)
                if problem and not step and not _NEXT_PROBLEM.search(text, problem.end() + 1, thing.start):
                    return Span(*problem.span(1))
            elif not _PART_OF_A_PLAN.match(head[0]) and (is_numbered or not lead or (not step and head[0].istitle())):
                return Span(*head.span())
        above = text.rfind("\n", 0, max(begins - 1, 0)) + 1
        if is_numbered or (step and not lead) or not text[above:begins].strip():
            return None
        start = first_word(text, above)
    return None
