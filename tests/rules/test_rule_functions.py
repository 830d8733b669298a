"""Rule functions, on a built-in form made up here."""

import sys
from fractions import Fraction
from pathlib import Path
from types import ModuleType

import pytest

from citebox import forms
from citebox.errors import FormError
from citebox.rules import library
from citebox.rules.exact import show
from citebox.rules.facts import fact, failed, many, membership, unsure
from tests.rules.cases import codes, decided, derived, table, waiting

FORM = """\
uses: estate
locale: en-US
report: report.html.j2
fields:
  heirs: {columns: {name: {type: name}, share: {type: fraction}}}
  parts: {compute: portions(heirs), columns: {name: {type: name}, share: {type: fraction}}}
  largest: {compute: max(parts.share)}
checks:
  - {name: halves, assert: no_majority(heirs), say_passed: Nobody has more than half.}
"""


def portions(heirs):
    equal = Fraction(1, len(heirs))
    rows = []
    for heir in heirs:
        share = heir["share"] if heir["share"].value else fact(equal, heir["name"]).presumed("Equal shares.")
        name = heir["name"].doubted("A bare initial.") if len(heir["name"].value) == 1 else heir["name"]
        rows.append({"name": name, "share": share})
    return many(rows, membership(heirs), gap=heirs.gap)


def no_majority(heirs, *, locale):
    for heir in heirs:
        if (share := heir["share"].value) and share > Fraction(1, 2):
            yield failed(f"{heir['name'].value} has {show(share, locale)}.", heir["share"])
        elif share == Fraction(1, 2):
            yield unsure("Exactly half.", heir["share"], needs_person=True)


@pytest.fixture
def estate(monkeypatch, tmp_path):
    folder = tmp_path / "built_in" / "estate"
    folder.mkdir(parents=True)
    for name, text in {"form.yaml": FORM, "__init__.py": "", "report.html.j2": "{{ largest }}"}.items():
        (folder / name).write_text(text)
    package = ModuleType("estate")
    package.__dict__.update(portions=portions, no_majority=no_majority, __all__=["portions", "no_majority"])
    monkeypatch.setitem(sys.modules, "citebox.forms.estate", package)
    for module in (forms, library):
        monkeypatch.setattr(module, "_BUILT_IN", folder.parent)
    yield forms.load_form("estate")
    library.rule_functions.cache_clear()


def heirs(**shares):
    return table(*({"name": name, "share": share} for name, share in shares.items()))


def test_each_computed_cell_cites_only_its_own_inputs(estate):
    case = derived(estate, heirs=heirs(Osk="1/3", Reyl="1/3"))
    assert (case.cell("parts.1.share").inputs, case.cell("parts.1.name").inputs) == (
        ("heirs.1.share",),
        ("heirs.1.name",),
    )
    assert (case.checks[0].result, case.checks[0].text) == ("passed", "Nobody has more than half.")


def test_a_presumption_follows_the_value_and_asks_for_no_review(estate):
    case = derived(estate, heirs=heirs(Osk=None, Reyl=None))
    assert (case.fields["largest"].value, codes(case.fields["largest"])) == ("1/2", ["presumed"])
    assert not case.needs_review


def test_a_doubt_waits_for_a_person_on_the_cell_that_they_can_decide(estate):
    case = derived(estate, heirs=heirs(Osk="1/3", R="1/3"))
    assert waiting(case) == {"heirs.1.name", "parts.1.name"} and codes(case.cell("heirs.1.name")) == ["needs_person"]
    assert not decided(estate, case, "heirs.1.name").needs_review


def test_each_finding_sends_its_own_cells_with_its_own_sentence(estate):
    case = derived(estate, heirs=heirs(Osk="2/3", Reyl="1/2", Tam="1/9"))
    assert (case.checks[0].result, case.checks[0].text) == ("failed", "Osk has 2/3.")
    said = [[reason.text for reason in row["share"].reasons] for row in case.fields["heirs"].rows]
    assert said == [["Osk has 2/3."], ["Exactly half."], []]


def test_a_copy_keeps_the_functions_and_the_template_until_it_has_its_own(estate):
    Path("mine.yaml").write_text(FORM)
    copy = forms.load_form("mine.yaml")
    assert copy.templates == estate.templates
    assert derived(copy, heirs=heirs(Osk="1/3")).fields["largest"].value == "1/3"
    Path("report.html.j2").write_text("Mine")
    assert forms.load_form("mine.yaml").templates == {"report.html.j2": "Mine"}


def test_a_copy_that_lacks_a_column_loses_that_result_and_says_why(estate):
    Path("mine.yaml").write_text(FORM.replace("share: {type: fraction}}}\n  parts", "age: {type: int}}}\n  parts"))
    case = derived(forms.load_form("mine.yaml"), heirs=table({"name": "Osk", "age": 40}))
    assert (case.fields["parts"].status, case.checks[0].result) == ("unread", "unknown")
    assert "share" in case.fields["parts"].reasons[0].text


def test_a_form_that_extends_another_says_only_what_differs(estate):
    Path("mine.yaml").write_text(
        "extends: estate\nlocale: es\nfields:\n  heirs: {title: Herederos}\n  largest:\nreport:\n"
        "checks:\n  - {name: some, assert: len(heirs) > 0}\n  - {name: halves, title: Mitades}\n"
    )
    form = forms.load_form("mine.yaml")
    assert (form.form, form.locale, form.report, list(form.fields)) == ("mine", "es", None, ["heirs", "parts"])
    assert form.fields["heirs"].columns == estate.fields["heirs"].columns
    assert (form.checks[0].heading, form.checks[0].condition) == ("Mitades", "no_majority(heirs)")
    Path("mine.yaml").write_text("extends: estate\nchecks:\n  - name: some\n    assert: len(hiers) > 0\n")
    with pytest.raises(FormError, match=r'line 4: .*did you mean "heirs"'):
        forms.load_form("mine.yaml")


@pytest.mark.parametrize("uses", ["os", "../mine", "mistakes", "estate.rules", "mine"])
def test_a_form_cannot_name_code_of_its_own(estate, uses):
    Path("mine.py").write_text("raise SystemExit")
    Path("mine.yaml").write_text(FORM.replace("uses: estate", f"uses: {uses}"))
    with pytest.raises(FormError, match='line 1: "uses" cannot be'):
        forms.load_form("mine.yaml")
    assert library.rule_functions(uses) == {}
