"""Writes numbers in words, so that the tests can read them back."""

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
IRREGULAR = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth"}
PEQUENOS = (
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete "
    "dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete "
    "veintiocho veintinueve"
)
DECENAS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"
CENTENAS = "ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos"


def english(number, link=" "):
    """`link` stands before the last two digits: " " or " and "."""
    for size, word in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            count, rest = divmod(number, size)
            tail = (link if rest < 100 else " ") + english(rest, link) if rest else ""
            return f"{english(count, link)} {word}{tail}"
    if number < 20:
        return SMALL.split()[number]
    return TENS.split()[number // 10 - 2] + (f"-{english(number % 10)}" if number % 10 else "")


def ordinal(number):
    head, hyphen, last = english(number).rpartition("-")
    regular = last.removesuffix("y") + "ieth" if last.endswith("y") else last.replace("twelve", "twelf") + "th"
    return head + hyphen + IRREGULAR.get(last, regular)


def spanish(number):
    for size, one, many in ((10**6, "un millón", "millones"), (1000, "mil", "mil")):
        if number >= size:
            count, rest = divmod(number, size)
            head = spanish(count).replace("veintiuno", "veintiún").replace("uno", "un")
            return (one if count == 1 else f"{head} {many}") + (f" {spanish(rest)}" if rest else "")
    if number == 100:
        return "cien"
    if number > 100:
        return CENTENAS.split()[number // 100 - 1] + (f" {spanish(number % 100)}" if number % 100 else "")
    if number < 30:
        return PEQUENOS.split()[number]
    return DECENAS.split()[number // 10 - 3] + (f" y {spanish(number % 10)}" if number % 10 else "")
