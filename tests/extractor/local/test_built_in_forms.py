import pytest

from tests.extractor.local.extraction import cells_of, scan_of, values_of

LAND = "\n\nThe land is situated in the Township of Ash, County of Wexley, State of Ohio, and is bounded as follows."
PRIOR = " It is the same land conveyed to the grantor by Otto Prine by deed dated May 2, 1990."
DEEDS = {
    "warranty": "KNOW ALL PERSONS BY THESE PRESENTS, that Abel T. Crane and Nora "
    "Crane, husband and wife, of Tarn County, "
    "Indiana, for the sum of Nine Thousand Dollars ($9,000.00) paid, grant, with general warranty covenants, to "
    "Pia Lindgren, whose tax mailing address is 4 Elm Street, Port Clare, Ohio 44001, the following land."
    f"{LAND}{PRIOR}\n\nExecuted this 5th day of June, 2031.",
    "quitclaim": "QUITCLAIM DEED\n\nAbel T. Crane and Nora Crane, a married couple, in "
    "consideration of $9,000.00, hereby "
    f"remise, release and forever quitclaim unto Pia Lindgren, a single woman, all their interest in the land.{LAND}"
    "\n\nDated: June 5, 2031\n\nRecorded June 9, 2031. Fee $34.00",
    "indenture": "THIS INDENTURE, made the fifth day of June, 2031, between ABEL T. "
    "CRANE and NORA CRANE, his wife, of the "
    "Borough of Tarn, parties of the first part, and PIA LINDGREN, of Port Clare, party of the second part.\n\n"
    "WITNESSETH, that the said parties of the first part, in consideration of the sum of nine thousand dollars, do "
    f"grant and convey unto the said party of the second part, her heirs and assigns, the land below.{LAND}{PRIOR}",
    "fiduciary": "Abel T. Crane and Nora Crane, Co-Executors of the Estate of Silas "
    "Crane, deceased, by the power conferred "
    "by his will, for $9,000.00 paid, grant, with fiduciary covenants, to Pia Lindgren, Trustee, the land below."
    f"{LAND}\n\nWitness our hands on June 5, 2031.",
    "captioned": "WARRANTY DEED\n\nDate: June 5, 2031\nGrantor: Abel T. Crane and Nora Crane\n"
    "Grantor's Mailing Address: 9 Mill Lane, Tarn, Indiana 46001\nGrantee: Pia Lindgren\n"
    f"Consideration: $9,000.00{LAND}",
    "defined terms": "This Special Warranty Deed is made on June 5, 2031, by Abel T. Crane "
    'and Nora Crane (together, "Grantor"), '
    'whose address is 9 Mill Lane, Tarn, Indiana 46001, to Pia Lindgren ("Grantee"). Grantor, for a purchase price of '
    f"$9,000.00, conveys to Grantee the land below.{LAND}",
    "grant deed": "FOR A VALUABLE CONSIDERATION of $9,000.00, receipt of which is hereby "
    "acknowledged, Abel T. Crane and Nora "
    "Crane, as joint tenants, hereby GRANT(S) to Pia Lindgren, an unmarried woman, "
    f"the land below.{LAND}\n\nDated June 5, 2031",
    "statutory": "THE GRANTORS, Abel T. Crane and Nora Crane, of the City of Tarn, for and "
    "in consideration of $9,000.00 in hand "
    "paid, CONVEY and WARRANT to Pia Lindgren, of Port Clare, the land "
    f"below.{LAND}\n\nDated this 5th day of June, 2031.",
}


@pytest.mark.parametrize("wording", DEEDS)
def test_a_deed_is_read_in_its_usual_wordings(wording):
    found = values_of("deed", DEEDS[wording])
    for role in ("grantors", "grantees"):
        found[role] = [name.title() for name in found[role]]
    assert found == {
        "deed_date": "2031-06-05",
        "grantors": ["Abel T. Crane", "Nora Crane"],
        "grantees": ["Pia Lindgren"],
        "consideration": "9000.00",
        "county": "Wexley",
        "state": "Ohio",
    }


def test_a_plainly_worded_deed_needs_no_review():
    cells = cells_of("deed", DEEDS["indenture"])
    assert [name for name, cell in cells.items() if cell.needs_review] == []


def test_the_end_of_the_deed_before_is_passed_over():
    before = (
        "In witness whereof I have hereunto set my hand this 2nd day of April, 2031. " + "So it was done by him. " * 30
    )
    assert values_of("deed", f"{before}\n\n{DEEDS['warranty']}")["deed_date"] == "2031-06-05"


def test_a_spanish_deed_is_read():
    text = (
        "ESCRITURA NÚMERO DOCE. COMPRAVENTA.\n\nEn la ciudad de Ponce, Puerto "
        "Rico, a los cinco días del mes de junio de "
        "dos mil treinta y uno.\n\nANTE MÍ, Lcda. Irma Solís Vega, Notaria.\n\nCOMPARECEN\n\nDE LA PRIMERA PARTE: Don "
        "Efraín Colón Matos y Doña Luz M. Pagán Ríos, mayores de edad, casados "
        "entre sí y vecinos de Ponce, en adelante "
        "los vendedores.\n\nDE LA SEGUNDA PARTE: Doña Noemí del Valle Cruz, soltera y vecina de Yauco, en adelante la "
        "compradora.\n\nEXPONEN que la finca radica en el término municipal de "
        "Adjuntas, Puerto Rico, y que la venden por "
        "el precio de $9,000.00."
    )
    assert values_of("deed", text) == {
        "deed_date": "2031-06-05",
        "grantors": ["Efraín Colón Matos", "Luz M. Pagán Ríos"],
        "grantees": ["Noemí del Valle Cruz"],
        "consideration": "9000.00",
        "county": "Adjuntas",
        "state": "Puerto Rico",
    }


def test_a_receipt_is_read():
    scan = scan_of(
        "TAX INVOICE\nHERON BAY\nTRADING PTY LTD (4471902)\n12 Wharf Road\nPort Lyle NSW 2444\nPh 02 5550 1234\n"
        "23/05/2031 14:02\nRope\t18.20\nTar\t9.13\nSubtotal\t27.33\nTotal incl. GST\t27.33\nRounding\t0.02\n"
        "Total\t27.35\nCash\t50.00\nChange\t22.65\nTotal GST\t2.48\nReturn by 23/06/2031"
    )
    assert values_of("receipt", scan) == {
        "company": "HERON BAY TRADING PTY LTD",
        "date": "2031-05-23",
        "address": "12 Wharf Road Port Lyle NSW 2444",
        "total": "27.35",
    }


def test_a_receipt_with_a_tip_gives_what_was_charged():
    text = "The Copper Kettle\n410 Main St\nDayton, OH 45402\n(937) 555-0142\n\n5/23/31 7:41 PM\nSoup 8.00\nPie 6.00\n"
    text += "Subtotal 14.00\nSales Tax 1.05\nTip 3.00\nTotal $18.05\nVISA $18.05"
    assert list(values_of("receipt", text).values()) == [
        "The Copper Kettle",
        "2031-05-23",
        "410 Main St Dayton, OH 45402",
        "18.05",
    ]


def test_a_spanish_invoice_is_read():
    scan = scan_of(
        "Talleres Brezo, S.L.\nCalle del Olmo 8\n28004 Madrid\n\nCliente: Bodegas Arce, S.A.\nFactura nº: F-2031/044\n"
        "Fecha: 23/05/2031\nVencimiento: 22/06/2031\n\nConcepto\tCantidad\tPrecio\tImporte\n"
        "Bisagra\t4\t300,00\t1.200,00\nMontaje\t1\t50,00\t50,00\n\nBase imponible\t1.250,00 €\nIVA 21%\t262,50 €\n"
        "Total\t1.512,50 €"
    )
    assert values_of("invoice", scan) == {
        "issuer": "Talleres Brezo, S.L.",
        "number": "F-2031/044",
        "date": "2031-05-23",
        "due_date": "2031-06-22",
        "currency": "€",
        "lines": [("Bisagra", "4", "300.00", None, None, "1200.00"), ("Montaje", "1", "50.00", None, None, "50.00")],
        "subtotal": "1250.00",
        "discount": None,
        "shipping": None,
        "tax": "262.50",
        "adjustments": [("IVA 21%", "262.50")],
        "total": "1512.50",
    }


@pytest.mark.parametrize("form", ["deed", "invoice"])
def test_a_document_of_another_kind_gives_no_values(form):
    text = "It rained for most of the week, and on 4 May 2031 we paid $12.00 to see the gardens with Ann Lowell."
    found = values_of(form, text)
    assert {name for name, value in found.items() if value} <= {"currency", "date"}


@pytest.mark.parametrize(
    "day", ["this 5th day of Jxxe, 2031", "this      day of June, 2031", "this #xth day of June, 2031"]
)
def test_a_deed_whose_date_is_spoilt_does_not_take_another(day):
    text = DEEDS["indenture"].replace("the fifth day of June, 2031", day)
    cell = cells_of("deed", f"{text}\n\nGiven under my hand this 9th day of June, 2031.")["deed_date"]
    assert (cell.value, cell.status) == (None, "unread")


def test_a_deed_whose_day_has_a_letter_for_a_figure_gives_its_date_for_review():
    text = DEEDS["indenture"].replace("the fifth day of June, 2031", "this l5th day of June, 2031")
    cell = cells_of("deed", f"{text}\n\nGiven under my hand this 9th day of June, 2031.")["deed_date"]
    assert (cell.value, cell.needs_review) == ("2031-06-15", True)


def test_a_name_is_whole_on_a_line_that_the_typist_has_spread():
    text = (
        "KNOW ALL MEN BY THESE PRESENTS, that Orrin Vaskey, of the Village of Tarn, for valuable consideration\n"
        "paid,\tGRANTS\tAND\tCOVENANTS\tto H. Dell\tMarrow\tand\tIda\nMarrow, husband and wife, all of the land."
    )
    assert values_of("deed", text)["grantees"] == ["H. Dell Marrow", "Ida Marrow"]
