"""Reviewers accept, edit and strike single sentences, from a run to its report."""

import re
from datetime import UTC, datetime

import pytest

from citebox import db, review, rules
from citebox.errors import UsageError
from citebox.extractor.llm import LlmEngine
from citebox.extractor.local import LocalEngine
from citebox.model.case import Dossier
from citebox.model.form import Form
from citebox.reports.html import render_html
from citebox.review.service import case_id
from citebox.run import stages
from tests.builders import document_of
from tests.db.dossiers import dossier_of
from tests.endpoint import answering, said, serve
from tests.review.office import ANA, Slip, words
from tests.verify.summaries.drafts import HOME, INVENTED, NOTE, SLEEP, codes, judging, marks, prose, sentence

DOCUMENT = document_of(NOTE, name="note.txt")
FIELDS = {
    "dose": {"type": "int", "labels": ["Dose"]},
    "story": {"type": "summary", "needs": ["dose"], "judge": {"rewrites": 1}},
}
WRONG = SLEEP | {"sentence": "She sleeps six hours a night."}


@pytest.fixture(scope="module")
def server():
    with serve() as running:
        yield running


@pytest.fixture
def run(office, server):
    def run(*sentences, score=5, engine=None, audit=0, **keys):
        form = Form.model_validate({"form": "test", "locale": "en-US", "fields": FIELDS} | keys)
        server.script(judging(answering(dose=[said("50", "Dose: 50")], story=list(sentences)), marks(score)))
        staged = stages.run(form, [DOCUMENT], {}, engine or LlmEngine(server.settings(), None))
        case = dossier_of("note", [DOCUMENT], staged.fields).case
        ran = case.run.model_copy(
            update={"summaries": staged.summaries, "audit_share": audit, "started": datetime.now(UTC)}
        )
        case = rules.derive(form, case.model_copy(update={"run": ran}))
        db.save_case(office.db, Dossier(case, form, (DOCUMENT,)), review.settle)
        return Slip(office, case_id(office.service, "note"), "note")

    return run


def printed(slip):
    """The report's prose, as text."""
    [paragraph] = re.findall(r'<p class="sentences".*?</p>', render_html(slip.dossier, None), re.S)
    return " ".join(re.sub("<[^>]+>", "", paragraph).replace("&nbsp;", " ").split())


def test_the_report_cites_each_sentence_and_shows_an_unsupported_one_only_apart(run):
    slip = run(SLEEP, INVENTED, HOME)
    assert printed(slip) == f"{SLEEP['sentence']} [2] {HOME['sentence']} [3]"
    assert f"<del><bdi>{INVENTED['sentence']}</bdi></del>" in render_html(slip.dossier, None)
    assert slip.queue() == ["story.1"]


def test_decisions_on_sentences_survive_a_rerun_that_reorders_and_rewords_them(run):
    slip = run(WRONG, INVENTED, HOME)
    slip.do("accept", "story.2")
    slip.do("correct", "story.0", typed="She sleeps four hours.")
    slip.do("remove", "story.1")
    assert (prose(slip.case), slip.queue()) == (["She sleeps four hours.", HOME["sentence"]], [])
    slip = run(HOME, INVENTED, WRONG | {"sentence": "She sleeps six hours each night."})
    assert prose(slip.case) == [HOME["sentence"], "She sleeps four hours."]
    assert [cell.review.verdict for cell in slip.case.fields["story"].items] == ["confirmed", "corrected"]


def test_a_struck_sentence_does_not_take_another_on_the_same_quote_with_it(run):
    run(SLEEP).do("remove", "story.0")
    other = sentence("Rest is hard to come by.", "slept four hours a night")
    assert prose(run(other).case) == [other["sentence"]]


def test_an_edited_sentence_is_checked_against_its_quotes_and_gains_the_one_pointed_at(run):
    slip, typed = run(SLEEP), "Tomas sees her sleep 4 hours on 50."
    refused = slip.preview("story.0", typed=typed)
    assert "“Tomas”" in refused.problem and refused.can_overrule
    slip.do("correct", "story.0", typed=typed, selection=words("brother Tomas", DOCUMENT))
    assert [place.quote for place in slip.case.cell("story.0").evidence] == [
        "brother Tomas",
        "slept four hours a night",
    ]
    slip.do("correct", "story.0", typed="She sleeps 28 hours a week.", overrule=True)
    assert {place.support for place in slip.case.cell("story.0").evidence} == {"read"}


def test_no_sentence_is_stored_without_a_place(run):
    slip = run(INVENTED)
    for action, path in (("correct", "story.0"), ("add", "story")):
        with pytest.raises(UsageError, match="needs a quote"):
            slip.do(action, path, typed="She is at home.", overrule=True)
    slip.do("add", "story", typed="She is not alone.", selection=words("lives with her brother", DOCUMENT))
    assert prose(slip.case) == ["She is not alone."]


def test_a_draft_that_never_passed_waits_with_its_stored_scores_until_it_is_accepted(run):
    slip = run(SLEEP, score=2)
    assert (slip.queue(), len(slip.case.run.summaries["story"].rounds)) == (["story"], 2)
    assert "A remark on accuracy." in render_html(slip.dossier, None)
    slip.do("complete", "story")
    assert (slip.queue(), slip.case.needs_review) == ([], False)


def test_correcting_a_needed_value_reopens_what_was_written_from_it(run):
    slip = run(sentence("On 50 she sleeps little.", "She has slept four hours"), HOME)
    slip.do("correct", "dose", typed="52")
    story = slip.case.fields["story"]
    assert [codes(one) for one in (story, *story.items)] == [["rests_on_doubt"], ["rests_on_doubt"], []]
    slip.undo()
    assert not slip.case.needs_review


def test_with_the_local_engine_a_summary_asks_for_nothing(run):
    slip = run(engine=LocalEngine())
    slip.do("accept", "dose")
    assert (slip.case.fields["story"].status, slip.case.needs_review, slip.queue()) == ("unread", False, [])
    html = render_html(slip.dossier, None)
    assert "Nothing is flagged for review" in html and "Every value was confirmed" in html


def test_the_audit_draws_no_sentence(run):
    assert run(SLEEP, audit=1).queue() == ["dose"]


@pytest.mark.parametrize("mode", ["dual", "dual_blind"])
def test_two_reviewers_are_not_asked_to_write_the_same_sentences(run, mode):
    slip = run(SLEEP, INVENTED, review=mode)
    assert (slip.queue(ANA), slip.item("story").actions) == (["dose"], ())
