"""Against a real server. Any model will do: this proves the protocol and the verifier, not the model's accuracy."""

import os

import pytest

from citebox.config import Settings
from citebox.extractor.llm import LlmEngine
from citebox.values import places
from tests.builders import form_of, make_cells
from tests.extractor.llm.cases import BILL, Memory

pytestmark = pytest.mark.real_model


@pytest.fixture
def settings():
    address, model = os.environ.get("CITEBOX_TEST_BASE_URL"), os.environ.get("CITEBOX_TEST_MODEL")
    if not address or not model:
        pytest.fail(
            "Set CITEBOX_TEST_BASE_URL and CITEBOX_TEST_MODEL to a running server and its model.", pytrace=False
        )
    return Settings(base_url=address, model=model, api_key=os.environ.get("CITEBOX_TEST_API_KEY"))


def test_a_real_server_answers_nothing_unsupported_stands_and_a_rerun_reuses_the_reply(settings):
    form = form_of(total={"type": "money", "ask": "The sum to pay."})
    engine = LlmEngine(settings, Memory())
    extraction = engine.extract(form, [BILL])
    assert not extraction.answers["total"].gaps
    assert extraction.usage.prompt_tokens > 0

    cell = make_cells(form, [BILL], extraction)["total"]
    assert cell.status != "unread"
    if cell.status == "found":
        assert cell.evidence[0].quote in BILL.page(1).text
        assert places("money", cell.value, cell.evidence[0].quote, form.locale)
    assert engine.extract(form, [BILL]).usage.reused >= 1
