"""Fictional papers in several wordings, for a form whose field names and keys give the engine nothing to go by."""

import random
from typing import NamedTuple

from citebox.extractor.local.learned import LabelledDocuments
from tests.builders import document_of, form_of

FORM = form_of(
    "en-GB",
    body={"type": "name"},
    code={"type": "id"},
    road={},
    burgh={},
    zone={"type": "id"},
    came={"type": "money"},
    went={"type": "money"},
    shut={"type": "date"},
    held={"type": "date"},
    folk={"type": "name", "many": True},
    vetted={"options": ["alpha", "beta"]},
    hands={"type": "bool"},
    gifts={"columns": {"who": {}, "when": {"type": "date"}, "sum": {"type": "money"}}},
)
_SYLLABLES = ("bar", "cot", "del", "fen", "gor", "hal", "kin", "lum", "mer", "nor", "pel", "ros", "tam", "wick")
_MONTHS = {"March": "03-31", "June": "06-30", "December": "12-31"}
_VETTED = {
    "alpha": "The accounts were audited by a registered firm.",
    "beta": "An independent examiner looked over the books.",
}
_HANDS = {True: "[x] Salaried staff    [ ] Volunteers only", False: "[ ] Salaried staff    [x] Volunteers only"}


class Report(NamedTuple):
    text: str
    values: dict
    gifts: list

    @property
    def labelled(self):
        values = {
            name: one if isinstance(one, list) else [one] * (one is not None) for name, one in self.values.items()
        }
        return LabelledDocuments([document_of(self.text)], values, {"gifts": self.gifts})


def report(number):
    """A club's yearly report. The meeting's date is missing from some, and last year's figures stand beside these."""
    rng = random.Random(number)

    def word():
        return "".join(rng.sample(_SYLLABLES, 3)).title()

    def line(*cells):
        return "".join(f"{cell:<26}" for cell in cells).rstrip()

    def sums(caption):
        free, tied, earlier = (rng.randrange(1000, 90000) for _ in range(3))
        return f"{free + tied}.00", line(caption, *(f"{one:,}" for one in (free, tied, free + tied, earlier)))

    year, month = rng.randrange(2011, 2030), rng.choice(list(_MONTHS))
    came, income = sums(rng.choice(["Total income", "Total incoming resources", "Income for the year"]))
    went, spending = sums(rng.choice(["Total expenditure", "Total resources expended", "Expenditure for the year"]))
    day = rng.choice([None, rng.randrange(1, 28), rng.randrange(1, 28)])
    values = {
        "body": f"{word()} {rng.choice(['Rowing Club', 'Village Hall Trust', 'and District Choral Society'])}",
        "code": str(rng.randrange(200000, 1200000)),
        "road": f"{rng.randrange(1, 99)} {word()} {rng.choice(['Road', 'Lane', 'Mill Way'])}",
        "burgh": rng.choice(["", "", "Upper "]) + word(),
        "zone": f"Z{rng.choice('QXJ')}{rng.randrange(1, 30)} {rng.randrange(1, 9)}{rng.choice(['AF', 'DL'])}",
        "came": came,
        "went": went,
        "shut": f"{year}-{_MONTHS[month]}",
        "held": day and f"{year + 1}-02-{day:02}",
        "folk": [f"{word()} {word()}" for _ in range(rng.randrange(1, 5))],
        "vetted": rng.choice(list(_VETTED)),
        "hands": rng.random() < 0.5,
    }
    gifts = [
        {"who": f"{word()} Fund", "when": f"{year}-01-{rng.randrange(13, 29)}", "sum": f"{rng.randrange(10, 900)}.50"}
        for _ in range(rng.randrange(1, 4))
    ]
    address = rng.choice([", ", "\n"]).join(values[name] for name in ("road", "burgh", "zone"))
    *others, last = values["folk"]
    lines = [
        values["body"],
        f"Report for the year {rng.choice(['ended', 'to'])} {_MONTHS[month][3:]} {month} {year}",
        f"\nCompany no. {rng.randrange(2000000, 9000000)}",
        f"{rng.choice(['Charity no.', 'Registered charity number:'])} {values['code']}",
        f"\nBankers:\n{word()} Bank, 4 {word()} Street, {word()}, ZZ9 1AA",
        f"\n{rng.choice(['Principal office', 'Registered office'])}:\n{address}",
        f"\nThe trustees who served in the year were {', '.join(others)}{' and ' * bool(others)}{last}. They are",
        f"grateful to {word()} {word()} for the use of a room. It was founded on 3 May {year - 20}.",
        f"The members met on {day} February {year + 1}." if day else "",
        _VETTED[values["vetted"]],
        _HANDS[values["hands"]],
        "\n" + line("", "Unrestricted", "Restricted", "All funds", "Year before"),
        sums("Donations")[1],
        income,
        sums("Running costs")[1],
        spending,
        "\n" + line(rng.choice(["Benefactor", "Given by"]), "Promised", "Banked", "Pledge", "Received"),
        *(line(one["who"], "02/01/2009", one["when"], "999.00", one["sum"]) for one in gifts),
    ]
    return Report("\n".join(lines), values, gifts)
