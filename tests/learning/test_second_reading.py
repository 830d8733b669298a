import io

import pytest

from citebox.extractor.local import LocalEngine
from citebox.learning.held_out import evaluate_case
from citebox.learning.inference import calibrate
from citebox.learning.training_cases import from_label
from citebox.model.calibration import Calibration
from citebox.model.document import Document, File, Page, Word
from citebox.model.label import Label
from citebox.run.learn import answered
from tests.builders import form_of
from tests.ocr.scans import pages

pytestmark = pytest.mark.integration

LINES = ("Total: 183.50",)
FORM = form_of(total={"type": "money", "labels": ["Total"]})


def training_case(read_as):
    """A scan of `LINES`, whose amount OCR took for `read_as` and was sure of."""
    picture, saved = pages.page(LINES), io.BytesIO()
    picture.save(saved, "png")
    label, amount = (pages.ink_of(word, lines=LINES) for word in LINES[0].split())
    words = (Word("Total:", 0, label), Word(read_as, 7, amount))
    page = Page(number=1, source="ocr", text=f"Total: {read_as}", words=words, aspect=picture.width / picture.height)
    file = File(id="0" * 64, name="bill.png", kind="image", data=saved.getvalue(), page_count=1)
    return from_label(
        [Document(file=file, reader="test", pages=(page,))], Label(file="", values={"total": ("183.50",)})
    )


def total(read_as):
    own = training_case(read_as)
    made, case = Calibration(calibrated=True, fields=("total",), threshold=0.85), answered(FORM, own, LocalEngine())
    return calibrate(made, {"": 0.5}, case, case, own.documents).cell("total")


def test_a_value_whose_crop_reads_otherwise_goes_to_review_with_both_readings():
    right, misread = total("183.50"), total("188.50")
    assert not right.needs_review
    assert (misread.value, misread.needs_review) == ("188.50", True)
    assert misread.reasons[0].text == "“188.50” may be misread: a second reading gives “183.50”."


@pytest.mark.parametrize(("read_as", "right"), [("183.50", True), ("188.50", False)])
def test_learning_sees_the_same_second_reading_as_a_run(read_as, right):
    own = training_case(read_as)
    (guess,) = evaluate_case(FORM, own, answered(FORM, own, LocalEngine()))["total"].guesses
    assert (guess.right, "reread_differs" in guess.signals) == (right, not right)
