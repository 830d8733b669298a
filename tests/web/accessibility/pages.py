"""The addresses of the screens that need stored cases. Each is made when it is first asked for."""

import time
from functools import cached_property
from importlib.resources import files
from pathlib import Path

from citebox.forms import load_form
from citebox.learning import scoring
from citebox.learning.labels.loader import read_labels
from citebox.learning.scoring.page import render_page
from citebox.model.user import OWNER
from citebox.review import service
from tests import inbox
from tests.web.app import FORM, INVENTED, RIVALS, always, decide, docket, locked
from tests.web.test_dual_review import TOTAL, hand_in

LONG_NAME = "Quillon_Bay_Chandlery_delivery_docket_and_continuation_sheet_2031-03-04"
LINES = [
    ("Hawser-laid manila rope, 24 mm, cut and whipped at both ends", "120", "1,204.50", "144,540.00"),
    ("Stockholm tar", "2", "7.00", "14.00"),
]
INVOICE = "Quillon Bay Chandlery\nInvoice QB-2291\n{}\nTotal 144,600.00\n".format("\n".join(map(" ".join, LINES)))
BLIND = {"charges.txt": b"Subtotal 180.00\nTotal 192.50\nAmount due 190.00\n"}


class Pages:
    def __init__(self, app):
        self.app, self.client = app, app.client()

    def __getitem__(self, name):
        return getattr(self, name)

    def _saved(self, name, html):
        Path(name).write_text(html, encoding="utf-8")
        return Path(name).resolve().as_uri()

    @cached_property
    def docket(self):
        """A case with page images, a second document, and a conflict first in its queue."""
        documents = {f"{LONG_NAME}.pdf": docket(), "note.txt": b"Delivered to the north quay.\n"}
        case = self.app.store(LONG_NAME, always(FORM, "buyers"), documents, total=RIVALS, carriage=INVENTED)
        return f"/cases/{case}"

    @cached_property
    def saved_report(self):
        return self._saved("report.html", self.client.get(f"{self.docket}/download/html").text)

    @cached_property
    def invoice(self):
        """A case with a template of its own, a wide table and a failed check."""
        columns = ("description", "quantity", "unit_price", "amount")
        lines = [
            {key: {"value": one, "quote": " ".join(line)} for key, one in zip(columns, line, strict=True)}
            for line in LINES
        ]
        folder = files("citebox.forms") / "invoice"
        Path("report.html.j2").write_text((folder / "report.html.j2").read_text("utf-8"), encoding="utf-8")
        total = {"value": "144,600.00", "quote": "Total 144,600.00"}
        form = (folder / "form.yaml").read_text("utf-8")
        return f"/cases/{self.app.store('invoice', form, {'invoice.txt': INVOICE.encode()}, lines=lines, total=total)}"

    @cached_property
    def saved_invoice(self):
        return self._saved("invoice.html", self.client.get(f"{self.invoice}/download/html").text)

    @cached_property
    def sure(self):
        """A case with nothing to review."""
        return f"/cases/{self.app.store('sure')}"

    @property
    def held(self):
        """A case that someone else has open just now."""
        state = {"screen": "elsewhere", "case": int(self.docket.rpartition("/")[2]), "opened": True}
        self.client.post("/queue/hold?take_over=true", json=state).raise_for_status()
        return self.docket

    @cached_property
    def dual(self):
        """A dual review that one person has handed in."""
        case = self.app.store("dual", TOTAL, BLIND)
        hand_in(self.app, "ines", case, "190")
        return f"/cases/{case}"

    @cached_property
    def agreement(self):
        case = self.app.store("disputed", TOTAL, BLIND)
        hand_in(self.app, "olek", case, "190")
        hand_in(self.app, "zora", case, "180")
        return "/agreement"

    @cached_property
    def audit(self):
        usual, self.app.settings = self.app.settings, self.app.settings.model_copy(update={"audit_share": 1})
        decide(self.client, self.app.store("audited", FORM.replace("docket", "audited")), "total", "accept")
        self.app.settings = usual
        return "/audit"

    @cached_property
    def forms(self):
        service.save_form(self.app.service, OWNER, inbox.MOORING, None)
        return "/forms"

    @cached_property
    def accounts(self):
        self.app.account("ana")
        self.client.post("/accounts/add-token", json={"label": "The scanner in the post room", "account": "ana"})
        return "/accounts"

    @cached_property
    def upload(self):
        """An upload that has ended, with a case that waits for its form and files that failed."""
        sent = [("files", ("slip.txt", inbox.FILES["slip.txt"])), ("files", ("empty.pdf", b""))]
        sent += [("files", ("locked.pdf", locked("neap")))]
        sent += [("form_file", ("a.yaml", inbox.MOORING)), ("form_file", ("b.yaml", inbox.VACCINE))]
        address = self.client.post("/uploads", files=sent, data={"form": "own", "each": "true"}).json()["next"]
        while not self.client.get(f"{address}/progress").json()["done"]:
            time.sleep(0.05)
        return address

    @cached_property
    def sorting(self):
        return self.upload and "/sort"

    @cached_property
    def case_list(self):
        return self.docket and self.dual and self.sure and self.upload and "/"

    @cached_property
    def score(self):
        self.app.store("scored", FORM.replace("docket", "scored"))
        Path("right.csv").write_text("file,seller,total\ndocket.pdf,Quillon Bay Chandlery,190.00\n")
        form, database = load_form(Path("form.yaml")), self.app.service.database
        scored = scoring.score(database, form, read_labels(Path("right.csv"), form), "form.yaml")
        return self._saved("score.html", render_page(scored, database))
