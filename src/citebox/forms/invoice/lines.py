"""Whether each line's amount is its quantity times its price."""

from collections.abc import Iterator
from decimal import Decimal

from citebox.rules.exact import show
from citebox.rules.facts import CheckFinding, Fact, Rows, failed, membership, passed, unsure

_CENT = Decimal("0.01")


def figure(fact: Fact) -> Decimal | None:
    """A fact's value as a decimal; None if it has no such number."""
    return Decimal(fact.value) if isinstance(fact.value, int | Decimal) else None


def multiply_out(lines: Rows, tax: Fact, total: Fact, *, locale: str | None) -> Iterator[CheckFinding]:
    """Checks that each line's quantity times its price gives its amount.

    A line may take off its own discount, and its amount may hold tax that its price does not.
    """
    charged, whole = figure(tax), figure(total)
    rate = charged / (whole - charged) if charged and whole and whole != charged else None
    checked = []
    for number, line in enumerate(lines, 1):
        cells = [line["quantity"], line["unit_price"], line["amount"]]
        quantity, price, amount = map(figure, cells)
        if quantity is None or price is None or amount is None:
            continue
        checked += cells
        product, off = abs(quantity * price), abs(figure(line["discount"]) or Decimal(0))
        nets = {product * (1 - off / 100), product - off, product - off * abs(quantity), product}
        # A printed price may itself be rounded, by up to half of its last place for each unit.
        slack = _CENT + min(abs(quantity) * _CENT / 2, product / 200)
        own = abs(figure(line["tax"]) or Decimal(0))
        factors = [1 + each for each in (rate, own / 100) if each and each > 0]
        taxed = [
            one for net in nets for one in (net + own, *(net * by for by in factors), *(net / by for by in factors))
        ]
        if all(abs(net - abs(amount)) > slack for net in (*nets, *taxed)):
            signed = (quantity * price).quantize(_CENT)
            sum_ = f"{show(quantity, locale)} × {show(price, locale)} is {show(signed, locale)}"
            less = " before its discount" if off else ""
            yield failed(f"Line {number}: {sum_}{less}, but its amount is {show(amount, locale)}.", cells)
    if checked:
        yield passed("Each line with a quantity and a price comes to its amount.", checked)
    else:
        yield unsure("No line gives both a quantity and a price.", membership(lines))
