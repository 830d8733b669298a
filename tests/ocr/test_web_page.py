import socket

import pytest

from citebox.ocr import open_file
from citebox.ocr.web_page import html_page
from tests.ocr.test_word_structure import grid


@pytest.mark.parametrize("name", ["lease.html", "lease", "export.xls", "view.aspx"])
def test_a_web_page_is_told_by_its_content(name):
    assert open_file(name, b"<!doctype html><p>Rent: 940").kind == "html"


def test_text_is_parted_as_a_browser_parts_it():
    page = html_page(
        "<title>Tab</title><h1>Lease</h1><div>Ten<b>ant</b>:\n <!-- x -->Pe&ntilde;a<br>Rent: $940<sup>1</sup></div>"
        "<div style='display:flex'><div>Deposit</div><div>300</div></div><pre>a  b\nc</pre>"
        "<p><input type=checkbox checked>Pets <input value=Two><select><option>Cats<option selected>Dogs</select>"
    )

    assert page.text == "Lease\n\nTenant: Peña\nRent: $940¹\nDeposit\t300\n\na  b\nc\n\n☒ Pets Two Dogs"
    assert page.unread is None


@pytest.mark.parametrize(
    "markup",
    [
        "<p hidden>5</p>",
        "<script>5</script><template>5</template><input type=hidden value=5>",
        "<style>div > .old {display: none}</style><div><p class=old>5</p></div>",
        "<style>p.a {display: none !important}</style><p class=a style='display: block'>5</p>",
        "<style>@media screen and (min-width: 600px) {.phone {display: none}}</style><p class=phone>5</p>",
        "<p style='visibility: hidden'><b>5</b></p>",
        "<p style='font-size: 0'>5</p><p style='opacity: 0'>5</p><p style='color: #FFF'>5</p>",
        "<p style='max-height: 0; overflow: hidden'>5</p><p style='position: absolute; left: -9999px'>5</p>",
        "<del>5</del><span style='text-decoration: line-through'>5</span>",
        "<details><summary></summary>5</details><dialog>5</dialog>",
        "<table><tr style='display: none'><td>5<td>5</table>",
    ],
)
def test_what_a_browser_does_not_show_is_not_read(markup):
    assert html_page(f"<p>Rent</p>{markup}").text == "Rent"


@pytest.mark.parametrize(
    "markup",
    [
        "<style>@media print {p {display: none}} @media (max-width: 480px) {p {display: none}}</style><p>Rent",
        "<style>p {display: none} #a {display: block}</style><p id=a>Rent",
        "<div style='font-size: 0'><p style='font-size: 12px'>Rent",
        "<table bgcolor=navy><td><font color=white>Rent",
        "<link rel=stylesheet href=site.css><p style='color: white'>Rent",
    ],
)
def test_what_a_later_rule_shows_again_is_read(markup):
    assert html_page(markup).text == "Rent"


def test_a_table_inside_a_layout_keeps_its_spans_and_headings():
    page = html_page(
        "<table><tr><td>Ines Varga<br>Fen Lane<td>Number: 7<br>Year: 2031<tr><td colspan=2><table>"
        "<thead><tr><td rowspan=2>Plot<td colspan=2>Rent<tr><td>Net<td>Tax</thead>"
        "<tr><th rowspan=2>North<td>10<td>2<tr><td>30<td>6</table></table>"
    )

    assert page.text.startswith("Ines Varga\nFen Lane\n\nNumber: 7\nYear: 2031\nPlot\tRent\n\tNet\tTax\n")
    assert [grid(page)[text] for text in ("Rent", "Tax", "North", "30")] == [
        (0, 1, 1, 2, True),
        (1, 2, 1, 1, True),
        (2, 0, 2, 1, False),
        (3, 1, 1, 1, False),
    ]


@pytest.mark.parametrize(
    "markup", ["<p>Lease<iframe src=a.html></iframe>", "<p>Lease<img width=800 height=1100>", "<script>show()</script>"]
)
def test_a_page_that_shows_more_than_its_text_is_unread(markup):
    assert "Print it to a PDF" in html_page(markup).unread


def test_elements_past_the_limit_on_nesting_are_unread():
    page = html_page("<p>Lease</p>" + "<div>" * 600 + "Rent")

    assert (page.text, "limit of 200 levels" in page.unread) == ("Lease", True)


def test_words_that_only_a_margin_parts_stay_apart():
    assert html_page("<span style='margin-right: 8px'>2</span><span>940</span><b>.00</b>").text == "2 940.00"


def test_nothing_is_fetched(tmp_path):
    (tmp_path / "hide.css").write_text("p {display: none}")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        page = html_page(
            f"<link rel=stylesheet href={(tmp_path / 'hide.css').as_uri()}><style>@import '{url}';</style>"
            f"<script src={url}></script><img src={url}><iframe src={url}></iframe><p>Rent"
        )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()

    assert page.text == "Rent"
