"""A decision that is sent again with its Idempotency-Key."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from citebox.model.user import OWNER
from citebox.review import service
from tests.web.api.program import program, refusal
from tests.web.app import RIVALS

CHOICE = {"action": "choose", "path": "total", "value": "190.00"}


def send(client, case, body, key, tag="*"):
    return client.post(f"/cases/{case}/decisions", json=body, headers={"If-Match": tag, "Idempotency-Key": key})


def actions(app, case):
    return [event.action for event in service.history(app.service, OWNER, case)]


@pytest.mark.parametrize("with_etag", [False, True])
@pytest.mark.parametrize(
    "body", [CHOICE, {"action": "remove", "path": "buyers.0"}, {"action": "add", "path": "buyers", "value": "Renn"}]
)
def test_a_decision_is_stored_once_however_often_and_fast_it_is_sent(app, body, with_etag):
    office, case = program(app), app.store(total=RIVALS)
    tag = office.get(f"/cases/{case}").headers["ETag"] if with_etag else "*"
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: send(office, case, body, "one", tag), range(4)))
    assert [reply.status_code for reply in replies] == [200] * 4
    assert len({reply.text for reply in replies}) == 1
    assert actions(app, case) == [body["action"]]


def test_an_undo_that_is_sent_again_takes_back_nothing_more(app):
    office, case = program(app), app.store(total=RIVALS)
    send(office, case, CHOICE, "one")
    send(office, case, {"action": "absent", "path": "carriage"}, "two")
    for _ in range(2):
        fields = send(office, case, {"action": "undo"}, "three").json()["case"]["fields"]
        assert (fields["total"]["value"], fields["carriage"]["value"]) == ("190.00", "12.50")


def test_a_key_stands_for_one_request_of_one_account(app):
    office, other, case = program(app), program(app, "other"), app.store(total=RIVALS)
    absent = {"action": "absent", "path": "carriage"}
    assert send(office, case, CHOICE | {"value": "1.00"}, "one").status_code == 400  # which leaves the key unused
    assert send(office, case, CHOICE, "one").status_code == 200
    status, text = refusal(send(office, case, absent, "one"))
    assert (status, "another request" in text) == (400, True)
    assert refusal(send(office, case, absent, "x" * 201))[0] == 400
    assert send(other, case, absent, "one").status_code == 200
    assert actions(app, case) == ["choose", "absent"]
