"""Words that show where a document begins or ends, in English and Spanish, matched in lower case and unaccented."""

import re


def _any(words: str) -> str:
    return "(?:" + "|".join(word.replace("_", " ") for word in words.split()) + ")"


_KINDS = _any("""
    deed indenture conveyance mortgage release satisfaction discharge reconveyance assignment easement lien judgment
    decree order affidavit will testament lease agreement contract notice writ attachment lis_pendens power_of_attorney
    certificate declaration cancellation invoice receipt statement credit_note letter memorandum memo note report
    summary visit encounter consultation consult
""")
_SPANISH_KINDS = _any("""
    escritura compraventa hipoteca cancelacion cesion donacion permuta embargo servidumbre sentencia resolucion
    testamento declaratoria particion contrato arrendamiento acta instancia mandamiento factura recibo carta nota
    informe consulta visita certificacion anotacion
""")
KIND = re.compile(rf"\b{_KINDS}(?=\W*$| (?:of|and|for|with|in|to|no|number)\b|,? ?[#\d(/&])|\b{_SPANISH_KINDS}\b")
"""What a title calls its document. In English that is its head noun: "Order Dates" is no order."""
CLEAR_KIND = re.compile(r"(?!please|important|special|general|additional)(?:[\w&/-]+ ){1,3}(?:note|encounter|deed)$")
"""A title that no section of another document has."""
KIND_WORD = re.compile(rf"\b(?:{_KINDS}|{_SPANISH_KINDS})\b")

OPENER = re.compile(
    rf"(?:this|the present) (?:\w+ ){{0,4}}{_KINDS}\b.{{0,60}}?\b(?:made|dated|executed|entered|given)\b"
    r"|know all (?:men|persons|people)|to all (?:to whom|persons|people)"
)

ATTACHED = re.compile(
    _any("""
    exhibit schedule appendix annex attachment_(?:[a-z]|no|\\d+) (?:[\\w-]+_){0,4}(?:addendum|rider)
    enclosure allonge legal_description
    acknowledge?ments? (?:\\w+_){1,2}acknowledge?ments? (?:\\w+_)?(?:notary|notarial|notary's|clerk's|recorder's) jurat
    (?:the_)?state_of county_of commonwealth_of certificate_of_(?:acknowledge?ment|service|record\\w*|resid\\w+)
    affidavit_of_(?:consideration|value|witness) signatures? continuation witness(?:es|eth)? in_witness recitals
    notice_to notices (?:preliminary|introductory|background)_statements?
    anejo anexo apendice reconocimiento otorgamiento continuacion nota_(?:marginal|de_saca|al_margen) nota_de_expedicion
    """)
    + r"\b"
)
"""How a heading begins that belongs to the document before it."""

CLAUSE = re.compile(r"(?:[a-z]|[ivx]{2,4})\. \w")
"""How a lettered clause begins."""

CONTINUED = re.compile(r"\b(?:continued|cont'd|cont\.|contd|continuacion|continua|viene de)(?!\w)")

_ORDINAL = _any("""
    first second third fourth fifth sixth seventh eighth ninth tenth \\w+teenth eleventh twelfth
    primer[oa]? segund[oa] tercer[oa]? cuart[oa] quint[oa] sext[oa] septim[oa] octav[oa] noven[oa] (?:un|duo)?decim\\w+
    vigesim\\w+ one two three four five six seven eight nine ten eleven twelve
    uno dos tres cuatro cinco seis siete ocho nueve diez once doce
""")
NUMBER = rf"(?:(?:no|nro|num|numero|number|n)\b\W{{0,2}})?[#\s:]*(\d[\d,/-]*(?:\.?[a-z]{{1,3}}\b)?|{_ORDINAL}\b)"
_ENTRIES = _any(
    "entry instrument document doc note visit encounter record inscripcion asiento documento nota escritura"
)
ENTRY = re.compile(rf"({_ENTRIES})\b\.? ?{NUMBER}|({_ORDINAL}|\d+\.?[a-z]{{1,3}}) ({_ENTRIES})\b")
"""A numbered entry. Clauses, parcels and items are numbered too, but within one document."""

CLOSING = re.compile(
    r"\bin (?:witness|testimony) whereof|\bwitness (?:my|our|the) (?:hands?|following)|\bnotary public\b|/s/|\(seal\)"
    r"|\bcommission expires|\b(?:electronically )?signed(?: by|:|,? sealed)|\bdictated by|^(?:sincerely|yours \w+),?$"
    r"|\bend of (?:document|note|report|instrument)|\bdoy fe\b|\bfirmado\b|\bfdo\b|^atentamente|^signature:|^_{8,}$"
)

PAGE_NUMBER = re.compile(
    r"(?:^|\t|  |[-|,(] ?)(?:page|pagina|pag\.?|pg\.?|hoja|seite) ?(\d{1,3})(?: ?(?:of|de|/) ?(\d{1,3}))?\W*(?:$|\t)"
    r"|\b(?:page|pagina) (\d{1,3}) (?:of|de) (\d{1,3})\b|^- ?(\d{1,3}) ?-$"
)
BOOK = re.compile(r"\b(?:book|liber|vol\w*|tomo|libro)\b")
"""A page of a record book is not a page of the document."""

SIGNER = re.compile(r"(?:print(?:ed)? )?(?:name|title|by|its|date|address|nombre|cargo|fecha)$")
"""Labels of a signature block."""

DATE_LABEL = re.compile(r"\b(?:date|dated|dos|fecha)\b")
OTHER_DATE = re.compile(r"\b(?:birth|dob|nacimiento|due|expir\w+|maturity|vencimiento|next|last|print\w*|sign\w*)\b")

SMALL_WORDS = frozenset("a an and by de del el en for from in la of on or para por the to with y".split())  # noqa: SIM905
