"""No request makes the server fail. CITEBOX_TEST_EXAMPLES sets how many are tried on each route."""

import json
import os

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import CHECKS, load_all_checks

from tests.web.api.program import finished, program, submit
from tests.web.app import FORM, RIVALS, docket

EXAMPLES = int(os.environ.get("CITEBOX_TEST_EXAMPLES", 5))
PATHS = ["total", "seller", "crates", "buyers", "buyers.0", "lines", "lines.0", "lines.0.what"]
WITH_TABLE = FORM + "  lines: {columns: {what: {}}}\n"
NASTY = ["\0", "a\0b", "\ud800", "\ufdd00000", "9" * 5000, 10**400, -(10**400), "1e999999", ""]


@pytest.fixture
def office(app):
    client = program(app, role="admin")
    lines = [{"what": {"value": "Carriage", "quote": "Carriage 12.50"}}]
    client.case = app.store(
        form=WITH_TABLE, files={"docket.pdf": docket(), "note.txt": b"Paid."}, total=RIVALS, lines=lines
    )
    client.document = app.case(client.case).documents[0].id
    return client


def towards_what_exists(document, office, job):
    """Random ids and paths would seldom get past "not found"."""
    real = {"case_id": [office.case], "job_id": [job], "if-match": ["*"], "path": PATHS, "form": ["docket"]}
    real["failure_id"] = [one["id"] for one in office.get("/failures").json()["failures"]]
    real |= {"document": [office.document], "page": [1, 2], "column": ["what"], "evidence": [0]}
    for operations in document["paths"].values():
        for parameter in (one for operation in operations.values() for one in operation.get("parameters", [])):
            if parameter["name"] in real:
                parameter["schema"] = {"enum": real[parameter["name"]], "type": parameter["schema"]["type"]}
    for name in ("Decision", "Selection", "Submission"):
        properties = document["components"]["schemas"][name]["properties"]
        properties |= {key: {"enum": real[key]} for key in properties if key in real}
    return document


def test_generated_requests_get_the_documented_replies_and_no_server_error(app, office):
    job = finished(office, submit(office, {"note.txt": b"Total 5.00"}, None, _form="docket"))["id"]
    finished(office, submit(office, {"a.pdf": b"", "b.pdf": b""}, None, _form="docket", each="true"))  # two failures
    schema = schemathesis.openapi.from_dict(towards_what_exists(office.get("/openapi.json").json(), office, job))
    load_all_checks()
    names = ["not_a_server_error", "status_code_conformance", "content_type_conformance", "response_schema_conformance"]
    operations = [one.ok() for one in schema.get_all_operations()]
    operations.sort(key=lambda one: (one.method == "delete", -len(one.path)))  # the case itself goes last
    succeeded = set()
    with requests.Session() as session:
        session.trust_env = False
        for operation in operations:
            for mode in schemathesis.GenerationMode:

                @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
                @given(operation.as_strategy(generation_mode=mode))
                def send(case):
                    token = {"Authorization": office.headers["Authorization"]}
                    response = case.call(base_url=app.url, session=session, headers=token, timeout=120)
                    case.validate_response(response, checks=CHECKS.get_by_names(names))
                    if response.status_code < 300:
                        succeeded.add(case.operation.label)

                send()
    only_if_sorted = {"PUT /api/v1/cases/{case_id}/form"}
    assert succeeded >= {one.label for one in operations if one.method != "post"} - only_if_sorted


def test_nul_halves_of_characters_and_huge_numbers_fail_nothing_and_spoil_no_case(app, office):
    place = {"document": office.document, "page": 1, "span": [0, 7]}
    case, responses = f"/cases/{office.case}", []
    for nasty in NASTY:
        places = [place | {key: nasty} for key in ("document", "page")] + [place | {"span": [0, nasty]}]
        places.append(place | {"span": None, "box": [0, 0, nasty, 1]})
        bodies = [{"path": nasty}, {nasty: 1}, {"path": "lines", "action": "add", "column": nasty, "value": "Total"}]
        bodies += [{"path": path, "value": nasty, "overrule": True} for path in ("seller", "crates", "carriage")]
        bodies += [{"path": "seller", "place": one} for one in places]
        headers = {"If-Match": "*", "Content-Type": "application/json"}
        for body in bodies:
            content = json.dumps({"action": "correct"} | body)
            responses.append(office.post(f"{case}/decisions", content=content, headers=headers))
        raw = str(nasty).encode(errors="surrogatepass")
        quoted = "".join(f"%{byte:02x}" for byte in raw)
        urls = ["/cases/{}", "/jobs/{}", "/cases?search={}", "/cases?after={}", case + "/crop.png?path={}"]
        urls += [case + "/crop.png?path=total&rival={}", case + "/crop.png?path=seller&evidence={}"]
        responses += [office.get(url.format(quoted)) for url in urls]
        for key in ("case", "form", "input", "password"):
            responses.append(submit(office, {"a.pdf": docket()[:99]}, None, **{"_form": "docket", f"_{key}": raw}))
    responses += [office.get(case + rest) for rest in ("", "/report.html", "/highlighted.pdf")]
    responses.append(app.client().get(f"{case}/download/json"))
    assert [(one.request.url.path[:60], one.request.content[:200]) for one in responses if one.status_code >= 500] == []
