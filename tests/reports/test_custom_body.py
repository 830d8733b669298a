"""A form's own template, and how the reports show computed values and checks."""

import re
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from citebox.errors import FormError
from citebox.forms import load_form
from citebox.model.case import Dossier
from citebox.model.geometry import Span
from citebox.model.sorting import FormFit, Sorting, SortingQuote
from citebox.reports.abridged import abridged
from citebox.reports.custom_body import check_template, custom_body
from citebox.reports.html import render_html
from citebox.reports.pdf import render_pdf
from citebox.reports.report import report_of
from citebox.run.delivery import write_case
from tests.reports import cases
from tests.reports.pdfs import read_pdf
from tests.rules.cases import derived, table
from tests.run.cases import documents_of, extracted

FORM = """\
locale: en-US
inputs: {as_of: {type: date}}
fields:
  tenant: {labels: [Tenant]}
  deposit: {type: money, labels: [Deposit]}
  fee: {type: money, labels: [Late fee]}
  rent: {columns: {starts: {type: date}, monthly: {type: money}}}
  highest: {compute: max(rent.monthly)}
  half: {compute: deposit / 2}
checks:
  - {name: positive, for: rent, assert: monthly > 0}
  - {name: cap, assert: deposit <= 2 * highest, say: The deposit is too high.}
"""
TEXT = "Tenant: Reyl <& Osk\nDeposit: $3,900.00\n\nStarts\tMonthly\n2024-01-01\t$1,200.00\n2025-01-01\t$1,250.00\n"


def form_with(template):
    Path("lease.yaml").write_text(FORM + ("" if template is None else "report: lease.html.j2\n"))
    Path("lease.html.j2").write_text(template or "")
    return load_form("lease.yaml")


def dossier(template=None):
    form = form_with(template)
    return Dossier(extracted(form, TEXT, as_of="2024-06-01"), form, tuple(documents_of(TEXT)))


def html_of(template=None):
    return render_html(dossier(template), cases.page_image)


def body_of(template):
    return html_of(template).partition('<div class="own">')[2].partition("</div>")[0]


def words(markup):
    return " ".join(re.sub(r"<[^>]+>|&nbsp;", "", markup).split())


def test_the_default_report_has_the_inputs_and_the_failed_check_first():
    html = html_of()
    assert re.findall(r'data-check="(\w+)"', html) == ["cap", "positive"]
    points = 1 + dossier().case.cell("fee").needs_review  # the check is one point, whatever its cells
    assert "As ofJune 1, 2024" in words(html) and re.search(rf"\b{points} points? needs? review", html)


def test_a_spanish_report_keeps_the_forms_own_sentence():
    given = dossier()
    html = render_html(given._replace(form=given.form.model_copy(update={"locale": "es"})), cases.page_image)
    assert "Cómo se calcularon" in html and '<span class="reason">The deposit is too high.</span>' in html


def test_a_computed_list_is_shown_as_none_only_when_it_is_known_to_be_empty():
    Path("big.yaml").write_text(
        FORM.replace("checks:", '  big: {compute: "[m for m in rent.monthly if m > 5000]"}\nchecks:')
    )
    form = load_form("big.yaml")
    for case, said in (
        (extracted(form, TEXT), "None"),
        (derived(form, rent=table()), "Not determined by the documents"),
        (derived(form, rent=table(incomplete=True)), "Unknown"),
    ):
        html = render_html(Dossier(case, form, tuple(documents_of(TEXT))), cases.page_image)
        assert words(html.partition(">Big</h3>")[2]).startswith(said)


def test_a_computed_value_opens_its_inputs_and_each_of_them_its_page(visit):
    page = visit(html_of())
    page.click('[data-path="highest"] .answer .cite')
    expect(page.locator("#viewer .inputs td")).to_have_text([re.compile("1,250.00"), re.compile("1,200.00")])
    page.click("#viewer .inputs .cite >> nth=1")
    expect(page.locator("#viewer .leaf .stated")).to_have_text("1,200.00")
    page.click('#viewer [data-do="inputs"]')
    expect(page.locator("#viewer code")).to_have_text("max(rent.monthly)")
    page.keyboard.press("Escape")
    expect(page.locator('[data-path="highest"] .answer .cite')).to_be_focused()


@pytest.mark.parametrize(
    ("template", "shown"),
    [
        ("{{ fields.tenant }}", "Reyl &lt;&amp; Osk[1]"),
        ("{{ tenant.text ~ '<i>' }}", "Reyl &lt;&amp; Osk&lt;i&gt;"),
        ("{{ highest }}", "1,250.00[C1] Needs review"),
        ('{{ cite(tenant, "the tenant") }}', "the tenant[1]"),
        ('{{ cite(fee, "a fee") }}', "Not found[5] Needs review"),  # not ruled out, so the likeliest place is cited
        ("Both{{ show.marks(tenant, highest) }}", "Both [1] [C1]"),
        ("{{ rent | map(attribute='monthly.value') | sum }} {{ rent.complete }}", "2450.00 True"),
        ("{% for row in rent if row.starts.value > as_of.value %}{{ row.monthly.text }}{% endfor %}", "1,250.00"),
        ("{{ checks.cap.result }}: {{ checks.cap.text }}", "failed: The deposit is too high."),
        ("{{ inputs.as_of }} {{ documents[0].name }}", "June 1, 2024 file1.txt"),
        ("{% set n = namespace(a=0) %}{% for r in rent %}{% set n.a = n.a + loop.length %}{% endfor %}{{ n.a }}", "4"),
    ],
)
def test_a_template_prints_values_cited_and_escaped(template, shown):
    assert words(body_of(template)) == shown


def test_what_a_template_leaves_out_follows_it_and_every_link_has_one_target():
    html = html_of('{{ show.table("rent", ["monthly"]) }}{{ show.field("fee") }}{{ show.checks() }}' * 2)
    ids = re.findall(r' id="([\w-]+)"', html)
    assert len(ids) == len(set(ids)) and set(re.findall(r'href="#([\w-]+)"', html)) <= set(ids)
    assert {"review", "coverage", "findings", "checks", "evidence"} <= set(ids)


def test_one_template_gives_both_reports(visit):
    given = dossier("<style>.lede { color: rgb(1, 2, 3) }</style><p class=lede>Let to {{ tenant }} for now.</p>")
    expect(visit(render_html(given, cases.page_image)).locator(".lede")).to_have_css("color", "rgb(1, 2, 3)")
    first = read_pdf(given, cases.page_image).pages[0]
    assert re.search(r"Let to Reyl <& Osk\s*\[1\]\s*for now", first.extract_text()) and first["/Annots"]


def test_the_pdf_repeats_no_value_that_the_template_printed_and_loses_none_that_it_did_not():
    template = "{{ tenant }}{% for row in rent %} {{ row.monthly }}{% endfor %}"
    report = replace(report_of(dossier(template)), on_paper=True)
    rest = words(custom_body(report, unread_pages={}).body.partition('id="findings"')[2].partition("</section>")[0])
    assert "Reyl" not in rest and "3,900.00" in rest and "January 1, 2025" in rest


def test_the_pdf_keeps_a_value_that_was_given_other_words_or_that_shares_its_place_with_a_printed_one():
    case, form, documents = dossier('{{ deposit }} {{ cite(tenant, "the tenant") }}')
    case = case.model_copy(update={"fields": case.fields | {"fee": case.fields["deposit"]}})
    body = custom_body(replace(report_of(Dossier(case, form, documents)), on_paper=True), unread_pages={}).body
    rest = words(body.partition('id="findings"')[2].partition("</section>")[0])
    assert "Fee 3,900.00" in rest and "Reyl" in rest


def test_a_shortened_pdf_keeps_the_evidence_of_why_the_case_has_its_form():
    case, form, documents = dossier("{{ tenant }}")
    quote = SortingQuote(document=documents[0].id, page=1, quote="Tenant", span=Span(0, 6))
    fit = FormFit(form=case.form, title="Lease", score=1, evidence=(quote,))
    case = case.model_copy(update={"sorting": Sorting(outcome="fits", forms=(fit,))})
    report = replace(report_of(Dossier(case, form, documents)), on_paper=True)
    kept, custom = abridged(report, custom_body(report, unread_pages={}))
    assert custom.abridged and report.fits[0].citations[0] in kept.citations and 'id="sorting"' not in custom.body


def test_a_template_that_fails_on_one_case_leaves_the_default_report_and_says_so():
    with pytest.raises(FormError, match=r"line 1: the template failed.*default report was written"):
        write_case(dossier("{% if deposit %}{{ deposit.value / 0 }}{% endif %}"), Path("out"))
    [html], [pdf] = Path("out").glob("*/report.html"), Path("out").glob("*/report.pdf")
    for text in (words(html.read_text("utf-8")), " ".join(PdfReader(pdf).pages[0].extract_text().split())):
        assert "so this is the default one" in text and "The deposit is too high." in text


def test_a_quotient_is_written_with_its_separators():
    assert words(body_of("{{ half.text }}")) == "1,950.00"


def test_a_cell_cannot_span_more_columns_than_could_be_laid_out():
    body = body_of('<table><tr><td colspan="2"></td><td colspan="999999999"></td></tr></table>')
    assert '<td colspan="2"></td><td></td>' in body


def test_markup_that_would_run_or_fetch_is_dropped():
    body = body_of(
        '<script>go()</script><img src="logo.png" onerror="go()"><a href="javascript:go()">a</a><iframe></iframe>'
        '<meta http-equiv="refresh" content="0"><link rel="attachment" href="lease.yaml"><p id="viewer">b<!-- open'
    )
    assert body == "<img><a>a</a><p>b</p>"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ fields.tennant }}", 'did you mean "tenant"'),
        ("{{ depossit }}", 'did you mean "deposit"'),
        ("{{ show.tabel('rent') }}", 'did you mean "table"'),
        ("{% for row in rent %}", "not a valid template"),
        ("{{ ''.__class__ }}", "cannot reach"),
        ("{% include 'lease.yaml' %}", "cannot read files"),
        ("{% extends 'report/base.html.j2' %}", "cannot read files"),
        ("{{ tenant.text | safe }}", 'no filter "safe"'),
        ("{% autoescape false %}{% endautoescape %}", "cannot be turned off"),
        ("{{ lipsum(9999999) }}", 'nothing is named "lipsum"'),
    ],
)
def test_a_broken_template_is_refused_with_its_line_when_the_form_is_loaded(line, said):
    with pytest.raises(FormError, match=rf"lease\.html\.j2, line 2: .*{said}"):
        form_with(f"<h2>Lease</h2>\n{line}")


@pytest.mark.parametrize(
    "line",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% include 'lease.html.j2' %}",
        "{{ 'x' * 9999999999 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ '%9999999999s' % 1 }}",
        "{{ '{:9999999999}'.format(1) }}",
        "{{ 'x'.center(9999999999) }}",
        "{% set n = namespace(a='x') %}{% for i in range(99) %}{% set n.a = n.a ~ n.a %}{% endfor %}",
        "{% set n = namespace(a=[1]) %}{% for i in range(99) %}{% set n.a = [n.a, n.a] %}{% endfor %}{{ n.a }}",
        "{% set n = namespace(a=9) %}{% for i in range(99) %}{% set n.a = n.a * n.a %}{% endfor %}",
        "{% set a = range(9999) | join %}{{ a | replace('1', a) }}",
        "{{ range(9999) | join(range(9999) | join) }}",
        "{{ tenant['__cla' ~ 'ss__'].mro() }}",
        "{{ show['_report'].case }}",
        "{{ range(99999) | select('in', range(99999) | list) | list }}",
        "{% for a in range(99999) if range(99999) | list | length < 0 %}{% endfor %}",
        "{{ '%9999999999s' is odd }}",
        "{{ tenant.colour }}",
        "{{ deposit.value + 1 }}",
    ],
)
def test_a_template_that_overreaches_or_fails_is_stopped_with_its_line(line):
    with pytest.raises(FormError, match=r"lease\.html\.j2, line [12]: the template failed"):
        check_template(form_with(f"<h2>Lease</h2>\n{line}"))


HIDING = r"""
<style>
#review, #checks, body > *, .own ~ *, ~ section, .own + section, :root, * { color: white; font-size: 0 }
@media screen, print { section { display: none } }
p { :is(body:has(&)) section { display: none } } }
@page { size: 1px } @font-face { font-family: "Liberation Sans"; src: local(none) }
p::after { content: "\3c/style\3e\3cstyle\3e section { display: none }" }
.own { margin-bottom: -900px }
.cover { position: absolute; top: -900px; left: -99px; width: 3000px; height: 3000px; z-index: 9; background: red }
</style>
<div style="display: none" id="mine">Before<details>{{ show.review() }}</details>{{ show.checks() }}</div>
<p class="cover"></p><p class="cover" style="position: fixed"></p><p style="margin: 0 0 -900px">After</p>
"""


def test_a_template_cannot_hide_or_cover_the_sections_that_every_report_has(visit):
    given = dossier(HIDING)
    html = render_html(given, cases.page_image)
    page = visit(html)
    assert html.count('id="mine"') == 1
    for section in ("review", "checks", "coverage", "findings"):
        heading = page.locator(f"#{section} h2").first
        heading.click(trial=True)  # fails where it is hidden, or something lies over it
        expect(heading).not_to_have_css("color", "rgb(255, 255, 255)")
    with pypdfium2.PdfDocument(render_pdf(given, cases.page_image)) as pdf:
        text = pdf[0].get_textpage()
        for words in ("The deposit is too high.", "Pages read"):
            left, bottom, right, top = text.get_charbox(text.search(words).get_next()[0])
            height = pdf[0].get_height()
            letter = pdf[0].render(2).to_pil().crop([2 * x for x in (left, height - top, right, height - bottom)])
            darkest, lightest = letter.convert("L").getextrema()
            assert darkest < 120 and lightest > 200, words


def custom_body_words(form_text, template, text, **inputs):
    Path("own.yaml").write_text(form_text + "report: own.html.j2\n")
    Path("own.html.j2").write_text(template)
    form = load_form("own.yaml")
    html = render_html(Dossier(extracted(form, text, **inputs), form, tuple(documents_of(text))), cases.page_image)
    return words(html.partition('<div class="own">')[2].partition("</div>")[0])


def test_a_sum_has_no_currency_when_one_of_its_terms_mixes_two():
    form = """\
locale: en-US
fields:
  rent: {type: money, labels: [Rent]}
  fee: {type: money, labels: [Fee]}
  mixed: {compute: rent + fee}
  total: {compute: mixed + rent}
  double: {compute: rent + rent}
"""
    template = "[{{ mixed.currency }}] [{{ total.currency }}] [{{ double.currency }}]"
    assert custom_body_words(form, template, "Rent: $900.00\nFee: €40.00\n") == "[] [] [$]"


def test_inputs_that_share_a_title_each_show_their_own_value():
    form = "inputs: {start: {type: int, title: Year}, end: {type: int, title: Year}}\nfields: {tenant: {}}\n"
    assert custom_body_words(form, "{{ start }} to {{ end }}", TEXT, start=19, end=24) == "19 to 24"
