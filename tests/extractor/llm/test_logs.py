import logging
import os
import subprocess
import sys
from pathlib import Path

import httpx2

from tests.endpoint import Response, error, said
from tests.extractor.llm.cases import DATE, GOOD, TOTAL, assert_answered, extract

PROGRAM = """
import logging
logging.basicConfig(level=1)
from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.extractor.llm import LlmEngine
from tests.extractor.llm.cases import BILL, FORM, Memory
for _ in range(4):
    try:
        print(len(LlmEngine(Settings(), Memory()).extract(FORM, [BILL]).failures))
    except UnavailableError:
        print("stopped")
"""


def test_the_most_verbose_logs_hold_no_text_values_or_keys(server):
    echo = "Quillon Ferry Stores 41.70 key-marlinspike"
    server.script(
        Response({"error": {"message": echo}}, 503, {"Retry-After-Ms": "1", "Set-Cookie": "id=cookie-marlinspike"}),
        error(400, f"temperature {echo}"),
        f"Well, {echo}",
        {"total": [said("41.70", "Quillon asks for 41.70")], "date": [DATE]},
        {"total": [TOTAL]},
        error(400, echo),
        *[Response(echo), GOOD] * 2,  # each failure is followed by a probe
        error(401, echo),
    )
    environment = {
        **os.environ,
        "PYTHONPATH": str(Path(__file__).parents[3]),
        "OPENAI_LOG": "debug",
        "CITEBOX_MODEL": "scripted",
        "CITEBOX_API_KEY": "key-marlinspike",
        "CITEBOX_BASE_URL": server.url.replace("//", "//me:login-marlinspike@") + "?token=query-marlinspike",
    }
    run = subprocess.run([sys.executable, "-c", PROGRAM], env=environment, capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["0", "1", "1", "stopped"]
    assert "DEBUG:openai" in run.stderr
    assert "DEBUG:citebox.extractor.llm" in run.stderr
    private = ["marlinspike", "Quillon", "41.70", "March", "2031-03", "bill.txt", "sum to pay"]
    assert [words for words in private if words in run.stderr] == []


def test_the_rest_of_a_program_keeps_its_http_logs(server, caplog):
    server.script(GOOD)
    with caplog.at_level(logging.INFO, "httpx2"):
        assert_answered(extract(server))
        httpx2.post(f"{server.url}/own", json={"messages": []}, trust_env=False)
    (record,) = [record for record in caplog.records if record.name == "httpx2"]
    assert "/own" in record.getMessage()
