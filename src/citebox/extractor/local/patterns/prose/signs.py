"""The nouns and verbs by which a text names a kind of row."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from citebox.extractor.local.patterns.prose.script import Script, within
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.model.prose import Event, Prose
from citebox.text import lexicon
from citebox.text.folding import key_of

Side = Literal["from", "to"]
_FIRM_WORDS = lexicon.LEGAL_FORMS | lexicon.TRADES | {"bank", "trust", "association", "bankers", "funding", "lending"}
_IDIOM = "-"
_TITLE_WORDS = 12


class Sign(NamedTuple):
    span: Span
    kind: str | None
    """None for a general noun or verb."""
    subject: Side | None = None
    """The side that a verb's subject is on. A noun has none."""
    past: bool = False
    end: int = 0
    """Where its phrase ends, with all that it skips."""


class Act(NamedTuple):
    """Verbs that stand together: "grant, sell and convey"."""

    span: Span
    verbs: tuple[Sign, ...]
    passive: bool

    @property
    def past(self) -> bool:
        return all(verb.past for verb in self.verbs)


def find_signs(script: Script, prose: Prose, kinds: Field) -> tuple[list[Sign], list[Act]]:
    """The nouns and the acts, each in order."""
    found = [Sign(hit.span, _IDIOM, end=hit.end) for hit in script.find(prose.idioms)]
    found += _signs(script, None, prose.general, ())
    for kind, event in prose.events.items():
        found += _signs(script, kind, event, kinds.options.get(kind, ()))
    found.sort(key=lambda sign: (sign.span.start, -sign.span.end))
    rivals: list[list[Sign]] = []
    for sign in found:
        if rivals and sign.span == rivals[-1][0].span:
            rivals[-1].append(sign)
        elif not rivals or sign.span.start >= rivals[-1][0].span.end:
            rivals.append([sign])
    cued = {word for group in rivals for word in script.words(*group[0].span)}
    signs = [sign for group in rivals for sign in _meant(script, group, cued)]
    return [sign for sign in signs if not sign.subject], _acts(script, [sign for sign in signs if sign.subject])


def _signs(script: Script, kind: str | None, event: Event, stated: tuple[str, ...]) -> Iterator[Sign]:
    lists: list[tuple[tuple[str, ...], Side | None, bool]] = [
        ((*stated, *event.nouns), None, False),
        (event.gives, "from", False),
        (event.gave, "from", True),
        (event.takes, "to", False),
        (event.took, "to", True),
    ]
    for phrases, subject, past in lists:
        yield from (Sign(hit.span, kind, subject, past, hit.end) for hit in script.find(phrases))


def _meant(script: Script, rivals: list[Sign], cued: set[str]) -> list[Sign]:
    """Of the signs that the same words could be, the noun or the verbs."""
    span = rivals[0].span
    before, after = script.word_before(span.start), script.word_after(span.end)
    is_honorific = (
        script.plain[span.start : span.end] in lexicon.HONORIFICS and after not in lexicon.FUNCTION_WORDS
    )  # doña
    if (
        rivals[0].kind == _IDIOM
        or is_honorific
        or _is_in_name(script, span, cued, all(sign.subject for sign in rivals))
    ):
        return []
    nouns, verbs = [sign for sign in rivals if not sign.subject], [sign for sign in rivals if sign.subject]
    is_first = before in ("", ":", "-", "|", "(", ")", "*", "#") or before[0].isdigit() or before in "ªº"
    is_cell = script.text[span.start - 1 : span.start] == "\t" or (before == "," and script[span].istitle())
    is_last = (
        not script.words(span.end, script.sentence_at(span.start).end) and before not in lexicon.PASSIVE_AUXILIARIES
    )
    line = script[script.sentence_at(span.start)].strip()
    is_title = line.isupper() and line[-1].isalpha() and len(line.split()) <= _TITLE_WORDS and after in (",", "and")
    if nouns and (
        is_last
        or is_title
        or not verbs
        or before in lexicon.DETERMINERS
        or ((is_first or is_cell) and after not in lexicon.OBJECT_OPENERS)
    ):
        denied = before in lexicon.UNREAL_WORDS - {"to"} or script.words(span.end, span.end + 12)[:1] in (
            ["none"],
            ["ninguna"],
        )
        return [] if denied else nouns[:1]
    # Without its accent a Spanish past tense is also a noun: "el traspaso".
    if before in ("el", "un", "del", "the", "an") or (
        before == "a" and not script.is_spanish(script.sentence_at(span.start))
    ):
        return []
    # "sold it to Ann for $900 to pay the mortgage" sells no mortgage.
    direct = [verb for verb in verbs if not _has_price(script, Span(verb.span.end, verb.end))]
    verbs = direct or verbs
    furthest = max(verb.end for verb in verbs)
    return [verb for verb in verbs if verb.end == furthest]


def _has_price(script: Script, span: Span) -> bool:
    return any(one.currency for one in within(script.mentions("money"), span))


def _is_in_name(script: Script, span: Span, cued: set[str], verb: bool) -> bool:
    """Harbor Mortgage Company and Grant Lee tell of no mortgage and no grant."""
    printed = script[span]
    if not printed[0].isupper() or len(printed.split()) > 1:
        return False
    left = script.text[max(span.start - 30, 0) : span.start].rpartition("\n")[2]
    right = script.text[span.end : span.end + 40]
    before = left.split()[-1] if left.endswith(" ") and left.strip() and not left.endswith("  ") else ""
    after = right.split()[0] if right[:1] in " \n" and right.strip() and not right[1:2].isspace() else ""
    named = [
        word[:1].isupper()
        and key_of(word) not in cued | lexicon.FUNCTION_WORDS | lexicon.DETERMINERS | lexicon.NEVER_PARTIES
        for word in (before if before[-1:].isalpha() or len(before) == 2 else "", after)
    ]
    firm = key_of(right.lstrip(",").split()[0]) if right.lstrip(",").strip() else ""
    if not verb and firm in _FIRM_WORDS and (named[0] or named[1]):
        return True
    if not printed.istitle() or script.sentence_at(span.start).start == span.start:
        return printed.istitle() and verb and named[1] and not script.is_spanish(script.sentence_at(span.start))
    if verb:
        return any(named)
    return named[0] and script.word_before(
        span.start - len(before) - 1
    ) in lexicon.TOWARDS_WORDS | lexicon.AWAY_WORDS | {
        ":",
        "de",
    }


def _acts(script: Script, verbs: list[Sign]) -> list[Act]:
    chains: list[list[Sign]] = []
    for verb in verbs:
        gap = Span(chains[-1][-1].span.end, verb.span.start) if chains else None
        if (
            gap
            and gap.end - gap.start < 30
            and set(script.words(*gap)) <= lexicon.VERB_FILLERS
            and "." not in script[gap]
        ):
            chains[-1].append(verb)
        else:
            chains.append([verb])
    acts = []
    for chain in chains:
        span = Span(chain[0].span.start, chain[-1].span.end)
        before = script.word_before(span.start, lexicon.VERB_FILLERS)
        if (
            script.word_before(span.start, lexicon.VERB_FILLERS | {"be", "been", "se", "is", "has", "ha", "sido"})
            not in lexicon.UNREAL_WORDS
        ):
            performed = "hereby" in script.words(span.start - 16, span.start) or before in ("is", "are", "queda")
            chain = [verb._replace(past=False) for verb in chain] if performed else chain
            acts.append(Act(span, tuple(chain), before in lexicon.PASSIVE_AUXILIARIES))
    return acts
