"""Mistakes in expressions and in the keys of rules, and the schema that editors use."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from citebox.errors import FormError, UsageError
from citebox.forms import built_in_forms, form_path, load_form, parse_form
from citebox.forms.inputs import parse_inputs, split_inputs
from citebox.forms.schema import form_schema
from citebox.model.form import Form
from tests.manual import DOCS, blocks
from tests.rules.cases import form_of

FIELDS = """\
inputs: {as_of: {type: date}}
fields:
  deposit: {type: money}
  tenant: {type: name}
  use: {options: [retail, office]}
  rent: {columns: {starts: {type: date}, monthly: {type: money}}}
"""


def refusal(line):
    with pytest.raises(FormError) as raised:
        form_of(FIELDS + line)
    assert str(raised.value).startswith("lease.yaml, line 7: ")
    return str(raised.value)


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("depossit * 2", 'did you mean "deposit"?'),
        ("max(monthly)", 'did you mean "rent.monthly"?'),
        ("max(rent.montly)", 'did you mean "monthly"?'),
        ("[r.strats for r in rent]", 'did you mean "starts"?'),
        ("maximum(rent.monthly)", 'did you mean "max"?'),
        ("coalesce(deposit, 0)", 'did you mean "otherwise"?'),
        ('use == "retial"', 'did you mean "retail"?'),
        ("use == retail", "write it in quotes"),
        ("deposit = 1", "write == to compare"),
        ("deposit > 1 && true", "in words"),
        ("max(rent.monthly", "check its brackets"),
        ("as_of > 2024-11-12", "a date needs quotes"),
        ("as_of > 2024-01-02", "put a date in quotes"),
        ("deposit == None", "given("),
        ("rent.monthly > 5", "is a list, where one value is needed"),
        ("sum(rent)", 'such as "rent.starts"'),
        ("sum(deposit)", "where a list is needed"),
        ("tenant * 2", "is text"),
        ("deposit > as_of", "is a number and"),
        ('as_of > "soon"', "cannot be put in order"),
        ("deposit and true", "is not a condition"),
        ("round()", "wrong arguments"),
        ("rent", 'needs "columns"'),
        ("result + 1", "result needs result"),
        ("1e999", "plain digits"),
        ("-" * 500 + "1", "nested too deeply"),
        ('__import__("os")', "there is no function"),
        ('open("lease.yaml")', "there is no function"),
        ("tenant.__class__", "has no column"),
        ("tenant.upper()", "there is no function"),
        ("lambda: 1", "not something that an expression may hold"),
        ('f"{tenant}"', "not something that an expression may hold"),
        ("(a := 1)", "not something that an expression may hold"),
    ],
)
def test_a_mistake_in_an_expression_gets_its_line_and_a_way_out(expression, said):
    assert said in refusal(f"  result: {{compute: {json.dumps(expression)}}}")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("  a: {compute: deposit, labels: [Deposit]}", 'has no "labels"'),
        ("  a: {compute: deposit, type: date}", "gives a value of type money"),
        ("  a: {compute: [deposit]}", 'Put "quotes" around'),
        ("  a: {prefer: highest}", "has no highest value"),
        ("  a: {prefer: best}", "latest, highest, lowest"),
        ("  a: {options: [yes, no], prefer: [yess]}", 'did you mean "yes"?'),
        ("  a: {many: true, type: int, prefer: highest}", "keeps every value"),
        ("  a: {key: [b]}", "this field has none"),
        ("  a: {key: [nmae], columns: {name: {}}}", 'did you mean "name"?'),
        ("  a: {type: money, columns: {b: {}}}", "Move it to one of the columns"),
        ("  a: {columns: {b: {each: document}}}", "Move it up"),
        ("  a: {many: true, absent: none}", "must here be []"),
        ("  a: {needs: [tennant]}", 'did you mean "tenant"?'),
        ("  a: {needs: [b]}\n  b: {when: given(a)}", "a needs b needs a"),
        ("  a: {when: deposit}", "is not a condition"),
        ("  a: {columns: {b: {lables: [B]}}}", 'did you mean "labels"?'),
        ("  a: {says: {sur: [x]}}", 'did you mean "sure"?'),
        ("  a: {each: page}", "must be 'document'"),
        ("checks: [{name: a, asert: deposit > 1}]", 'did you mean "assert"?'),
        ("checks: [{name: a, assert: deposit > 1}, {name: a, assert: deposit > 2}]", "two checks are named"),
        ("checks: [{name: a, for: rents, assert: monthly > 1}]", 'did you mean "rent"?'),
        ("checks: [{name: a, assert: deposit > 1, say: 'Only {deposti}'}]", 'did you mean "deposit"?'),
        ("checks: [deposit > 1]", "a check needs keys"),
        ("scope: signed > as_of", 'no field or input is named "signed"'),
        ("dated_by: tenant", "rent.starts"),
        ("report: lease.html.j2", "there is no template"),
        ("report: ../lease.html.j2", "outside the form's folder"),
        ("report: .env", "must name a template"),
        ("templates: {a.j2: text}", 'unknown key "templates"'),
        ("  a: {per_part: true}", 'unknown key "per_part"'),
        ("  a: {compute: deposit * 2, as_number: true}", 'unknown key "as_number"'),
        ("extends: recipt", 'did you mean "receipt"?'),
    ],
)
def test_a_key_that_does_not_suit_its_field_is_refused(line, said):
    assert said in refusal(line)


def test_a_computed_field_takes_the_type_and_shape_of_its_result():
    form = form_of(
        FIELDS + "  top: {compute: max(rent.monthly)}\n  days: {compute: rent.starts}\n  x: {compute: top + 1}"
    )
    assert [(form.fields[name].type, form.fields[name].many) for name in ("top", "days", "x")] == [
        ("money", False),
        ("date", True),
        ("money", False),
    ]
    assert list(form.asked.fields) == ["deposit", "tenant", "use", "rent"]


def test_a_value_behind_scope_is_single_there_and_a_list_elsewhere():
    form = form_of(FIELDS + "  signed: {type: date}\n  last_signed: {compute: max(signed)}\nscope: signed > as_of")
    assert form.fields["signed"].many and form.fields["last_signed"].type == "date"


INPUTS = form_of("""
    inputs:
      as_of: {type: date, ask: The day to judge by.}
      cap: {type: money, default: 500}
      side: {options: [Buyer, Seller], optional: true}
    fields: {total: {type: money}}
""")


def test_inputs_are_parsed_by_type_with_their_defaults():
    given = split_inputs(["as_of=3 March 2024", "side=seller"])
    assert parse_inputs(INPUTS, given) == {"as_of": "2024-03-03", "cap": "500.00", "side": "Seller"}


@pytest.mark.parametrize(
    ("pairs", "said"),
    [
        ([], "as in: as_of=2024-03-31"),
        (["as_of="], "as in: as_of=2024-03-31"),
        (["asof=2024-01-01"], 'did you mean "as_of"'),
        (["as_of"], "KEY=VALUE"),
        (["as_of=2024-02-30"], "must be of type date"),
        (["as_of=03/04/2024"], "more than one way"),
        (["as_of=2024-01-01", "as_of=2024-01-02"], "given twice"),
        (["as_of=2024-01-01", "side=agent"], "Buyer, Seller"),
    ],
)
def test_a_missing_or_wrong_input_says_what_to_pass(pairs, said):
    with pytest.raises(UsageError, match=said):
        parse_inputs(INPUTS, split_inputs(pairs))


def test_the_published_schema_is_current():
    """To mend it: citebox forms --schema > docs/form.schema.json"""
    assert (DOCS / "form.schema.json").read_text("utf-8") == form_schema()


def test_the_schema_accepts_the_built_in_forms_and_refuses_an_unknown_key():
    validator = jsonschema.Draft202012Validator(json.loads(form_schema()))
    for name in built_in_forms():
        text = form_path(name).read_text("utf-8")
        validator.validate(json.loads(json.dumps(yaml.safe_load(text), default=str)))
    assert not validator.is_valid({"fields": {"total": {"colums": {}}}})
    assert not validator.is_valid({"fields": {"total": {"type": "cash"}}})


@pytest.mark.parametrize("name", built_in_forms())
def test_a_built_in_form_survives_being_copied_and_being_stored(name):
    form = load_form(name)
    assert parse_form(form_path(name).read_text("utf-8"), Path(f"{name}.yaml")) == form
    assert Form.model_validate_json(form.model_dump_json()) == form


@pytest.mark.parametrize("page", ["form-reference.md", "models.md"])
def test_the_forms_in_the_docs_load(page):
    whole = [block for block in blocks(page, "yaml") if re.search(r"^(fields|extends):", block, re.M)]
    assert whole and all(form_of(block).fields for block in whole)
