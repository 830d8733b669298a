"""What the llm engine's tests ask about, and models that behave in set ways."""

import re

from citebox.extractor.llm import LlmEngine
from tests.builders import document_of, form_of
from tests.endpoint import said

FORM = form_of(total={"type": "money", "ask": "The sum to pay."}, date={"type": "date"})
BILL = document_of("Quillon Ferry Stores\nIssued 14 March 2031\nTotal 41.70", name="bill.txt")
TOTAL, DATE = said("41.70", "Total 41.70"), said("2031-03-14", "Issued 14 March 2031")
GOOD = {"total": [TOTAL], "date": [DATE]}

PAGES = 24
LOG_FORM = form_of(crates={"type": "id", "many": True})
CRATES = {f"K{number}" for number in range(1, PAGES + 1)}
_WEATHER = "The tide stood high and the crew waited on the quay for the wind to turn.\n" * 12
LOG = document_of(*(f"{_WEATHER}Landed crate K{number} today." for number in range(1, PAGES + 1)), name="log.pdf")


class Memory(dict):
    """Kept replies, with the documents of each."""

    def __init__(self):
        self.documents = {}

    def put(self, key, reply, documents):
        self[key], self.documents[key] = reply, documents


def extract(server, form=FORM, documents=(BILL,), replies=None, fresh=False, **settings):
    return LlmEngine(server.settings(**settings), replies, fresh).extract(form, documents)


def extract_log(server, **options):
    return extract(server, LOG_FORM, [LOG], **options)


def crates_in(text):
    return {"crates": [said(match[1], match[0]) for match in re.finditer(r"crate (K\d+)", text)]}


def reader(request):
    """A model that finds every crate that it is shown."""
    return crates_in(request.text)


def values(extraction, name):
    return [claim.value for claim in extraction.answers[name].claims]


def assert_answered(extraction):
    assert (values(extraction, "total"), values(extraction, "date")) == (["41.70"], ["2031-03-14"])
    assert not extraction.failures
    assert not any(answer.gaps for answer in extraction.answers.values())


def assert_all_crates(extraction):
    assert set(values(extraction, "crates")) == CRATES
    assert not extraction.failures
    assert not extraction.answers["crates"].gaps


def assert_unanswered(extraction, cause):
    for answer in extraction.answers.values():
        assert not answer.claims
        assert {gap.code for gap in answer.gaps} == {"unanswered"}
        assert cause in answer.gaps[0].text
    assert cause in extraction.failures[0]
