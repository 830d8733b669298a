"""Files as people save them give the same result."""

import json
import os
import unicodedata
from pathlib import Path

import pytest

import citebox
from citebox.forms import load_form

FORM = """\
form: lease
locale: en-US
fields:
  tenant: {type: name, labels: [Tenant]}
  deposit:
    type: money
    range: [0, 12000]
    labels:
      - Security deposit
"""
NOTE = "Lease of the café\n\nTenant: Inés Varga\nSecurity deposit: $3,900.00\n"
VALUES = {"tenant": "Inés Varga", "deposit": "3900.00"}
TURNS = [
    ("start", "speaker", "value"),
    ("1,5", "Ellie", "Well, then, how have you been sleeping?"),
    ("4,25", "Participant", "Badly, badly, I lie awake, oh, for hours, most nights."),
    ("9,5", "Ellie", "And, tell me, where did you work?"),
    ("12,0", "Participant", "At a print shop, in town, until, well, it closed."),
]


def values(*files, form="lease.yaml", **options):
    Path("lease.yaml").write_text(FORM)
    return {path: cell.value for path, cell in citebox.extract(files, form, store=False, **options).cells()}


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n"], ids=["crlf", "cr", "doubled"])
@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_note_reads_alike_with_any_line_ends(line_end, encoding):
    Path("note.txt").write_bytes(NOTE.replace("\n", line_end).encode(encoding))
    assert values("note.txt") == VALUES


@pytest.mark.parametrize("name", ["talk.csv", "talk.TSV"])
@pytest.mark.parametrize("delimiter", ["\t", ";", ","], ids=["tabs", "semicolons", "commas"])
def test_a_transcript_reads_alike_with_any_delimiter_under_either_name(name, delimiter):
    rows = (delimiter.join(f'"{cell}"' if delimiter in cell else cell for cell in turn) for turn in TURNS)
    Path(name).write_text("Interview 12, second visit\n\n" + "\n".join(rows) + "\n")
    assert values(name, form="phq8")["sleep_quotes.0"] == TURNS[2][2]


@pytest.mark.parametrize(
    "above", ["# Exported: 2031-08-16\n# By: Lark\n# Visit 2\n", "Interview 12;;\n;;\n", "```csv\n"]
)
def test_what_stands_above_a_transcripts_header_is_no_turn(above):
    Path("talk.csv").write_text(above + "".join(";".join(turn) + "\n" for turn in TURNS))
    Path("plain.csv").write_text("".join(";".join(turn) + "\n" for turn in TURNS))
    assert values("talk.csv", form="phq8") == values("plain.csv", form="phq8")


COPIED = {
    "from a chat": f"```yaml\n{FORM}```\n",
    "from a web page": FORM.replace("  ", "\xa0 ").replace(": ", ":\xa0").replace("- ", "-\xa0"),
    "by a program": '{"form": "lease", "locale": "en-US", "fields": {"tenant": {"type": "name", "labels": ["Tenant"]},'
    '"deposit": {"type": "money", "range": [0, 1.2E+4], "labels": ["Security deposit"]}}}',
}


@pytest.mark.parametrize("how", COPIED)
def test_a_form_loads_alike_however_it_was_copied(how):
    Path("lease.yaml").write_text(FORM)
    Path("copied.yaml").write_text(COPIED[how])
    assert load_form("copied.yaml") == load_form("lease.yaml")


def test_an_answer_may_have_an_exponent():
    Path("note.txt").write_text(NOTE)
    Path("answers.json").write_text('{"deposit": {"value": 3.9e3, "quote": "Security deposit: $3,900.00"}}')
    assert values("note.txt", answers="answers.json")["deposit"] == VALUES["deposit"]


def test_a_folder_with_litter_and_awkward_names_gives_each_document_once(database_url, monkeypatch):
    litter = [".DS_Store", "Thumbs.db", "a/Desktop.ini", "__MACOSX/a/._note.txt", "a/~$lease.docx", "a/.~lock.x.docx#"]
    litter += ["a/Icon\r", "a/~WRL0003.tmp", "$RECYCLE.BIN/old.txt", "a/ehthumbs.db"]
    accented = [unicodedata.normalize(form, "a/señal 2.txt") for form in ("NFC", "NFD")]
    names = ["a/note.txt", "b c/note.txt", *accented, os.fsdecode(b"caf\xe9.txt"), os.fsdecode(b"caf\xe8.txt")]
    for number, name in enumerate(names + litter):
        (path := Path("my papers", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(f"{NOTE}Leaf {number}".encode() if name in names else b"\0\1\2")
    Path("lease.yaml").write_text(FORM)
    monkeypatch.setenv("CITEBOX_DATABASE_URL", database_url)

    case = citebox.extract("my papers", "lease.yaml")

    assert [document.unread for document in case.documents] == [()] * len(names)
    assert len(json.loads(case.model_dump_json())["documents"]) == len(names)
    assert {path: cell.value for path, cell in case.cells()} == VALUES
