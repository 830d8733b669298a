"""An office's program: a client that holds a token."""

import time

from citebox.review import service
from tests.web.app import FORM


def program(app, name="office", role="reviewer"):
    app.account(name, role)
    _, secret = service.add_token(app.service, name)
    client = app.stranger(headers={"Authorization": f"Bearer {secret}"})
    client.base_url = f"{app.url}/api/v1"
    return client


def submit(client, files, form=FORM, **fields):
    sent = [("files", file) for file in files.items()] + [("form_file", ("own.yaml", form))] * bool(form)
    return client.post("/jobs", files=sent, data={key.removeprefix("_"): value for key, value in fields.items()})


def finished(client, response):
    assert response.status_code == 202, response.text
    deadline = time.monotonic() + 120
    while not (job := client.get(response.headers["Location"].removeprefix("/api/v1")).json())["done"]:
        assert time.monotonic() < deadline, job
        time.sleep(0.1)
    return job


def decide(client, case, action, path=None, tag="*", **more):
    return client.post(
        f"/cases/{case}/decisions", json={"action": action, "path": path, **more}, headers={"If-Match": tag}
    )


def refusal(response):
    """The status and the text of an error, which must have the one shape that all have."""
    assert response.headers["content-type"] == "application/json"
    [(key, text)] = response.json().items()
    assert key == "error"
    return response.status_code, text
