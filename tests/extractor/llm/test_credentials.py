"""What the environment holds for OpenAI goes to OpenAI and to OPENAI_BASE_URL, and to no other server."""

import pytest

from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.extractor.llm import LlmEngine
from citebox.extractor.llm.endpoint import endpoint_of
from tests.endpoint import Response, embeddings, error, serve
from tests.extractor.llm.cases import BILL, FORM, GOOD, assert_answered, extract

OPENAI = {
    "OPENAI_API_KEY": "private-key",
    "OPENAI_ADMIN_KEY": "private-admin",
    "OPENAI_ORG_ID": "private-org",
    "OPENAI_PROJECT_ID": "private-project",
    "OPENAI_WEBHOOK_SECRET": "private-hook",
    "OPENAI_CUSTOM_HEADERS": "X-Team: private-team",
}
SENT = {
    "authorization": "Bearer private-key",
    "openai-organization": "private-org",
    "openai-project": "private-project",
    "x-team": "private-team",
}


@pytest.fixture(autouse=True)
def openai_account(clean_slate, monkeypatch):
    for name, value in OPENAI.items():
        monkeypatch.setenv(name, value)


def private(request):
    return {name: value for name, value in request.headers.items() if "private" in value}


@pytest.mark.parametrize("key", [None, "its-own"])
@pytest.mark.parametrize("custom", ["X-Team: private", "Authorization: Bearer private\nUser-Agent: private"])
def test_another_server_gets_its_own_key_and_nothing_of_openais(server, monkeypatch, key, custom):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", custom)
    server.script(GOOD)
    assert_answered(extract(server, **({"api_key": key} if key else {})))
    [request] = server.requests
    assert (private(request), request.headers.get("authorization")) == ({}, key and f"Bearer {key}")
    assert request.headers["content-type"] == "application/json"


@pytest.mark.parametrize("named_twice", [False, True])
def test_the_server_at_openai_base_url_gets_them(server, monkeypatch, named_twice):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    if named_twice:
        monkeypatch.setenv("CITEBOX_BASE_URL", f"{server.url}/")
    server.script(GOOD)
    assert_answered(LlmEngine(Settings(model="scripted"), None).extract(FORM, [BILL]))
    assert private(server.requests[0]) == SENT


@pytest.mark.parametrize(
    ("address", "trusted"),
    [
        (None, True),
        ("https://API.openai.com:443/v1/", True),
        ("https://eu.api.openai.com/v1", True),
        ("https://gateway.invalid/acme/openai", True),
        ("https://gateway.invalid/acme/another-provider", False),
        ("https://gateway.invalid:8443/acme/openai", False),
        ("http://gateway.invalid/acme/openai", False),
        ("http://eu.api.openai.com/v1", False),
        ("https://api.openai.com.invalid/v1", False),
        ("https://api.openai.com@elsewhere.invalid/v1", False),
    ],
)
def test_which_addresses_are_given_the_key(monkeypatch, address, trusted):
    """Only settings are read here. Nothing is sent."""
    if address:
        monkeypatch.setenv("OPENAI_BASE_URL", "https://gateway.invalid/acme/openai")
    assert endpoint_of(Settings(model="any", base_url=address)).key == ("private-key" if trusted else None)


def test_the_judge_and_embeddings_are_held_to_the_same(server, monkeypatch):
    embedded = []
    with serve(GOOD) as trusted:
        monkeypatch.setenv("OPENAI_BASE_URL", trusted.url)
        server.script(GOOD)
        server.embedder = lambda request: embedded.append(request) or embeddings(lambda _: [1.0])(request)
        judge = LlmEngine(trusted.settings(judge_base_url=server.url), None).judge
        LlmEngine(judge.settings, None).extract(FORM, [BILL])
        LlmEngine(server.settings(), None).client.run(lambda session: session.embed("any", ["Total"]))
        assert LlmEngine(server.settings(judge_base_url=trusted.url), None).judge.endpoint.key == "private-key"
    assert [private(request) for request in (*server.requests, *embedded)] == [{}, {}]


def test_they_do_not_follow_a_redirect(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    with serve(GOOD) as elsewhere:
        server.script(Response("", 307, {"Location": f"{elsewhere.url}/chat/completions"}))
        with pytest.raises(UnavailableError, match="points to another address"):
            extract(server)
    assert not elsewhere.requests


@pytest.mark.parametrize("status", [401, 403])
def test_a_server_that_misses_the_key_is_answered_with_the_step_to_take(server, status):
    server.script(error(status, "No key was given."))
    with pytest.raises(UnavailableError, match=r"OPENAI_API_KEY is sent only to.*CITEBOX_API_KEY=\$OPENAI_API_KEY"):
        extract(server)
