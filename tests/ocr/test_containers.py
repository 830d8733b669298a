"""E-mails and portfolios give their attachments. Other containers are refused by name."""

import gzip
import io
import tarfile
import zipfile

import pytest
from PIL import Image
from pypdf.annotations import FreeText
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject, RectangleObject

from citebox.config import Settings
from citebox.errors import FileError
from citebox.ocr import open_file
from citebox.ocr.mail import mail_attachments, mail_page
from citebox.run.attachments import MOST_ATTACHMENTS, MOST_LEVELS, with_attachments
from citebox.system.paths import from_bytes
from tests.ocr.office_files import mail, portfolio
from tests.ocr.pdfs import edited, lines, pdf_of, read_page

PDF = pdf_of(lines("Rent: 940"))


def unpacked(name, data, password=None, **settings):
    files = with_attachments([from_bytes(name, data)], password, Settings(**settings))
    assert with_attachments(files, None, Settings(**settings)) == files
    return {file.name: file.problem or file.data for file in files[1:]}


def test_a_message_reads_as_its_headers_and_the_body_that_is_shown():
    message = mail("Rent: 5")
    message.add_alternative("<p>Rent: £940<p hidden>Rent: 6", subtype="html", charset="latin-1", cte="base64")
    file = open_file("message", bytes(message))

    assert file.kind == "email"
    assert mail_page(file.data).text == (
        "From: Office <office@marlowfen.example>\nTo: ines@orchard.example\nSent: Tue, 04 Mar 2031 08:30:00 +0000\n"
        "Subject: Peña lease\n\nRent: £940"
    )


def test_a_memo_that_begins_like_a_message_is_text():
    assert open_file("memo.txt", b"From: Ines\nTo: Tom\nSubject: Rent\n\nIt is 940.").kind == "text"


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r", b"\n"])
def test_a_message_gives_its_attachment_however_its_lines_end(line_end):
    data = bytes(mail(attached=[("lease.pdf", PDF)])).replace(b"base64", b"base64 ").replace(b"\n", line_end)

    assert unpacked("m.eml", data) == {"m.eml/lease.pdf": PDF}


def test_a_message_whose_headers_cannot_be_read_is_not_taken_for_text():
    with pytest.raises(FileError, match="damaged e-mail"):
        open_file("m.eml", bytes(mail()).decode().encode("utf-16"))


def test_a_message_that_is_cut_off_is_unread():
    assert "cut off" in mail_page(bytes(mail(attached=[("lease.pdf", PDF)]))[:-300]).unread


def test_attachments_are_named_by_their_way_through_messages_and_portfolios():
    inner = mail(attached=[("all.pdf", portfolio({"<0>lease.pdf": PDF}))])
    outer = mail(attached=[("../a.txt", b"one"), ("a.txt", b"two"), ("earlier.eml", inner)])

    files = unpacked("m.eml", bytes(outer))

    assert list(files)[:3] == ["m.eml/a.txt", "m.eml/a (2).txt", "m.eml/earlier.eml"]
    assert files["m.eml/earlier.eml/all.pdf/lease.pdf"] == PDF


def test_a_pasted_picture_is_an_attachment_and_an_icon_is_not():
    message = mail()
    for name, size in {"icon.png": (32, 32), "pasted.png": (300, 40)}.items():
        Image.new("L", size).save(picture := io.BytesIO(), "PNG")
        message.add_attachment(picture.getvalue(), "image", "png", filename=name, disposition="inline")

    assert [name for name, _ in mail_attachments(bytes(message))] == ["pasted.png"]


def test_a_locked_portfolio_opens_with_its_password_and_an_ordinary_pdf_is_not_unpacked():
    locked = edited(portfolio({"lease.pdf": PDF}), lambda writer: writer.encrypt("pear", algorithm="AES-256"))

    assert unpacked("p.pdf", locked, "pear") == {"p.pdf/lease.pdf": PDF}
    assert unpacked("p.pdf", portfolio({"data.xml": b"<a/>"}, is_collection=False)) == {}


def test_attachments_past_a_limit_are_listed_with_it():
    deep = mail(attached=[("lease.pdf", PDF)])
    for _ in range(MOST_LEVELS):
        deep = mail(attached=[("m.eml", deep)])
    many = portfolio({f"{number}.txt": b"a" for number in range(MOST_ATTACHMENTS + 1)})
    large = portfolio({"a.txt": b"a" * 600_000, "b.txt": b"b" * 600_000})

    assert "limit of 5 levels" in list(unpacked("m.eml", bytes(deep)).values())[-1]
    assert "limit of 500" in unpacked("p.pdf", many)["p.pdf/attachments"]
    assert "CITEBOX_UNPACKED_MEGABYTES" in unpacked("p.pdf", large, unpacked_megabytes=1)["p.pdf/attachments"]


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(content):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
        member = tarfile.TarInfo("lease.pdf")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def old_office(stream):
    return b"\xd0\xcf\x11\xe0" + bytes(600) + stream.encode("utf-16-le")


CONTAINERS = {
    "ZIP": zipped({"lease.pdf": PDF}),
    "tar": tarred(PDF),
    "gzip": gzip.compress(PDF),
    "odt": zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
    "pptx": zipped({"ppt/presentation.xml": ""}),
    "xlsb": zipped({"xl/workbook.bin": ""}),
    "msg": old_office("__substg1.0_0037001F"),
    "doc": old_office("WordDocument"),
    "xls": old_office("Workbook"),
    "mbox": (b"From office@marlowfen.example Tue Mar  4 08:30:00 2031\n" + bytes(mail()) + b"\n") * 2,
    "mhtml": b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="a"\n\n--a\n\n<p>Rent\n--a--\n',
    "emlx": b"310\n" + bytes(mail()),
    "Excel 2003 XML": b'<?xml version="1.0"?>\n<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>',
}


@pytest.mark.parametrize("kind", CONTAINERS)
def test_any_other_container_is_refused_by_name(kind):
    with pytest.raises(FileError, match=rf"^papers\.txt is .*\b{kind}\b.*, which citebox does not read\. \w"):
        open_file("papers.txt", CONTAINERS[kind])


@pytest.mark.parametrize(
    ("settings", "policy", "is_shown"),
    [("/ON", None, True), ("/OFF", None, False), ("/OFF", "/AnyOn", False), ("/OFF", "/AllOff", True)],
)
def test_an_annotation_is_read_only_if_its_layer_shows_it(settings, policy, is_shown):
    def dictionary(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    def annotate(writer):
        layer = writer._add_object(dictionary(Type=NameObject("/OCG")))
        layers = ArrayObject([layer])
        writer.root_object.update(
            dictionary(OCProperties=dictionary(OCGs=layers, D=dictionary(**{settings[1:]: layers})))
        )
        note = FreeText(text="", rect=(60, 200, 260, 240))
        look = DecodedStreamObject()
        look.set_data(b"BT /F1 12 Tf 10 10 Td (Deposit: 300) Tj ET")
        look.update(dictionary(Subtype=NameObject("/Form"), BBox=RectangleObject([0, 0, 200, 40])))
        look.update(dictionary(Resources=writer.pages[0]["/Resources"]))
        content = dictionary(Type=NameObject("/OCMD"), OCGs=layers, P=NameObject(policy)) if policy else layer
        note.update(dictionary(OC=content, AP=dictionary(N=writer._add_object(look))))
        writer.add_annotation(0, note)

    assert ("Deposit: 300" in read_page(edited(PDF, annotate)).text) == is_shown
