"""Finds how much a server really reads. Some drop text silently, and only their token counts show it."""

from collections.abc import Awaitable, Callable

from citebox.extractor.llm.request import RanOnError, Request, TooLongError
from citebox.extractor.llm.tokens import PROMPT_SHARE, fewest

Recount = Callable[[int], Awaitable[int]]
"""Sends the prompt again with so many more tokens, and returns the server's count."""

_SMALLEST_CUT = 256
"""No server cuts a prompt to fewer tokens. A lower count is a proxy's placeholder, or leaves out cached tokens."""
_SMALLEST_DEFAULT = 2048
"""No server's context is smaller unless someone has made it so."""
_FEW = 16
"""More tokens than joining two texts can gain or lose."""


class ContextWindow:
    """What has been learned of one server's context."""

    def __init__(self) -> None:
        self.context: int | None = None
        """The most that it can hold, once a request has met its end."""
        self.uncounted = False
        """A long prompt came back with no real count, so a cut would not show."""
        self._share = 0.6
        """The part of our estimate below which this server's count is suspect."""
        self._low_counts: set[int] = set()
        self._cut_to: int | None = None
        """The count that this server has been shown to give a prompt that it cut."""
        self._held = _SMALLEST_DEFAULT
        """The most tokens that it has been shown to hold."""
        self._spilled: int | None = None
        """The fewest tokens that it has been shown not to hold."""

    def admit(self, request: Request) -> None:
        """Raises `TooLongError` if `request` is known not to fit, and can be asked in parts."""
        if request.divisible and self.context and request.size > self.context * PROMPT_SHARE:
            raise TooLongError(self.context)

    def ends_at(self, context: int) -> TooLongError:
        """Records that the context holds at most this many tokens, and returns the error to raise."""
        self.context = min(context, self.context or context)
        return TooLongError(self.context)

    async def check_prompt(self, request: Request, counted: int, recount: Recount) -> None:
        """Raises `TooLongError` if the server's count says that it read only a part of the prompt."""
        if _SMALLEST_CUT <= counted < fewest(request.instructions) + fewest(request.text):
            raise self._cuts_to(counted)
        # A round or a repeated count may be chance. Only a prompt that was cut counts the same once it is longer.
        suspect = _is_round(counted) or counted in self._low_counts
        if suspect and await recount(_FEW) == counted:
            raise self._cuts_to(counted)
        low = 0 < counted < self._share * request.tokens
        # A low count may be a thrifty tokeniser's. Asking again in parts settles it.
        if low and request.divisible and request.tokens > max(self._low_counts | {_SMALLEST_DEFAULT}):
            if counted >= _SMALLEST_CUT:
                self._low_counts.add(counted)
            raise TooLongError(max(counted, _SMALLEST_DEFAULT))
        if low:
            self._share = 0.8 * counted / request.tokens if counted >= _SMALLEST_CUT else 0.0
        self.uncounted |= counted < _SMALLEST_CUT and request.tokens > _SMALLEST_DEFAULT
        self._held = max(self._held, counted)

    async def check_shift(self, prompt: int, reply: int, recount: Recount, *, known_to_shift: bool) -> None:
        """Raises `OversizedError` if the prompt and the reply together outgrew the context of a server that shifts it.

        Such a server forgets half of the prompt and writes on, and neither count shows that. A prompt as long as both
        shows whether they fit. A server that cuts prompts is taken to shift too.
        """
        total = prompt + reply
        if not (known_to_shift or self._cut_to) or prompt < _SMALLEST_CUT or total <= self._held:
            return
        if not self._spilled or total < self._spilled:
            counted = await recount(reply + _FEW)
            if counted >= total:
                self._held = max(self._held, total)
                return
            self._spilled = total
            self._cuts_to(max(counted, _SMALLEST_CUT))
        if self.context and prompt > self.context * PROMPT_SHARE:
            raise TooLongError(self.context)
        raise RanOnError("the text and the reply together do not fit the model's context")

    def check_cut_reply(self, prompt: int, reply: int) -> None:
        """Raises `TooLongError` if a reply was cut off because the prompt had left it too little of the context.

        A round total is chance where the server has held more.
        """
        total = prompt + reply
        if _is_round(total) and prompt > total * PROMPT_SHARE and self._held <= max(total, _SMALLEST_DEFAULT):
            raise self.ends_at(total)

    def notes(self, setting: int) -> list[str]:
        """What the user should know of the context, given the `setting` of CITEBOX_CONTEXT_TOKENS."""
        notes = []
        if self.context and self.context < setting:
            notes.append(
                f"The server took no more than about {self.context:,} tokens at once, so the text went in smaller "
                "chunks. Whoever runs citebox can lower CITEBOX_CONTEXT_TOKENS, or give the server a longer context."
            )
        if self.uncounted:
            notes.append(
                "The server did not count the prompt's tokens, so citebox cannot tell whether it cut the text short. "
                "Whoever runs citebox must keep CITEBOX_CONTEXT_TOKENS within the model's context."
            )
        return notes

    def _cuts_to(self, counted: int) -> TooLongError:
        self._cut_to = counted
        return self.ends_at(counted)


def _is_round(tokens: int) -> bool:
    """Whether a count stops where contexts, or their halves, end: within a token or two of a multiple of 1,024."""
    return tokens > 1000 and (tokens + 1) % 1024 <= 3
