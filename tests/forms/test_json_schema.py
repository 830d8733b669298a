import json
from datetime import date
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from pydantic import BaseModel, Field

from citebox.errors import FormError
from citebox.forms import load_form, parse_form
from citebox.forms.headings import distinct_headings, full_heading
from tests.rules.cases import derived, form_of, items

TEXT = {"type": "string"}


def object_of(**properties):
    return {"type": "object", "properties": properties}


def list_of(item):
    return {"type": "array", "items": item}


@pytest.mark.parametrize(
    ("schema", "keys"),
    [
        ({"type": ["integer", "null"], "exclusiveMinimum": 0, "maximum": 9}, "type: int, range: [1, 9]"),
        ({"type": "number", "minimum": 0, "exclusiveMinimum": True}, "type: number, range: [0, null], never: [0]"),
        ({"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}], "title": "Due"}, "type: date, title: Due"),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, "options: [a, b]"),
        ({"enum": [1, 2, None]}, "type: int, options: [1, 2]"),
        ({"allOf": [{"$ref": "#/definitions/a~1b"}], "description": "Paid?"}, "type: bool, ask: 'Paid?'"),
        ({"anyOf": [TEXT, list_of(TEXT), {"type": "object"}]}, "many: true"),
        ({"type": "number", "x-citebox": {"type": "money", "labels": ["Due"]}}, "type: money, labels: [Due]"),
        ({"type": "string", "position": 3, "options": {"hidden": True}}, ""),
        (TEXT | {"description": "As yyyy-mm-dd."}, "type: date, ask: As yyyy-mm-dd."),
        (True, ""),
        ({"type": "NUMBER", "nullable": True, "minimum": 0, "maximum": 1.79e308}, "type: number, range: [0, null]"),
    ],
)
def test_a_property_is_the_field_that_says_the_same(schema, keys):
    shared = {"definitions": {"a/b": {"type": "boolean", "title": "Flag"}}}
    assert load_form(object_of(value=schema) | shared).fields == form_of(f"fields: {{value: {{{keys}}}}}").fields


def test_a_mistake_in_json_gets_advice_for_json():
    with pytest.raises(FormError, match=r"line \d.*not valid JSON.*comments"):
        parse_form('{\n// ours\n"type": "object"}', Path("schema.json"), {})


def test_objects_that_are_joined_or_offered_as_choices_pool_their_properties():
    base = {"$ref": "#/$defs/base"}
    schema = object_of(party={"allOf": [base, object_of(agent=base)]}, paid={"oneOf": [object_of(iban=TEXT), base]})
    form = load_form(schema | {"$defs": {"base": object_of(name=TEXT)}})
    assert [*form.fields] == ["party.name", "party.agent.name", "paid.iban", "paid.name"]
    assert [field.type for field in form.fields.values()] == ["name", "text", "text", "text"]
    assert form.fields["party.agent.name"].heading("party.agent.name") == "Party › Agent › Name"


def test_data_has_the_keys_as_they_were_given_and_numbers_as_numbers():
    either = {"type": ["integer", "string"]}
    keys = {
        "Invoice No.": TEXT,
        "Invoice_No": TEXT,
        "2024": object_of(netTotal={"type": "number"}),
        "a.b": list_of(either),
    }
    form = load_form(object_of(**keys))
    given = {"Invoice_No_2": "17", "Invoice_No": None, "_2024.netTotal": "4000.50", "a_b": items("3", "007", "DNS")}
    case = derived(form, **given)
    wanted = {"Invoice No.": "17", "Invoice_No": None, "2024": {"netTotal": 4000.5}, "a.b": [3, "007", "DNS"]}
    assert json.loads(case.model_dump_json())["data"] == wanted
    assert case.cell("2024.netTotal") is case.cell("_2024.netTotal")
    assert [field.heading(name) for name, field in form.fields.items()][::2] == ["Invoice No.", "2024 › Net total"]


def test_a_list_that_could_not_be_read_is_null_and_not_empty():
    form = form_of("fields: {none: {many: true}, unread: {many: true}, rent: {type: money}}")
    case = derived(form, none=items(), unread=items(incomplete=True), rent="9.10")
    assert case.data == {"none": [], "unread": None, "rent": "9.10"}


def test_the_paths_that_need_review_are_listed_with_the_keys_of_the_data():
    form = load_form(object_of(**{"Invoice No.": TEXT, "town": TEXT, "all tags": list_of(TEXT)}))
    case = derived(form, Invoice_No="17", town="Ansel", all_tags=items("a", incomplete=True))
    doubted = case.cell("Invoice_No").model_copy(update={"needs_review": True})
    case = case.model_copy(update={"fields": case.fields | {"Invoice_No": doubted}})
    result = json.loads(case.model_dump_json())
    assert (result["data"]["Invoice No."], result["doubtful"]) == ("17", ["Invoice No.", "all tags"])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(object_of(total={"type": "number"}), indent="\t"),
        json.dumps({"name": "Bill", "schema": object_of(total={"type": "number"})}),
        '```json\n{"properties": {"total": {"type": "number"},},}\n```',
        "type: object\nproperties:\n  total: {type: number}",
    ],
)
def test_a_file_may_hold_a_schema_as_other_tools_and_people_write_it(text):
    form = parse_form(text, Path("bill.json"))
    assert (form.form, form.shape) == ("bill", {"total": "number"})


def test_two_schemas_without_titles_get_two_names_and_two_forms_of_one_title_two_headings():
    bill, lease = (object_of(**{key: {"type": "string"}}) for key in ("total", "Tenant name"))
    assert [load_form(one).form for one in (bill, lease)] == ["schema_total", "schema_tenant_name"]
    forms = [parse_form(json.dumps(bill | {"title": "Bill"}), Path(name)) for name in ("bill.json", "gas.json")]
    forms.append(load_form("receipt"))
    assert [*distinct_headings(forms).values()] == ["Bill (bill)", "Bill (gas)", "Receipt"]
    assert [*map(full_heading, forms)] == ["Bill", "Bill (gas)", "Receipt"]


def doubling(levels):
    named = {
        str(at): object_of(a={"$ref": f"#/$defs/{at + 1}"}, b={"$ref": f"#/$defs/{at + 1}"}) for at in range(levels)
    }
    return {"$ref": "#/$defs/0", "$defs": named | {str(levels): TEXT}}


@pytest.mark.parametrize(
    ("schema", "said"),
    [
        (object_of(boss=object_of(staff=list_of({"$ref": "#"}))), "boss.staff: it holds itself"),
        (object_of(a=object_of(b={"$ref": "other.json#/b"})), 'a.b: "\\$ref" points outside'),
        (object_of(a={"$ref": "#/$defs/gone"}), "a: .* which the schema does not have"),
        (object_of(a=list_of(object_of(b={"type": "strnig"}))), 'a.b: unknown type "strnig"'),
        (object_of(a=object_of(b={"x-citebox": {"lables": "B"}})), 'a.b: unknown key "lables"'),
        (object_of(a="string"), "a: this is no schema"),
        (list_of(TEXT), "must be an object"),
        (doubling(25), "over 2,000 values"),
        ({"total": "number"}, "has neither"),
    ],
)
def test_what_cannot_be_a_form_is_refused_with_its_path(schema, said):
    with pytest.raises(FormError, match=said):
        load_form(schema)


class Line(BaseModel):
    price: Decimal = Field(json_schema_extra={"type": "money"})
    tags: list[str]


class Party(BaseModel):
    share: Fraction
    since: date | None = Field(None, ge=date(2000, 1, 1))


class Order(BaseModel):
    seller: Party | None = Field(None, description="Who sells.")
    lines: list[Line]


def test_a_nested_model_is_the_nested_form_that_says_the_same():
    form = form_of("""
        fields:
          seller:
            ask: Who sells.
            fields: {share: {type: fraction}, since: {type: date, range: [2000-01-01, null]}}
          lines: {columns: {price: {type: money}, tags: {many: true}}}
    """)
    assert load_form(Order).fields == form.fields


@pytest.mark.parametrize(
    ("member", "said"),
    [
        ("c: {type: mony}", 'line 6: unknown type "mony"'),
        ("c: {columns: {d: {}}, each: document}", 'line 6: a nested list has no "each"'),
        ("c: {fields: {d: {}}, labels: C}", 'line 6: an object has no "labels"'),
        ("c.d: {}", 'line 6: "c.d" cannot name a field'),
        ("c: {within: a}", 'line 6: unknown key "within"'),
    ],
)
def test_a_mistake_deep_in_a_form_is_given_with_its_line(member, said):
    with pytest.raises(FormError, match=said):
        form_of(f"fields:\n  a:\n    columns:\n      b:\n        fields:\n          {member}")
