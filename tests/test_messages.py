"""A message's next step fits the place where it is read."""

import pickle

import pytest

from citebox.db.escapes import escape, unescape
from citebox.errors import FileError, UsageError
from citebox.messages import Message, joined, operator_step, option, worded, worded_errors
from citebox.model.document import Page

PLACES = ("command", "python", "api", "app")
ADVICE = "Leave out " + option("second_opinion", "the second opinion") + "."
WORDED = [
    f"Leave out {one}." for one in ("--second-opinion", "second_opinion=", '"second_opinion"', "the second opinion")
]


@pytest.mark.parametrize(
    "journey",
    [
        lambda text: str(pickle.loads(pickle.dumps(FileError(text)))),
        lambda text: unescape(escape({"problems": [text]}))["problems"][0],
        lambda text: Page(number=1, source="text", unread=text).unread,
        lambda text: joined("", ["", text]),
    ],
    ids=["another process", "the database", "a page", "joining"],
)
def test_each_place_gets_its_words_after(journey):
    assert [worded(journey(ADVICE), place) for place in PLACES] == WORDED


def test_what_knows_no_place_gets_the_words_that_fit_any():
    assert f"{UsageError(ADVICE)} Then go on." == "Leave out the second opinion. Then go on."
    assert "--" not in Page(number=1, source="text", unread=ADVICE).model_dump_json()


def test_a_file_name_cannot_pass_for_a_stored_wording():
    name = 'a\ufdd0{"app": "b"}\0.pdf'
    assert worded(unescape(escape(name)), "app") == name
    stored = unescape(escape(name + Message(" is locked.", command=" needs --password.")))
    assert [worded(stored, "app"), worded(stored, "command")] == [f"{name} is locked.", f"{name} needs --password."]


def test_a_setting_is_left_to_whoever_runs_citebox():
    step = "Split it, or " + operator_step("raise CITEBOX_FILE_PAGES.")
    assert worded(step, "app") == "Split it, or ask whoever runs citebox to raise CITEBOX_FILE_PAGES."
    with pytest.raises(FileError, match="or raise CITEBOX_FILE_PAGES"), worded_errors("python"):
        raise FileError(step)
