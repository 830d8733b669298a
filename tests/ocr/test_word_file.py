import io

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Inches, RGBColor
from PIL import Image

from citebox.ocr import open_file
from citebox.ocr.word_file import docx_page


def page_of(document):
    data = io.BytesIO()
    document.save(data)
    file = open_file("lease", data.getvalue())
    assert file.kind == "docx"
    return docx_page(file.data)


def with_paragraph(inner):
    document = docx.Document()
    compatibility = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')} {compatibility}>{inner}</w:p>"))
    return document


def test_headers_paragraphs_tables_and_footers_come_in_order():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Marlow Fen estate"
    document.sections[0].footer.paragraphs[0].text = "Keep this copy"
    document.add_paragraph("Tenant:\tInes Varga")
    table = document.add_table(3, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Charges"
    table.cell(1, 0).text, table.cell(1, 1).text = "Rent of\nthe orchard", "940.00"
    table.cell(2, 1).text = "12.00"
    document.add_paragraph("Signed in March.")

    page = page_of(document)

    assert page.text.split("\n\n") == [
        "Marlow Fen estate",
        "Tenant:\tInes Varga",
        "Charges\nRent of the orchard\t940.00\n\t12.00",
        "Signed in March.",
        "Keep this copy",
    ]
    assert all(word.box is None and page.text[word.start : word.end] == word.text for word in page.words)


def test_hidden_and_white_text_is_not_read():
    document = docx.Document()
    document.styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("Rent 940")
    paragraph.add_run("1").font.hidden = True
    paragraph.add_run("2", "Aside")
    paragraph.add_run("3").font.color.rgb = RGBColor(255, 255, 255)
    paragraph.add_run(".00", "Aside").font.hidden = False

    assert page_of(document).text == "Rent 940.00"


def test_tracked_changes_read_as_accepted_and_fields_as_their_results():
    document = with_paragraph(
        '<w:r><w:t xml:space="preserve">Rent </w:t></w:r>'
        "<w:del><w:r><w:delText>800</w:delText><w:tab/></w:r></w:del>"
        "<w:ins><w:r><w:t>940</w:t></w:r></w:ins>"
        "<w:r><w:instrText>DATE</w:instrText></w:r>"
        "<w:sdt><w:sdtContent><w:r><w:t>.00</w:t></w:r></w:sdtContent></w:sdt>"
    )

    assert page_of(document).text == "Rent 940.00"


def test_a_text_box_is_read_once_after_its_paragraph():
    box = "<w:txbxContent><w:p><w:r><w:t>Paid</w:t></w:r></w:p></w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    document = with_paragraph(f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent><w:t>Rent</w:t></w:r>")

    assert page_of(document).text == "Rent\n\nPaid"


def test_a_pasted_scan_leaves_the_page_unread_but_a_logo_does_not():
    def with_picture(inches):
        picture, document = io.BytesIO(), docx.Document()
        Image.new("L", (20, 26)).save(picture, "PNG")
        document.add_paragraph("Enclosed:")
        document.add_picture(picture, width=Inches(inches))
        return page_of(document)

    assert "pictures" in with_picture(6).unread
    assert with_picture(1).unread is None
