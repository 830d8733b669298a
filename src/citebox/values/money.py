"""The type `money`. A result has at least two decimals, is never rounded, and names no currency."""

import re
from collections.abc import Iterator
from decimal import Decimal

from citebox.model.base import Value
from citebox.values import currencies, dates
from citebox.values.affixes import ends_its_line
from citebox.values.decimals import RESULT, mention
from citebox.values.mention import Mention
from citebox.values.number import Number, SpanSet, negated, plain
from citebox.values.number_search import numbers
from citebox.values.restatements import past_brackets
from citebox.values.units import unit_at

_SUM_OF = re.compile(
    r"(?:\b(?:sum|amount|price|consideration|suma|cantidad|precio|importe)\s+(?:of|de)\s+|[:\t] ?)\Z", re.I
)
_NUMBERED = re.compile(r"\b(?:page|volume|vol|book|lot|block|section|suite|box|no)\.? \Z|# ?\Z", re.I)
_OPENING = re.compile(r"\( ?\Z")
_CLOSING = re.compile(r" ?\)")
_SPELLED_BEFORE = re.compile(r"(?:dollars?|dolares|pesos|euros|cents|centavos|/100|illion|thousand)[\s,._-]*\Z", re.I)
_COUNT_BEFORE = re.compile(r"(?:\b[nN]|[\d%]) ?\Z")
_VERB_BEFORE = re.compile(r"\b(?:is|was|were|to|es|fue) \Z", re.I)
_NOUN_BEFORE = re.compile(r"\b(?:the|an?|this|such|said|its|el|la|una?|su)(?:\s\w++){1,3} \Z", re.I)
_LOST_THOUSANDS = re.compile(r"\d [.,]\d{3}")  # 1 ,234.56
_LOST_UNITS = re.compile(r" \d\d?[.,]\d\d(?![\d%]| ?%|[.,/]\d)|[.,]?[⁰¹²³⁴-⁹]{2}(?!\w)")  # $12 3.45, $12⁹⁹
_LAST_CENT = re.compile(r"[.,]\d \d(?![\w/%]|[.,]\d)")  # 1,234.5 6
_LETTER_CENT = re.compile(r"[.,]\d[OoSslIZ](?!\w)")  # 3.2S
_PROSE_BEFORE = re.compile(r"(?:\b[^\W\d]++,? ){6}\Z")


def _written(amount: Decimal) -> str:
    whole, _, part = plain(amount).partition(".")
    return f"{whole}.{part.ljust(2, '0')}"


def _is_amount(text: str, number: Number) -> bool:
    if number.ordinal:
        return False
    if number.currency or ends_its_line(text, number):
        return True
    unit = unit_at(text, past_brackets(text, number.end))
    if unit and (unit.symbol == "%" or not number.has_decimals or text[number.end : unit.end].strip()[1:].islower()):
        return False
    if number.in_words:
        introduced = _SUM_OF.search(text, max(0, number.start - 24), number.start)
        return bool(introduced) or number.meanings[0] >= 100 or "/" in text[number.start : number.end]
    if not number.has_decimals and _NUMBERED.search(text, max(0, number.start - 9), number.start):
        return False
    around = text[max(0, number.start - 2) : number.start] + "0" + text[number.end : number.end + 2]
    return number.has_decimals or not (
        re.search(r"\d/0|0/\d", around) or re.match(r"0\d", text[number.start : number.end])
    )


def _is_an_aside(before: str, after: str, has_currency: bool) -> bool:
    """Whether brackets only set an amount off, as in "the deposit ($740.00) is due".

    In "the balance was (7.40)" they are the figure's own.
    """
    if _VERB_BEFORE.search(before):
        return False
    runs_on, noun = re.match(r" [a-z]", after) is not None, _NOUN_BEFORE.search(before) is not None
    if not has_currency:
        return noun and runs_on
    return runs_on or (noun and after[:1] in (".", ",", ";")) or _PROSE_BEFORE.search(before) is not None


def _bracketed(text: str, number: Number) -> Number:
    """`number` made negative, or possibly negative, by the brackets around it.

    Accountants put a negative amount in brackets. Prose puts any aside in them.
    """
    currency, trailing = currencies.before(text, number.start), currencies.after(text, number.end)
    start = currency.start() if currency else number.start
    if number.has_decimals and text[start - 1 : start] + text[number.end : number.end + 1] == "<>":
        return number._replace(
            start=start - 1, end=number.end + 1, meanings=negated(map(Decimal.copy_abs, number.meanings))
        )
    closing = _CLOSING.match(text, trailing.end() if trailing else number.end)
    opening = closing and _OPENING.search(text, max(0, start - 2), start)
    if not opening or not closing or number.in_words or number.restated or number.meanings[0] <= 0:
        return number
    before, after = text[max(0, opening.start() - 60) : opening.start()], currencies.after(text, closing.end())
    if _SPELLED_BEFORE.search(before) or (after and after["word"]):
        return number
    number = number._replace(currency=number.currency or currencies.name(currencies.before(text, opening.start())))
    either = number._replace(meanings=number.meanings + negated(number.meanings))
    if not number.currency and text[number.start : number.end].isdigit():
        return number if _COUNT_BEFORE.search(before) else either
    if _is_an_aside(before, text[closing.end() : closing.end() + 2], bool(currency or trailing)):
        return either
    return number._replace(start=opening.start(), end=closing.end(), meanings=negated(number.meanings))


def _is_broken(text: str, number: Number) -> bool:
    """Whether a stray space, a misread digit or raised print seems to have cut some digits off `number`."""
    if number.has_decimals:
        if _LETTER_CENT.match(text, number.end - 2):
            return True
        before = text[max(number.start - 3, 0) : number.start + 3]
        return bool(_LAST_CENT.match(text, number.end - 2) or _LOST_THOUSANDS.fullmatch(before))
    return bool(number.currency and _LOST_UNITS.match(text, number.end))


def find(text: str, locale: str | None) -> Iterator[Mention]:
    """Every number in flattened text that may be an amount of money."""
    in_dates = SpanSet(text, (date.span for date in dates.find(text, locale)))
    for number in numbers(text, locale):
        if _is_amount(text, number) and (number.currency or not in_dates.overlaps(number.start, number.end)):
            yield mention(_bracketed(text, number), _written)._replace(misread=_is_broken(text, number))


def result(given: str) -> Value | None:
    """A plain decimal as an amount: "5" gives "5.00". None for anything else."""
    return _written(Decimal(given)) if RESULT.fullmatch(given) else None
