import pytest
from hypothesis import given
from hypothesis import strategies as st

from citebox.model.claim import Claim
from citebox.model.geometry import Span
from citebox.verify.quotes.locator import Locator
from tests.builders import document_of
from tests.verify.cases import cell_for


def locate(pages, quote, **hints):
    document = document_of(*([pages] if isinstance(pages, str) else pages))
    return Locator([document]).locate(Claim(value="", quote=quote, **hints))


def printed(place):
    return [page.text[span.start : span.end] for run in place.runs for page, span in place.flow.on_pages(run)]


NORMALISED = [
    ("MONTHLY RENT: $940.00", "Monthly rent: $940.00"),
    ("Monthly   rent:\t$940.00", "Monthly rent: $940.00"),
    ("the rent\r\nis due", "the rent is due"),
    ("Monthlyrent:$940.00", "Monthly rent: $940.00"),
    ("M O N T H L Y rent 940", "Monthly rent 940"),
    ("the se curity depo sit", "the security deposit"),
    ("the security de-\nposit is held", "the security deposit is held"),
    ("the security de-\nposit is held", "the security de- posit is held"),
    ("a double-\nblind study", "a double-blind study"),
    ("a double blind study", "a double-blind study"),
    ("the secu\u00adrity deposit", "the security deposit"),
    ("the ﬁrst ﬂoor oﬃce", "the first floor office"),
    ("the “Tenant’s” share", 'the "Tenant\'s" share'),
    ("weeks 4–6 of treatment", "weeks 4-6 of treatment"),
    ("a change of −1.2 points", "a change of -1.2 points"),
    ("Jose\u0301 Ferna\u0301ndez firmo\u0301", "José Fernández firmó"),
    ("12\u00a0500 EUR in all", "12 500 EUR in all"),
    ("STRASSE 14", "Straße 14"),
    ("合計 １２００ 円", "合計 1200 円"),
    ("an area of 80 m²", "an area of 80 m2"),
    ("an undivided ½ share", "an undivided 1/2 share"),
    ("Amount 18. 40", "Amount 18.40"),
    ("she does\nnot smoke", "she does not smoke"),
    ("she cannot walk", "she can not walk"),
]
NEAR = [
    ("The rnonthly payrnent is 310.00", "The monthly payment is 310.00"),
    ("T0TAL DUE 310.00", "TOTAL DUE 310.00"),
    ("Tbe tenant shall pay 310.00", "The tenant shall pay 310.00"),
    ("for the considcration of 310 dollars", "for the consideration of 310 dollars"),
    ("Total Arnount Payable 310.00", "Total Amount Payable 310.00"),
    ("the sum 0f 310 dollars", "the sum of 310 dollars"),
    ("a princ1pal ba1ance of 310 is owed", "a principal balance of 310 is owed"),
    ("payment was received on 2 May", "payment was recieved on 2 May"),
    ("held in a separate account", "held in a seperate account"),
    ("the mortgage was paid in full", "the morgage was paid in full"),
    ("Analysed at the centre (n = 64)", "Analyzed at the center (n=64)"),
    ("paediatric tumour cases numbered 12", "pediatric tumor cases numbered 12"),
    ("64 adults were enrolled at two sites", "64 adults were enroled at two site"),
    ("the said parcel contains 4 acres", "the parcel contains 4 acres"),
    ("Rent of 940 is due monthly", "The rent of 940 is due monthly"),
    ("This lease begins on 1 June", "The lease begins on 1 June"),
    ("We enrolled 64 consecutive adults at the clinic", "We enrolled 64 adults at the clinic"),
    ("The price, payable at closing, is 310.00", "The price payable at closing is 310.00"),
    ("TOTAL RM 18.40", "Total 18.40"),
    ("lnvoice tota1: 18.40", "Invoice total: 18.40"),
    ("The purchase pnce sha11 be 310", "The purchase price shall be 310"),
    ("we enrolled 64 women [12, 14] in the trial", "we enrolled 64 women in the trial"),
    ("we enrolled 64 women¹² in the trial", "we enrolled 64 women in the trial"),
    ("we enrolled 64 women (Figure 1) in the trial", "we enrolled 64 women in the trial"),
    ("64 were seen in the home", "64 were seen in teh home"),
    ("64 did not finish the study", "64 didn't finish the study"),
    ("we enrolled 64\n> women", "we enrolled 64 women"),
    ("Randomisation allocated 64 women", "Randomization allocated 64 women"),
    ("the land was conveyod aud paid for by cheque", "the land was conveyed and paid for by check"),
    ("Balance due .......... 310.00", "Balance due: 310.00"),
    ("Balance due 1,310.00", "Balance due 1310.00"),
    ("Balance due 310.00", "Balance due $310.00"),
    ("Bolts\t4\t2.50", "| Bolts | 4 | 2.50 |"),
    ("Balance due: 310.00", "**Balance due:** 310.00"),
    ("la inscripción número 12", "la inscripcion numero 12"),
    ("el precio de cornpraventa es 900", "el precio de compraventa es 900"),
    ("comparece ante mí la dicha vendedora", "comparece ante mí la vendedora"),
    ("The tenant, having read this lease, agrees to pay 940", "The tenant … agrees to pay 940"),
    ("The tenant, having read this lease, agrees to pay 940", "The tenant [...] agrees to pay 940"),
    ("The tenant, having read this lease, agrees to pay 940", "The tenant . . . agrees...940"),
    ("The tenant, who is not a minor, agrees to pay 940", "The tenant ... agrees to pay 940"),
    ("Rent is due. Pets are not allowed. It is 940 a month", "Rent is due... It is 940 a month"),
    ("The tenant under Lease No. 7 agrees to pay 940", "The tenant ... agrees to pay 940"),
    ("The tenant, having read this, agrees to a payrnent of 940", "The tenant … agrees to a payment of 940"),
]
LONG = "Under the terms agreed between the parties, {} as recorded in the schedule attached to this instrument"
CHANGED = [
    ("the fee is 310.00", "the fee is 370.00"),
    ("the fee is 310.00", "the fee is 31.00"),
    ("the fee is 310.00", "the fee is 3100.0"),
    ("the fee is 31O.00", "the fee is 310.00"),
    ("the dose is 2.5 mg", "the dose is 25 mg"),
    ("the dose is .5 mg", "the dose is 5 mg"),
    ("the dose is 2-5 mg", "the dose is 2.5 mg"),
    ("lots 1 2 are sold", "lots 12 are sold"),
    ("a ½ share is sold", "a 12 share is sold"),
    ("the change is -3 points", "the change is 3 points"),
    ("the change is 3 points", "the change is -3 points"),
    ("p < 0.05 was found", "p > 0.05 was found"),
    ("a fee of 3% applies", "a fee of 3 applies"),
    ("a fee of €30 applies", "a fee of $30 applies"),
    ("the fee is sixty dollars", "the fee is sixteen dollars"),
    ("the fee is two million", "the fee is two billion"),
    ("the fee is two hundred thousand", "the fee is two thousand"),
    ("el precio es sesenta mil", "el precio es setenta mil"),
    ("el precio es seiscientos", "el precio es setecientos"),
    ("the dose is 5 mg", "the dose is 5 mcg"),
    ("the dose is 5 milligrams", "the dose is 5 micrograms"),
    ("the dose is 5 mg weekly", "the dose is 5 mg"),
    ("it ends in June 2020", "it ends in July 2020"),
    ("it was sold to Nora Pellam", "it was sold to Nora Pelham"),
    ("it was sold to Nora Burns", "it was sold to Nora Bums"),
    ("it was sold to Nora Williams", "it was sold to Nora William"),
    ("it was sold to Nora Williams", "it was sold to nora william"),
    ("it was sold to Nora A. Pellam", "it was sold to Nora Pellam"),
    ("it was sold to Nora Jane Pellam", "it was sold to Nora Pellam"),
    ("IT WAS SOLD TO NORA HANSEN", "it was sold to Nora Hanson"),
    ("it was sold to Mark Price", "it was sold to Mark Prince"),
    ("it was sold to Bill Page", "it was sold to Bill Paige"),
    ("it was sold to Ann Banks", "it was sold to Ann Bank"),
    ("se vende a Mario Ruiz", "se vende a María Ruiz"),
    ("a fee of EUR 30 applies", "a fee of $30 applies"),
    ("an area of 80 m² is let", "an area of 80 m is let"),
    ("a count of 10² was seen", "a count of 102 was seen"),
    ("the fee was repaid", "the fee was paid"),
    ("she is hardly ever sad", "she is sad"),
    ("die Miete ist nicht fällig", "die Miete ist fällig"),
    ("sus hermanos heredan", "sus hermanas heredan"),
    ("it holds sodium nitrate", "it holds sodium nitrite"),
    ("the acts are prescribed", "the acts are proscribed"),
    ("Lot A is sold", "Lot B is sold"),
    ("the rent is not refundable", "the rent is refundable"),
    ("the rent is refundable", "the rent is not refundable"),
    ("the rent isn't refundable", "the rent is refundable"),
    ("the rent is non-refundable", "the rent is refundable"),
    ("the rent is nonrefundable", "the rent is refundable"),
    ("the rent is now payable", "the rent is not payable"),
    ("she has never smoked", "she has ever smoked"),
    ("she is not able to work", "she is notable to work"),
    ("she is unable to work", "she is able to work"),
    ("it is sold without interest", "it is sold with interest"),
    ("la finca no tiene cargas", "la finca tiene cargas"),
    ("se vende sin cargas", "se vende con cargas"),
    ("she has hypothyroidism", "she has hyperthyroidism"),
    ("she has atypical symptoms", "she has typical symptoms"),
    ("she has atypical symptoms", "she has a typical symptoms"),
    ("she has dysphagia", "she has dysphasia"),
    ("she takes prednisone", "she takes prednisolone"),
    ("she has possible asthma", "she has asthma"),
    ("the left knee hurts", "the right knee hurts"),
    ("the rent will increase", "the rent will decrease"),
    ("the grantor pays the tax", "the grantee pays the tax"),
    ("the Lessor pays the tax", "the Lessee pays the tax"),
    ("the employer pays the tax", "the employee pays the tax"),
    ("the payer is named", "the payee is named"),
    ("interstate sales are taxed", "intrastate sales are taxed"),
    ("the tax is included", "the tax is excluded"),
    ("the imports are taxed", "the exports are taxed"),
    ("the land was sold to him", "the land was sold by him"),
    ("the land passes from him", "the land passes to him"),
    ("the tenant may renew", "the tenant must renew"),
    ("husband and wife sign", "husband or wife sign"),
    ("it is paid before closing", "it is paid after closing"),
    ("el comprador paga", "el vendedor paga"),
    ("el arrendador paga", "el arrendatario paga"),
    ("su hijo hereda", "su hija hereda"),
    ("she has not been sleeping well", "she has … sleeping well"),
    ("she denies any trouble sleeping", "she ... trouble sleeping"),
    ("la finca nunca fue hipotecada", "la finca … hipotecada"),
    ("the buyer pays the seller", "pays the seller … the buyer"),
]


@pytest.mark.parametrize(("text", "quote"), NORMALISED)
def test_a_quote_that_differs_only_in_print_is_normalised(text, quote):
    (place,) = locate(f"Note 9.\n{text}\nEnd", quote)
    assert (place.match, printed(place)) == ("normalised", [text])


@pytest.mark.parametrize(("text", "quote"), NEAR)
def test_an_honest_quote_with_a_slip_is_found(text, quote):
    (place,) = locate(f"Note 9.\n{text}\nEnd", quote)
    assert printed(place) == [text]
    assert place.match != "exact"


@pytest.mark.parametrize(("text", "quote"), CHANGED)
def test_a_quote_that_changes_the_meaning_is_not_found_however_long(text, quote):
    assert locate(LONG.format(text), LONG.format(quote)) == []


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Enrolled 647 adults", "Enrolled 64"),
        ("Enrolled 647 adults", "47 adults"),
        ("She is unable to work", "able to work"),
        ("asymptomatic carriers", "symptomatic carriers"),
        ("She doesn't smoke", "She does"),
        ("She can't walk far", "She can"),
        ("The swelling is painless", "The swelling is pain"),
        ("Subtotal 18.00", "Total 18.00"),
        ("It was paid to the widow Ann Robertson", "It was paid to the widow Ann Roberts"),
        ("Sold to Joanna Reed", "Anna Reed"),
        ("A fee of 3 dollars", "A fee of 3%"),
        ("Fee €30", "$30"),
        ("Some text", ""),
        ("Some text...", "..."),
        ("", "Some text"),
    ],
)
def test_a_quote_cut_out_of_another_word_or_number_is_not_found(text, quote):
    assert locate(text, quote) == []


@pytest.mark.parametrize(
    "quote", ['"Rent is 940"', "“Rent is 940”", "«Rent is 940»", "...Rent is 940...", "Rent is 940.", "Rent\\nis 940"]
)
def test_marks_around_a_quote_are_not_part_of_it(quote):
    assert [printed(place) for place in locate("Rent is 940 a month", quote)] == [["Rent is 940"]]


def test_a_quote_that_stops_inside_a_word_is_cited_to_its_end():
    assert printed(*locate("64 adults were enrolled today", "64 adults were enrol")) == ["64 adults were enrolled"]


def test_an_ellipsis_reaches_only_so_far():
    assert locate("The tenant " + "and more words " * 60 + "pays 940", "The tenant … pays 940") == []


@pytest.mark.parametrize(
    ("foot", "head"),
    [
        ("", ""),
        ("\n1", ""),
        ("\n\nPage 1 of 2", "Harbour Lease\n\n"),
        ("\nInitials ____\n- 1 -", "Book 12, Folio 88\nHarbour Lease 2019\n"),
        ("\nPágina 1", "ESCRITURA NÚMERO 12\n"),
    ],
)
@pytest.mark.parametrize(
    "quote", ["shall pay a deposit of 940.00 on signing", "shall pay a deposit of 940.00 on singing"]
)
def test_a_quote_crosses_a_page_break_and_its_furniture(foot, head, quote):
    pages = [f"The tenant shall pay a deposit of{foot}", f"{head}940.00 on signing this lease."]
    assert printed(*locate(pages, quote)) == ["shall pay a deposit of", "940.00 on signing"]


def test_a_running_footer_with_a_negation_is_furniture_all_the_same():
    pages = ["The deposit is\nDraft, do not sign", "940.00 in all\nDraft, do not sign"]
    assert printed(*locate(pages, "The deposit is 940.00")) == ["The deposit is", "940.00"]


@pytest.mark.parametrize("between", ["\n\nPage 3\n\f", "\n\n- 3 -\n\nHarbour Lease\n", "\f", "\r\nPage 3 of 9\r\n"])
def test_a_text_file_has_page_breaks_of_its_own(between):
    (place,) = locate(f"The tenant pays a deposit of{between}940.00 on signing.", "pays a deposit of 940.00")
    assert " ".join(" ".join(printed(place)).split()) == "pays a deposit of 940.00"


@pytest.mark.parametrize(
    ("pages", "quote"),
    [
        (["The deposit is\nnot\n1", "refundable at the end"], "The deposit is refundable at the end"),
        (["The deposit is\n500.00\nThe yearly rent is", "940.00 in all"], "The deposit is 940.00 in all"),
        (["It is let to\nIvo Marsh and", "Nora Pellam"], "It is let to Nora Pellam"),
        (["The deposit is\nSee Schedule B\n940.00 in all"], "The deposit is 940.00 in all"),
    ],
)
def test_only_furniture_may_be_passed_over(pages, quote):
    assert locate(pages, quote) == []


def test_a_page_may_end_in_a_sign():
    places = locate(["seen in 4 (0.4%)\n7", "of all adults"], "in 4 (0.4%) of all adults")
    assert printed(*places) == ["in 4 (0.4%)", "of all adults"]


def test_a_word_may_be_hyphenated_across_pages():
    assert printed(*locate(["in the county of Marl-\n7", "borough, as shown"], "county of Marlborough")) == [
        "county of Marl-",
        "borough",
    ]


def test_hints_choose_among_places_but_never_hide_one():
    pages = ["Fee 5\nFee 5", "Fee 5", "Tax 2"]
    id = document_of(*pages).id

    def found(quote, **hints):
        return [
            (place.flow.page_at(place.span.start).number, place.span.start) for place in locate(pages, quote, **hints)
        ]

    assert [page for page, _ in found("Fee 5")] == [1, 1, 2]
    assert [page for page, _ in found("Fee 5", page=2)] == [2]
    assert [page for page, _ in found("Fee 5", seen=((id, 2), (id, 3)))] == [2]
    assert found("Fee 5", page=1, span=Span(6, 11)) == [(1, 6)]
    assert found("Fee 5", seen=((id, 1),), parts=((id, 1, Span(6, 11)),)) == [(1, 6)]
    for wrong in ({"page": 1}, {"page": 99}, {"page": -1}, {"document": "other"}, {"page": 3, "span": Span(1, 900)}):
        assert [page for page, _ in found("Tax 2", **wrong)] == [3]


def test_the_named_document_is_searched_first():
    first, second = document_of("Fee 5", name="a.txt"), document_of("The Fee 5", name="b.txt")
    for hint in (second.id, "b.txt"):
        places = Locator([first, second]).locate(Claim(value=5, quote="Fee 5", document=hint))
        assert [place.flow.document for place in places] == [second]


def test_a_long_document_that_repeats_itself_gives_the_one_right_place():
    pages = [
        "\n".join(f"Entry {page}-{line}: the payment was received in full" for line in range(40)) for page in range(60)
    ]
    for quote in ("Entry 41-17: the payment was received", "entry 41-17 the paymnet was received in full"):
        assert [printed(place)[0][:11] for place in locate(pages, quote)] == ["Entry 41-17"]
    assert locate(pages, "Entry 41-77: the payment was received") == []


TEXT = st.text("abcAB019 \n\t-.,’'ﬁßİ½…\u0301合\u00ad\f")


@given(st.lists(TEXT | st.text(), min_size=1, max_size=3), st.data())
def test_a_stored_quote_is_always_the_pages_own_text(pages, data):
    document = document_of(*pages)
    words = " ".join(pages).split()
    start = data.draw(st.integers(0, len(words)))
    quote = data.draw(st.sampled_from([" ", "\n", " … "])).join(words[start : start + data.draw(st.integers(1, 6))])
    quote = data.draw(st.sampled_from([str, str.upper, str.lower]))(quote)
    for field, value in (("text", quote), ({"options": ["zz"]}, "zz"), ("int", "1")):
        for evidence in cell_for(field, (document,), (value, quote)).evidence:
            assert evidence.quote == document.page(evidence.page).text[evidence.span.start : evidence.span.end] != ""
            assert evidence.value_span is None or evidence.span.covers(evidence.value_span)


@given(st.lists(st.text(min_size=1).filter(str.split), min_size=1, max_size=8), st.data())
def test_any_run_of_whole_words_is_found_where_it_stands(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    quote = " ".join(words[start : start + 3])
    if any(map(str.isalnum, quote)):
        assert locate(" ".join(words), quote)
