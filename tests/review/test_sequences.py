"""Whatever is decided, in whatever order."""

import random
from contextlib import suppress

import pytest

from citebox.errors import UsageError
from citebox.model.document import Document
from citebox.review import service
from tests.builders import document_of
from tests.review.office import ANA, SLIP, TEXT, lines, said, stating, words

REREAD = Document(file=SLIP.file, reader="other", pages=document_of(TEXT.replace("lery", "1ery Co"), boxed=True).pages)
ROWS = ["Rope 12.50", "Tar 7.00", "Twine 3.25", "Subtotal 22.75"]
QUOTES = ["Rope", "Tar", "12.50", "7.00", "25.00", "Ines Okoro", "Tom Vale", "Returns 0", "Insured: no", "in cash"]


def engine(chance):
    return {
        "total": stating(*map(said, chance.sample(["25.00", "22.75", "99.00"], chance.randint(0, 2)))),
        "payers": stating(*map(said, chance.sample(["Ines Okoro", "Tom Vale", "Harbour"], chance.randint(0, 3)))),
        "lines": lines(*chance.sample(ROWS, chance.randint(0, 4))),
    }


def decide_at_random(office, slip, chance, times):
    for _ in range(times):
        case = service.overview(office.service, ANA, slip.id).case
        item = slip.item(chance.choice(["payers", "lines", *dict(case.cells())]))
        with suppress(UsageError):
            given = {"selection": words(chance.choice(QUOTES)), "column": "what" if item.path == "lines" else None}
            slip.do(chance.choice(item.actions), item.path, choice=0, **given)


def values(case):
    return {path: (cell.status, cell.value) for path, cell in case.cells()}


def decided(case):
    return sorted(repr((path.split(".")[::2], cell.value)) for path, cell in case.cells() if cell.review)


@pytest.mark.parametrize("seed", range(6))
def test_no_rerun_loses_a_decision_and_undoing_all_leaves_the_engines_own(office, seed):
    chance = random.Random(seed)
    answers = engine(chance)
    slip = office.run(**answers)
    decide_at_random(office, slip, chance, 12)
    before = slip.case
    assert values(office.run(**answers).case) == values(before)

    answers = engine(chance)
    assert decided(office.run(**answers).case) == decided(before)
    decide_at_random(office, slip, chance, 8)
    before, answers = slip.case, engine(chance)
    assert decided(office.run(documents=[REREAD], **answers).case) == decided(before)

    for _ in slip.history():
        slip.undo()
    assert slip.case.fields == office.run("fresh", [REREAD], **answers).case.fields
