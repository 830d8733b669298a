"""What `citebox doctor` says of settings. The three slow checks are left to test_other_commands.py."""

from pathlib import Path

import pytest

from citebox.cli import doctor as doctor_command
from citebox.config import load_settings
from tests.endpoint import answering, embeddings, error, serve


@pytest.fixture
def doctor(citebox, monkeypatch):
    for slow in ("_ocr", "_pdf_reports", "_readers"):
        monkeypatch.setattr(doctor_command, slow, lambda _: "Not tried.")

    def run(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        done = citebox("doctor")
        return done.status, [line for line in done.out.splitlines() if line.startswith(("MISSING", "WRONG"))]

    return run


def test_a_misspelt_setting_is_named_with_the_one_that_was_meant(doctor):
    Path(".env").write_text("CITEBOX_DATABSE_URL=postgresql://ana:hunter2@db/office\n")
    status, (line,) = doctor(CITEBOX_MODLE="small", CITEBOX_OUR_OWN_SCRIPT="1")
    assert (status, "hunter2" in line, "OUR_OWN" in line) == (2, False, False)
    assert "Did you mean CITEBOX_DATABASE_URL?" in line and "Did you mean CITEBOX_MODEL?" in line


def test_an_address_that_serve_would_refuse_is_wrong(doctor):
    status, (line,) = doctor(CITEBOX_PUBLIC_URL="review.example.org")
    assert (status, "CITEBOX_PUBLIC_URL" in line) == (2, True)


def test_the_judge_and_the_embedding_model_are_tried_when_they_are_set(doctor):
    with serve(answering()) as model, serve(error(401, "no key")) as judge:
        settings = model.environment | {"CITEBOX_JUDGE_BASE_URL": judge.url, "CITEBOX_EMBEDDING_MODEL": "near"}
        status, (of_judge, of_embeddings) = doctor(**settings)
        assert (status, "CITEBOX_JUDGE_API_KEY" in of_judge, "EMBEDDING_MODEL" in of_embeddings) == (3, True, True)

        judge.script(answering())
        model.embedder = embeddings(lambda _: [1.0, 0.0])
        assert doctor() == (0, [])


def test_a_wrong_ocr_language_is_not_blamed_on_pdf_reports(monkeypatch):
    monkeypatch.setenv("CITEBOX_OCR", "tesseract")
    monkeypatch.setenv("CITEBOX_OCR_LANGUAGE", "nowhere")
    assert "wrote a sample page" in doctor_command._pdf_reports(load_settings())
