"""Make this version's backup in tests/db/backups, from fictional data, with the results that it must always give.

Run it once for each release, as the last step. The files of earlier releases stay as they are.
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

from citebox import db, desk
from citebox.config import load_settings
from citebox.errors import RefusedError

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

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
FIRST, LAST = ("Ines", "Tomas", "Odile", "Ravi", "Marit", "Yusuf"), ("Varga", "Okoro", "Marchetti", "Lindqvist", "Vale")


def docket(number: int) -> tuple[str, dict[str, str]]:
    chance = random.Random(number)
    pilot, keeper, clerk = chance.sample([f"{first} {last}" for first in FIRST for last in LAST], 3)
    fee = f"{chance.randrange(20, 900)}.{chance.randrange(100):02}"
    lines = [f"Brought in by: {pilot}", f"Berth held by: {keeper}", f"Checked by: {clerk}", f"Mooring fee: ${fee}"]
    chance.shuffle(lines)
    return f"Marlow Fen harbour docket {number}\n\n" + "\n".join(lines) + "\n", {"keeper": keeper, "fee": fee}


def citebox(*arguments: object, **settings: str) -> None:
    command = [sys.executable, "-m", "citebox", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | settings)


def fill() -> None:
    Path("docket.yaml").write_text(FORM)
    Path("dual.yaml").write_text(FORM.replace("docket", "dual_docket") + "review: dual\n")
    for number in range(24):
        Path(f"{number}.txt").write_text(docket(number)[0])
    labels = (json.dumps({"file": f"{number}.txt", "fields": docket(number)[1]}) for number in range(20))
    Path("labels.jsonl").write_text("\n".join(labels))
    citebox("learn", "--form=docket.yaml", "--from=labels.jsonl")
    citebox("extract", "20.txt", "--form=docket.yaml", "--case=docket", "--json")
    citebox("extract", "21.txt", "--form=dual.yaml", "--case=dual", "--json")
    citebox("extract", DEMO / "receipt", "--form=receipt", "--case=receipt", "--json")
    citebox("extract", DEMO / "invoice", "--form=invoice", "--case=invoice", "--json", CITEBOX_AUDIT_SHARE="100%")
    fee = docket(23)[1]["fee"]
    with serve(answering(fee=[said(fee, f"Mooring fee: ${fee}")])) as server:
        server.embedder = embeddings(lambda text: [1.0, len(text) / 100])
        asking = ("--form=docket.yaml", "--case=model", "--examples=1", "--json")
        citebox("extract", "23.txt", *asking, **server.environment, CITEBOX_EMBEDDING_MODEL="lengths")
    citebox("extract", "22.txt", "--form=docket.yaml", "--case=waiting", "--queue")


def review(office: desk.Desk) -> str:
    """Returns a token."""
    ana, bo = desk.add_user(office, "ana", PASSWORD, "admin"), desk.add_user(office, "bo", PASSWORD)
    desk.decide(office, ana, desk.case_id(office, "receipt"), desk.Order(path="total", action="accept"))
    desk.decide(office, bo, desk.case_id(office, "invoice"), desk.Order(path="total", action="absent"))
    desk.undo(office, bo, desk.case_id(office, "invoice"))
    desk.decide(office, bo, desk.case_id(office, "docket"), desk.Order(path="fee", action="absent"))
    dual = desk.case_id(office, "dual")
    for user in (bo, ana):
        for path, typed in docket(21)[1].items():
            desk.decide(office, user, dual, desk.Order(path=path, typed=typed))
        desk.decide(office, user, dual, desk.Order(path=desk.HAND_IN, action="hand_in"))
    desk.save_form(office, ana, FORM.replace("docket", "saved_docket"), None)
    desk.log_in(office, "bo", PASSWORD, "127.0.0.1")
    with suppress(RefusedError):
        desk.log_in(office, "bo", "a slip of the hand", "127.0.0.1")
    return desk.add_token(office, "bo", "the scanner")[1]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in [name for name in os.environ if name.startswith("CITEBOX_")]:
            del os.environ[name]
        os.environ["CITEBOX_HOME"] = str(Path(folder, "home"))
        with db.connect(load_settings()) as database:
            fill()
            token = review(desk.Desk(database))
            cases = [db.load_case(database, name).case for name in ("docket", "dual", "receipt", "invoice", "model")]
            KEPT.parent.mkdir(exist_ok=True)
            citebox("backup", f"{KEPT}.backup")
    expected = {
        "password": PASSWORD,
        "token": token,
        "waiting": docket(22)[1],
        "cases": [case.model_dump(mode="json") for case in cases],
    }
    Path(f"{KEPT}.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
    Path(f"{KEPT}.backup").chmod(0o644)


if __name__ == "__main__":
    main()
