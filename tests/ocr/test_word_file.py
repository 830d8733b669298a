import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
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


def run_of(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def old_field(control):
    return f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{control}</w:ffData></w:fldChar></w:r>'


RAISED = '<w:vertAlign w:val="superscript"/>'
ENTRIES = '<w:listEntry w:val="Weekly"/><w:listEntry w:val="Monthly"/>'


@pytest.mark.parametrize(
    ("inner", "shown"),
    [
        (run_of("Rent: ") + run_of("900 ", "<w:strike/>") + run_of("950", '<w:strike w:val="0"/>'), "Rent: 950"),
        (run_of("$500") + run_of("1", RAISED) + run_of("2", RAISED) + run_of(" on the 4") + run_of("th", RAISED),
         "$500¹² on the 4th"),
        (run_of("5 ") + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run_of("g"), "5 µg"),
        (run_of("5 ") + run_of("m", '<w:rFonts w:ascii="Symbol"/>') + run_of("g"), "5 µg"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>' + run_of(" Pets"), "☐ Pets"),
        ('<w:r><w:sym w:font="Marlett" w:char="F061"/></w:r>' + run_of(" Pets"), "\ufffd Pets"),
        (old_field('<w:checkBox><w:default w:val="0"/></w:checkBox>') + run_of(" Pets"), "☐ Pets"),
        (old_field('<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>') + run_of(" Pets"), "☒ Pets"),
        (run_of("Due: ") + old_field(f'<w:ddList><w:result w:val="1"/>{ENTRIES}</w:ddList>'), "Due: Monthly"),
    ],
)  # fmt: skip
def test_what_word_shows_by_formatting_alone_is_read_as_it_is_shown(inner, shown):
    assert page_of(with_paragraph(inner)).text == shown


@pytest.mark.parametrize(("content", "read"), [("Enter a name.", "Tenant: "), ("Ines Varga", "Tenant: Ines Varga")])
def test_the_prompt_of_a_control_that_nobody_filled_in_is_no_answer(content, read):
    control = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run_of(content)}</w:sdtContent></w:sdt>"
    document = with_paragraph(run_of("Tenant: ") + control)
    prompt = f"<w:docPart><w:docPartBody><w:p>{run_of('Enter a name.')}</w:p></w:docPartBody></w:docPart>"
    glossary = f"<w:glossaryDocument {nsdecls('w')}><w:docParts>{prompt}</w:docParts></w:glossaryDocument>"
    part = Part(PackURI("/word/glossary/document.xml"), "application/xml", glossary.encode(), document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.GLOSSARY_DOCUMENT)
    assert page_of(document).text == read


@pytest.mark.parametrize(
    "inner",
    [
        "<w:r><w:object/></w:r>",
        "<w:altChunk/>",
        '<w:r><w:pict><v:shape xmlns:v="urn:schemas-microsoft-com:vml" style="width:220pt;height:6in">'
        "<v:imagedata/></v:shape></w:pict></w:r>",
    ],
)
def test_an_embedded_file_or_a_pasted_slip_leaves_the_page_unread(inner):
    page = page_of(with_paragraph(run_of("Charges") + inner))
    assert page.text == "Charges"
    assert "Save it as a PDF" in page.unread
