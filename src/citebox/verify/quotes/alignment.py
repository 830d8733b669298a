"""Word-by-word alignment of a quote with a document, allowing only the slips that leave its meaning alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text.lexicon import FALSE_JOINS, QUOTE_FILLERS, QUOTE_LINKS
from citebox.text.tokens import Token, currencies, gaps_agree, tokens
from citebox.verify.flow import Flow
from citebox.verify.quotes.furniture import resumptions
from citebox.verify.quotes.typos import has_digit_for_letter
from citebox.verify.quotes.word_kinds import aside_end, is_same_word, may_be_left_out

_GROUPING = re.compile(r"[,.'’\u00a0\u202f\u2009 ]")
_MOST_STEPS = 400
"""Dead ends explored before giving up, which bounds the work on text that repeats itself."""


class Alignment(NamedTuple):
    """The stretches of a document that a quote matches, and the number of slips that it took."""

    runs: tuple[Span, ...]
    """The quoted stretches: one, and another after each page's furniture."""
    slips: int

    def moved(self, by: int) -> "Alignment":
        return Alignment(tuple(Span(start + by, end + by) for start, end in self.runs), self.slips)


class _State(NamedTuple):
    """A point in the search: the next token of the quote and of the print, and the slips so far."""

    quoted: int
    printed: int
    slips: int
    skips: tuple[Span, ...] = ()
    link: bool = False
    """The last step dropped or added a word such as "to", so that the next may not put "from" in its place."""


class Aligner:
    """Aligns one quote with one stretch of a document."""

    def __init__(self, quote: str, quoted: list[Token], flow: Flow, within: Span) -> None:
        self._quote, self._quoted, self._flow = quote, quoted, flow
        self._source = tokens(flow.text, within.start, within.end)
        self._printed: list[Token] = []
        self._scanned = flow.page_at(within.start).source != "text"

    def starts(self, until: int) -> Iterator[int]:
        """The printed tokens before offset `until` at which the quote could begin."""
        openings = {token.key for token in self._quoted[:2]}
        first, at = self._quoted[0].key, 0
        while (token := self._at(at)) and token.start < until:
            key = token.key
            if key in openings or key[0] == first[0] or key[-2:] == first[-2:] or len(key) == 1 or key in QUOTE_FILLERS:
                yield at
            at += 1

    def follow(self, start: int, most_slips: int) -> Alignment | None:
        """The alignment of the whole quote from the printed token `start`, or None if it takes too many slips."""
        pending = [_State(0, start, 0)]
        for _ in range(_MOST_STEPS + len(self._quoted)):
            if not pending:
                break
            state = self._along_the_line(pending.pop())
            if state.quoted == len(self._quoted):
                return self._alignment(start, state)
            steps = [step for step in self._steps(state, start, most_slips) if step.slips <= most_slips]
            pending.extend(reversed(steps))
        return None

    def _along_the_line(self, state: _State) -> _State:
        """The state after the tokens that are printed just as quoted, which leave nothing to choose."""
        here, there = state.quoted, state.printed
        while here < len(self._quoted) and (theirs := self._at(there)):
            ours = self._quoted[here]
            if ours.key != theirs.key or ours.gap != theirs.gap or "\n" in ours.gap or "\f" in ours.gap:
                break
            here, there = here + 1, there + 1
        return state if here == state.quoted else _State(here, there, state.slips, state.skips)

    def _alignment(self, start: int, state: _State) -> Alignment | None:
        if state.printed == start:
            return None
        edges = [self._printed[start].start, *(edge for skip in state.skips for edge in skip)]
        edges.append(self._printed[state.printed - 1].end)
        runs = tuple(map(Span, edges[::2], edges[1::2]))
        return Alignment(runs, state.slips) if all(run.start < run.end for run in runs) else None

    def _at(self, index: int) -> Token | None:
        """The printed token with this index, or None past the end. Tokens are made only as they are needed."""
        while len(self._printed) <= index:
            if (token := next(self._source, None)) is None:
                return None
            self._printed.append(token)
        return self._printed[index]

    def _steps(self, state: _State, start: int, most_slips: int) -> Iterator[_State]:
        """The ways to go on, best first."""
        here, there, slips, skips, _ = state
        ours, theirs = self._quoted[here], self._at(there)
        begun = here > 0 and there > start
        if theirs and (not begun or self._gaps_agree(state, ours, theirs)):
            if ours.key == theirs.key:
                yield _State(here + 1, there + 1, slips, skips)
                if "\n" not in theirs.gap and "\f" not in theirs.gap:
                    return
            elif joined := self._respaced(here, there):
                yield _State(*joined, slips, skips)
            elif slips < most_slips and (slipped := self._slipped(here, there)):
                yield _State(*slipped, slips + 1, skips)
            yield from self._hyphenated_past_furniture(state, ours, theirs)
        if theirs and begun and ("\n" in theirs.gap or "\f" in theirs.gap):
            yield from self._past_furniture(state, theirs)
        if slips < most_slips:
            yield from self._without_a_word(state, ours, theirs if begun else None)

    def _gaps_agree(self, state: _State, ours: Token, theirs: Token) -> bool:
        gap = theirs.gap
        if state.skips and state.skips[-1].end >= self._printed[state.printed - 1].end:
            text, skip = self._flow.text, state.skips[-1]
            gap = f"{text[self._last_before(skip.start).end : skip.start]} {text[skip.end : theirs.start]}"
        after_figure = self._quoted[state.quoted - 1].is_figure and self._printed[state.printed - 1].is_figure
        return gaps_agree(ours.gap, gap, after_figure=after_figure, before_figure=ours.is_figure)

    def _respaced(self, here: int, there: int) -> tuple[int, int] | None:
        """The ends of two runs of tokens with the same letters: a lost or added space, or a hyphenated word."""
        ours, theirs = self._quoted[here].key, self._printed[there].key
        if {ours, theirs} & FALSE_JOINS and " " in self._next_gaps(here, there, len(ours) < len(theirs)):
            return None
        while ours != theirs:
            if theirs.startswith(ours) and here + 1 < len(self._quoted):
                here += 1
                before, token = self._quoted[here - 1 : here + 1]
                ours += token.key
            elif ours.startswith(theirs) and self._at(there + 1):
                there += 1
                before, token = self._printed[there - 1 : there + 1]
                theirs += token.key
            else:
                return None
            if before.is_figure and token.is_figure and not (len(token.key) == 3 and _GROUPING.fullmatch(token.gap)):
                return None
        return here + 1, there + 1

    def _next_gaps(self, here: int, there: int, ours_is_split: bool) -> list[str]:
        following = self._quoted[here + 1 : here + 2] if ours_is_split else [self._at(there + 1)]
        return [token.gap for token in following if token]

    def _slipped(self, here: int, there: int) -> tuple[int, int] | None:
        """The next token of each side after one word that differs by a slip, or None if it differs by more."""
        ours = self._quoted[here]
        if contracted := self._contracted(here, there):
            return contracted
        for end, key in self._printed_words(there):
            if has_digit_for_letter(ours.key, key) or self._is_same_word(ours, self._printed[there], key):
                return here + 1, end
        return None

    def _printed_words(self, there: int) -> Iterator[tuple[int, str]]:
        """The token at `there`, then it with those that touch it or that a hyphen carries to the next line."""
        key = ""
        for at in range(there, there + 5):
            token = self._at(at)
            if not token or (key and token.gap and token.gap.replace("\r", "") not in ("-\n", "\u00ad\n")):
                return
            key += token.key
            yield at + 1, key

    def _is_same_word(self, ours: Token, theirs: Token, key: str) -> bool:
        text = self._flow.text
        if ours.key in QUOTE_FILLERS and key in QUOTE_FILLERS:
            return len(self._quoted) > 3 and may_be_left_out(theirs._replace(gap=" "), text, long_quote=False)
        return is_same_word(ours.key, key, theirs, text, scanned=self._scanned)

    def _contracted(self, here: int, there: int) -> tuple[int, int] | None:
        """The next token of each side after "didn't" on one and "did not" on the other, or None."""
        ours = [token.key for token in self._quoted[here : here + 2]]
        theirs = [token.key for token in (self._at(there), self._at(there + 1)) if token]
        if ours[1:] == ["not"] and theirs[0] == ours[0] + "nt":
            return here + 2, there + 1
        return (here + 1, there + 2) if theirs[1:] == ["not"] and ours[0] == theirs[0] + "nt" else None

    def _past_furniture(self, state: _State, theirs: Token) -> Iterator[_State]:
        line_break = min(at for at in (theirs.gap.find("\n"), theirs.gap.find("\f")) if at >= 0)
        line_end = theirs.start - len(theirs.gap) + line_break
        if state.skips and state.skips[-1].end > line_end:
            return
        for offset in resumptions(self._flow, self._flow.text.rfind("\n", 0, theirs.start) + 1):
            if there := self._first_from(offset, state.printed):
                yield state._replace(printed=there, skips=(*state.skips, Span(line_end, offset)))

    def _hyphenated_past_furniture(self, state: _State, ours: Token, theirs: Token) -> Iterator[_State]:
        following = self._at(state.printed + 1) if ours.key.startswith(theirs.key) else None
        if following and following.gap.startswith(("-\n", "-\r\n")) and not ours.is_figure:
            for resumed in self._past_furniture(state._replace(printed=state.printed + 1), following):
                if theirs.key + self._printed[resumed.printed].key == ours.key:
                    yield _State(state.quoted + 1, resumed.printed + 1, state.slips, resumed.skips)

    def _without_a_word(self, state: _State, ours: Token, theirs: Token | None) -> Iterator[_State]:
        """Pass over a printed word that the quote left out, or a small one that it put in."""
        if len(self._quoted) < 3:
            return
        text, long_quote = self._flow.text, len(self._quoted) >= 6
        if (
            theirs
            and may_be_left_out(theirs, text, long_quote=long_quote)
            and not (state.link and theirs.key in QUOTE_LINKS)
        ):
            link = state.link or theirs.key in QUOTE_LINKS
            yield state._replace(printed=state.printed + 1, slips=state.slips + 1, link=link)
        elif theirs and not currencies(ours.gap) and (end := aside_end(theirs, text)):
            yield state._replace(
                printed=self._first_from(end, state.printed) or len(self._printed), slips=state.slips + 1
            )
        is_small = ours.key in QUOTE_FILLERS or (ours.key in QUOTE_LINKS and not state.link and state.quoted > 0)
        is_initial = state.quoted > 0 and len(ours.key) == 1 and self._quote[ours.start].isupper()
        is_last = state.quoted == len(self._quoted) - 1
        if is_small and not is_initial and not (is_last and ours.key in QUOTE_LINKS):
            yield state._replace(
                quoted=state.quoted + 1, slips=state.slips + 1, link=state.link or ours.key in QUOTE_LINKS
            )

    def _first_from(self, offset: int, there: int) -> int | None:
        """The first printed token at or after `offset`."""
        while (token := self._at(there)) and token.start < offset:
            there += 1
        return there if token else None

    def _last_before(self, offset: int) -> Token:
        return next(token for token in reversed(self._printed) if token.end <= offset)
