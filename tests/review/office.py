"""Cases that went through the verifier, and people to decide on them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from citebox import db, review, rules
from citebox.db.holds import QueueReader
from citebox.errors import CiteboxError
from citebox.model.case import Dossier
from citebox.model.case_filter import ALL_CASES
from citebox.model.claim import Answer, Claim, Extraction
from citebox.model.form import Form
from citebox.model.geometry import Span, hull
from citebox.model.user import User
from citebox.review import service
from citebox.review.queue import is_for
from tests.builders import document_of, make_cells, read_alike
from tests.db.dossiers import dossier_of

ANA, BO, CY = (User(name=name, role="reviewer") for name in ("ana", "bo", "cy"))
JUDGE, ADMIN = User(name="judge", role="adjudicator"), User(name="root", role="admin")

TEXT = """Harbour Chandlery
Date 4 March 2031
Rope 12.50
Tar 7.00
Twine 3.25
Subtotal 22.75
Total 25.00
Returns 0
Insured: no
Paid by Ines Okoro and Tom Vale

Paid in cash"""
SLIP = document_of(TEXT, name="slip.png", boxed=True)
FIELDS = {
    "total": {"type": "money", "labels": ["Total"]},
    "returns": {"type": "int", "range": ["0", "9"]},
    "insured": {"type": "bool", "labels": ["Insured"]},
    "paid": {"options": {"cash": ["in cash"], "card": ["by card"]}},
    "payers": {"type": "name", "many": True},
    "lines": {"columns": {"what": {}, "amount": {"type": "money"}}},
}


def said(value, quote=None, **hints):
    return Claim(value=value, quote=quote or value, **{"methods": ("supplied",)} | hints)


def stating(*claims, **more):
    return Answer(claims=claims, is_exhaustive=True, **more)


def lines(*rows, **more):
    """Each row as it is printed, such as "Rope 12.50"."""
    cells = ({"what": said(row.split()[0], row), "amount": said(row.split()[1], row)} for row in rows)
    return Answer(rows=tuple(cells), is_exhaustive=True, **more)


def words(quote, document=SLIP, page=1):
    start = document.page(page).text.index(quote)
    return service.Selection(document=document.id, page=page, span=Span(start, start + len(quote)))


def box(quote, document=SLIP, page=1):
    """Dragged by hand, so it grazes the lines above and below."""
    around = hull(document.page(page).boxes(words(quote, document, page).span)).grown(0.004, 0.007)
    return service.Selection(document=document.id, page=page, box=around)


def decide(at, user, case_id, order):
    """A value that is typed alone takes the other place that is offered for it, as with ↓ on the screen."""
    if order.action == "correct" and order.typed is not None and not (order.selection or order.overrule):
        with suppress(CiteboxError):  # the decision raises it again
            for place in service.preview(at, user, case_id, order).elsewhere[:1]:
                chosen = service.Selection(document=place.document, page=place.page, span=place.span)
                order = order.model_copy(update={"selection": chosen})
    return service.decide(at, user, case_id, order)


def queue_of(at, user, case_id=None):
    """All that waits for a person, in one case or case by case, whoever holds it."""
    with at.database.snapshot() as transaction:
        queue = QueueReader(transaction, partial(is_for, user, opened=case_id is not None), ALL_CASES)
        cases = [case_id] if case_id else []
        while not case_id and (found := queue.riskiest_case(cases, ())):
            cases.append(found)
        return [entry for id in cases for entry in queue.entries(id)]


@dataclass
class Office:
    service: service.ReviewService

    @property
    def db(self):
        return self.service.database

    def run(self, name="slip", documents=(SLIP,), fields=FIELDS, form=None, audit=0, reread=read_alike, **answers):
        """A field that `answers` leaves out was looked for and not found."""
        form = Form.model_validate({"form": "test", "locale": "en-US", "fields": fields} | (form or {}))
        extraction = Extraction(answers={key: answers.get(key, stating()) for key in form.asked.fields})
        case = dossier_of(name, documents, make_cells(form.asked, documents, extraction, reread)).case
        case = case.model_copy(update={"run": case.run.model_copy(update={"audit_share": audit})})
        db.save_case(self.db, Dossier(rules.derive(form, case), form, tuple(documents)), review.settle)
        return Slip(self, service.case_id(self.service, name), name)

    def queue(self, user=ANA, **more):
        return [(one.case, one.path) for one in queue_of(self.service, user, **more)]


@dataclass
class Slip:
    office: Office
    id: int
    name: str

    def do(self, action, path, user=ANA, **more):
        return decide(self.office.service, user, self.id, service.DecisionInput(path=path, action=action, **more))

    def preview(self, path, user=ANA, **more):
        return service.preview(self.office.service, user, self.id, service.DecisionInput(path=path, **more))

    def undo(self, user=ANA):
        return service.undo(self.office.service, user, self.id)

    def item(self, path, user=ANA, version=None):
        return service.item(self.office.service, user, self.id, path, version)

    def history(self, user=ANA):
        return service.history(self.office.service, user, self.id)

    def queue(self, user=ANA):
        return [path for _, path in self.office.queue(user, case_id=self.id)]

    def doubts(self, user=ANA):
        """The queue with each grid spelled out: its doubtful cells, and then itself if it may lack a row."""
        paths = []
        for path in self.queue(user):
            grid = None if path.startswith("check:") else self.item(path, user).grid
            cells = [one.path for one in grid.cells if one.path in grid.doubted] if grid else []
            paths += [*cells, *[path] * (not grid or grid.asks_complete)]
        return paths

    @property
    def dossier(self):
        """As the command line gets it. Every quote in it must be its page's own text."""
        dossier = db.load_case(self.office.db, self.name)
        documents = {document.id: document for document in dossier.documents}
        for _, cell in dossier.case.cells():
            for place in cell.evidence:
                assert place.quote == documents[place.document].page(place.page).text[slice(*place.span)]
        return dossier

    @property
    def case(self):
        return self.dossier.case

    @property
    def rows(self):
        return [tuple(cell.value for cell in row.values()) for row in self.case.fields["lines"].rows]

    @property
    def payers(self):
        return [cell.value for cell in self.case.fields["payers"].items]
