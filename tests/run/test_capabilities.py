"""An engine of any class is treated as its capabilities say."""

from citebox.extractor.engine import Capabilities
from citebox.model.claim import Answer, Claim, Extraction
from tests.run.cases import extracted

TEXT = "Example: Fee 1.00.\n\nFee 9.00 is due."
FEE = {"type": "money", "exclude": ["Example"]}


class Recorder:
    def __init__(self, **declared):
        self.capabilities, self.texts = Capabilities(**declared), []

    def extract(self, form, documents):
        self.texts.append(documents[0].pages[0].text)
        return Extraction(answers={"fee": Answer(claims=(Claim(value="9.00", quote="Fee 9.00"),))})


def test_an_engine_that_declares_nothing_has_its_claims_verified_and_leaves_summaries_unread():
    form = {"fields": {"fee": FEE, "story": {"type": "summary", "ask": "What is due?"}}}
    case = extracted(form, TEXT, engine=Recorder())
    assert (case.cell("fee").value, case.cell("fee").evidence[0].quote) == ("9.00", "Fee 9.00")
    assert [reason.code for reason in case.fields["story"].reasons] == ["needs_model"]
    assert extracted(form, "Nothing is due.", engine=Recorder()).cell("fee").status == "unsupported"


def test_excluded_text_is_hidden_only_from_an_engine_that_asks_for_that():
    shown, hidden = Recorder(), Recorder(hide_excluded=True)
    for engine in (shown, hidden):
        extracted({"fields": {"fee": FEE}}, TEXT, engine=engine)
    assert ["Fee 1.00" in engine.texts[0] for engine in (shown, hidden)] == [True, False]


def test_an_engine_that_takes_all_tasks_at_once_is_given_the_values_of_earlier_stages():
    given = []

    def extract_all(tasks):
        given.extend(task.given for task in tasks)
        return [engine.extract(task.form, task.documents) for task in tasks]

    engine = Recorder(extract_all=extract_all)
    extracted({"fields": {"fee": FEE, "payer": {"type": "name", "needs": ["fee"]}}}, TEXT, engine=engine)
    assert given == [{}, {"fee": "9.00"}]
