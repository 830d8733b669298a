"""Who stands on which side of a row: by a role beside the name, by the verb, or by the order of naming."""

import re
from dataclasses import dataclass, field
from typing import Literal

from citebox.extractor.local.names import Name
from citebox.extractor.local.patterns.prose.cues import PASSED, Cue, Role, cues_in
from citebox.extractor.local.patterns.prose.people import is_office, is_site, is_town
from citebox.extractor.local.patterns.prose.script import inside, within
from citebox.extractor.local.patterns.prose.signs import Act
from citebox.extractor.local.patterns.prose.statement import Telling
from citebox.extractor.local.patterns.prose.text import Text
from citebox.model.geometry import Span
from citebox.text import lexicon

Lead = Literal["for", "towards", "away", "of", "with", "between"]
_LEADS: dict[str, Lead] = {
    **dict.fromkeys(lexicon.TOWARDS_WORDS, "towards"),
    **dict.fromkeys(lexicon.AWAY_WORDS, "away"),
    **dict.fromkeys(lexicon.OF_WORDS, "of"),
    **dict.fromkeys(lexicon.WITH_WORDS, "with"),
    **dict.fromkeys(lexicon.BETWEEN_WORDS, "between"),
}
_DESCRIBED = re.compile(
    rf"\b(to|unto|a|from|by|por)\s+(?:{'|'.join(lexicon.POSSESSIVES)})"
    r"(?:\s+(?!(?:to|a|of|de|and|y|in|en|with|for)\b)[a-z-]+){1,3},?\s+$"
)
"""A preposition, and words that describe whom it leads to: "to his youngest son, "."""
_HOUSE_NUMBER = re.compile(r"\b(?:of|at) (?!(?:1[6-9]|20)\d\d )\d{1,5}[a-z]?\s$")
_JOINING = frozenset({"and", "y", "e", "&", ";"})
_LISTING = _JOINING | {"with", "con", "as", "ux", "vir", "or", "o", "also", "tambien", "para"}


@dataclass
class Group:
    """Names that stand together in one sentence, with what introduces and what describes them."""

    start: int
    sentence: Span
    lead: Lead | None = None
    roles: list[Role] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    caption: Span | None = None
    act: Act | None = None
    """The last act before it in its sentence."""
    cited: bool = False
    closed: bool = False


def groups_in(text: Text, telling: Telling) -> list[Group]:
    """The groups of names in order. A group without names is a role that a verb speaks of: "the Seller"."""
    script = text.script
    cites = bool(text.event(telling.kind).cites)
    things: list[Cue | Name | Act] = [*cues_in(text, telling), *within(text.names, telling.span), *telling.acts]
    things = [thing for thing in things if cites or not inside(thing.span.start, telling.recitals)]
    things.sort(key=lambda thing: (thing.span.start, isinstance(thing, Cue)))
    walk = _Walk(text, telling)
    for thing, following in zip(things, [*things[1:], None], strict=True) if things else ():
        walk.enter(script.sentence_at(thing.span.start), thing)
        if isinstance(thing, Act):
            walk.verb(thing)
        elif isinstance(thing, Cue):
            walk.cue(thing, following)
        else:
            walk.name(thing, following)
        walk.last = thing
    return [group for group in walk.groups if group.names or group.roles]


class _Walk:
    def __init__(self, text: Text, telling: Telling) -> None:
        self.text, self.script, self.telling = text, text.script, telling
        self.spanish = self.script.is_spanish(telling.span)
        self.sentence = Span(0, 0)
        self.groups = [Group(0, self.sentence, closed=True)]
        self.act: Act | None = None
        self.last: Cue | Name | Act | None = None
        self.located = -1
        """Where the last name of a place ends."""

    @property
    def group(self) -> Group:
        return self.groups[-1]

    def enter(self, sentence: Span, thing: Cue | Name | Act) -> None:
        """A list of names under a caption goes on from line to line."""
        if sentence == self.sentence:
            return
        group, script = self.group, self.script
        bare = isinstance(thing, Name) and not any(map(str.isalpha, script.text[sentence.start : thing.span.start]))
        bare = bare or (
            isinstance(thing, Name)
            and bool(within(script.mentions("fraction"), Span(sentence.start, sentence.start + 6)))
        )
        is_headed = group.caption is not None and self._is_heading(group.caption)
        listed = (is_headed or ":" in script.text[group.start : group.sentence.end]) and not group.closed and bare
        between = script.text[self.sentence.end : sentence.start]
        if not (listed and not any(map(str.isalpha, between)) and not within(self.telling.acts, sentence)):
            group.closed, self.act = True, None
        self.sentence = sentence

    def open(self, start: int, lead: Lead | None = None, role: Role | None = None, caption: Span | None = None) -> None:
        telling = self.telling
        cited = inside(start, telling.cited) or inside(start, telling.recitals)
        self.groups.append(Group(start, self.sentence, lead, [role] if role else [], [], caption, self.act, cited))

    def verb(self, act: Act) -> None:
        """In "the sale is entered by which Ann transfers it", Ann belongs to the second verb."""
        group, text = self.group, self.script.text
        adjoins = group.names and not group.closed and not text[group.names[-1].span.end : act.span.start].strip()
        if (
            adjoins
            and group.act
            and not (group.lead or act.past)
            and self.script.words(group.act.span.end, group.start)
        ):
            group.act = None
        last, groups = self.act, [one for one in self.groups if one.sentence == self.sentence]
        # In "By deed granted on 5 May, Ann sold it", the first verb has no subject, and only describes the deed.
        if last and last.past and not last.passive and all(one.act is last and not one.lead for one in groups):
            for one in groups if not any(verb.kind for verb in last.verbs) else ():
                one.act = None
        self.act, group.closed = act, True

    def cue(self, cue: Cue, following: Cue | Name | Act | None) -> None:
        group, script = self.group, self.script
        if cue.meaning in ("aside", "agent"):
            is_title = script.words(*cue.span)[0] in lexicon.OFFICIALS and script.word_before(cue.span.start) == ","
            if is_title and group.names and not script.words(group.names[-1].span.end, cue.span.start):
                group.names.pop()  # "Ana Ruiz, Registradora"
            return
        if cue.meaning == "for":
            self.open(cue.span.start, "for", caption=cue.span)
            return
        role: Role = cue.meaning
        if script.words(*cue.span)[0] in lexicon.VERSUS_WORDS:  # "Acme v. Lee" gives both sides
            group.roles += ["to"] if group.names and not group.roles else []
            self.open(cue.span.start, None, role, cue.span)
            return
        lead = self._lead(cue.span.start)
        before = script.word_before(
            cue.span.start, frozenset({"the", "la", "el", "los", "las", "said", "this", "such", '"', "“"})
        )
        named = isinstance(following, Name) and self._adjoins(cue.span, following.span)
        introduces = script.word_after(cue.span.end) == ":" or script.words(*cue.span)[-1] in _LEADS.keys() | {
            "a",
            "against",
            "contra",
        }
        introduces = introduces or script.word_after(cue.span.end) == "\t"
        defined = before in lexicon.ROLE_INTRODUCERS | {"(", "to"} and "referred" in script.words(
            cue.span.start - 30, cue.span.start
        )
        defined = defined or before in lexicon.ROLE_INTRODUCERS | {"("}
        if group.names and not group.closed and not introduces:
            fresh = (
                before in _JOINING
                or ((lead or before in lexicon.PREPOSITIONS) and not defined)
                or (named and (group.roles or group.lead) and not defined)
                or (named and ";" in script.text[group.names[-1].span.end : cue.span.start])
            )
            if not fresh and not (named and self._opposes(group, role)):
                group.roles.append(role)
                group.caption = group.caption or cue.span
                group.closed = role != "other" or not group.roles[:-1]
                return
        # "party of the first part, Grantor, and…" gives one group two roles.
        is_second = isinstance(self.last, Cue) and not script.words(self.last.span.end, cue.span.start)
        is_second = is_second or (before == "," and script.words(cue.span.end, cue.span.end + 8)[:1] == ["and"])
        is_second = is_second and not (named or introduces or self._opposes(group, role))
        if (
            group.closed
            and group.names
            and isinstance(self.last, Cue)
            and (defined or is_second)
            and group.sentence == self.sentence
        ) or (
            not group.names
            and not group.closed
            and (group.roles or group.lead == "for")
            and not introduces
            and not lead
            and not self._opposes(group, role)
        ):
            group.roles.append(role)
        else:
            self.open(cue.span.start, lead, role, cue.span)

    def name(self, name: Name, following: Cue | Name | Act | None) -> None:
        group, last, script = self.group, self.last, self.script
        cued = isinstance(last, Cue) and self._adjoins(last.span, name.span)
        if isinstance(last, Cue) and cued and last.meaning == "aside":
            return
        if isinstance(last, Cue) and cued and last.meaning == "agent":
            if group.closed and not group.names:
                self.open(name.span.start)
            self.group.names[-1:] = [name]
            return
        before = script.word_before(name.span.start, PASSED - {",", ":", "("})
        awaited = cued and not group.names and not group.closed
        if (
            awaited
            and last
            and group.roles[-1:] == ["from"]
            and "a" in script.words(last.span.end, name.span.start)[:1]
        ):
            awaited = cued = not self.spanish  # "herederos del causante a sus hijos"
        lead = None if awaited else self._lead(name.span.start)
        if not awaited and not self._is_party(name, before, lead, following):
            return
        if awaited and is_office(name) and not isinstance(following, Act):
            return
        if not lead and self._is_kin_of_the_dead(name):
            lead = "towards"
        is_listed = not before.isalpha() or before in _LISTING or script.begins_line(name.span.start)
        if self.act and group.names and not (group.closed or lead or is_listed or isinstance(following, Act)):
            return  # "to Ann Lee the land being Long Meadow"
        describes = (
            bool(group.roles)
            and not group.names
            and not awaited
            and group.caption
            and script.word_after(group.caption.end) != ":"
        )
        is_far = describes and group.caption and len(script.words(group.caption.end, name.span.start)) > 8
        if (
            lead
            and not group.closed
            and not group.names
            and group.roles
            and lead != "away"
            and not group.lead
            and not is_far
            and not (lead in ("towards", "for") and group.roles[-1] == "from" and not cued)
        ):
            lead = None  # "declared heirs of the deceased to be", "herederos a"
        goes_on = lead and lead == group.lead and not group.closed and group.names and not group.cited
        if goes_on and lead == "away" and group.caption:  # "by Ann from Bob" names two sides
            goes_on = not (before == "from" and script.words(*group.caption)[:1] == ["by"])
        reported = bool(group.names) and bool(
            within(script.find(lexicon.entries("reporting_phrases")), Span(group.start, name.span.start))
        )
        # "…made to her by Acme Bank, Ann Lee mortgaged it"
        is_subject = isinstance(following, Act) and not script.text[name.span.end : following.span.start].strip()
        is_subject = is_subject and before == "," and bool((group.lead or group.roles == ["to"]) and group.names)
        if not goes_on and (
            lead
            or group.closed
            or is_far
            or reported
            or is_subject
            or group.cited != inside(name.span.start, (*self.telling.cited, *self.telling.recitals))
        ):
            self.open(
                name.span.start,
                lead,
                caption=Span(max(name.span.start - len(before) - 1, 0), name.span.start) if lead else None,
            )
        self.group.names.append(name)

    def _is_kin_of_the_dead(self, name: Name) -> bool:
        """ "herederos de Juan Ruiz sus hijos Ana y Eva": those who follow are the heirs."""
        group = self.group
        if not (self.text.event(self.telling.kind).recounts and group.names and group.roles[-1:] == ["from"]):
            return False
        between = self.script.words(group.names[-1].span.end, name.span.start)
        return not group.closed and between[:1] not in (["and"], ["y"]) and not lexicon.POSSESSIVES.isdisjoint(between)

    def _is_party(self, name: Name, before: str, lead: Lead | None, following: Cue | Name | Act | None) -> bool:
        script, group = self.script, self.group
        is_region = "".join(name.words) in lexicon.regions() or script[name.span] in lexicon.US_STATE_CODES
        in_address = (
            self.located >= 0
            and not script.words(self.located, name.span.start)
            and ";" not in script.text[self.located : name.span.start]
        )
        before_region = (
            isinstance(following, Name)
            and not script.words(name.span.end, following.span.start)
            and ("".join(following.words) in lexicon.regions() or script[following.span] in lexicon.US_STATE_CODES)
        )
        numbered = before[:1].isdigit() and name.is_place and script.text[name.span.start - 2].isdigit()
        numbered = numbered or bool(_HOUSE_NUMBER.search(script.plain, max(name.span.start - 16, 0), name.span.start))
        numbered = numbered or (is_site(script, name) and not self._opens_clause(name, following))
        located = not lead and (before in lexicon.LOCATING_WORDS or numbered or before_region)
        # "Finca 48 de Cayey" says where it lies, and "la finca 48 de Ana Ruiz" whose it was.
        located = located or (lead == "of" and is_site(script, name) and is_town(name))
        located = located or "".join(name.words) in lexicon.TOWNS
        is_government = len(name.words) > 1 and (lead in ("towards", "away") or isinstance(following, Act))
        if located or (is_region and not is_government) or (in_address and (name.is_place or len(name.words) == 1)):
            self.located = name.span.end
            return False
        if is_office(name) or before in lexicon.ROLE_INTRODUCERS | lexicon.ALIAS_WORDS | {"(", "under", "an", "for"}:
            return False
        if name.is_place and not lexicon.AREA_WORDS.isdisjoint(name.words) and not is_government:
            return False
        if script.word_after(name.span.end)[:1].isdigit() and len(name.words) == 1:
            return False
        if len(name.words) > 1:
            return True
        shares_surname = (
            isinstance(following, Name)
            and len(following.words) > 1
            and script.words(name.span.end, following.span.start) in (["and"], ["y"], ["e"], [])
        )
        acts = (
            isinstance(following, Act)
            and set(script.words(name.span.end, following.span.start)) <= lexicon.VERB_FILLERS
        )
        listed = bool(group.names) and not group.closed and before in _JOINING
        term = (
            script.word_before(name.span.start) in ("the", "said", "la", "el", '"', "“")
            and not script[name.span].isupper()
        )
        term = term or (script[self.sentence].isupper() and not within(self.text.acts, self.sentence))  # a heading
        return not term and bool(lead or acts or listed or (shares_surname and before != "a"))

    def _opens_clause(self, name: Name, following: Cue | Name | Act | None) -> bool:
        """After "Lot 14," comes the name of the place, unless it goes on "Ann Lee sells" or "Ann Lee to Bob Ray"."""
        after = self.script.word_after(name.span.end)
        if self.act is None and after in lexicon.TOWARDS_WORDS | lexicon.SPANISH_TOWARDS_WORDS | _JOINING:
            return True
        return isinstance(following, Act) and (after != "," or not following.passive)

    def _lead(self, offset: int) -> Lead | None:
        """The preposition that governs what stands at `offset`."""
        script, group = self.script, self.group
        word = script.word_before(offset, PASSED)
        if described := _DESCRIBED.search(script.plain, max(offset - 60, self.sentence.start), offset):
            word = described[1]
        lead = "towards" if self.spanish and word in lexicon.SPANISH_TOWARDS_WORDS else _LEADS.get(word)
        if word == ">":
            return "towards"
        is_open = bool(group.names) and not group.closed
        if lead == "of":
            at = script.plain.rfind(word, 0, offset)
            while at > 0 and (script.plain[at - 1].isalpha() or script.plain[at + len(word)].isalpha()):
                at = script.plain.rfind(word, 0, at)
            return None if is_open or script.word_before(at) in lexicon.DESCRIBING_WORDS | lexicon.AREA_WORDS else lead
        return None if lead == "with" and is_open else lead

    def _adjoins(self, cue: Span, name: Span) -> bool:
        between = self.script.words(cue.end, name.start)
        if 0 < len(between) <= 5 and between[0] in lexicon.POSSESSIVES and lexicon.PREPOSITIONS.isdisjoint(between):
            between = []
        return set(between) <= PASSED | {"s", "a", "es", "as", "1"} and (
            self.script.sentence_at(cue.start).covers(name)
            or ":" in self.script.text[cue.end : name.start]
            or self._is_heading(cue)
        )

    def _is_heading(self, cue: Span) -> bool:
        """A role in capitals on a line of its own, over its names."""
        script = self.script
        return script[cue].isupper() and script[script.sentence_at(cue.start)].strip() == script[cue]

    @staticmethod
    def _opposes(group: Group, role: Role) -> bool:
        return {"from": "to", "to": "from", "first": "second", "second": "first"}.get(role) in group.roles
