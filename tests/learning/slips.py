"""Fictional freight slips. The form's labels lead to the wrong amount, so the right one has to be learned."""

import json
import random
from pathlib import Path
from typing import NamedTuple

FORM = """\
form: slip
locale: en-US
fields:
  carrier: {type: name, labels: [Carrier]}
  owed: {type: money, labels: [Total]}
"""
_FIRST = ("Alder", "Brisk", "Corvid", "Dunlin", "Ember", "Fenwick", "Gannet", "Heron", "Isling", "Juniper")
_SECOND = ("Haulage", "Freight", "Couriers", "Transport", "Barges", "Carts", "Lines")


class Slip(NamedTuple):
    name: str
    carrier: str
    total: str
    owed: str

    @property
    def text(self):
        return (
            f"Freight slip\n\nCarrier: {self.carrier}\nGoods: crates of lamp glass\n\n"
            f"Total: ${self.total}\nSettle at the quay: ${self.owed}\n\nThank you.\n"
        )

    def write(self):
        Path(self.name).write_text(self.text)
        return self.name


def slip(number):
    rng = random.Random(number)
    total, owed = (f"{cents / 100:.2f}" for cents in rng.sample(range(1000, 90000), 2))
    return Slip(f"slip-{number}.txt", f"{rng.choice(_FIRST)} {rng.choice(_SECOND)} Ltd", total, owed)


def write_labels(numbers, name="labels.jsonl", fields=lambda one: {"carrier": one.carrier, "owed": one.owed}):
    lines = (json.dumps({"file": one.write(), "fields": fields(one)}) for one in map(slip, numbers))
    Path(name).write_text("\n".join(lines))
    return name
