"""Seeded damage to forms, answers and values ends in a result or a message, never in a traceback.

CITEBOX_TEST_DEPTH=100 makes it a hundred times as long.
"""

import copy
import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path
from typing import get_args

import pytest
import yaml

from citebox import values
from citebox.errors import CiteboxError
from citebox.extractor.answers import load_answers
from citebox.forms import form_path, parse_form
from citebox.forms.inputs import parse_inputs
from citebox.model.form import Field, FieldType, Form
from tests.builders import document_of, make_cells
from tests.run.cases import extracted

DEPTH = int(os.environ.get("CITEBOX_TEST_DEPTH", "1"))
LEASE = """\
form: lease
locale: en-US
inputs: {as_of: {type: date, optional: true}, cap: {type: money, default: 500}}
fields:
  tenant: {type: name, labels: [Tenant], many: true}
  use: {options: {retail: [shop], office: [general office]}, absent: office}
  deposit: {type: money, labels: [Deposit], range: [0, 9000], when: use == "retail"}
  rent: {key: [starts], columns: {starts: {type: date}, monthly: {type: money}}}
  highest: {compute: "max([row.monthly for row in rent if row.monthly > cap]) / 3"}
checks:
  - {name: positive, for: rent, assert: monthly > 0, say: "Rent of {monthly}"}
"""
TEXT = "Tenant: Inés Varga\nUse: shop\nDeposit: $3,900.00\n\nStarts\tMonthly\n2024-01-01\t$1,200.00\n"
ANSWERS = {
    "tenant": [{"value": "Inés Varga", "quote": "Tenant: Inés Varga", "page": 1}],
    "use": {"value": "retail", "quote": "Use: shop"},
    "deposit": {"value": 3900.0, "quote": "Deposit: $3,900.00"},
    "rent": [{"starts": {"value": "2024-01-01", "quote": "2024-01-01"}}],
}
KEYS = sorted({*Form.model_fields, *Field.model_fields, "extends", "<<", "value", "quote", "page"})
SCRAPS = [
    *(
        "",
        " ",
        "\0",
        "\ud800",
        "é",
        "²",
        "٣",
        "İ",
        "{",
        "}",
        "{}",
        "(",
        ")",
        "[",
        "]",
        "*",
        "\\",
        ".",
        ",",
        "-",
        "/",
        "%",
    ),
    *("0", "-1", "1e999", "9" * 5000, "1/0", "NaN", "2024-02-30", "0000-01-01", "9999-12-31", "29 February", "½", "$"),
    *("million", "dollars", "mg", "yes", "rent", "rent.monthly", "deposit", "sum(rent)", "lambda: 0", "2 ** 9 ** 9"),
    *("es-ES", "xx_YY", "../x.j2", "document", "receipt", " and ", " == ", "...", "<x>", *get_args(FieldType)),
]


def odd(chance, depth=2):
    kind = chance.randrange(8 if depth else 6)
    if kind == 6:
        return [odd(chance, depth - 1) for _ in range(chance.randrange(3))]
    if kind == 7:
        return {chance.choice(KEYS): odd(chance, depth - 1) for _ in range(chance.randrange(3))}
    return chance.choice([None, True, 0, -1.5] if kind == 5 else SCRAPS)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def damaged(data, chance):
    """With one part replaced, removed, renamed, added to or mistyped."""
    spots = list(places(data := copy.deepcopy(data)))
    (holder, key), (other, other_key), how = chance.choice(spots), chance.choice(spots), chance.randrange(6)
    if how == 0:
        del holder[key]
    elif how == 1 and isinstance(holder, dict):
        holder[chance.choice(KEYS + SCRAPS)] = holder.pop(key)
    elif how == 2 and isinstance(holder, dict):
        holder[chance.choice(KEYS)] = odd(chance)
    elif how == 3 and isinstance(holder[key], str):
        words = re.split(r"(\W)", holder[key])
        words[chance.randrange(len(words))] = chance.choice(SCRAPS)
        holder[key] = "".join(words)
    else:
        holder[key] = copy.deepcopy(other[other_key]) if how == 4 else odd(chance)
    return data


def test_a_damaged_form_is_refused_or_runs():
    sound, outcomes = yaml.safe_load(LEASE), set()
    for seed in range(150 * DEPTH):
        try:
            form = parse_form(json.dumps(damaged(sound, random.Random(seed))), Path("lease.yaml"))
            outcomes.add(type(extracted(form, TEXT, **parse_inputs(form, {}))).__name__)
        except CiteboxError as error:
            outcomes.add(type(error).__name__)
    assert outcomes >= {"Case", "MistakesError"}


@pytest.mark.parametrize("name", ["invoice", "phq8", "trial", "depression_chart", "title_study"])
def test_a_damaged_built_in_form_is_refused_by_its_name_or_loads(name):
    sound = yaml.load(form_path(name).read_text(), yaml.BaseLoader)
    for seed in range(2 * DEPTH):
        try:
            assert parse_form(json.dumps(damaged(sound, random.Random(seed))), Path("mine.yaml")).fields
        except CiteboxError as error:
            assert str(error).startswith("mine.yaml")


def test_damaged_answers_are_refused_or_verified():
    form, verified = parse_form(LEASE, Path("lease.yaml")).asked, 0
    for seed in range(200 * DEPTH):
        Path("answers.json").write_text(json.dumps(damaged(ANSWERS, random.Random(seed))))
        with suppress(CiteboxError):
            extraction = load_answers(Path("answers.json"), form).extract(form, [])
            verified += all(
                cell.model_dump_json() for cell in make_cells(form, [document_of(TEXT)], extraction).values()
            )
    assert verified


@pytest.mark.parametrize("kind", get_args(FieldType))
def test_whatever_parses_as_a_value_can_be_compared_and_shown(kind):
    for seed in range(40 * DEPTH):
        chance = random.Random(seed)
        text = chance.choice(["", " "]).join(chance.choices(SCRAPS, k=chance.randint(1, 4)))
        locale = chance.choice([None, "en-US", "es-ES"])
        found = [mention.value for mention in values.find(kind, text, locale)]
        for value in filter(lambda value: value is not None, [values.parse(kind, text, locale), *found]):
            assert values.same(kind, value, value)
            assert values.show(kind, value, locale)
            values.within(kind, value, value, None)
