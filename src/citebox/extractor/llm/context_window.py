"""Finds how much a server really reads. Some cut a long prompt silently, and only their token count shows it."""

from citebox.extractor.llm.request import Request, TooLongError
from citebox.extractor.llm.tokens import PROMPT_SHARE, fewest

_SMALLEST_CUT = 256
"""No server cuts a prompt to fewer tokens. A lower count is a proxy's placeholder, or leaves out cached tokens."""
_SMALLEST_DEFAULT = 2048
"""No server's context is smaller unless someone has made it so."""


class ContextWindow:
    """What has been learned of one server's context."""

    def __init__(self) -> None:
        self.context: int | None = None
        """The most that it can hold, once a request has met its end."""
        self.uncounted = False
        """A long prompt came back with no real count, so a cut would not show."""
        self._share = 0.6
        """The part of our estimate below which this server's count is suspect."""
        self._suspects: dict[int, int] = {}
        """Each suspect count, with our estimate of the prompt that got it."""

    def admit(self, request: Request) -> None:
        """Raises `TooLongError` if `request` is known not to fit, and can be asked in parts."""
        if request.divisible and self.context and request.tokens > self.context * PROMPT_SHARE:
            raise TooLongError(self.context)

    def ends_at(self, context: int) -> TooLongError:
        """Records that the context holds at most this many tokens, and returns the error to raise."""
        self.context = min(context, self.context or context)
        return TooLongError(self.context)

    def check_prompt(self, request: Request, counted: int) -> None:
        """Raises `TooLongError` if the server's count says that it read only a part of the prompt."""
        if _SMALLEST_CUT <= counted < fewest(request.instructions) + fewest(request.text):
            raise self.ends_at(counted)
        low = 0 < counted < self._share * request.tokens
        repeated = self._suspects.get(counted, request.tokens) != request.tokens
        if request.divisible and _is_round(counted) and (low or repeated):
            raise self.ends_at(counted)
        # A round count may be chance, and a low one a thrifty tokeniser. Asking again in parts settles it.
        surely_fits = request.tokens <= max([_SMALLEST_DEFAULT, *self._suspects])
        if request.divisible and (_is_round(counted) or (low and not surely_fits)):
            self._suspects[counted] = request.tokens
            raise TooLongError(max(counted, _SMALLEST_DEFAULT))
        if low:
            self._share = 0.8 * counted / request.tokens if counted >= _SMALLEST_CUT else 0.0
        self.uncounted |= counted < _SMALLEST_CUT and request.tokens > _SMALLEST_DEFAULT

    def check_cut_reply(self, prompt: int, reply: int) -> None:
        """Raises `TooLongError` if a reply was cut off because the prompt had left it too little of the context."""
        if _is_round(prompt + reply) and prompt > (prompt + reply) * PROMPT_SHARE:
            raise self.ends_at(prompt + reply)

    def notes(self, setting: int) -> list[str]:
        """What the user should know of the context, given the `setting` of CITEBOX_CONTEXT_TOKENS."""
        notes = []
        if self.context and self.context < setting:
            notes.append(
                f"The server took no more than about {self.context:,} tokens at once, so the text went in smaller "
                "chunks. Lower CITEBOX_CONTEXT_TOKENS, or give the server a longer context."
            )
        if self.uncounted:
            notes.append(
                "The server did not count the prompt's tokens, so citebox cannot tell whether it cut the text short. "
                "Keep CITEBOX_CONTEXT_TOKENS within the model's context."
            )
        return notes


def _is_round(tokens: int) -> bool:
    """Whether a count stops where contexts end: within a token or two of a multiple of 1,024."""
    return tokens > 1000 and (tokens + 1) % 1024 <= 3
