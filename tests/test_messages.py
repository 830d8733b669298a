"""A message's next step fits the place where it is read."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import citebox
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


SOURCE = Path(citebox.__file__).parent
FOR_A_TERMINAL = re.compile(r"(?<![\w-])--[a-z]{2}|(`|<code>)citebox [a-z]|\bCITEBOX_[A-Z]")
# What these say is read only by whoever starts citebox, or writes a program.
NEVER_IN_THE_APP = (
    *("cli/", "api/", "config.py", "web/address.py", "web/server.py", "learning/scoring/", "extractor/answers.py"),
    *("db/__main__.py", "db/archive.py", "db/backup.py", "db/binaries.py", "db/supervisor.py", "run/delivery.py"),
    *("pretrained/conversion.py", "pretrained/fetch.py"),
)


def plain_texts(node):
    """The sentences in some code, less docstrings, the log, an operator's steps and the words for other places."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("operator_step") | ast.Attribute(ast.Name("log"))):
            return
        case ast.keyword("command" | "python" | "api" | "config" | "description"):
            return
        case ast.Constant(str(text)) if " " in text:
            yield node.lineno, text
    for child in ast.iter_child_nodes(node):
        yield from plain_texts(child)


def test_nothing_that_can_reach_the_app_names_a_flag_a_command_or_a_setting():
    """To mend it: move those words into `Message(..., command=...)`, or into `operator_step(...)`."""
    texts = []
    for path in SOURCE.rglob("*.py"):
        name, code = path.relative_to(SOURCE).as_posix(), path.read_text("utf-8")
        if not name.startswith(NEVER_IN_THE_APP) and FOR_A_TERMINAL.search(code):
            texts += [(name, line, text) for line, text in plain_texts(ast.parse(code))]
    for path in (*SOURCE.glob("templates/web/**/*.j2"), *SOURCE.glob("templates/web/**/*.js")):
        lines = enumerate(re.sub(r"""(var\(|Property\(["`])--""", "", path.read_text("utf-8")).splitlines(), 1)
        texts += [(path.name, number, line) for number, line in lines]
    assert len(texts) > 1000
    for_anyone = [one for one in texts if "whoever runs citebox" not in one[2].lower()]
    assert not "\n".join(f"{name}:{line}: {text}" for name, line, text in for_anyone if FOR_A_TERMINAL.search(text))
