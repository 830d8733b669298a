"""Estimates token counts without the model's tokeniser, which a server does not share."""

import re
from itertools import islice

# About one token each. Digits count singly, as many open models' tokenisers have them.
_TOKEN = re.compile(r"[A-Z]?[a-z]{1,6}|[A-Z]{1,3}|[\u0370-\u06ff]{1,2}| {2,16}|\n{4,}|[^ ]")
_WORD = re.compile(r"[^\W_]\S*")

PROMPT_SHARE = 0.75
"""How much of the context a prompt may fill. The rest is for the reply, and for the estimate's error."""


def estimate(text: str) -> int:
    """About how many tokens `text` takes with a small vocabulary. Larger ones need fewer."""
    return sum(1 for _ in _TOKEN.finditer(text))


def reach(text: str, start: int, end: int, tokens: int) -> int:
    """The offset at which the first `tokens` tokens of `text[start:end]` end."""
    beyond = next(islice(_TOKEN.finditer(text, start, end), tokens, None), None)
    return beyond.start() if beyond else end


def fewest(text: str) -> int:
    """A lower bound for the tokens in `text` under any tokeniser, since a token is seldom more than a word."""
    return int(0.8 * len(_WORD.findall(text)))
