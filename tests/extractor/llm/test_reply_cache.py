import json

import pytest

from citebox.errors import UnavailableError
from tests.builders import document_of, form_of
from tests.endpoint import completion, error, said
from tests.extractor.llm.cases import (
    BILL,
    DATE,
    GOOD,
    TOTAL,
    Memory,
    assert_all_crates,
    assert_answered,
    extract,
    extract_log,
    reader,
    values,
)


@pytest.mark.parametrize(
    "steps",
    [
        [GOOD],
        ["Hm.", GOOD],
        [{"date": [DATE]}, {"total": [TOTAL]}],
        [error(400, "No temperature."), error(400, "No json_schema."), GOOD],
        [{"total": [said("41.70", "You owe us 41.70")], "date": [DATE]}, {"total": [TOTAL]}],
    ],
    ids=["at once", "corrected", "in two replies", "stepped down", "repaired"],
)
def test_a_rerun_sends_nothing_however_the_first_run_got_its_answer(server, steps):
    server.script(*steps)
    replies = Memory()
    first = extract(server, replies=replies)
    again = extract(server, replies=replies)
    assert_answered(again)
    assert again.answers == first.answers
    assert len(server.requests) == len(steps)
    assert (again.usage.requests, again.usage.reused, again.usage.prompt_tokens) == (0, len(replies), 0)
    assert set(replies.documents.values()) == {(BILL.id,)}


@pytest.mark.parametrize(
    "oversized",
    [
        error(400, "Too much.", code="context_length_exceeded"),
        completion({"crates": []}, prompt_tokens=1500),
        completion('{"crates": [', "length"),
    ],
)
def test_a_rerun_sends_nothing_after_the_first_had_to_divide(server, oversized):
    server.script(lambda request: oversized if request.tokens > 1900 else reader)
    replies = Memory()
    first = extract_log(server, replies=replies, context_tokens=5000)
    again = extract_log(server, replies=replies, context_tokens=5000)
    assert_all_crates(again)
    assert (again.answers, again.usage.requests) == (first.answers, 0)


@pytest.mark.parametrize("failure", [error(400, "No."), "Hm.", {"other": []}, completion(None, refusal="No.")])
def test_a_rerun_pays_only_for_the_chunk_that_failed(server, failure):
    server.script(lambda request: failure if "crate K24" in request.text else reader)
    replies = Memory()
    assert extract_log(server, replies=replies, context_tokens=3000).failures
    server.script(reader)
    assert_all_crates(extract_log(server, replies=replies, context_tokens=3000))
    assert len(server.requests) == 1


def test_a_division_that_got_no_answer_is_not_kept(server):
    server.script(error(400, "Too much.", code="context_length_exceeded"))
    replies = Memory()
    assert extract_log(server, replies=replies).failures
    server.script(reader)
    assert_all_crates(extract_log(server, replies=replies))
    assert len(server.requests) == 1


def test_replies_that_came_before_a_stop_are_kept(server):
    server.script(reader, reader, error(401, "Expired."))
    replies = Memory()
    with pytest.raises(UnavailableError):
        extract_log(server, replies=replies, context_tokens=2000, max_requests=1)
    server.script(reader)
    assert extract_log(server, replies=replies, context_tokens=2000).usage.reused == 2


def test_fresh_asks_again_and_its_reply_is_the_one_kept(server):
    server.script({"total": [], "date": []}, GOOD)
    replies = Memory()
    assert values(extract(server, replies=replies), "total") == []
    assert_answered(extract(server, replies=replies, fresh=True))
    assert_answered(extract(server, replies=replies))
    assert len(server.requests) == 2


def test_a_reply_is_reused_only_for_the_same_model_address_form_and_text(server):
    replies = Memory()
    extract(server, replies=replies)
    changes = [
        {"model": "another"},
        {"base_url": f"{server.url}/other"},
        {"form": form_of(total={"type": "money", "ask": "The sum before tax."}, date={"type": "date"})},
        {"documents": [document_of("Total 41.71")]},
    ]
    assert [extract(server, replies=replies, **change).usage.requests for change in changes] == [1, 1, 1, 1]
    assert extract(server, replies=replies, api_key="a-new-key").usage.requests == 0


@pytest.mark.parametrize("damaged", ["{", "[1]", json.dumps({"objects": [{"total": 3}]})])
def test_a_damaged_kept_reply_is_asked_for_again(server, damaged):
    server.script(GOOD)
    replies = Memory()
    extract(server, replies=replies)
    replies.update(dict.fromkeys(replies, damaged))
    assert_answered(extract(server, replies=replies))
    assert len(server.requests) == 2
