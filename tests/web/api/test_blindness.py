import io

import pypdf
import pytest

from tests.web.api.program import decide, finished, program, refusal, submit
from tests.web.app import docket

pytestmark = pytest.mark.usefixtures("without_readers")

BLIND = "form: blind\nlocale: en-US\nreview: dual_blind\nfields:\n  total: {type: money, labels: [Total]}\n"


def test_what_a_blinded_token_gets_depends_on_nobody_elses_answer(app):
    ines, olek, judge = program(app, "ines", "admin"), program(app, "olek"), program(app, "judge", "adjudicator")
    job = finished(ines, submit(ines, {"docket.pdf": docket()}, BLIND, case="docket"))
    case = job["cases"][0]["id"]

    def everything():
        got = ines.get(f"/cases/{case}")
        marked = pypdf.PdfReader(io.BytesIO(ines.get(f"/cases/{case}/highlighted.pdf").content))
        crops = [ines.get(f"/cases/{case}/crop.png?path=total{rest}") for rest in ("", "&rival=0")]
        return {
            "case": (got.text, got.headers["ETag"]),
            "list": ines.get("/cases").text,
            "job": ines.get(f"/jobs/{job['id']}").text,
            "report": ines.get(f"/cases/{case}/report.html").text,
            "marks": [one["/Contents"] for page in marked.pages for one in page.get("/Annots", [])],
            "crops": [crop.status_code for crop in crops],
            "choices": refusal(decide(ines, case, "choose", "total", value="0")),
        }

    before = everything()
    assert "192.5" not in str(before)
    assert (before["marks"], before["crops"]) == ([], [404, 404])
    assert decide(olek, case, "correct", "total", value="180.00").status_code == 200
    assert decide(olek, case, "hand_in").status_code == 200
    assert everything() == before
    assert olek.get(f"/cases/{case}/crop.png?path=total").status_code == 200
    seeing = BLIND.replace("review: dual_blind\n", "")
    assert refusal(submit(ines, {"docket.pdf": docket()}, seeing, case="docket", rerun=True))[0] == 403

    assert "180.00" not in decide(ines, case, "correct", "total", value="190.00").text
    assert refusal(decide(judge, case, "absent", "total"))[0] == 403
    assert "180.00" in decide(ines, case, "hand_in").text
    assert refusal(decide(ines, case, "choose", "total", value="190.00"))[0] == 403
    assert ines.get(f"/cases/{case}/crop.png?path=total&rival=1").status_code == 200
    settled = decide(judge, case, "choose", "total", value="192.50")  # the engine's, which was there all along
    assert settled.json()["case"]["fields"]["total"]["value"] == "192.50"
