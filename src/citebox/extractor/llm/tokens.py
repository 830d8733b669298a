"""Token counts without the model's tokeniser, which a server does not share."""

import re
from itertools import islice

# About one token each. Digits count singly, as many open models' tokenisers have them.
_TOKEN = re.compile(r"[A-Z]?[a-z]{1,6}|[A-Z]{1,3}|[\u0370-\u06ff]{1,2}| {2,16}|[^ ]")
# What no tokeniser joins: words, groups of three digits, and the stop after a word.
_PIECE = re.compile(r"[^\W\d_][^\s\d]*|\d{1,3}")
_STOP = re.compile(r"\w\w[.,;:]\s")

PROMPT_SHARE = 0.75
"""How much of the context a prompt may fill. The rest is for the reply, and for the estimate's error."""


def estimate(text: str) -> int:
    """About how many tokens `text` takes, erring high."""
    return sum(1 for _ in _TOKEN.finditer(text))


def reach(text: str, start: int, end: int, tokens: int) -> int:
    """Where the first `tokens` tokens of `text[start:end]` end."""
    beyond = next(islice(_TOKEN.finditer(text, start, end), tokens, None), None)
    return beyond.start() if beyond else end


def fewest(text: str) -> int:
    """A count that no tokeniser gets under, so that a server which reports less has left some of `text` out."""
    return int(0.9 * (len(_PIECE.findall(text)) + len(_STOP.findall(text))))


def fills_window(tokens: int) -> bool:
    """Whether a count stops where context windows end: within a few tokens of a multiple of 1,024."""
    return tokens > 1000 and (tokens + 1) % 1024 <= 3
