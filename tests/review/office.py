"""Cases that went through the verifier, and people to decide on them."""

from contextlib import suppress
from dataclasses import dataclass

from citebox import db, review, rules
from citebox.errors import CiteboxError
from citebox.model.case import Dossier
from citebox.model.claim import Answer, Claim, Extraction
from citebox.model.form import Form
from citebox.model.geometry import Span, hull
from citebox.model.user import User
from citebox.review import service as desk
from tests.builders import document_of, make_cells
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
    return Claim(value=value, quote=quote or value, **hints)


def stating(*claims, **more):
    return Answer(claims=claims, **more)


def lines(*rows, **more):
    """Each row as it is printed, such as "Rope 12.50"."""
    cells = ({"what": said(row.split()[0], row), "amount": said(row.split()[1], row)} for row in rows)
    return Answer(rows=tuple(cells), **more)


def words(quote, document=SLIP, page=1):
    start = document.page(page).text.index(quote)
    return desk.Selection(document=document.id, page=page, span=Span(start, start + len(quote)))


def box(quote, document=SLIP, page=1):
    """Dragged by hand, so it grazes the lines above and below."""
    around = hull(document.page(page).boxes(words(quote, document, page).span)).grown(0.004, 0.007)
    return desk.Selection(document=document.id, page=page, box=around)


def decide(at, user, case_id, order):
    """A value that is typed alone takes the other place that is offered for it, as with ↓ on the screen."""
    if order.action == "correct" and order.typed is not None and not (order.selection or order.overrule):
        with suppress(CiteboxError):  # the decision raises it again
            for place in desk.preview(at, user, case_id, order).elsewhere[:1]:
                chosen = desk.Selection(document=place.document, page=place.page, span=place.span)
                order = order.model_copy(update={"selection": chosen})
    return desk.decide(at, user, case_id, order)


@dataclass
class Office:
    desk: desk.Desk

    @property
    def db(self):
        return self.desk.database

    def run(self, name="slip", documents=(SLIP,), fields=FIELDS, form=None, audit=0, **answers):
        """A field that `answers` leaves out was looked for and not found."""
        form = Form.model_validate({"form": "test", "locale": "en-US", "fields": fields} | (form or {}))
        extraction = Extraction(answers={key: answers.get(key, Answer()) for key in form.asked.fields})
        case = dossier_of(name, documents, make_cells(form.asked, documents, extraction)).case
        case = case.model_copy(update={"run": case.run.model_copy(update={"audit_share": audit})})
        db.save_case(self.db, Dossier(rules.derive(form, case), form, tuple(documents)), review.settle)
        return Slip(self, desk.case_id(self.desk, name), name)

    def queue(self, user=ANA, **more):
        return [(one.case, one.path) for one in desk.queue(self.desk, user, limit=100, **more)]


@dataclass
class Slip:
    office: Office
    id: int
    name: str

    def do(self, action, path, user=ANA, **more):
        return decide(self.office.desk, user, self.id, desk.Order(path=path, action=action, **more))

    def preview(self, path, user=ANA, **more):
        return desk.preview(self.office.desk, user, self.id, desk.Order(path=path, **more))

    def undo(self, user=ANA):
        return desk.undo(self.office.desk, user, self.id)

    def item(self, path, user=ANA, version=None):
        return desk.item(self.office.desk, user, self.id, path, version)

    def history(self, user=ANA):
        return desk.history(self.office.desk, user, self.id)

    def queue(self, user=ANA):
        return [path for _, path in self.office.queue(user, case_id=self.id)]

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
