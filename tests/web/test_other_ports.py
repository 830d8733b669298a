"""What another program on the same host receives from a browser that is signed in."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.web.app import PASSWORD, log_in


@pytest.fixture
def neighbour():
    """A server on another port. It keeps each request's headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.received.append({name.lower(): value for name, value in self.headers.items()})
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"Hello")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("name", [None, "ines"], ids=["link", "account"])
def test_what_another_port_receives_lets_nobody_in(app, enter, neighbour, name):
    case = app.store("Harbour dues")
    app.account("ines")
    page = enter(app, f"/cases/{case}", name)
    assert page.url == f"{app.url}/cases/{case}"
    page.evaluate("url => location.assign(url)", neighbour.url)
    page.get_by_text("Hello").wait_for()
    for headers in neighbour.received:
        assert "authorization" not in headers
        assert app.site.token not in str(headers)
        replayed = app.stranger(headers={key: headers[key] for key in ("cookie", "user-agent")})
        assert replayed.get(f"/cases/{case}").status_code == 401
        for value in (pair.partition("=")[2] for pair in headers["cookie"].split("; ")):
            assert replayed.get("/", params={"token": value}, auth=("any", value)).status_code == 401
            assert app.stranger(cookies={app.site.cookie: value.rpartition(".")[2]}).get("/").status_code == 401

    tab = page.context.new_page()
    assert tab.goto("/").status == 200
    with tab.expect_download() as download:
        tab.evaluate("url => location.assign(url)", f"/cases/{case}/download/json")
    assert "Harbour dues" in download.value.path().read_text()


def test_a_browser_goes_from_the_link_to_an_account_and_signs_out(app, enter):
    app.account("ines")
    app.store()
    page = enter(app, "/?q=two%20words")
    assert page.get_by_role("searchbox").input_value() == "two words"
    page.goto("/login")
    page.get_by_label("Name").fill("ines")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("navigation").get_by_text("ines", exact=True).click()
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/login")
    assert page.goto("/").status == 401
    assert page.goto(app.site.link).status == 200


def test_the_link_of_a_restarted_server_works_in_the_same_browser(start, enter):
    first = start()
    page = enter(first)
    first.stop()
    second = start(port=first.site.address.port)
    assert page.goto("/").status == 401
    assert page.goto(second.site.link).status == 200
    assert page.goto("/").status == 200


def test_behind_a_proxy_a_browser_is_given_no_password(app, start):
    app.account("ines")
    public = start(public_url="http://review.example")
    client = public.stranger(headers={"User-Agent": "Mozilla/5.0", "Origin": "http://review.example"})
    assert log_in(client, "ines").headers["location"] == "/"
    assert client.get("/", auth=("proxy", "its own")).status_code == 200
    direct = public.stranger(headers={"User-Agent": "Mozilla/5.0", "Origin": public.url})
    assert "/enter?" in log_in(direct, "ines").headers["location"]
    assert direct.get("/").status_code == 401
