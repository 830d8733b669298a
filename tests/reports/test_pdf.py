"""The PDF report, read back."""

import builtins

import pytest

from citebox.errors import UnavailableError
from citebox.model.cell import Items
from citebox.system.typesetter import typeset
from tests.builders import document_of
from tests.reports import cases
from tests.reports.ink import assert_outline_is_round_the_green_ink, assert_print_is_upright
from tests.reports.pdfs import read_pdf


def read(dossier):
    return read_pdf(dossier, cases.page_image)


@pytest.fixture(scope="module")
def pdf():
    return read(cases.every_state())


def text_of(page):
    return " ".join(page.extract_text().split())


def dict_of(reference):
    return reference.get_object()


def links(pdf):
    """For each destination's name, the pages that link to it."""
    found = {}
    for number, page in enumerate(pdf.pages):
        for link in page.get("/Annots", ()):
            found.setdefault(link.get_object()["/Dest"], set()).add(number)
    return found


def page_of(pdf, name):
    return pdf.get_destination_page_number(pdf.named_destinations[name])


def test_every_citation_links_to_its_evidence_and_every_link_lands(pdf):
    linked = links(pdf)
    assert {f"evidence-{number}" for number in range(1, 17)} <= set(linked) <= set(pdf.named_destinations)


def test_the_evidence_gives_crop_document_page_and_quote_and_links_back(pdf):
    finding, evidence = page_of(pdf, "cell-1"), page_of(pdf, "evidence-1")
    assert finding < evidence
    assert finding in links(pdf)["evidence-1"]
    assert evidence in links(pdf)["cell-1"]
    assert "lease.pdf, page 1" in text_of(pdf.pages[evidence])
    assert "made on 3 February 2030" in text_of(pdf.pages[evidence])
    assert pdf.pages[evidence].images


def test_it_has_page_numbers_a_running_title_and_bookmarks(pdf):
    for number, page in enumerate(pdf.pages, 1):
        for expected in (f"{number} of {len(pdf.pages)}", "Lease abstract", "mill-lane", "not confirmed by a person"):
            assert expected in text_of(page)
    titles = [item.title for item in pdf.outline if not isinstance(item, list)]
    assert titles == ["12 points need review", "Findings", "Checks", "Pages read", "About this report", "Evidence"]


@pytest.mark.parametrize("turn", [0, 3])
def test_a_crop_outlines_the_values_ink(turn):
    crops = [one.image for one in read(cases.deposit_case(turn)).pages[-1].images]
    crop = max(crops, key=lambda image: image.width)  # the other is of the summary
    assert_outline_is_round_the_green_ink(crop)
    assert_print_is_upright(crop)


def test_neighbouring_rows_share_one_crop_and_no_column_runs_off_the_paper():
    pdf = read(cases.table_case(rows=2, columns=12))
    assert len({image.name for page in pdf.pages for image in page.images}) == 1
    assert {f"{kind}-{number}" for kind in ("cell", "evidence") for number in range(1, 25)} <= set(links(pdf))
    for page in pdf.pages:
        assert all(link.get_object()["/Rect"][2] < page.mediabox.width - 50 for link in page.get("/Annots", ()))


def test_a_long_tables_cells_link_to_their_places_in_a_few_crops_and_back():
    pdf = read(cases.table_case(rows=30, columns=3))
    assert len({image.name for page in pdf.pages for image in page.images}) == 2
    assert "Readings, rows 1–" in text_of(pdf.pages[page_of(pdf, "evidence-1")])
    back = {link["/Dest"]: link["/Rect"] for link in map(dict_of, pdf.pages[page_of(pdf, "evidence-1")]["/Annots"])}
    first, beside, below = (back[f"cell-{number}"] for number in (1, 2, 4))
    assert first[2] < beside[0] and first[1] == beside[1] > below[1]
    assert pdf.named_destinations["evidence-1"].top > pdf.named_destinations["evidence-4"].top > below[1]


def test_quotes_that_meet_in_a_text_share_one_passage():
    note = document_of("Rent 900. Deposit 450.\n" + "Nothing of note. " * 30 + "Term 36.")
    values = {"rent": "900", "deposit": "450", "term": "36"}
    fields = {name: ({}, cases.found(text, cases.evidence(note, text, text))) for name, text in values.items()}
    evidence = " ".join(map(text_of, read(cases.dossier_of([note], fields)).pages)).rpartition("Evidence")[2]
    assert (evidence.count("Rent 900"), evidence.count(note.name)) == (1, 2)


def test_a_list_longer_than_a_page_loses_no_item():
    names = [f"Heir{number}x" for number in range(30)]
    note = document_of(" ".join(names))
    items = tuple(cases.found(name, cases.evidence(note, name, name)) for name in names)
    pdf = read(cases.dossier_of([note], {"heirs": ({"many": True}, Items(status="found", items=items))}))
    assert page_of(pdf, "cell-1") == 0 < page_of(pdf, "cell-30")
    text = " ".join(text_of(page) for page in pdf.pages)
    assert all(f"{name} [{number}]" in text for number, name in enumerate(names, 1))


def test_hostile_text_stays_text_and_nothing_is_printed(tmp_path, capfd, caplog, monkeypatch):
    monkeypatch.setattr("citebox.reports.pdf_layout.call_in_child", lambda _, call, *given: call(*given))  # for its log
    (tmp_path / "private.txt").write_text("private")
    text = f'"></style><link rel=attachment href="{(tmp_path / "private.txt").as_uri()}">'
    pdf = read(cases.hostile_case(text))
    assert not pdf.attachments
    assert "<link rel=attachment" in text_of(pdf.pages[0])
    assert capfd.readouterr() == ("", "")
    assert not [record.message for record in caplog.records if record.name == "weasyprint"]


def test_without_pango_it_says_what_to_do(monkeypatch, capsys):
    real = builtins.__import__

    def importing(name, *args, **options):
        if name == "weasyprint":
            print("WeasyPrint could not import some external libraries.")
            raise OSError("cannot load library 'libpango-1.0-0'")
        return real(name, *args, **options)

    monkeypatch.setattr(builtins, "__import__", importing)
    with pytest.raises(UnavailableError, match=r"Pango.*citebox doctor"):
        typeset("<p>Rent</p>")
    assert capsys.readouterr().out == ""
