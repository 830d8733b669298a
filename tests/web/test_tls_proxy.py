"""The app behind nginx, set up as the manual says."""

import re

import httpx2
import pytest

from citebox import db
from citebox.config import Settings
from citebox.errors import SlowDownError
from citebox.review import service
from citebox.review.service import accounts
from citebox.review.service.accounts import FREE_TRIES_A_CLIENT
from tests.nginx import ADDRESS, HOST, authority, free_port, nginx
from tests.web.app import PASSWORD, decide, log_in, upload

pytestmark = pytest.mark.usefixtures("without_readers")

NOTE = b"Seller: Quillon Bay Chandlery\nTotal: 192.50\n"
FORM = "form: note\nfields:\n  total: {type: money, labels: [Total], review: always}\n"


@pytest.fixture
def proxied(start, database_url, tmp_path):
    """The app, and a client that reaches it through nginx with a browser's headers."""
    with db.connect(Settings(database_url=database_url)) as database:
        service.add_user(service.ReviewService(database), "ines", PASSWORD)
    port = free_port()
    app = start(public_url=f"https://{HOST}:{port}")
    headers = {"Host": f"{HOST}:{port}", "Origin": f"https://{HOST}:{port}", "User-Agent": "Mozilla/5.0"}
    with nginx(tmp_path, port, app.site.address.port) as trust:
        transport = httpx2.HTTPTransport(verify=trust, local_address=ADDRESS)
        url = f"https://{authority(port)}"
        with httpx2.Client(base_url=url, headers=headers, transport=transport, trust_env=False, timeout=60) as client:
            yield app, client


def test_a_person_signs_in_uploads_decides_and_downloads(proxied, tmp_path):
    app, ines = proxied
    assert ines.get("/forms", headers={"Accept": "text/html"}).status_code == 401
    entered = log_in(ines, "ines", next="/forms?q=1")
    assert (entered.status_code, entered.headers["location"]) == (303, "/forms?q=1")
    assert entered.headers["set-cookie"].endswith("; HttpOnly; SameSite=Lax; Secure")
    ines.headers["X-CSRF-Token"] = re.search(r'name="csrf-token" content="(\w+)"', ines.get("/forms").text)[1]

    [made] = upload(ines, {"note.txt": NOTE}, FORM, unused="x" * 1_000_000, more="x" * 500_000)[
        "cases"
    ]  # over nginx's own limit
    case = service.case_id(app.service, made["name"])
    assert made["url"] == f"/cases/{case}"
    decide(ines, case, "total", "accept")
    download = ines.get(f"/cases/{case}/download/json")
    assert download.headers["content-disposition"].startswith("attachment")
    assert download.json()["fields"]["total"]["review"]["who"] == "ines"

    token = {"Authorization": f"Bearer {service.add_token(app.service, 'ines')[1]}"}
    job = ines.post("/api/v1/jobs", headers=token, files={"files": ("b.txt", NOTE), "form_file": ("own.yaml", FORM)})
    assert job.headers["location"].startswith("/api/v1/jobs/")
    assert ines.get(job.headers["location"], headers=token).status_code == 200

    with (tmp_path / "large.pdf").open("w+b") as large:  # the limit, and the megabyte that the app allows for wrapping
        large.truncate((app.settings.upload_megabytes + 1) * 1_000_000)
        refused = upload(ines, {"large.pdf": large}, FORM)
    assert (refused.status_code, "An upload may hold 200 MB" in refused.json()["error"]) == (413, True)

    assert ines.post("/logout", headers={"Origin": ines.headers["Origin"].replace("https", "http")}).status_code == 403
    assert ines.post("/logout").json() == {"next": "/login"}
    assert ines.get("/forms").status_code == 401
    assert not (tmp_path / "access.log").read_text()


def test_wrong_passwords_count_against_the_client_whatever_it_calls_itself_and_not_against_nginx(proxied, monkeypatch):
    app, client = proxied
    monkeypatch.setattr(accounts, "_pause", lambda free, wrong: 900 * (wrong >= free))
    for number in range(FREE_TRIES_A_CLIENT):
        client.headers["X-Forwarded-For"] = f"192.0.2.{number}"
        assert log_in(client, f"nobody{number}").status_code == 401
    assert log_in(client, "ines").status_code == 429
    with pytest.raises(SlowDownError):
        service.log_in(app.service, "ines", PASSWORD, ADDRESS)
    assert service.log_in(app.service, "ines", PASSWORD, "127.0.0.1")
