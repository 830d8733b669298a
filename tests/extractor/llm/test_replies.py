"""What models say besides what was asked."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from citebox.extractor.llm.reply_json import unwrap
from citebox.extractor.llm.request import InvalidError, RanOnError
from tests.builders import document_of, form_of
from tests.endpoint import completion, said
from tests.extractor.llm.cases import DATE, GOOD, TOTAL, assert_answered, assert_unanswered, extract, values

TEXT = json.dumps(GOOD)
TABLE = form_of(lines={"columns": {"item": {}, "price": {"type": "money"}}})
CHIT = document_of("Twine 2.50\nTwine 2.50\nTar")
TWINE = {"item": [said("Twine", "Twine")], "price": [said("2.50", "Twine 2.50")]}


@pytest.mark.parametrize(
    "step",
    [
        f"```json\n{TEXT}\n```",
        f'<think>It might be {{"total": []}}, or [not.</think>\n{TEXT}',
        f'Perhaps {{"total": []}}.</think>```\n{TEXT}```',
        f"Here is the {{form}} [filled]:\n{TEXT}\nAnything else?",
        TEXT.replace("}]", ",},]").removesuffix("}") + ",\n}",
        TEXT.replace('"value": "41.70"', '"value": 41.70'),
        completion(TEXT + "\n " * 500, "length"),
        completion([{"type": "thinking", "thinking": []}, {"type": "text", "text": TEXT}]),
        {"total": TOTAL, "date": [DATE, said("", "")]},
    ],
)
def test_a_wrapped_or_untidy_reply_is_read_without_asking_again(server, step):
    server.script(step)
    assert_answered(extract(server))
    assert len(server.requests) == 1


@given(st.lists(st.text() | st.sampled_from([",]", "</think>", "```", '{"a": [', "\\"]), min_size=1, max_size=4))
def test_unwrapping_never_changes_a_quote_and_never_closes_a_cut_reply(quotes):
    reply = {"total": [said("1", quote) for quote in quotes]}
    text = json.dumps(reply, ensure_ascii=False)
    assert unwrap(text) == unwrap(f"```json\n{text}\n```") == reply
    for end in range(len(text)):
        with pytest.raises((RanOnError, InvalidError)):
            unwrap(text[:end])


def test_a_cut_reply_that_claims_to_be_whole_is_not_a_shorter_list(server):
    server.script(TEXT[: TEXT.index("}") + 1])
    assert_unanswered(extract(server), "cut off")


@pytest.mark.parametrize(
    ("reply", "mistake"),
    [
        ("The total is 41.70.", "not a JSON object"),
        (f"[{TEXT}]", "not a JSON object"),
        ('{"total": [] "date": []}', "not valid JSON"),
        (TEXT.replace("Total", 'To"tal'), "not valid JSON"),
        (f'{{"total": [], "date": []}} or rather {TEXT}', "more than one"),
        (TEXT.removesuffix("}") + ', "total": []}', "one key twice"),
        ({"total": "41.70", "date": None}, "is not a list"),
        ({"total": [{"value": "41.70"}], "date": [DATE["value"]]}, 'one "quote" and one "value"'),
        ({"answers": GOOD}, "is missing"),
        ({}, "is missing"),
        ('{"total": ' + "[" * 40 + "]" * 40 + "}", "nested too deeply"),
    ],
)
def test_a_reply_that_ignores_the_schema_gets_one_correction_that_quotes_the_mistake(server, reply, mistake):
    server.script(reply, GOOD)
    assert_answered(extract(server))
    assert mistake in server.requests[1].text
    server.script(reply)
    assert_unanswered(extract(server), mistake)
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "replies",
    [
        [{"date": [DATE]}],
        [{"date": [DATE], "total": None}],
        [{"date": [DATE], "total": [], "sum": [TOTAL]}],
        [{"date": [DATE]}, completion(None, "content_filter")],
        [{"date": [DATE], "sum": [TOTAL]}, {"date": [], "total": []}],
        [{"date": [DATE], "sum": "41.70"}, {"date": [DATE], "total": []}],
        [{"date": [DATE], "total": "41.70"}, {"date": [DATE], "total": []}],
    ],
)
def test_a_key_left_out_or_a_value_under_another_is_a_gap_for_that_field_alone(server, replies):
    server.script(*replies)
    extraction = extract(server)
    assert [gap.code for gap in extraction.answers["total"].gaps] == ["unanswered"]
    assert (values(extraction, "date"), extraction.answers["date"].gaps) == (["2031-03-14"], ())
    assert '"total"' in extraction.failures[0]


@pytest.mark.parametrize("first", [{"date": [DATE], "total": []}, {"date": [DATE]}, {"form": {"date": [DATE]}}])
def test_an_empty_list_in_a_valid_reply_means_not_there(server, first):
    server.script(first, {"date": [DATE], "total": []})
    extraction = extract(server)
    assert (values(extraction, "total"), extraction.answers["total"].gaps, extraction.failures) == ([], (), ())


def test_every_statement_of_a_value_is_handed_on(server):
    server.script({"total": [TOTAL, said("14", "14 March"), TOTAL], "date": []})
    assert values(extract(server), "total") == ["41.70", "14", "41.70"]


def test_equal_rows_stay_two_and_an_empty_cell_is_left_out(server):
    server.script({"lines": [TWINE, TWINE, {"item": [said("Tar", "Tar")], "price": []}, {"item": [], "price": []}]})
    answer = extract(server, TABLE, [CHIT]).answers["lines"]
    rows = [{column: claim.value for column, claim in row.items()} for row in answer.rows]
    assert rows == [{"item": "Twine", "price": "2.50"}] * 2 + [{"item": "Tar"}]
    assert not answer.gaps


@pytest.mark.parametrize(
    "row", ["Tar", {"item": [said("Tar", "Tar")]}, {**TWINE, "item": [said("Tar", "Tar"), said("Twine", "Twine")]}]
)
def test_a_faulty_row_is_a_gap_and_the_other_rows_stand(server, row):
    server.script({"lines": [TWINE, row]}, {"lines": []})
    answer = extract(server, TABLE, [CHIT]).answers["lines"]
    assert answer.rows[0]["price"].value == "2.50"
    assert [gap.code for gap in answer.gaps] == ["unanswered"]


def test_characters_that_cannot_be_stored_are_replaced(server):
    server.script({"total": [said("4\x001", "Total \ud83d")], "date": []})
    (claim,) = extract(server).answers["total"].claims
    assert (claim.value, claim.quote) == ("4\ufffd1", "Total \ufffd")
