"""Make this version's backup in tests/db/backups, from fictional data, with the results that it must always give.

Run it as the last step of each release. It also adds what is new to tests/surface.txt.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from citebox import db
from citebox.config import load_settings
from citebox.db import unsaved_forms
from citebox.errors import RefusedError
from citebox.forms import built_in_forms
from citebox.model.saved_form import UnsavedText
from citebox.review import service

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

from tests.db.contents import migration_digests  # noqa: E402
from tests.endpoint import answering, embeddings, said, serve  # noqa: E402

KEPT = ROOT / "tests" / "db" / "backups" / version("citebox")
DEMO = ROOT / "src" / "citebox" / "demo"
PASSWORD = "seven pears in a crate"
# No label is given for `keeper`, so only a learned model finds it.
FORM = """\
form: docket
locale: en-US
fields:
  keeper: {type: name}
  fee: {type: money, labels: [Mooring fee]}
"""
# In place of the demo's scans, which are large.
DEED = """\
Recorded in Book 212, Page 40

WARRANTY DEED

THIS DEED is made on May 6, 2011, between Ravi Okoro ("Grantor") and Marit Lindqvist ("Grantee").
For the sum of $84,000.00, Grantor grants and conveys to Grantee Lot 3 of Marlow Fen, Alder County, Ohio.
"""
# Its amounts always need review, and do not add up to its total.
TALLY_FORM = """\
form: tally
locale: en-US
fields:
  total: {type: money, labels: [Total]}
  lines: {columns: {item: {labels: [Item]}, amount: {type: money, labels: [Amount], review: always}}}
checks: [{name: adds_up, assert: sum(lines.amount) == total}]
"""
TALLY = "Item\tAmount\nRope\t12.50\nTar\t7.00\nOakum\t3.10\n\nTotal: 23.60\n"
FIRST, LAST = ("Ines", "Tomas", "Odile", "Ravi", "Marit", "Yusuf"), ("Varga", "Okoro", "Marchetti", "Lindqvist", "Vale")


def docket(number: int) -> tuple[str, dict[str, str]]:
    """Returns the text of an invented docket, and its right answers."""
    rng = random.Random(number)
    pilot, keeper, clerk = rng.sample([f"{first} {last}" for first in FIRST for last in LAST], 3)
    fee = f"{rng.randrange(20, 900)}.{rng.randrange(100):02}"
    lines = [f"Brought in by: {pilot}", f"Berth held by: {keeper}", f"Checked by: {clerk}", f"Mooring fee: ${fee}"]
    rng.shuffle(lines)
    return f"Marlow Fen harbour docket {number}\n\n" + "\n".join(lines) + "\n", {"keeper": keeper, "fee": fee}


def citebox(*arguments: object, **settings: str) -> None:
    command = [sys.executable, "-m", "citebox", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | settings)


def fill() -> None:
    """Stores a learned model, a case of each built-in form, one by a language model, one unsorted, and jobs."""
    Path("docket.yaml").write_text(FORM)
    Path("dual.yaml").write_text(FORM.replace("docket", "dual_docket") + "review: dual\n")
    for number in range(24):
        Path(f"{number}.txt").write_text(docket(number)[0])
    labels = (json.dumps({"file": f"{number}.txt", "fields": docket(number)[1]}) for number in range(20))
    Path("labels.jsonl").write_text("\n".join(labels))
    citebox("learn", "--form=docket.yaml", "--from=labels.jsonl")
    citebox("extract", "20.txt", "--form=docket.yaml", "--case=docket", "--json")
    citebox("extract", "21.txt", "--form=dual.yaml", "--case=dual", "--json")
    Path("deed.txt").write_text(DEED)
    for form in built_in_forms():  # a stored copy of one still calls the rule functions that it called then
        small = sum(file.stat().st_size for file in (DEMO / form).glob("*")) in range(1, 100_000)
        given = (DEMO / f"{form}.inputs").read_text().split() if small and (DEMO / f"{form}.inputs").exists() else []
        asking = (f"--form={form}", f"--case={form}", *(f"--input={one}" for one in given), "--json")
        audited = "100%" if form == "invoice" else "0"
        citebox("extract", DEMO / form if small else "deed.txt", *asking, CITEBOX_AUDIT_SHARE=audited)
    fee = docket(23)[1]["fee"]
    with serve(answering(fee=[said(fee, f"Mooring fee: ${fee}")])) as server:
        server.embedder = embeddings(lambda text: [1.0, len(text) / 100])
        asking = ("--form=docket.yaml", "--case=model", "--examples=1", "--json")
        citebox("extract", "23.txt", *asking, **server.environment, CITEBOX_EMBEDDING_MODEL="lengths")
    Path("letter.txt").write_text("Dear Odile, the ferry left at dawn, and the herons have come back to the fen.\n")
    citebox("extract", "letter.txt", "--form=receipt", "--form=deed", "--case=unsorted", "--json")
    Path("tally.yaml").write_text(TALLY_FORM)
    Path("tally.txt").write_text(TALLY)
    citebox("extract", "tally.txt", "--form=tally.yaml", "--case=first name", "--json")
    citebox("rename", "first name", "tally")
    citebox("extract", "19.txt", "--form=docket.yaml", "--case=queued", "--queue")
    Path("cut.pdf").write_bytes(b"%PDF-1.7\n1 0 obj\n<<")
    citebox("extract", "cut.pdf", "--form=docket.yaml", "--case=failed", "--queue")
    citebox("worker", "--until-done")
    citebox("extract", "22.txt", "--form=docket.yaml", "--case=waiting", "--queue")


def review(office: service.ReviewService) -> str:
    """Adds users, decisions of every kind and forms, saved and unsaved. Returns an API token."""
    ana, bo = service.add_user(office, "ana", PASSWORD, "admin"), service.add_user(office, "bo", PASSWORD)
    service.decide(
        office, ana, service.case_id(office, "receipt"), service.DecisionInput(path="total", action="accept")
    )
    service.decide(office, bo, service.case_id(office, "invoice"), service.DecisionInput(path="total", action="absent"))
    service.undo(office, bo, service.case_id(office, "invoice"))
    for order in (
        service.DecisionInput(path="lines.2.amount", typed="108.00", overrule=True),
        service.DecisionInput(path="lines.3", action="remove"),
        service.DecisionInput(path="lines", action="add", column="description", typed="Delivery charge"),
        service.DecisionInput(path="adjustments", action="complete"),
    ):
        service.decide(office, ana, service.case_id(office, "invoice"), order)
    service.decide(office, bo, service.case_id(office, "docket"), service.DecisionInput(path="fee", action="absent"))
    tally = service.case_id(office, "tally")
    for path, action in (("lines", "accept_rest"), ("check:adds_up", "accept")):
        shown = service.item(office, bo, tally, path).version
        service.decide(office, bo, tally, service.DecisionInput(path=path, action=action, version=shown))
    dual = service.case_id(office, "dual")
    for user in (bo, ana):
        for path, typed in docket(21)[1].items():
            service.decide(office, user, dual, service.DecisionInput(path=path, typed=typed))
        service.decide(office, user, dual, service.DecisionInput(path=service.HAND_IN, action="hand_in"))
    service.save_form(office, ana, FORM.replace("docket", "saved_docket"), None)
    unsaved_forms.keep(office.database, unsaved_forms.open_slot(office.database, "ana", "").key, UnsavedText(text=FORM))
    service.log_in(office, "bo", PASSWORD, "127.0.0.1")
    with suppress(RefusedError):
        service.log_in(office, "bo", "a slip of the hand", "127.0.0.1")
    return service.add_token(office, "bo", "the scanner")[1]


def main() -> None:
    if Path(f"{KEPT}.backup").exists():
        sys.exit(
            f"{KEPT}.backup stands for what users of that release have stored, so it is never made again. "
            "Raise the version in pyproject.toml, and install it. Only an unreleased version's files may be deleted."
        )
    subprocess.run([sys.executable, "-m", "tests.surface"], check=True, cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in [name for name in os.environ if name.startswith("CITEBOX_")]:
            del os.environ[name]
        os.environ["CITEBOX_HOME"] = str(Path(folder, "home"))
        with db.connect(load_settings()) as database:
            fill()
            token = review(service.ReviewService(database))
            names = ("docket", "dual", "model", "tally", *built_in_forms())
            cases = [db.load_case(database, name).case for name in names]
            KEPT.parent.mkdir(exist_ok=True)
            citebox("backup", f"{KEPT}.backup")
    expected = {
        "password": PASSWORD,
        "token": token,
        "migrations": migration_digests(),
        "form": FORM,
        "waiting": docket(22)[1],
        "cases": [case.model_dump(mode="json") for case in cases],
    }
    Path(f"{KEPT}.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    Path(f"{KEPT}.backup").chmod(0o644)


if __name__ == "__main__":
    main()
