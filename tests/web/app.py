"""A real server on a free loopback port, the cases that the tests store in it, and clients for it."""

import io
import re
import threading
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import httpx2
import pypdf
from reportlab.pdfgen.canvas import Canvas

from citebox import db, ocr
from citebox.config import Settings
from citebox.forms import load_form
from citebox.model.user import OWNER
from citebox.review import service
from citebox.run.cases import extract_cases
from citebox.run.engines import choose_engine, start_engine
from citebox.run.workspace import Watcher, Workspace
from citebox.system.paths import gather
from citebox.web.server import open_server

PASSWORD = "seven green lanterns"
SIZE = (420, 300)
LINES = (
    "Quillon Bay Chandlery",
    "Sold to Ione Fairweather and Tobias Renn",
    "Crates returned 0",
    "Insured: no",
    "Subtotal 180.00",
    "Carriage 12.50",
    "Total 192.50",
    "Amount due 190.00",
)
FORM = """\
form: docket
locale: en-US
fields:
  seller: {type: name, ask: Who sold the goods.}
  buyers: {type: name, many: true}
  crates: {type: int}
  insured: {type: bool}
  carriage: {type: money}
  total: {type: money, ask: The amount to pay.}
"""
SURE = {
    "seller": {"value": "Quillon Bay Chandlery", "quote": "Quillon Bay Chandlery"},
    "buyers": [{"value": "Ione Fairweather", "quote": "Sold to Ione Fairweather"}],
    "crates": {"value": 0, "quote": "Crates returned 0"},
    "insured": None,
    "carriage": {"value": "12.50", "quote": "Carriage 12.50"},
    "total": {"value": "192.50", "quote": "Total 192.50"},
}
INVENTED = {"value": "777.77", "quote": "Total 777.77"}
RIVALS = [SURE["total"], {"value": "190.00", "quote": "Amount due 190.00"}]


def always(form, *names):
    """The form with these fields always reviewed."""
    return re.sub(rf"^(  (?:{'|'.join(names)}): {{)", r"\1review: always, ", form, flags=re.M)


@cache
def docket(turn=0):
    """Two pages. Line n of the first has its baseline 40 + 26n points from the top."""
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=SIZE[::-1] if turn % 180 else SIZE, invariant=True)
    for texts in (LINES, ("Continuation sheet", "Revised carriage 14.25")):
        if turn:  # printed up the page, as a sheet that was scanned sideways
            canvas.translate(SIZE[1], 0)
            canvas.rotate(turn)
        canvas.setFont("Helvetica", 13)
        for number, text in enumerate(texts):
            canvas.drawString(50, SIZE[1] - 40 - 26 * number, text)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


@cache
def locked(password):
    writer, data = pypdf.PdfWriter(clone_from=io.BytesIO(docket())), io.BytesIO()
    writer.encrypt(password, algorithm="RC4-128")
    writer.write(data)
    return data.getvalue()


@cache
def _read(data):
    with ocr.Reader(Settings()) as reader:
        (document,) = reader.read([ocr.open_file("read.pdf", data)])
    return document


class App:
    def __init__(self, database_url, port=0, **settings):
        self.settings = Settings(database_url=database_url, **settings)
        self._stack = ExitStack()
        self.server = self._stack.enter_context(open_server(self.settings, "127.0.0.1", port))
        self.site, self.service = self.server.site, self.server.site.service
        self.url = f"http://127.0.0.1:{self.site.address.port}"
        self._thread = threading.Thread(target=self.server.run)
        self._thread.start()

    def stop(self):
        self.server.uvicorn.should_exit = True
        self._thread.join()
        self._stack.close()

    def store(self, name="docket", form=FORM, files=None, **answers):
        """Runs the pipeline on `answers` laid over the sure ones, and returns the case's id."""
        paths = []
        for file_name, data in (files or {"docket.pdf": docket()}).items():
            paths.append(Path(file_name))
            paths[-1].write_bytes(data)
            if data.startswith(b"%PDF"):
                db.save_reading(self.service.database, _read(data))
        Path("form.yaml").write_text(form)
        parsed = load_form(Path("form.yaml"))
        given = {key: value for key, value in (SURE | answers).items() if key in parsed.fields}
        with ocr.Reader(self.settings) as reader:
            workspace = Workspace(self.settings, reader, self.service.database, Watcher())
            engine = start_engine(workspace, choose_engine(self.settings, parsed, None, given, False))
            list(extract_cases(workspace, [gather(paths, name)._replace(replace=True)], parsed, engine, None))
        return service.case_id(self.service, name)

    def case(self, case_id, user=OWNER):
        return service.overview(self.service, user, case_id).case

    def account(self, name, role="reviewer"):
        return service.add_user(self.service, name, PASSWORD, role)

    def stranger(self, **options):
        return self._stack.enter_context(
            httpx2.Client(base_url=self.url, trust_env=False, verify=False, timeout=60, **options)
        )

    def client(self, name=None):
        """Signed in by the token, or to an account, and ready to post."""
        client = self.stranger()
        if name:
            assert log_in(client, name).status_code == 303
        home = client.get("/", params={} if name else {"token": self.site.token})
        client.headers["X-CSRF-Token"] = re.search(r'name="csrf-token" content="(\w+)"', home.text)[1]
        return client


def log_in(client, name, password=PASSWORD, **more):
    csrf = re.search(r'name="csrf" value="(\w+)"', client.get("/login").text)[1]
    return client.post("/login", data={"name": name, "password": password, "csrf": csrf, **more})


def decide(client, case_id, path, action, **more):
    """A value that is typed alone takes the other place that is offered for it, as with ↓ on the screen."""
    version = client.get(f"/cases/{case_id}/item", params={"path": path}).json()["version"]
    if action == "correct" and more.keys() == {"typed"}:
        place = client.post(f"/cases/{case_id}/preview", json={"path": path, **more}).json().get("elsewhere")
        more |= {"selection": {key: place[key] for key in ("document", "page", "span")}} if place else {}
    response = client.post(
        f"/cases/{case_id}/decisions", json={"path": path, "action": action, "version": version, **more}
    )
    assert response.status_code == 200, response.text
    return response.json()


def upload(client, files, form=FORM, **fields):
    """Sends files, and returns the upload's final progress or the response that refused it."""
    sent = [("files", file) for file in files.items()] + [("form_file", ("own.yaml", form))]
    response = client.post("/uploads", files=sent, data={"form": "own", **fields})
    if response.status_code != 200:
        return response
    while not (progress := client.get(f"{response.json()['next']}/progress").json())["done"]:
        time.sleep(0.1)
    return progress
