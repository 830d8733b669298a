"""The trial form's outcomes, from a model's rows to the sheet for meta-analysis."""

from decimal import Decimal

import pytest

from citebox.extractor.llm import LlmEngine
from citebox.forms import load_form
from citebox.forms.trial.figures import count_in, figures_in
from citebox.model.case import Dossier
from citebox.reports.exports.review_state import ExportedCase
from citebox.reports.exports.sheets import layout_of, rows_of
from citebox.reports.finding_builder import findings_of
from citebox.reports.translations import translation_for
from citebox.reports.workbooks import Styled
from tests.builders import document_of
from tests.endpoint import said, serve
from tests.run.cases import extracted

pytestmark = pytest.mark.usefixtures("phrases_alone")

SENTENCE = "Falls occurred in 4 of 81 patients with tonic and 9 of 79 patients with placebo."
PAPER = f"""\
{SENTENCE}

Outcome\tTonic (n = 81)\tPlacebo (n = 79)\tRisk ratio (95% CI)
Relapse\t12 (14.8)\t20 (25.3)\t0.59 (0.31–1.12)
Rash\t7 (18.6)\t3 (3.8)\t2.28 (0.61–8.49)
Pain, mean (SE)\t−4.1 (0.2)\t−3.0 (0.3)\t–
"""
ARMS = {"comparison": "Tonic", "intervention_n": "81", "comparator": "Placebo", "control_n": "79"}


def row(**cells):
    pairs = {column: given if isinstance(given, tuple) else (given, given) for column, given in cells.items()}
    return [said(*pair, column=column) for column, pair in pairs.items()]


def tabled(outcome, intervention, control, **more):
    heads = {
        name: (value, ("Tonic (n = 81)", "Placebo (n = 79)")[at // 2]) for at, (name, value) in enumerate(ARMS.items())
    }
    return row(outcome=outcome, intervention=intervention, control=control, **heads, **more)


def answered(*rows, paper=PAPER):
    whole = load_form("trial")
    fields = {name: whole.fields[name] for name in ("outcomes", "meta_analysis")}
    form = whole.model_copy(update={"fields": fields, "checks": whole.checks[-1:]})
    with serve({"outcomes": rows}) as server:
        return extracted(form, paper, engine=LlmEngine(server.settings(), None)), form


def sheet(*rows, paper=PAPER):
    case, form = answered(*rows, paper=paper)
    layout = layout_of([form])
    own = (row for name, row in rows_of(layout, ExportedCase(case, form)) if name == "meta_analysis")
    entries = ([one.entry if isinstance(one, Styled) else one for one in row] for row in own)
    return [dict(zip(layout.headers["meta_analysis"], row, strict=True)) for row in entries]


def test_counts_means_and_effects_reach_the_sheet_as_numbers_with_their_page():
    ratio = {"measure": ("risk_ratio", "Risk ratio (95% CI)"), "effect": "0.59 (0.31–1.12)"}
    relapse, pain = sheet(
        tabled("Relapse", "12 (14.8)", "20 (25.3)", **ratio),
        tabled("Pain", "−4.1 (0.2)", "−3.0 (0.3)", statistic=("mean_se", "mean (SE)")),
    )
    counts = [relapse[f"{side}_{name}"] for side in ("intervention", "control") for name in ("events", "total")]
    assert counts == [12, 81, 20, 79]
    assert [str(relapse[name]) for name in ("estimate", "ci_low", "ci_high", "ci_level")] == [
        "0.59",
        "0.31",
        "1.12",
        "95",
    ]
    assert (pain["intervention_mean"], pain["intervention_sd"]) == (Decimal("-4.1"), Decimal("1.8"))
    assert "standard error" in pain["note"]
    assert (relapse["intervention_mean.status"], pain["control_events.status"]) == ("not_applicable",) * 2
    assert [(one["row.needs_review"], one["row.pages"]) for one in (relapse, pain)] == [(False, "1")] * 2


@pytest.mark.parametrize(
    "given",
    [
        tabled("Rash", "7 (18.6)", "3 (3.8)"),
        tabled("Relapse", "20 (25.3)", "12 (14.8)"),
        tabled("Pain", "−3.0 (0.3)", "−4.1 (0.2)", statistic=("mean_se", "mean (SE)")),
        tabled("Pain", "−4.1 (0.2)", "−3.0 (0.3)"),
        tabled("Pain", "4.1 (0.2)", "3.0 (0.3)", statistic=("mean_se", "mean (SE)")),
        tabled("Relapse", "12 (14.8)", "20 (25.3)", effect=("0.59 (-0.31–1.12)", "0.59 (0.31–1.12)")),
    ],
    ids=["wrong percentage", "counts exchanged", "means exchanged", "no statistic", "minus dropped", "minus added"],
)
def test_a_doubtful_row_is_marked_in_the_sheet(given):
    assert sheet(given)[0]["row.needs_review"]


@pytest.mark.parametrize(("first", "second", "doubted"), [("4 of 81", "9 of 79", False), ("9 of 79", "4 of 81", True)])
def test_in_a_sentence_the_results_must_come_in_the_order_of_their_arms(first, second, doubted):
    arms = {"comparison": ("tonic", "with tonic"), "comparator": ("placebo", "with placebo")}
    assert sheet(row(outcome="Falls", intervention=first, control=second, **arms))[0]["row.needs_review"] == doubted


SECTIONS = """\
Table 2. Change from Baseline to Week 12
Outcome*\tTonic (n = 81)\tPlacebo (n = 79)
Pain or itch
All patients\t−4.1 (0.2)\t−3.0 (0.3)
Women\t−4.4 (0.5)\t−3.3 (0.6)
Sleep
Men\t1.4 (0.7)\t1.1 (0.8)
Women\t1.6 (0.9)\t1.2 (0.4)
Stay†\t5.5 (2.1)\t6.5 (2.2)
Weight at 1 year\t2.5 (1.1)\t2.6 (1.2)
*Mean (SD).
†Median (IQR).
"""
NOTED = {"statistic": ("mean_sd", "*Mean (SD)"), "timepoint": "Baseline to Week 12"}


@pytest.mark.parametrize(
    ("given", "column", "doubted"),
    [
        *((tabled("Pain or itch", "−4.1 (0.2)", "−3.0 (0.3)", **NOTED), one, False) for one in (*NOTED, "control")),
        (tabled("Pain or itch", "−4.4 (0.5)", "−3.3 (0.6)", **NOTED), "control", True),
        (tabled("Pain", "−4.1 (0.2)", "−3.0 (0.3)", **NOTED), "control", True),
        (tabled("Sleep", "1.4 (0.7)", "1.1 (0.8)", **NOTED), "control", True),
        (tabled("Stay", "5.5 (2.1)", "6.5 (2.2)", **NOTED), "statistic", True),
        (tabled("Weight", "2.5 (1.1)", "2.6 (1.2)", **NOTED), "timepoint", True),
        (tabled("Weight", "2.5 (1.1)", "2.6 (1.2)", statistic=("median", "†Median (IQR)")), "statistic", True),
        (tabled("Stay", "5.5 (2.1)", "6.5 (2.2)", timepoint="Baseline"), "timepoint", True),
    ],
)
def test_a_section_a_title_and_a_note_vouch_only_for_the_lines_that_they_speak_of(given, column, doubted):
    cell = answered(given, paper=SECTIONS)[0].fields["outcomes"].rows[0][column]
    assert (cell.status, "caption" not in cell.witnesses) == ("found", doubted)


@pytest.mark.parametrize(("unit", "measure"), [("mg/L", "percentage_difference"), ("%", "difference")])
def test_a_difference_in_per_cent_is_not_pooled_in_the_unit_of_the_means(unit, measure):
    label, effect = f"Iron, mean (SD), {unit}", "−28% (−47% to −2%)"
    paper = f"{PAPER.replace('Risk ratio', 'Difference')}{label}\t9.1 (2.2)\t12.0 (3.3)\t{effect}\n"
    more = {"statistic": ("mean_sd", label), "unit": (unit, label), "measure": "difference", "effect": effect}
    assert sheet(tabled("Iron", "9.1 (2.2)", "12.0 (3.3)", **more), paper=paper)[0]["measure"] == measure


def test_a_report_names_a_column_that_is_empty_in_every_row_once():
    case, form = answered(tabled("Relapse", "12 (14.8)", "20 (25.3)"), tabled("Rash", "7 (18.6)", "3 (3.8)"))
    table = findings_of(Dossier(case, form, (document_of(PAPER),)), translation_for("en"))[0]
    empty = {table.columns[at].heading: status for at, status in table.empty_columns.items()}
    assert (empty["Time point"], empty["Unit"]) == ("not_found", "not_applicable")
    assert "Control" not in empty


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("12/80 (15%)", (12, 80, 15)),
        ("1,204 of 12,480 patients", (1204, 12480, None)),
        ("15.0 % [n = 12 of 80]", (12, 80, 15)),
        ("15.0 (12)", (12, None, 15)),
        ("one of the 68", (1, 68, None)),
        ("no patients", (0, None, None)),
        ("15%", (None, None, 15)),
        ("4.1", None),
        ("4.1 (1.3)", None),
    ],
)
def test_a_count_is_read_from(text, count):
    assert count_in(text) == count


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("RR 0·75 (95% CI 0·52–1·08)", "0.75 0.52 1.08"),
        ("0.75 (0.52 - 1.08)", "0.75 0.52 1.08"),
        ("−1.8 (−3.1 to −0.5)", "-1.8 -3.1 -0.5"),
        ("-1.8 [95% CI: -3.1--0.5]", "-1.8 -3.1 -0.5"),
        ("2.0%; 95% CI -1.1 to 5.1", "2.0 -1.1 5.1"),
        (".26 (.03, 2.2)", "0.26 0.03 2.2"),
        ("− 1.8 (95% CI − 3.1 to − 0.5)", "-1.8 -3.1 -0.5"),
        ("0,752 (0,52–1,08)", "0.752 0.52 1.08"),
        ("1,204 (0.52,1400.5)", "1204 0.52 1400.5"),
    ],
)
def test_an_effect_is_read_from(text, numbers):
    assert [str(one.number) for one in figures_in(text)] == numbers.split()
