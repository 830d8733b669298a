"""Makes small e-mails, workbooks and PDF portfolios."""

import io
import mimetypes
from email.message import EmailMessage

import xlsxwriter
from pypdf.generic import DictionaryObject, NameObject

from tests.ocr.pdfs import edited, lines, pdf_of


def mail(body="Please see the papers attached.", attached=()):
    """A message with each of `attached`: a name, and bytes or another message."""
    message = EmailMessage()
    message["From"], message["To"] = "Office <office@marlowfen.example>", "ines@orchard.example"
    message["Date"], message["Subject"] = "Tue, 04 Mar 2031 08:30:00 +0000", "Peña lease"
    message.set_content(body)
    for name, content in attached:
        if isinstance(content, EmailMessage):
            message.add_attachment(content, filename=name)
        else:
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            message.add_attachment(content, *kind.split("/"), filename=name)
    return message


def portfolio(files, is_collection=True):
    def attach(writer):
        for name, content in files.items():
            writer.add_attachment(name, content)
        if is_collection:
            writer.root_object[NameObject("/Collection")] = DictionaryObject()

    return edited(pdf_of(lines("Open this in a viewer of portfolios.")), attach)


def workbook(fill):
    """An xlsx file. `fill` is given the workbook and its first sheet."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        fill(book, book.add_worksheet("Rents"))
    return data.getvalue()
