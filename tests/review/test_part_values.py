"""A part's own value stays that part's, wherever a person cites it."""

from citebox import db, review
from citebox.model.case import Dossier
from citebox.model.form import Form
from citebox.review import service
from citebox.rules.scope import by_part
from tests.builders import document_of
from tests.forms.depression_chart.charts import load, note, reviewed
from tests.review.office import Slip, words
from tests.run.cases import extracted

FIRST = document_of(note("PHQ-9 score: 14. The note was wrongly headed.", "03/04/2031"), name="first.txt")
SECOND = document_of(note("PHQ-9 score: 6. Seen with the note of 09/09/2031.", "05/06/2031"), name="second.txt")


def corrected_from_the_second_note(office, form, case):
    db.save_case(office.db, Dossier(case, form, (FIRST, SECOND)), review.settle)
    slip = Slip(office, service.case_id(office.service, "test"), "test")
    slip.do("correct", "note_date.0", selection=words("09/09/2031", SECOND))
    return slip.case


def test_a_notes_date_that_is_cited_in_another_note_dates_its_own_scores(office):
    case = corrected_from_the_second_note(office, load("depression_chart"), reviewed(FIRST, SECOND))
    scores = [(row["date"].value, row["score"].value) for row in case.fields["phq9_by_date"].rows]
    assert scores == [("2031-05-06", 6), ("2031-09-09", 14)]


def test_it_also_says_which_source_is_the_latest(office):
    fields = {
        "note_date": {"type": "date", "labels": ["Date of service"]},
        "score": {"type": "int", "labels": ["score"], "prefer": "latest"},
    }
    form = by_part(Form.model_validate({"form": "test", "locale": "en-US", "dated_by": "note_date", "fields": fields}))
    assert corrected_from_the_second_note(office, form, extracted(form, FIRST, SECOND)).cell("score").value == 14
