"""What a DOCX shows: its tables' grids, the headers in use, white text on a colour, and its other packagings."""

import io
import re
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from citebox.ocr import open_file
from citebox.ocr.word_file import docx_page
from tests.ocr.test_word_file import page_of


def with_table(*rows):
    document = docx.Document()
    document.add_paragraph("Account")
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return document, table


def grid(page):
    """The one table's cells that have text, each checked against the page's text."""
    [table] = page.tables
    assert all(" ".join(page.text[slice(*span)] for span in cell.spans) == cell.text for cell in table.cells)
    return {
        cell.text: (cell.row, cell.column, cell.row_span, cell.column_span, cell.header)
        for cell in table.cells
        if cell.text
    }


def test_cells_after_a_merged_one_keep_their_columns():
    document, table = with_table(["Entry", "Out", "In"], ["Seed", "18.00", ""], ["", "", "7.50"])
    table.cell(2, 0).merge(table.cell(2, 1)).text = "Sacks returned"

    page = page_of(document)

    assert page.text.endswith("Entry\tOut\tIn\nSeed\t18.00\t\nSacks returned\t\t7.50")
    assert grid(page)["Sacks returned"] == (2, 0, 1, 2, False)
    assert grid(page)["7.50"] == (2, 2, 1, 1, False)


def test_grouped_headings_and_cells_that_span_rows_are_kept():
    document, table = with_table(["", "", ""], ["", "Net", "Tax"], ["", "10", "2"], ["", "30", "6"])
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Plot"
    table.cell(0, 1).merge(table.cell(0, 2)).text = "Rent"
    table.cell(2, 0).merge(table.cell(3, 0)).text = "North"

    cells = grid(page_of(document))

    assert [cells[text] for text in ("Plot", "Rent", "Tax", "North", "30")] == [
        (0, 0, 2, 1, True),
        (0, 1, 1, 2, True),
        (1, 2, 1, 1, True),
        (2, 0, 2, 1, False),
        (3, 1, 1, 1, False),
    ]


def test_a_table_of_captions_and_values_has_no_headings():
    document, _ = with_table(["Tenant:", "Ines Varga"], ["Rent:", "940.00"])

    assert not any(cell[-1] for cell in grid(page_of(document)).values())


@pytest.mark.parametrize(
    ("first", "even", "pages", "shown"),
    [
        (False, False, 2, ["Usual"]),
        (True, False, 2, ["First", "Usual"]),
        (False, True, 2, ["Usual", "Even"]),
        (True, True, 1, ["First"]),
    ],
)
def test_only_the_headers_that_a_page_shows_are_read(first, even, pages, shown):
    document = docx.Document()
    [section] = document.sections
    headers = {"Usual": section.header, "First": section.first_page_header, "Even": section.even_page_header}
    for text, header in headers.items():
        header.paragraphs[0].text = text
    section.different_first_page_header_footer, document.settings.odd_and_even_pages_header_footer = first, even
    document.add_paragraph("Body")
    if pages > 1:
        document.add_page_break()

    assert page_of(document).text.split() == [*shown, "Body"]


OLD_SHAPE = (
    '<w:pict><v:rect xmlns:v="urn:schemas-microsoft-com:vml" fillcolor="#{}" '
    'style="position:absolute;width:6in;height:0.5in;z-index:-3"/></w:pict>'
)
NEW_SHAPE = (
    '<w:drawing><wp:anchor behindDoc="1"><wp:positionV relativeFrom="paragraph"><wp:posOffset>0</wp:posOffset>'
    '</wp:positionV><wp:extent cx="5000000" cy="450000"/><a:spPr><a:solidFill><a:srgbClr val="{}"/></a:solidFill>'
    "</a:spPr></wp:anchor></w:drawing>"
)


def white_text_after(shape, lines_between):
    document = docx.Document()
    document.add_paragraph("Lease")._p.append(parse_xml(f"<w:r {nsdecls('w', 'wp', 'a')}>{shape}</w:r>"))
    for _ in range(lines_between):
        document.add_paragraph()
    document.add_paragraph().add_run("Plot 12").font.color.rgb = RGBColor(255, 255, 255)
    return page_of(document)


@pytest.mark.parametrize("shape", [OLD_SHAPE, NEW_SHAPE], ids=["VML", "DrawingML"])
def test_white_text_is_read_only_on_a_coloured_shape(shape):
    on_it, far_below = (white_text_after(shape.format("205030"), lines) for lines in (0, 12))
    on_white = white_text_after(shape.format("FFFFFF"), 0)

    assert (on_it.text, on_it.unread) == ("Lease\n\nPlot 12", None)
    assert (on_white.text, on_white.unread) == ("Lease", None)
    assert far_below.text == "Lease"
    assert "white text" in far_below.unread


def repacked(data, pattern, replacement):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(packed, "w") as made:
        for name in given.namelist():
            made.writestr(name, re.sub(pattern, replacement, given.read(name)))
    assert packed.getvalue().count(replacement[:20])
    return packed.getvalue()


STRICT = (
    rb"http://schemas.openxmlformats.org/(\w+ml|officeDocument)/2006/",
    rb"http://purl.oclc.org/ooxml/\1/",
)
MACROS = (
    rb"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main",
    b"application/vnd.ms-word.document.macroEnabled.main",
)


@pytest.mark.parametrize("change", [STRICT, MACROS], ids=["Strict", "docm"])
def test_strict_and_macro_files_read_as_the_ordinary_one(change):
    document, _ = with_table(["Entry", "Out"], ["Seed", "18.00"])
    document.sections[0].header.paragraphs[0].text = "Marlow Fen"
    data = io.BytesIO()
    document.save(data)

    assert docx_page(open_file("account", repacked(data.getvalue(), *change)).data) == page_of(document)
