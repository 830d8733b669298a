"""Reads what is printed around a figure: a sign, a currency, a scale, or the rest of a code that it is part of."""

import re
from collections.abc import Iterator
from decimal import Decimal

from citebox.text.folding import SUPERSCRIPTS
from citebox.values import currencies
from citebox.values.figures import Figure, figures
from citebox.values.locales import Conventions
from citebox.values.number import Number, SpanSet, negated, scaled
from citebox.values.numerals import ENGLISH_SCALES, SPANISH_SCALES
from citebox.values.units import unit_at

_MINUS = ("-", "−", "–", "‒")
_CODES = re.compile(
    r"(?=[\d(+])(?:(?<![\d.,])(?<!\d[-/:])(?:"
    r"\d\d?(?>(?::[0-5]\d){1,2})(?![.,]?\d| ?kr\b)|\d\d?(?:\.[0-5]\d)? ?[aApP]\.?[mM]\b"  # times
    r"|\d++(?>(?:/\d++){2,})|(?P<chain>\d++(?>(?:-\d++)+))(?![.,]\d)(?: \d{4}\b(?![.,]\d))?"
    r"|\d{3} \d{3} \d{4}\b|0\d{1,4} \d{3,4} ?\d{3,4}\b)"  # telephones, from here on
    r"|\(\d{2,4}\) ?\d{3,4}[- ]\d{4}\b|\+\d{1,3}(?:[ -]\(?\d{1,5}\)?){3,6}\b(?![.,]\d))"
)
_TELEPHONE = re.compile(
    r"[tpfm](?<!\w.)(?:el|elephone|elefono|hone|ax|obile)\b[ .:#]{0,4}(?:no\b[ .:]{0,3})?[+(]?\d[\d ().-]{5,18}\d"
)
_SCORED = re.compile(  # the 9:12 of "PHQ-9:12" is no time
    r"\b(?!TIME|HORA|MASA|DATE|GMT|UTC|OUT|FROM|MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]{3,5}-?[1-9]\d?:"
    r"(?=(?:0|[1-9]\d{0,2})(?![\d:]| ?[aApP]\.?[mM]\b))"
)
_REFERENCE = re.compile(r"\[\d{1,3}(?>(?: ?[-–,] ?\d{1,3})*)\]")
_PROSE = re.compile(r"(?:\b[a-z]++,? ){2}(?!(?:is|was|of|n)\b)[a-z]++[.,]? ?\Z")
_POWERS = ENGLISH_SCALES | SPANISH_SCALES | {"hundred": 2, "millions": 6, "mil millones": 9, "thousand million": 9}
_POWERS |= {"bn": 9, "mn": 6, "mln": 6, "mio": 6, "millionen": 6, "milliard": 9, "milliards": 9, "milliarden": 9}
_POWERS |= dict.fromkeys(("tsd", "тыс", "ribu"), 3)
_POWERS |= dict.fromkeys(("milhao", "milhoes", "milione", "milioni", "miljoen", "miljoner", "млн", "juta", "milyon"), 6)
_POWERS |= dict.fromkeys(("bilhao", "bilhoes", "mil milhoes", "miliardo", "miliardi", "miljard", "mrd", "млрд"), 9)
_SCALE_WORD = re.compile(
    rf"[\s-]{{0,3}}({'|'.join(sorted(_POWERS, key=len, reverse=True))})\b".replace(" ", r"\s"), re.I
)
_SCALE_LETTER = re.compile(r"(MM|[kKMmB万萬億亿])(?![A-Za-z\d²³])")
_LETTER_POWERS = {"k": 3, "m": 6, "mm": 6, "b": 9, "万": 4, "萬": 4, "億": 8, "亿": 8}
_MYRIADS = re.compile(r"(?:(\d{1,4})[億亿])?(?:(\d{1,4}|\d,\d{3})[万萬])?(?:(\d)千)?(\d,\d{3}|\d{1,4})?(?![.,]?\d)")
_POWER_OF_TEN = re.compile(r"⁻?[⁰¹²³⁴-⁹]{1,2}+")
_NEW_LINE = re.compile(r"\s*[\n\t]\s*(?:[A-Z]|%)")
# OCR takes 0 for O and 1 for l or I, and what is left of the figure is another one.
_MISREAD_BEFORE = re.compile(r"(?<![A-Za-z.])[OoIl]{1,3}[.,]\Z")
_MISREAD_AFTER = re.compile(r"[.,](?:[OoIl]+\d|[Oo]{2,3}\b)|(?<=,\d\d)O\b|(?<![.,]\d\d)(?:[OoI][OoIl]*\b|l+(?=[.,]\d))")
_EXPONENT = re.compile(r"[eE]([-−–+]?\d\d?)(?!\w)|\s?[x×·*]\s?10(?:\^?([-−–]\d\d?)|\^(\d\d?)|(⁻?[⁰¹²³⁴-⁹]{1,2}))(?!\d)")
_LOWERED = str.maketrans(SUPERSCRIPTS + "−–", "0123456789-+--")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|er|ro|ra|do|da|to|ta|vo|\.?[ºª])(?![A-Za-z])", re.I)
_TRAILING_MINUS = re.compile(r"[-−](?![-–\w$£€(]|\.[\d.]| ?\d+[.,]\d+\S| \$)")
_CREDIT = re.compile(r" {0,2}(?:cr\b|\(cr\.?\))|(?:\t| +)(?:cr|credit)(?=\.?[ \r]*(?:\n|\Z))", re.I)
_RUPEES = ("₹", "₨", "Rs", "RS", "INR")
_LETTERS_AFTER = re.compile(r"[A-Za-z]{1,30}+(\d)?|([-/_])(?:[A-Z]{1,3}\b|(?<=_)[A-Za-z\d])")
_LETTERS_BEFORE = re.compile(r"([A-Za-z]+)(|[-−–‒/_]|-\n)\Z")
_SPACED_MINUS = re.compile(
    r"(?<![\d%][ \u202f])(?<![\d%])−[ \u202f\n]\Z|\(-\) ?\Z"
    # After a caption it may be only a dash.
    r"|(?:[\t(]|[:=][ \u202f]*+(?:[$£€][ \u202f]*+)?)([-–]|−(?=[ \u202f]{2}))[ \u202f]++\Z"
)
_MINUS_WORD = re.compile(
    r"(?<!\bor )(?<!\bplus/)(?<!\d )\b(?:minus|(negative)|(?<!\bal )(?<!\blo )(?<!\bo )(menos))\s\Z", re.I
)


def _is_range(chain: str) -> bool:
    """Whether digits joined by hyphens are a range, as 18-65 is. 555-0142, 2019-20 and 4471-1 are codes."""
    low, high, *rest = chain.split("-")
    if rest or len(chain) > 20 or any(part.startswith("0") and part != "0" for part in (low, high)):
        return False
    round_ends = high.endswith("0") and low.endswith("0")
    return int(low) < int(high) and (round_ends or len(low) < 3 or len(low) == len(high) <= 4)


def _codes(text: str) -> Iterator[tuple[int, int]]:
    """The spans of times, telephone numbers, reference marks and other digits that are no numbers."""
    for match in _CODES.finditer(text):
        if not (match["chain"] and _is_range(match["chain"])):
            yield match.span()
    yield from (match.span() for match in _TELEPHONE.finditer(text.lower()))
    for match in _REFERENCE.finditer(text):
        if _PROSE.search(text, max(0, match.start() - 60), match.start()):
            yield match.span()


def ends_its_line(text: str, number: Number) -> bool:
    """Whether an amount with its cents is followed by a new line or cell, whose first word says nothing about it."""
    return text[number.start : number.end][-3:-2] in (".", ",") and bool(_NEW_LINE.match(text, number.end))


def _is_misread(text: str, figure: Figure) -> bool:
    before = text[figure.start - 1 : figure.start] in ".," and _MISREAD_BEFORE.search(
        text, max(0, figure.start - 4), figure.start
    )
    return bool(before or _MISREAD_AFTER.match(text, figure.end))


def _has_cents(text: str, figure: Figure) -> bool:
    return figure.end - figure.start >= 3 and text[figure.end - 3] in ".,"


def _is_tail(text: str, figure: Figure) -> bool:
    """Whether letters before the figure make it the end of a code, as in A12, COVID-19 or INV/2024."""
    if text[figure.start - 1 : figure.start] in " \t":
        return False
    match = _LETTERS_BEFORE.search(text, max(0, figure.start - 12), figure.start)
    if not match:
        return False
    word, link = match.groups()
    after_digit = text[match.start() - 1 : match.start()].isdigit()
    if not link:
        return not (word in ("x", "X") or (_has_cents(text, figure) and (len(word) > 2 or word == "R")))
    ranged = word.lower() == "to" or (
        re.search(r"\d ?\Z", text[max(0, match.start() - 2) : match.start()]) and word.islower()
    )
    return not (ranged or link == "−" or (_has_cents(text, figure) and len(word) > 2 and not after_digit))


def _signed(text: str, number: Number, position: int) -> Number:
    """`number` with the sign, if any, that ends at `position`."""
    before = text[max(0, position - 3) : position].rjust(3)
    if before[2] in "△▲▽▼":  # a loss in Japanese accounts, and a rise or a fall elsewhere
        return number._replace(meanings=number.meanings + negated(number.meanings))
    if before[2] not in _MINUS:
        spaced = _SPACED_MINUS.search(text, max(0, position - 40), position)
        return with_minus(number, spaced or minus_word(text, position))
    if not before[1].strip() and text[number.end : number.end + 2].rstrip() == "-":  # a page's number, as -5-
        return number
    negative = number._replace(start=position - 1, meanings=negated(number.meanings))
    if before[1].isdigit() or before[1] in "%)°€" or before[:2] == "+/" or before[1] == "+":
        return number
    if before[1] in _MINUS:
        return negative if before[0].isdigit() or before[2] == "−" else number
    if before[1].isalpha() and before[1].isascii() and before[2] != "−" and not currencies.before(text, position - 1):
        amount = number.has_decimals and not unit_at(text, number.end)
        return number._replace(meanings=number.meanings + negative.meanings) if amount else number
    return negative


def minus_word(text: str, position: int) -> re.Match[str] | None:
    """The "minus" or "negative" that ends at `position`, if there is one."""
    possible = text[max(0, position - 3) : position - 1].lower() in ("us", "ve", "os")
    return _MINUS_WORD.search(text, max(0, position - 10), position) if possible else None


def with_minus(number: Number, minus: re.Match[str] | None) -> Number:
    """`number` made negative by the match `minus`, if there is one.

    A match that has captured a group may be no sign at all, so the positive meaning stays open.
    """
    if not minus:
        return number
    meanings = negated(number.meanings) + (number.meanings if minus.lastindex else ())
    return number._replace(start=minus.start(minus.lastindex or 0), meanings=meanings)


def _with_prefix(text: str, figure: Figure) -> Number | None:
    """The figure with the sign and currency before it. None if it is misread or ends a code."""
    number = Number(*figure)
    if _is_misread(text, figure):
        return None
    if currency := currencies.before(text, figure.start):
        return _signed(text, number._replace(currency=currencies.name(currency)), currency.start())
    if text[figure.start - 1 : figure.start] in _MINUS and (currency := currencies.before(text, figure.start - 1)):
        return _signed(text, number._replace(currency=currencies.name(currency)), figure.start)
    return None if _is_tail(text, figure) else _signed(text, number, figure.start)


def _in_myriads(text: str, number: Number) -> Number | None:
    """The whole of 3万5000, which is 35,000."""
    if text[number.end : number.end + 1] not in ("億", "亿", "万", "萬", "千"):
        return None
    sign = number.meanings[0] < 0
    match = _MYRIADS.match(text, number.start + sign)
    if not match or match.end() <= number.end:
        return None
    parts = zip(match.groups("0"), (8, 4, 3, 0), strict=True)
    total = (Decimal(sum(int(part.replace(",", "")) * 10**power for part, power in parts)),)
    return number._replace(end=match.end(), meanings=negated(total) if sign else total)


def with_scale(text: str, number: Number) -> Number:
    """`number` times the "million", "M" or "e-3" that follows it."""
    if not number.meanings or ends_its_line(text, number):
        return number
    if whole := _in_myriads(text, number):
        return whole
    if text[number.start : number.end] == "10" and (match := _POWER_OF_TEN.match(text, number.end)):
        raised = scaled([Decimal(1)], int(match[0].translate(_LOWERED)))
        return number._replace(end=match.end(), meanings=raised + number.meanings)  # or ten, with a footnote
    if match := _EXPONENT.match(text, number.end):
        power = int(match[match.lastindex or 0].translate(_LOWERED))
    elif match := _SCALE_WORD.match(text, number.end):
        power = _POWERS[" ".join(match[1].lower().split())]
    elif match := _SCALE_LETTER.match(text, number.end):
        power = _LETTER_POWERS[match[1].lower()]
        marked = number.currency or currencies.after(text, match.end())
        code = not number.has_decimals and (match[1] == "B" or number.end - number.start > 3)  # flat 4B, 728104M
        if not marked and (match[1] in ("m", "MM") or (code and match[1].isascii())):
            return number
        if not marked and match[1] in "MBK":  # also molar, male and kelvin
            return number._replace(end=match.end(), meanings=scaled(number.meanings, power) + number.meanings)
    else:
        return number
    return number._replace(end=match.end(), meanings=scaled(number.meanings, power))


def _with_suffix(text: str, number: Number) -> Number | None:
    """The number with the scale, sign or currency after it. None if it begins a code."""
    number = with_scale(text, number)
    end, amount = number.end, number.has_decimals or number.currency is not None
    if not amount and (ordinal := _ORDINAL.match(text, end)):
        return number._replace(end=ordinal.end(), ordinal=True)
    if number.has_decimals and number.meanings[0] > 0 and _TRAILING_MINUS.match(text, end):
        broken_range = re.match(r"-\n\d", text[end : end + 3]) and not re.search(
            r"\t[^\t\n]*\Z", text[max(0, end - 20) : end]
        )
        meanings = negated(number.meanings) + (number.meanings if broken_range else ())
        return number._replace(end=end + 1, meanings=meanings)
    if amount and number.meanings[0] > 0 and (credit := _CREDIT.match(text, end)):
        crores = scaled(number.meanings, 7) if number.currency in _RUPEES else ()
        return number._replace(end=credit.end(), meanings=negated(number.meanings) + number.meanings + crores)
    if currency := currencies.after(text, end):
        return number._replace(currency=number.currency or currencies.name(currency))
    if currencies.CENTS.match(text, end):
        return number
    letters = _LETTERS_AFTER.match(text, end)
    if not letters or letters[0][0] in "xX×" or (amount and not letters[1]):
        return number
    code = (letters[0] == "s" and end - number.start == 4) or letters[0] in ("D", "H", "M", "S", "T", "Y")  # 1990s, 3D
    return number if (unit_at(text, end) or letters[0] == "yo") and not code else None


def printed_numbers(text: str, local: Conventions) -> Iterator[Number]:
    """Every number in digits in flattened text, with its sign, currency and scale. Parts of codes are left out."""
    codes = SpanSet(text, _codes(text))
    scores = {match.end() for match in _SCORED.finditer(text)}
    refused = done = -2
    for figure in figures(text, local):
        linked = figure.start == refused + 1 and text[refused] in "-/:" and figure.start not in scores
        coded = codes.overlaps(figure.start, figure.end) and figure.start not in scores
        opened = _with_prefix(text, figure) if figure.meanings and not linked and figure.start >= done else None
        number = _with_suffix(text, opened) if opened and not coded else None
        if number:
            done = number.end if number.end > figure.end else done
            yield number
        elif not _has_cents(text, figure):
            refused = figure.end
