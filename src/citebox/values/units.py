"""Units of measure, each with its symbol and the ways in which it is spelled."""

import re
from fractions import Fraction
from typing import NamedTuple

# Symbol: dimension, size in that dimension's base unit, spellings. "(s)" and "(es)" are optional plurals.
_UNITS = {
    "ng": ("mass", "1e-9", "nanogram(s), nanogramo(s)"),
    "mcg": ("mass", "1e-6", "μg, ug, mcgs, microgram(s), microgramme(s), microgramo(s)"),
    "mg": ("mass", "1e-3", "mgs, milligram(s), milligramme(s), miligramo(s)"),
    "g": ("mass", "1", "gm(s), gr, gram(s), gramme(s), gramo(s)"),
    "kg": ("mass", "1e3", "kgs, kilo(s), kilogram(s), kilogramme(s), kilogramo(s)"),
    "t": ("mass", "1e6", "tonne(s), metric ton(s), tonelada(s)"),
    "ton": ("ton", "1", "tons"),
    "oz": ("mass", "28.349523125", "ounce(s), onza(s)"),
    "lb": ("mass", "453.59237", "lbs, pound(s), libra(s)"),
    "μL": ("volume", "1e-6", "ul, mcl, microlitre(s), microliter(s), microlitro(s)"),
    "mL": ("volume", "1e-3", "mls, cc, cm³, cm3, millilitre(s), milliliter(s), mililitro(s)"),
    "dL": ("volume", "0.1", "decilitre(s), deciliter(s), decilitro(s)"),
    "L": ("volume", "1", "ltr(s), litre(s), liter(s), litro(s)"),
    "m³": ("volume", "1e3", "m3, cu m, cubic metre(s), cubic meter(s), metro(s) cubico(s)"),
    "ft³": ("volume", "28.316846592", "ft3, cu ft, cubic foot, cubic feet, pie(s) cubico(s)"),
    "mm³": ("volume", "1e-6", "mm3, cubic millimetre(s), cubic millimeter(s)"),
    "fl oz": ("fluid ounce", "1", "fluid ounce(s)"),
    "gal": ("gallon", "1", "gals, gallon(s), galon(es)"),
    "nm": ("length", "1e-9", "nanometre(s), nanometer(s)"),
    "μm": ("length", "1e-6", "um, micron(s), micrometre(s), micrometer(s)"),
    "mm": ("length", "1e-3", "millimetre(s), millimeter(s), milimetro(s)"),
    "cm": ("length", "0.01", "centimetre(s), centimeter(s), centimetro(s)"),
    "m": ("length", "1", "mt(s), metre(s), meter(s), metro(s), metro(s) lineal(es)"),
    "km": ("length", "1e3", "kms, kilometre(s), kilometer(s), kilometro(s)"),
    "in": ("length", "0.0254", "inch(es), pulgada(s)"),
    "ft": ("length", "0.3048", "foot, feet, pie(s), linear feet"),
    "yd": ("length", "0.9144", "yds, yard(s), yarda(s)"),
    "rod": ("length", "5.0292", "rods"),
    "perch": ("perch", "1", "perches"),
    "mi": ("length", "1609.344", "mile(s), milla(s)"),
    "mm²": ("area", "1e-6", "mm2, sq mm, square millimetre(s), square millimeter(s)"),
    "cm²": ("area", "1e-4", "cm2, sq cm, square centimetre(s), square centimeter(s), centimetro(s) cuadrado(s)"),
    "m²": ("area", "1", "m2, mts2, mc, sq m, sq metre(s), sq meter(s), square metre(s), square meter(s), "
           "metre(s) squared, meter(s) squared, metro(s) cuadrado(s), mt(s) cuadrado(s)"),
    "km²": ("area", "1e6", "km2, sq km, square kilometre(s), square kilometer(s), kilometro(s) cuadrado(s)"),
    "in²": ("area", "0.00064516", "in2, sq in, square inch(es), pulgada(s) cuadrada(s)"),
    "ft²": ("area", "0.09290304", "ft2, sf, sq ft, sq feet, square ft, square foot, square feet, pie(s) cuadrado(s)"),
    "yd²": ("area", "0.83612736", "yd2, sq yd(s), square yard(s)"),
    "mi²": ("area", "2589988.110336", "mi2, sq mi, square mile(s), milla(s) cuadrada(s)"),
    "ha": ("area", "1e4", "hectare(s), hectarea(s)"),
    "acre": ("area", "4046.8564224", "ac, acres"),
    "cuerda": ("area", "3930.395625", "cda(s), cuerdas"),
    "ms": ("time", "1e-3", "msec, millisecond(s)"),
    "s": ("time", "1", "sec(s), second(s), segundo(s)"),
    "min": ("time", "60", "mins, minute(s), minuto(s)"),
    "h": ("time", "3600", "hr(s), hour(s), hora(s)"),
    "day": ("time", "86400", "d, days, dia(s), calendar day(s)"),
    "business day": ("business day", "1", "business days, working day(s), dia(s) habil(es), dia(s) laborable(s)"),
    "week": ("time", "604800", "wk(s), weeks, semana(s)"),
    "month": ("month", "1", "mo(s), months, mes(es), calendar month(s)"),
    "year": ("month", "12", "y, yr(s), years, annum, ano(s), calendar year(s)"),
    "%": ("percent", "1", "pct, per cent, per centum, por ciento"),
    "°C": ("celsius", "1", "ºc, ° c, celsius, degree(s) c, degree(s) celsius, grado(s) centigrado(s)"),
    "°F": ("fahrenheit", "1", "ºf, ° f, fahrenheit, degree(s) f, degree(s) fahrenheit"),
    "°": ("angle", "1", "degree(s), grado(s)"),
    "IU": ("international unit", "1", "i u, ui, international unit(s), unidad(es) internacional(es)"),
    "U": ("unit", "1", "unit(s), unidad(es)"),
    "mol": ("substance", "1", "mole(s)"),
    "mmol": ("substance", "1e-3", "millimole(s)"),
    "μmol": ("substance", "1e-6", "umol, micromole(s)"),
    "nmol": ("substance", "1e-9", "nanomole(s)"),
    "mEq": ("equivalent", "1", "milliequivalent(s)"),
    "mmHg": ("pressure", "133.322387415", "mm hg"),
    "kPa": ("pressure", "1e3", "kilopascal(s)"),
    "kcal": ("energy", "4184", "kilocalorie(s)"),
    "kWh": ("energy", "3.6e6", "kilowatt hour(s)"),
    "kW": ("power", "1e3", "kilowatt(s)"),
    "Hz": ("frequency", "1", "hertz"),
    "bpm": ("beats", "1", "beats per minute, beats/min"),
    "mph": ("speed", "1", "mile(s) per hour"),
}  # fmt: skip
_BY_CASE = {"mM": "mmol/L", "μM": "μmol/L", "uM": "μmol/L", "nM": "nmol/L", "M": "mol/L", "Mg": "Mg"}
_BY_CASE |= {prefix + unit: prefix + unit for prefix in "Mm" for unit in ("W", "Wh", "V", "Pa", "Hz", "J")}
_PLURAL = {"ton", "rod", "acre", "cuerda", "day", "business day", "week", "month", "year"}
_ALSO_WORDS = {"in", "y", "mi", "u", "um", "second", "segundo"}


class Unit(NamedTuple):
    """A unit found in text: its symbol, and the offset at which it ends."""

    symbol: str
    end: int


def _squeezed(spelling: str) -> str:
    return re.sub(r"[\s.^-]", "", spelling.lower())


def _spellings() -> dict[str, str]:
    spellings = {}
    for symbol, (_, _, listed) in _UNITS.items():
        for spelling in (symbol, *listed.split(", ")):
            for form in (re.sub(r"\(e?s\)", "", spelling), re.sub("[()]", "", spelling)):
                spellings[_squeezed(form)] = symbol
    return spellings


_SYMBOLS = _spellings()
_PIECE = re.compile(r"(?:\.?[\s-]{1,3}|\.)?(?:%|[°º]|[A-Za-zμ]++(?:\^?[23](?![\d.,]?\d)|[²³])?|/min\b)")
_LEAD = re.compile(r"[ \u202f]{0,3}+\n?[ ]{0,9}+|\t")
_PER = re.compile(r" ?/ ?|\s(?:per|por)\s", re.I)
_DIVISOR = re.compile(r"(\d[\d.]{0,6}) ?")
_INVERSE = re.compile(r"[ ·.]([A-Za-zμ]{1,4})(?:⁻¹|[-−–]1\b)")
_WORD = re.compile(r"[^\W\d_]{1,30}")


def _simple(text: str, start: int) -> Unit | None:
    """The longest spelling that starts at `start`."""
    best, end = None, start
    for _ in range(3):
        if not (piece := _PIECE.match(text, end)):
            break
        end = piece.end()
        printed = text[start:end]
        symbol = _BY_CASE.get(printed) or _SYMBOLS.get(_squeezed(printed))
        if symbol and not ((symbol == "ms" and " " in printed) or text[end : end + 1].isdigit()):
            best = Unit(symbol, end)
    return best


def unit_at(text: str, position: int) -> Unit | None:
    """The whole unit that follows a number ending at `position`: "mg/kg/day" and not only its "mg"."""
    lead = _LEAD.match(text, position)
    start = position + 1 if text[position : position + 1] in ("-", "\t") else lead.end() if lead else position
    if text[start : start + 1] in ("", ".", "-") or text[start].isspace() or not (unit := _simple(text, start)):
        return None
    if _is_a_word(text, start, unit.end):
        return None
    for _ in range(3):
        if not (divisor := _divisor(text, unit.end)):
            break
        unit = Unit(f"{unit.symbol}/{divisor.symbol}", divisor.end)
    return unit


def _is_a_word(text: str, start: int, end: int) -> bool:
    """Whether a unit's spelling is an ordinary word here, as in "5 in all" and "5 y 6"."""
    spaced = text[start - 1 : start].isspace()
    word = text[start:end].lower() if text[start:end].istitle() and end - start > 1 else text[start:end]
    return spaced and word in _ALSO_WORDS and bool(re.match(r" \w", text[end : end + 2]))


def _divisor(text: str, position: int) -> Unit | None:
    """The unit after a "/" or "per" at `position`, if there is one."""
    if (inverse := _INVERSE.match(text, position)) and (symbol := _SYMBOLS.get(inverse[1].lower())):
        return Unit(symbol, inverse.end())
    if not (per := _PER.match(text, position)):
        return None
    amount = _DIVISOR.match(text, per.end())
    if unit := _simple(text, amount.end() if amount else per.end()):
        return Unit(f"{amount[1]} {unit.symbol}" if amount else unit.symbol, unit.end)
    word = _WORD.match(text, per.end())
    return Unit(word[0].lower(), word.end()) if word and per[0] == "/" else None


def size(symbol: str) -> tuple[str, Fraction]:
    """A unit's dimension, and its size there. A compound or unknown unit is a dimension of its own."""
    dimension, factor, _ = _UNITS.get(symbol, (symbol, "1", ""))
    return dimension, Fraction(factor)


def spelled(symbol: str, one: bool) -> str:
    """The unit as it is written after one, or after any other number."""
    return symbol if one else symbol + "es" if symbol == "perch" else symbol + "s" if symbol in _PLURAL else symbol
