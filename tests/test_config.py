import pytest

from citebox.config import load_settings
from citebox.errors import UsageError


def test_the_environment_wins_over_dotenv(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("CITEBOX_MODEL=small\nCITEBOX_CONTEXT_TOKENS=2048\n")
    monkeypatch.setenv("CITEBOX_MODEL", "large")
    settings = load_settings()
    assert (settings.model, settings.context_tokens) == ("large", 2048)


def test_openais_address_stands_in_only_where_citebox_has_none(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("CITEBOX_BASE_URL=http://127.0.0.1:1/own\n")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/other")
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    settings = load_settings()
    assert (settings.base_url, settings.api_key) == ("http://127.0.0.1:1/own", None)
    assert "secret" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_dotenv_saved_on_windows_is_read(tmp_path, encoding):
    (tmp_path / ".env").write_bytes("CITEBOX_OCR=Tesseract\r\n".encode(encoding))
    assert load_settings().ocr == "tesseract"


@pytest.mark.parametrize(
    "line",
    [
        b"CITEBOX_MODEL: small",
        b"set CITEBOX_MODEL=small",
        b'$env:CITEBOX_MODEL="small"',
        b'CITEBOX_MODEL="small',
        "CITEBOX_MODEL=“small”".encode(),
        "CITEBOX_MODEL=small".encode("utf-16-le"),
    ],
)
def test_a_line_of_dotenv_that_would_be_lost_is_named(tmp_path, line):
    (tmp_path / ".env").write_bytes(b"# CITEBOX_OCR: any\r\nother = $CITEBOX_HOME\r\n\r\n" + line)
    with pytest.raises(UsageError, match=r"\.env, line 4 .* CITEBOX_MODEL=value"):
        load_settings()


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("CITEBOX_CONTEXT_TOKENS", "plenty")
    with pytest.raises(UsageError, match="CITEBOX_CONTEXT_TOKENS is wrong"):
        load_settings()
