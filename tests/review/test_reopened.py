import pytest

from tests.review.office import stating
from tests.review.test_new_documents import BOTH, OLD, RANKINGS


@pytest.mark.parametrize("caption", ["Sum|Total", "[Grand] total", "Tot*"])
def test_a_runner_up_beside_any_wording_of_a_caption_reopens_the_cell(office, caption):
    fields = {"due": {"type": "money", "labels": [caption]}}
    office.run(fields=fields, due=stating(OLD)).do("accept", "due")
    assert office.run(documents=BOTH, fields=fields, due=RANKINGS["runner-up"]).queue() == ["due"]
