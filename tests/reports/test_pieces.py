"""A long PDF report, which is laid out in pieces and bound."""

import re

import pytest

from citebox.errors import UnavailableError
from citebox.reports import pdf_layout, pieces
from citebox.reports.lean_markup import lean
from citebox.reports.pdf import render_pdf
from citebox.reports.pieces import Pieces
from citebox.system.processes import LateError, StoppedError
from citebox.system.typesetter import Seam, _last_seam
from tests.reports import cases
from tests.reports.test_custom_body import dossier as templated
from tests.reports.test_html import words
from tests.reports.test_pdf import links, page_of, read, text_of

ROWS = 100


def page_with(body):
    return f"<html><head></head><body><main>{body}</main></body></html>"


def all_pieces(body):
    whole = Pieces(page_with(body))
    found = [whole.piece_from(None)]
    while found[-1].next:
        found.append(whole.piece_from(found[-1].next))
    return [re.sub(r' id="block-[^"]*"| data-continued', "", piece.html) for piece in found]


def test_a_report_in_pieces_has_the_pages_links_and_bookmarks_of_one_laid_out_whole(monkeypatch):
    dossier, calls = cases.table_case(ROWS, columns=1), []
    monkeypatch.setattr(pdf_layout, "LONG", 0)
    whole = read(dossier)
    monkeypatch.setattr(pieces, "PIECE", 350)
    monkeypatch.setattr(pdf_layout, "call_in_child", lambda _, call, *given: calls.append(call) or call(*given))
    bound = read(dossier)
    assert len(calls) > 2
    assert [sorted(text_of(page).split()) for page in bound.pages] == [
        sorted(text_of(page).split()) for page in whole.pages
    ]
    assert links(bound) == links(whole)
    assert {f"{kind}-{number + 1}" for kind in ("cell", "evidence") for number in range(ROWS)} <= set(links(bound))
    assert [page_of(bound, name) for name in links(whole)] == [page_of(whole, name) for name in links(whole)]
    assert outline_of(bound, bound.outline) == outline_of(whole, whole.outline)
    assert bound.metadata.title == whole.metadata.title


def test_plainer_markup_keeps_every_word_anchor_and_link_in_fewer_elements(monkeypatch):
    monkeypatch.setattr("citebox.reports.pdf.laid_out", lambda html, *_: html)
    in_table = "<table><tr><td>{{ fields.rent[0].starts }}</td></tr></table>"
    for dossier in (cases.every_state(), templated(in_table)):
        full = render_pdf(dossier, cases.no_image)
        plain = lean(full)
        assert words(plain) == words(full)
        assert set(re.findall(r' (?:id|href)="[^"]*"', plain)) == set(re.findall(r' (?:id|href)="[^"]*"', full))
        assert plain.count("<a ") < full.count("<a ")
    assert 'class="value joined alone"' in plain


def outline_of(pdf, items):
    return [
        outline_of(pdf, item) if isinstance(item, list) else (item.title, pdf.get_destination_page_number(item))
        for item in items
    ]


def test_a_table_goes_on_under_its_heading_and_is_never_cut_within_a_cell_that_spans_rows(monkeypatch):
    monkeypatch.setattr(pieces, "PIECE", 7)
    pair = '<tr><td rowspan="2">Lot</td><td>a</td></tr><tr><td>b</td></tr>'
    head = '<div class="own"><table><thead><tr><th>Lot</th></tr></thead><tbody>'
    found = all_pieces(f"{head}{pair * 8}</tbody></table></div>")
    assert len(found) > 2
    assert [page_with(f"{head}{pair * html.count('rowspan')}</tbody></table></div>") for html in found] == found
    assert "".join(found).count(pair) == 8


@pytest.mark.parametrize(
    ("pages", "seam"),
    [(["a", "b", "cd"], (2, "c")), (["a", "bd", "c"], (3, None)), (["a", "a", "a", "ac", "d", "b"], (6, None))],
)
def test_a_piece_ends_early_only_where_no_block_would_be_printed_twice_or_not_at_all(pages, seam):
    seams = {name: Seam(previous, (name,)) for previous, name in zip((None, *"abc"), "abcd", strict=True)}
    assert _last_seam([set(page) for page in pages], seams) == seam


def test_a_numbered_list_is_not_cut(monkeypatch):
    monkeypatch.setattr(pieces, "PIECE", 4)
    assert len(all_pieces(f"<ol>{'<li>Heir</li>' * 20}</ol>")) == 1


@pytest.mark.parametrize(
    ("setting", "limit", "stop"),
    [("REPORT_SECONDS", "5", LateError()), ("PROCESS_MEGABYTES", "300", StoppedError("(CITEBOX_PROCESS_MEGABYTES)"))],
)
def test_a_limit_that_the_size_alone_would_reach_is_not_blamed_on_the_template(monkeypatch, setting, limit, stop):
    def stopped(*_):
        raise stop

    monkeypatch.setenv(f"CITEBOX_{setting}", limit)
    monkeypatch.setattr(pdf_layout, "call_in_child", stopped)
    with pytest.raises(UnavailableError, match=rf"^Laying out the PDF report .*CITEBOX_{setting}.*Raise the limit"):
        pdf_layout.laid_out(page_with(f'<div class="own">{"<p>Row</p>" * 20_000}</div>'), {}, "report.html.j2")
