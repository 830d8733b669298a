"""A model drafts, and a judge scores, against a scripted endpoint."""

import re

import pytest

from citebox.errors import UnavailableError, UsageError
from citebox.extractor.llm import LlmEngine
from citebox.jobs.request import model_route
from tests.endpoint import completion, error, serve
from tests.run.cases import CHART, EARLY, LATE, extracted
from tests.verify.summaries.drafts import (
    HOME,
    INVENTED,
    NOTE,
    SLEEP,
    codes,
    form_of,
    is_judging,
    judging,
    marks,
    prose,
    sentence,
    story,
)


class Kept(dict):
    def put(self, key, reply, documents):
        self[key] = reply


@pytest.fixture(scope="module")
def server():
    with serve() as running:
        yield running


def written(server, *steps, text=NOTE, replies=None, settings=None, **keys):
    server.script(*steps)
    return extracted(form_of(**keys), text, engine=LlmEngine(server.settings(**settings or {}), replies))


def scores(case):
    return [([mark.score for mark in one.marks.values()], one.kept) for one in case.run.summaries["story"].rounds]


def test_sentences_and_their_quotes_come_in_one_request_and_keep_their_order(server):
    case = written(server, story(SLEEP, HOME))
    assert (prose(case), case.needs_review, len(server.requests)) == ([SLEEP["sentence"], HOME["sentence"]], False, 1)


def test_an_invented_sentence_is_kept_out(server):
    case = written(server, story(SLEEP, INVENTED))
    cell = case.cell("story.1")
    assert (prose(case), cell.status, codes(cell)) == ([SLEEP["sentence"]], "unsupported", ["quote_not_found"])


def test_a_wrong_number_in_a_well_quoted_sentence_is_kept_out(server):
    case = written(server, story(SLEEP | {"sentence": "She sleeps six hours a night."}))
    assert (prose(case), codes(case.cell("story.0"))) == ([], ["value_not_in_quote"])


def test_a_loop_that_passes_in_round_two(server):
    case = written(server, story(SLEEP, INVENTED), marks(5, completeness=3), story(SLEEP, HOME), marks(4), judge=True)
    assert (prose(case), case.needs_review) == ([SLEEP["sentence"], HOME["sentence"]], False)
    assert scores(case) == [([5, 3, 5, 5], False), ([4, 4, 4, 4], True)]
    _, judged, rewrite, _ = (request.text for request in server.requests)
    assert SLEEP["sentence"] in judged and INVENTED["sentence"] not in judged
    assert "A remark on completeness." in rewrite
    assert re.search(r'Thrown out: "She has lost her job\.".*not in the documents', rewrite)


def test_a_loop_that_never_passes_keeps_its_best_draft_for_review(server):
    steps = story(SLEEP), marks(5, accuracy=1), story(HOME), marks(3), story(SLEEP, HOME), marks(2)
    case = written(server, *steps, judge={"rewrites": 2})
    assert (prose(case), codes(case.fields["story"]), case.needs_review) == ([HOME["sentence"]], ["not_passed"], True)
    assert ([kept for _, kept in scores(case)], case.run.failures) == ([False, True, False], ())


def test_a_draft_is_rewritten_three_times_by_default(server):
    assert len(scores(written(server, judging(story(SLEEP), marks(3)), judge=True))) == 4


@pytest.mark.parametrize(
    "judge",
    [
        "Looks fine to me.",
        marks(9),
        marks(True),
        marks(4.5),
        {"coherence": 5},
        error(400, "no"),
        completion("{", "length"),
    ],
    ids=["prose", "nine", "true", "half", "bare", "refused", "cut"],
)
def test_a_judge_that_fails_or_answers_nonsense_leaves_the_draft_unjudged(server, judge):
    case = written(server, judging(story(SLEEP), judge), judge=True)
    assert (prose(case), codes(case.fields["story"]), case.needs_review) == ([SLEEP["sentence"]], ["unjudged"], True)
    assert (scores(case), case.complete) == ([([], True)], False)


def test_a_failed_rewrite_leaves_the_draft_before_it(server):
    case = written(server, story(SLEEP), marks(2), error(400, "no"), judge=True)
    assert (prose(case), codes(case.fields["story"]), case.complete) == ([SLEEP["sentence"]], ["not_passed"], False)


@pytest.mark.parametrize(
    "steps",
    [[error(400, "no")], [{"other": [SLEEP]}], [story("She sleeps."), story()], [completion("{", "length")]],
    ids=["refused", "misplaced", "dropped", "cut"],
)
def test_a_draft_that_fails_is_unread_and_never_not_found(server, steps):
    case = written(server, *steps)
    assert (case.fields["story"].status, case.needs_review, case.complete) == ("unread", True, False)


def test_an_empty_draft_is_not_found_only_if_its_judge_agrees(server):
    assert written(server, judging(story(), marks(5)), judge=True).fields["story"].status == "not_found"
    assert written(server, judging(story(), marks(1)), judge=True).fields["story"].status == "unread"


def test_a_rerun_sends_nothing(server):
    replies, steps = Kept(), (completion("{", "length"), story(SLEEP), marks(2), story(HOME), marks(5))
    first = written(server, *steps, replies=replies, judge=True)
    again = written(server, error(400, "no"), replies=replies, judge=True)
    assert (prose(first), again.fields, again.run.summaries) == ([HOME["sentence"]], first.fields, first.run.summaries)
    assert server.requests == []


def test_the_judge_may_be_another_model_elsewhere_and_never_gets_the_writers_key(server):
    with serve(marks(5)) as other:
        settings = {"api_key": "writers-key", "judge_model": "strict", "judge_base_url": other.url}
        case = written(server, story(SLEEP), settings=settings, judge=True)
        [request] = other.requests
        assert (request.body["model"], "writers-key" in str(request.headers)) == ("strict", False)
        assert (case.run.summaries["story"].judge, case.run.usage.model, case.run.usage.requests) == (
            "strict",
            "scripted",
            2,
        )
        other.script(error(401, "who?"))
        with pytest.raises(UnavailableError, match="CITEBOX_JUDGE_API_KEY"):
            written(server, story(SLEEP), settings=settings, judge=True)


def test_a_judge_has_a_queue_of_its_own_and_a_wrong_address_names_its_setting(server):
    plain, judged = model_route(server.settings()), model_route(server.settings(judge_model="strict"))
    assert plain.queue != judged.queue and "judged by strict" in judged.model
    with pytest.raises(UsageError, match="CITEBOX_JUDGE_BASE_URL"):
        LlmEngine(server.settings(judge_base_url="nowhere"), None)


FILLER = "The weather was discussed at some length, and then the garden.\n" * 150
LONG = f"{NOTE.splitlines()[1]}\n{FILLER}{NOTE.splitlines()[2]}\n"


def reader(longest, failing=None):
    """A model that writes of what it is shown."""

    def respond(request):
        if request.tokens > longest:
            return error(400, "too long", code="context_length_exceeded")
        if is_judging(request):
            return marks(5)
        shown = [one for one in (HOME, SLEEP) if one["quotes"][0]["quote"] in request.text]
        return error(400, "no") if shown == [failing] else story(*shown)

    return respond


@pytest.mark.parametrize("context", [2000, 16000], ids=["by the setting", "by the server"])
def test_a_long_text_is_read_in_full_and_written_from_what_each_chunk_cites(server, context):
    keys = {"text": LONG, "settings": {"context_tokens": context}, "replies": Kept(), "judge": True}
    case = written(server, reader(1600), **keys)
    assert (prose(case), case.needs_review, case.complete) == ([HOME["sentence"], SLEEP["sentence"]], False, True)
    assert any("longer than the model's context" in note for note in case.run.notes)
    assert (written(server, reader(1600), **keys).fields, server.requests) == (case.fields, [])


def test_a_chunk_that_fails_leaves_the_summary_in_review(server):
    case = written(server, reader(1600, failing=SLEEP), text=LONG, settings={"context_tokens": 2000})
    assert (prose(case), codes(case.fields["story"]), case.complete) == ([HOME["sentence"]], ["unanswered"], False)


def test_a_server_that_takes_nothing_ends_as_unread(server):
    assert written(server, reader(10), text=LONG).fields["story"].status == "unread"


def test_what_is_out_of_scope_is_sent_to_neither_writer_nor_judge(server):
    def respond(request):
        if request.keys == ["seen"]:
            date = re.search(r"2031-\d\d-\d\d", request.text)[0]
            return {"seen": [{"value": date, "quote": date}]}
        return judging(story(sentence("She weighs 72 kg.", "Weight: 72 kg")), marks(5))

    server.script(respond)
    form = CHART | {"fields": {"seen": CHART["fields"]["seen"], **form_of(judge=True)["fields"]}}
    case = extracted(form, f"{EARLY}\n\f{LATE}", engine=LlmEngine(server.settings(), None), since="2031-03-01")
    assert prose(case) == ["She weighs 72 kg."]
    assert ["70 kg" in request.text for request in server.requests[-2:]] == [False, False]


@pytest.mark.parametrize("first", [error(400, "Not today"), {"risks": [INVENTED]}], ids=["failed", "invented"])
def test_a_needed_summary_that_did_not_come_is_unknown_to_the_next_which_then_waits(server, first):
    server.script(first, story(SLEEP))
    fields = {"risks": {"type": "summary"}, **form_of(needs=["risks"])["fields"]}
    case = extracted({"fields": fields}, NOTE, engine=LlmEngine(server.settings(), None))
    assert '"risks" (Risks): null' in server.requests[-1].text
    assert (case.fields["story"].needs_review, codes(case.fields["story"])) == (True, ["rests_on_doubt"])
