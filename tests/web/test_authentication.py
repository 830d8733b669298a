"""Who gets in, and what they get, route by route."""

import io
import logging
import re
import zipfile
from itertools import product
from typing import Literal, get_args, get_origin

import pypdf
import pytest
from fastapi.routing import iter_route_contexts

from citebox.config import Settings
from citebox.errors import UnavailableError, UsageError
from citebox.review import service
from citebox.web.address import ServerAddress, public_origin
from citebox.web.responses import API, OPENAPI
from citebox.web.server import open_server
from tests.web.app import FORM, decide, log_in, upload

PAGE = {"Accept": "text/html"}
NOTE = b"Sold by Quillon Bay Chandlery.\nCarriage was twelve dollars, and the total one hundred ninety dollars.\n"
# In figures these are in no document, so wherever they show, an answer has got out.
ENGINES, OTHERS = "190", "4471.93"
BLIND = "form: blind\nlocale: en-US\nreview: dual_blind\nfields:\n  total: {type: money}\n"


def requests(app, case, **filling):
    """A request for each method of each route, and for each choice that its path offers, such as a file's kind.

    A route with a new kind of parameter fails here until it is added.
    """
    stored = app.case(case)
    fill = {"case_id": case, "document": stored.documents[0].id, "number": 1, "name": "app.css"}
    fill |= {"upload_id": "none", "job_id": "none", "failure_id": 1}
    query = {"path": "total", "open": "total", "case": case, "reviewer": "olek", "words": "total", "form": stored.form}
    body = {"path": "total", "action": "accept"}
    for route in iter_route_contexts(app.server.uvicorn.config.app.routes):
        offered = {one.name: choices(one) or [fill[one.name]] for one in route.dependant.path_params}
        for method, values in product(sorted(route.methods), product(*offered.values())):
            url = route.path.format(**fill | dict(zip(offered, values, strict=True)) | filling)
            sent = body if url.startswith(API) else body | {"version": "1.a.0"}
            lists = url in ("/", f"{API}/cases")
            yield method, url, {"params": None if lists else query, "json": sent if method == "POST" else None}


def choices(parameter):
    kind = parameter.field_info.annotation
    return get_args(kind) if get_origin(kind) is Literal else ()


def with_token(app, name):
    """One client for the pages and the API."""
    client = app.client(name)
    client.headers |= {"Authorization": f"Bearer {service.add_token(app.service, name)[1]}", "If-Match": "*"}
    return client


def text_of(content):
    """With the notes on a PDF's pages, and all that is packed in a ZIP or a workbook."""
    if content.startswith(b"%PDF"):
        pages = pypdf.PdfReader(io.BytesIO(content)).pages
        notes = (str(note.get_object().get("/Contents", "")) for page in pages for note in page.get("/Annots", []))
        return " ".join((*(page.extract_text() for page in pages), *notes))
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return " ".join(text_of(archive.read(name)) for name in archive.namelist())
    return content.decode(errors="replace")


def test_a_stranger_gets_nothing_from_any_route(app):
    case = app.store("Harbour dues")
    app.account("gone")
    disabled, signed_out = with_token(app, "gone"), app.account("left") and app.client("left")
    cookies = dict(signed_out.cookies)
    signed_out.post("/logout")
    signed_out.cookies.update(cookies)
    service.change_user(app.service, "gone", disabled=True)
    guessing = app.stranger(cookies={app.site.cookie: "guess"}, params={"token": "guess"})
    guessing.headers["Authorization"] = "Bearer guess"
    walked = [request for request in requests(app, case) if request[1] not in ("/login", OPENAPI)]
    assert len(walked) > 20
    for client in (app.stranger(), guessing, disabled, signed_out):
        for method, url, options in walked:
            response = client.request(method, url, headers=PAGE if client is guessing else {}, **options)
            assert response.status_code == 401, url
            assert not re.search(r"Harbour|Quillon|192\.50|docket", response.text), url
    assert not any(cell.review for _, cell in app.case(case).cells())


@pytest.mark.parametrize("role", ["reviewer", "admin"])
def test_no_route_gives_a_blinded_person_the_engines_answer_or_the_other_reviewers(app, role):
    app.account("ines", role)
    app.account("olek")
    case = app.store(
        form=BLIND, files={"note.txt": NOTE}, total={"value": ENGINES, "quote": "one hundred ninety dollars"}
    )
    selection = {"document": app.case(case).documents[0].id, "page": 1, "span": [0, 4]}
    olek, ines = app.client("olek"), with_token(app, "ines")
    decide(olek, case, "total", "correct", typed=OTHERS, selection=selection, overrule=True)
    decide(olek, case, "case:hand-in", "hand_in")

    def leaks():
        for method, url, options in requests(app, case):
            if method != "DELETE" and not url.endswith(("/logout", "/delete", "/release")):  # they give no content
                response = ines.request(method, url, **options)
                assert response.status_code < 500, url
                yield from (
                    (url, found) for found in re.findall(r"190\.00|>190<|4,?471\.93", text_of(response.content))
                )

    assert list(leaks()) == []
    decide(ines, case, "total", "absent")
    decide(ines, case, "case:hand-in", "hand_in")
    opened = set(leaks())  # the same walk does see them once blindness has ended
    assert {(f"/cases/{case}/download/pdf", "4,471.93"), (f"/cases/{case}/item", "190.00")} <= opened
    assert {f"{API}/cases/{case}", f"/cases/{case}/download/xlsx"} <= {url for url, _ in opened}


@pytest.mark.usefixtures("without_readers")
def test_an_upload_cannot_lift_the_blindness_of_a_case(app):
    app.account("ines")
    ines, files = app.client("ines"), {"note.txt": NOTE}
    (made,) = upload(ines, files, BLIND)["cases"]
    seeing = BLIND.replace("review: dual_blind\n", "")
    assert "under dual review" in upload(ines, files, seeing)["problems"][0]
    assert upload(ines, files, seeing, name=made["name"]).status_code == 403
    assert "Give your answers" in ines.get(made["url"]).text


def test_every_change_needs_the_csrf_token_and_our_own_origin(app):
    case = app.store()
    client = app.client()
    for method, url, options in requests(app, case):
        if method != "GET":
            refused = 401 if url.startswith(API) else 403  # there a cookie counts for nothing
            assert client.request(method, url, headers={"X-CSRF-Token": "wrong"}, **options).status_code == refused, url
            for origin in ("null", "http://127.0.0.1:1", "https://elsewhere.example"):
                assert client.request(method, url, headers={"Origin": origin}, **options).status_code == 403, url
    assert client.post(f"/cases/{case}/delete", headers={"Origin": app.url}).status_code == 200


def test_no_route_fails_on_odd_input(app):
    case = app.store()
    app.account("ines", "admin")
    client, document = with_token(app, "ines"), app.case(case).documents[0].id
    usual = {url for _, url, _ in requests(app, case)}
    odd = ("0", "-1", "9" * 30, "%00", "%ff", "..%2f..%2fbase.html.j2", "999")
    for text in odd:
        for name in ("case_id", "document", "number", "name", "kind", "format", "job_id", "upload_id"):
            for method, url, options in requests(app, case, **{name: text}):
                assert url in usual or 400 <= client.request(method, url, **options).status_code < 500, url
        query = "&".join(f"{key}={text}" for key in ("q", "after", "path", "version", "token", "case"))
        for url in ("/?q=" + text, f"/?{query}", f"/queue?{query}", f"/cases/{case}/item?{query}"):
            assert client.get(url, headers=PAGE).status_code < 500, url
    selections = ('"box":[NaN,0,1,1e999]', '"span":[-5,99999999999999999999]', '"box":[0,0,0,0]', '"span":null')
    bodies = [
        f'"selection":{{"document":"{document}","page":{page},{one}}}' for one in selections for page in (1, 10**30)
    ]
    bodies += [
        r'"typed":"\ud800\u0000"',
        '"typed":' + "9" * 5000,
        '"typed":[[]]',
        '"action":"choose","choice":-1',
        '"a',
    ]
    for body in bodies:
        for route in ("preview", "decisions"):
            content = f'{{"path":"total","version":"1.s.0",{body}}}'
            response = client.post(
                f"/cases/{case}/{route}", content=content, headers={"Content-Type": "application/json"}
            )
            assert response.status_code < 500, body
    for url in ("/uploads", "/forms/inputs", "/login"):
        broken = {"Content-Type": "multipart/form-data; boundary=x"}
        assert 400 <= client.post(url, content=b"--x\r\nnonsense\xff", headers=broken).status_code < 500


def test_the_link_opens_the_case_list_and_its_token_reaches_no_log(app, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.WARNING, "httpx2")  # the test's own client
    caplog.set_level(logging.WARNING, "httpcore2")
    response = app.stranger().get(app.site.link)
    assert "No cases yet" in response.text
    assert app.site.token not in response.text + caplog.text
    assert "HttpOnly; SameSite=Lax" in response.headers["set-cookie"]
    assert response.headers["cache-control"] == "no-store"
    assert "unsafe" not in response.headers["content-security-policy"]


def test_two_servers_keep_their_own_cookies_and_tokens(start):
    first, second = start(), start()
    client = first.client()
    assert client.get(second.url, params={"token": first.site.token}).status_code == 401
    assert client.get(second.site.link).status_code == 200
    assert [client.get(app.url).status_code for app in (first, second)] == [200, 200]
    with pytest.raises(UnavailableError, match="is in use"):
        start(port=first.site.address.port)


def test_a_name_that_is_not_ours_is_refused_even_with_the_token(app):
    client = app.client()
    assert client.get("/", headers={"Host": "localhost:9"}).status_code == 200
    for host in ("rebound.example", "127.0.0.1.rebound.example", "localhost@rebound.example", ""):
        assert client.get("/", headers={"Host": host}).status_code == 400


def test_a_server_for_other_machines_knows_its_numbers_and_its_public_name():
    address = ServerAddress("0.0.0.0", "0.0.0.0", 80, public_origin("HTTPS://Review.example:443/"))
    assert not address.private
    assert address.origins("review.example") == ("https://review.example",)
    assert "http://192.0.2.7:80" in address.origins("192.0.2.7:80")
    assert address.origins("rebound.example") == ()
    with pytest.raises(UsageError, match="no path"):
        public_origin("https://review.example/citebox")


def test_binding_elsewhere_is_refused_without_accounts(database_url):
    with (
        pytest.raises(UsageError, match="needs accounts"),
        open_server(Settings(database_url=database_url), "0.0.0.0", 0),
    ):
        pass


def test_behind_a_proxy_there_is_no_token_and_cookies_are_secure(app, start):
    with pytest.raises(UsageError, match="needs accounts"):
        start(public_url="https://review.example")
    app.account("ines")
    public = start(public_url="https://review.example")
    assert (public.site.token, public.site.link) == (None, "https://review.example/")
    response = public.stranger().get("/login", headers={"Host": "review.example"})
    assert response.headers["set-cookie"].endswith("; Secure")


def test_signing_in_leads_only_to_our_own_pages_and_wrong_passwords_are_slowed(app):
    app.account("ines")
    for wanted in ("//elsewhere.example", "/\\elsewhere.example", "https://elsewhere.example", "/\t/elsewhere.example"):
        assert log_in(app.stranger(), "ines", next=wanted).headers["location"] == "/"
    assert log_in(app.stranger(), "ines", next="/cases/1?a=b").headers["location"] == "/cases/1?a=b"
    statuses = [log_in(app.stranger(), "ines", "wrong").status_code for _ in range(6)]
    assert statuses == [401] * 5 + [429]


@pytest.mark.parametrize(("role", "may_too"), [("reviewer", set()), ("adjudicator", {"/agreement"})])
def test_these_routes_and_no_others_are_closed_to_a_role(app, role, may_too):
    app.account("ines", role)
    case, ines = app.store(form=FORM, files={"note.txt": NOTE}), with_token(app, "ines")
    closed = {
        url
        for method, url, options in requests(app, case)
        if not url.endswith(("/login", "/logout", "pdf", "highlighted"))  # PDFs are slow, and as open as the HTML
        and ines.request(method, url, **options).status_code == 403
    }
    of_the_case = {f"/cases/{case}/{what}" for what in ("delete", "release", "return-seat")} | {f"{API}/cases/{case}"}
    of_forms = ("/forms/save", "/forms/remove", f"/cases/{case}/keep-question")
    of_accounts = {f"/accounts{what}" for what in ("", "/add", "/change", "/add-token", "/revoke-token")}
    assert closed - of_accounts == of_the_case | {"/agreement", "/learning", "/learning/progress", *of_forms} - may_too
    assert of_accounts <= closed
    assert "Delete" not in ines.get(f"/cases/{case}").text
