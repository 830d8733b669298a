"""A form with so many fields that each keeps to its own lines."""

from itertools import product

from citebox.extractor.local.cues import query_for
from citebox.extractor.local.document import PreparedDocument
from citebox.model.form import Field
from tests.builders import document_of
from tests.run.cases import extracted

CAPTIONS = [
    f"{side} {thing} repair"
    for side, thing in product(
        ("North", "South", "East", "West", "Upper"),
        ("roof", "gate", "pump", "fence", "drain", "porch", "stair", "shed"),
    )
]
FIELDS = {caption.lower().replace(" ", "_"): {"type": "money", "labels": [caption]} for caption in CAPTIONS}
LINES = [f"{caption}: ${100 + number}.50" for number, caption in enumerate(CAPTIONS)]


def test_each_field_gets_its_value_and_weighs_only_its_neighbours():
    case = extracted({"fields": FIELDS}, "\n".join(LINES))
    assert [(cell.value, cell.needs_review) for _, cell in case.cells()] == [
        (f"{100 + n}.50", False) for n in range(40)
    ]
    queries = [query_for(name, Field.model_validate(spec)) for name, spec in FIELDS.items()]
    findings = PreparedDocument(document_of("\n".join(LINES)), "en-US").findings(queries)
    assert max(len(found.described) for found in findings) == 5


def test_another_value_on_a_far_line_of_another_field_is_still_seen():
    lines = [*LINES[:-1], f"{LINES[-1]}    North roof repair: $999.00"]
    cell = extracted({"fields": FIELDS}, "\n".join(lines)).cell("north_roof_repair")
    assert cell.needs_review
    assert {"100.50", "999.00"} <= {cell.value, *(other.value for other in cell.rivals + cell.alternatives)}
