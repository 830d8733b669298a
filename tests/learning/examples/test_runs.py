"""`extract --examples`, from the command to the report."""

import json
import re
from pathlib import Path

import pytest

import citebox as api
from citebox.db import load_case
from citebox.db.deletion import delete_case
from citebox.db.learning import save_learning
from citebox.errors import UsageError
from citebox.extractor.llm.tokens import estimate
from citebox.jobs.request import JobRequest
from citebox.learning.training_cases import from_label, to_store
from citebox.model.label import Label
from citebox.review import service
from tests.builders import document_of
from tests.db.contents import tables_holding
from tests.db.dossiers import count, query
from tests.endpoint import Response, embeddings, error, said
from tests.learning.examples.papers import (
    ANA,
    FORM,
    NEW,
    PAPERS,
    extract,
    is_deciding,
    label,
    model,
    review,
    shown,
    write_labels,
)
from tests.web.api.program import finished, program, refusal, submit

pytestmark = pytest.mark.usefixtures("without_readers")

TWO = ("new.txt", "--examples", "2")


def number(outcome):
    return outcome.lines[0]["fields"]["randomised"]


def by_topic(text):
    """Unlike a ranking by words, this takes a sore knee for a heart."""
    return [float("knees" in text or "92" in text), float("pupils" in text), 0.1]


@pytest.fixture
def embedding(server, monkeypatch):
    monkeypatch.setenv("CITEBOX_EMBEDDING_MODEL", "near")
    server.embedder = embeddings(by_topic)


def test_labels_learned_without_a_model_go_to_the_request_that_decides(citebox, server):
    assert citebox("learn", "--form", "paper.yaml", "--from", write_labels(*PAPERS), "--engine", "local").status == 0
    assert not server.requests

    outcome = extract(citebox, *TWO, "--out", "out")

    finding, deciding = server.requests
    assert not is_deciding(finding) and deciding.keys == ["randomised"]
    assert shown(server)[0] == "heart" and len(shown(server)) == 2 and "Right answer there: 140" in deciding.text
    cell, run = number(outcome), outcome.lines[0]["run"]
    assert (outcome.status, cell["value"], cell["evidence"][0]["quote"]) == (0, 92, "92 patients were randomised")
    assert "passages of other cases are sent to" in " ".join(outcome.err.split())

    first, _ = run["examples"]["given"]["randomised"]
    assert (first["source"], PAPERS["heart"][0][slice(*first["span"])]) == ("label", "140")
    assert (run["examples"]["count"], run["examples"]["without"]) == (2, ["site"])
    report = next(Path("out").glob("*/report.html")).read_text()
    assert "Given: Randomised (2)." in report and "they were asked without: Site." in report
    assert "Zorbatol" not in report + outcome.out


def test_the_modes_share_no_run_and_no_reply_and_are_scored_side_by_side(citebox, server, db):
    label(db, "heart")
    plain, guided = extract(citebox), extract(citebox, *TWO)
    assert (number(plain)["value"], plain.lines[0]["run"]["examples"]) == (86, None)
    assert (number(guided)["value"], guided.lines[0]["run"]["usage"]["reused"], len(server.requests)) == (92, 0, 3)

    assert "done already" in extract(citebox, *TWO).err
    assert number(extract(citebox))["value"] == 86 and len(server.requests) == 3
    label(db, "teeth")
    assert len(extract(citebox, *TWO).lines[0]["run"]["examples"]["given"]["randomised"]) == 2

    Path("truth.jsonl").write_text(json.dumps({"file": "new.txt", "fields": {"randomised": 92}}))
    [score] = citebox("score", "--form", "paper.yaml", "--reference", "truth.jsonl", "--json").lines
    assert [(one["name"], one["cases"], one["overall"]["right"]) for one in score["variants"]] == [
        ("llm, scripted", 1, 0),
        ("llm, scripted, 2 examples by wording", 1, 1),
    ]


def test_a_case_is_never_its_own_example_under_any_name_or_in_any_file(citebox, server, db):
    review(citebox, db, "heart")
    label(db, "heart", "teeth")
    Path("resaved.txt").write_bytes(PAPERS["heart"][0].replace(". ", ".\r\n").encode("utf-16"))
    Path("cover.txt").write_text("A cover sheet.")
    Path("revised.txt").write_text(PAPERS["heart"][0] + " Revised.")
    same = [("heart.txt", "--case", "heart"), ("heart.txt",), ("resaved.txt",), ("cover.txt", "heart.txt")]
    for arguments in (*same, ("revised.txt", "--case", "heart", "--replace")):
        server.script(model)
        assert extract(citebox, *arguments, "--examples", "5", "--fresh").status == 0
        assert shown(server) == ["teeth"], arguments


@pytest.mark.parametrize(
    "copied",
    [said("140", "140 patients were randomised to a stent or to Zorbatol"), said("140", "140 were in the trial")],
)
def test_an_example_is_never_cited_and_none_of_it_is_stored_with_the_case(citebox, server, db, copied):
    label(db, "heart")
    server.script(model, {"randomised": [copied]})
    outcome = extract(citebox, *TWO)
    cell = number(outcome)
    assert (outcome.status, cell["status"], cell["proposed"], cell["evidence"]) == (1, "unread", None, [])
    assert "copied from an example" in cell["reasons"][0]["text"]
    assert tables_holding(db, "Zorbatol") == {"documents", "example_sets"}

    server.script({"randomised": [copied]}, model)
    assert number(extract(citebox, *TWO))["value"] == 92
    assert "copied from an example" in server.requests[1].text


def test_a_value_that_the_examples_talk_away_goes_to_review(citebox, server, db):
    label(db, "heart")
    server.script(model, {"randomised": []})
    cell = number(extract(citebox, *TWO))
    assert (cell["status"], cell["needs_review"]) == ("unread", True)
    assert "86 patients were analysed" in cell["reasons"][0]["text"]


def test_a_withdrawn_decision_or_a_deleted_case_takes_its_examples_and_vectors(citebox, server, db, embedding):
    heart, teeth = review(citebox, db, "heart"), review(citebox, db, "teeth", "accept")
    extract(citebox, *TWO)
    assert (sorted(shown(server)), count(db, "example_vectors")) == (["heart", "teeth"], 2)

    service.undo(service.ReviewService(db), ANA, heart)
    assert count(db, "example_sets") == count(db, "example_vectors") == 1
    server.script(model)
    extract(citebox, *TWO)
    assert shown(server) == ["teeth"]

    delete_case(db, teeth)
    assert (tables_holding(db, "Quillhaven"), count(db, "example_vectors")) == (set(), 0)
    assert extract(citebox, *TWO).status == 2


def test_vectors_are_kept_with_their_model_and_made_anew_for_another(citebox, server, db, embedding, monkeypatch):
    label(db, *PAPERS)

    def embedded(turn, *more):
        server.script(model)
        Path("new.txt").write_text(NEW + "Signed. " * turn)
        assert extract(citebox, "new.txt", "--examples", "1", *more).status == 0
        assert shown(server) == ["knees"]
        return len(server.embedded), query(db, "SELECT DISTINCT model, length(vector) / 4 FROM citebox.example_vectors")

    origin = server.url.removesuffix("/v1")
    assert embedded(0) == (4, [(f"near at {origin}", 3)])
    assert embedded(1) == (1, [(f"near at {origin}", 3)])
    monkeypatch.setenv("CITEBOX_EMBEDDING_MODEL", "other")
    server.embedder = embeddings(lambda text: by_topic(text)[::-1])
    assert embedded(2) == (4, [(f"other at {origin}", 3)])
    server.embedder = embeddings(lambda text: [*by_topic(text), 0.0])
    assert embedded(3) == embedded(4, "--fresh") == (4, [(f"other at {origin}", 4)])


def test_cells_whose_examples_cannot_be_fetched_are_unread_until_a_rerun(citebox, server, db, embedding):
    label(db, "heart", "teeth")
    Path("new.txt").write_text(NEW + "It was run at Oldmere.")
    faults = {
        "404: No such model": lambda _: error(404, "No such model"),
        "holds no embeddings": lambda _: Response("<html>"),
        "one embedding for each": lambda _: Response({"data": [{"index": 0, "embedding": [1.0]}]}),
        "are empty": embeddings(lambda _: [0.0, 0.0]),
        "changed their length": embeddings(lambda text: [1.0] * (2 if "92" in text else 3)),
    }
    for cause, server.embedder in faults.items():
        outcome = extract(citebox, *TWO)
        cell = number(outcome)
        assert (outcome.status, cell["status"], cell["value"]) == (1, "unread", None)
        assert cause in cell["reasons"][0]["text"] and "CITEBOX_EMBEDDING_MODEL" in outcome.err
        assert outcome.lines[0]["fields"]["site"]["value"] == "Oldmere"
    assert not any(map(is_deciding, server.requests))

    server.embedder = embeddings(by_topic)
    assert number(extract(citebox, *TWO))["value"] == 92


def test_what_cannot_have_examples_is_refused_before_anything_is_sent(citebox, server, db, monkeypatch):
    def refused(*arguments):
        outcome = extract(citebox, *arguments)
        assert (outcome.status, outcome.out, server.requests, count(db, "runs"), count(db, "jobs")) == (2, "", [], 0, 0)
        return " ".join(outcome.err.split())

    assert "none of its cases has been reviewed or labelled" in refused(*TWO)
    assert "none of its cases has been reviewed or labelled" in refused(*TWO, "--queue")
    label(db, "heart")
    Path("answers.json").write_text("{}")
    assert "never its own example" in refused("heart.txt", "--examples", "2")
    assert "Leave out --no-store or --examples" in refused(*TWO, "--no-store")
    assert "Examples are for a model" in refused(*TWO, "--engine", "local")
    assert "Give --answers or --examples" in refused(*TWO, "--answers", "answers.json")
    assert all("from 1 to 20" in refused("new.txt", f"--examples={count}") for count in (-1, 21))
    with pytest.raises(UsageError, match="from 1 to 20"):
        api.extract("new.txt", "paper.yaml", examples=True)
    monkeypatch.delenv("CITEBOX_MODEL")
    assert "set CITEBOX_MODEL" in refused(*TWO)


def test_rows_in_each_chunk_of_a_long_document_are_decided_with_examples(citebox, server, db, monkeypatch):
    def reader(request):
        sold = re.findall(r"Sold (\w+) at ([\d.]+)\.", request.body["messages"][-1]["content"])
        rows = [{"item": [said(item, f"Sold {item}")], "price": [said(price, f"at {price}")]} for item, price in sold]
        return {"lines": rows if is_deciding(request) else [row | {"price": []} for row in rows]}

    monkeypatch.setenv("CITEBOX_CONTEXT_TOKENS", "2200")
    Path("paper.yaml").write_text("form: paper\nfields:\n  lines: {columns: {item: {}, price: {type: money}}}\n")
    taught = Label(file=Path(), rows={"lines": ({"item": "oakum", "price": "1.10"},)})
    save_learning(db, "paper", [to_store(from_label([document_of("Sold oakum at 1.10.")], taught))], [])
    quiet = "The tide stood high and the crew waited on the quay for the wind to turn.\n" * 50
    Path("new.txt").write_text(f"Sold rope at 2.50.\n{quiet}Sold tar at 7.00.\n{quiet}Sold twine at 3.25.\n")
    server.script(reader)

    rows = extract(citebox, *TWO).lines[0]["fields"]["lines"]["rows"]

    sold = [(row["item"]["value"], row["price"]["value"]) for row in rows]
    assert sold == [("rope", "2.50"), ("tar", "7.00"), ("twine", "3.25")]
    deciding = [request.text for request in server.requests if is_deciding(request)]
    assert len(deciding) > 1 and all(
        'One right row there: {"item": "oakum", "price": "1.10"}' in one for one in deciding
    )
    assert max(estimate(request.text) for request in server.requests) < 2200


def test_the_python_api_and_a_worker_of_the_http_api_ask_as_the_command_does(citebox, server, db, embedding, start):
    app = start()
    client, files = program(app), {"new.txt": NEW.encode()}
    status, why = refusal(submit(client, files, FORM, examples=1))
    assert status == 400 and why.endswith('or leave out "examples".')

    label(db, *PAPERS)
    case = api.extract("new.txt", "paper.yaml", examples=1)
    assert (case.cell("randomised").value, case.run.examples.mode) == (92, "1 example by near")

    server.script(lambda request: {"1": {"answers": "no"}} if request.keys == ["1"] else model)
    finished(client, submit(client, files, FORM, case="sent", examples=1, second_opinion=True))
    sent = load_case(db, "sent").case
    assert (sent.run.examples, sent.run.second_opinion) == (case.run.examples, True)
    assert (sent.cell("randomised").value, sent.cell("randomised").reasons[0].code) == (92, "meaning_doubted")


def test_a_queued_job_carries_its_mode_and_its_submitters_embedding_model(citebox, server, db, embedding):
    label(db, "heart")
    assert "passages of other cases" in " ".join(extract(citebox, *TWO, "--queue").err.split())
    [(stored,)] = query(db, "SELECT request FROM citebox.jobs")
    request = JobRequest.model_validate(stored)
    assert (request.choice.examples, request.settings["embedding_model"]) == (2, "near")
