"""General knowledge of languages: the small words, and the words that mark companies, streets and regions.

Every entry is written as `key_of` gives it: in lower case, without accents or full stops.
"""

from functools import cache

from citebox.text import tokens
from citebox.text.folding import key_of

plain, words_of = key_of, tokens.words_of


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _set("the this a an el la los las un una este esta")
CONJUNCTIONS = _set("and y e et und")
PREPOSITIONS = _set("of in at on from under by with for to unto into upon within near de del en con por para al ante")
SMALL_WORDS = (
    ARTICLES
    | CONJUNCTIONS
    | PREPOSITIONS
    | _set("""
    or nor but if as that these those which who whom whose what when where how whether is are was were be been being
    has have had having do does did shall will may must would should not no all any each both such said its it his her
    their our my your he she they we i you me us him them between among than then there here also other same
    que quien quienes cual cuyo cuya es son fue ha han se su sus lo le les yo como entre o ni sin sobre dicho dicha
    """)
)
CLAUSE_WORDS = _set("""
    hereby witnesseth whereas therefore recitals shall agree agrees do does wherein whereby doth
    exponen manifiestan declaran acuerdan convienen otorgan
""")
"""Words at which a list of names is over and the sentence moves on."""
NAMING_WORDS = _set("""
    hereinafter hereafter herein called referred known designated named collectively jointly individually together
    as to the this a an each being adelante sucesivo denominado denominada denominados llamado llamada como en lo el la
    los las
""")
"""What stands between a thing and the term by which a document goes on to call it."""
BACK_REFERENCES = _set("said aforesaid aforementioned above dicho dicha dichos referido referida citado citada")
ALIASES = _set("aka fka nka dba nee formerly known trading conocido conocida alias")

HONORIFICS = _set("mr mrs ms miss mx dr prof sir dame rev hon messrs don dona sr sra srta dra lcdo lcda lic ing")
GENERATIONS = _set("jr sr ii iii iv hijo")
PARTICLES = _set("de del la las los da das dos di du van von der den ter le bin binti ibn al el")
DESCRIPTIONS = _set("""
    husband wife spouse widow widower widowed married unmarried single divorced deceased individual individually
    coexecutors cotrustees cotrustee
    trustee trustees executor executors executrix administrator administratrix guardian attorney heirs assigns
    successors tenants survivorship esq md phd rn president secretary treasurer director manager officer notary
    party parties hereinafter herein hereto whereof witness witnesseth whereas now therefore know presents dear
    agreement dated attention attn re seal ux vir etal etux
    esposo esposa viudo viuda casado casada casados soltero soltera mayor mayores vecino vecina vecinos notario
    parte partes comparece comparecen
""")
"""Words that stand beside a name and are no part of it, even in capitals."""

CALENDAR = _set("""
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
""")
PAPERS = _set("""
    agreement agreements contract letter deed instrument lease plan order survey mortgage note policy testament decree
    contrato escritura acuerdo carta testamento
""")
"""Kinds of document, of which a text may be one and cite others."""
SELF_REFERENCES = _set("this these hereunto hereby undersigned presente esta este")

LEGAL_FORMS = _set("""
    inc incorporated corp corporation co company llc lc llp lllp lp ltd limited plc pllc pc pa na fsb pty pte pvt
    gmbh ag kg ug ohg ev sa sas sarl srl sl slu spa sab cv bv nv vof ab oy oyj aps asa kk ltda cia sdn bhd berhad sb
    plt tbk
""")
INSTITUTIONS = _set("""
    bank banco board university universidad college school church iglesia department departamento ministry council
    commission authority autoridad association asociacion society sociedad institute instituto foundation fundacion
    trust estate sucesion hospital union cooperativa committee city town village borough township county municipio
    municipality state states commonwealth diocese office bureau trustees friends league federation
""")
"""Words that a body's name carries on after, as in Bank of Somewhere."""
TRADES = _set("""
    group holdings partners partnership associates enterprise enterprises industries international services systems
    solutions technologies technology trading traders ventures capital fund properties investments laboratories
    pharmaceuticals consulting agency studio store stores shop market supermarket mart restaurant restaurante cafe
    coffee bakery bistro bar grill kitchen pharmacy farmacia hardware hotel motors garage station stationery books
    bookstore centre center clinic bancorp brothers bros sons hermanos pac club supply supplies retail foods
    tienda supermercado panaderia ferreteria restoran kedai syarikat perniagaan farmasi pasaraya boulangerie apotheke
""")

STREET_WORDS = _set("""
    street st road rd avenue ave av boulevard blvd lane ln drive dr way court ct place pl square sq highway hwy parkway
    pkwy circle terrace crescent close route suite ste floor flr level unit block building bldg tower plaza mall lot box
    park calle avenida avda carretera carr paseo camino urb urbanizacion colonia barrio piso apartado rua rue chemin
    quai via viale piazza corso strasse str platz weg straat laan jalan jln jl lorong lebuh persiaran taman tmn bandar
    kampung kawasan seksyen batu wisma bangunan tingkat nagar marg
""")
STREET_ENDINGS = ("strasse", "straat", "weg", "platz", "gasse", "laan", "plein", "gracht", "gatan", "vej")
AREA_WORDS = _set("""
    county township twp parish borough city town village district province state commonwealth municipality territory
    condado municipio ciudad provincia estado pueblo
""")
CONTACT_WORDS = _set("""
    tel telephone phone ph fax mobile hp email mail www http https website web telefono tlf whatsapp hotline careline
    gst vat tax tin abn nif cif rfc ein reg registration kvk btw iban siret roc sst
""")
CAPTION_WORDS = CONTACT_WORDS | _set("""
    name number no num nr id code ref reference date dates time type description product item items qty quantity
    price rate amount total subtotal balance address account terms period page status order invoice receipt bill
    statement estimate contract customer client cashier agency brand buyer contact signature title notes comments
    details due payment copy original duplicate official simplified cash sale sales welcome thank thanks billing
    shipping ship revision start end summary information
    nombre numero fecha hora tipo descripcion cantidad precio importe direccion cliente factura recibo pagina firma
    facture rechnung factuur datum nummer
""")
"""Words of which captions and headings are made, and names seldom."""
KINDRED = (
    _set("expires expire expiry expiration"),
    _set("start starts starting begin begins commence commences commencement"),
    _set("end ends ending terminates termination"),
    _set("issue issued"),
    _set("birth born"),
    _set("phone telephone tel"),
    _set("supplier vendor seller"),
    _set("customer client buyer purchaser"),
    _set("tenant lessee"),
    _set("landlord lessor"),
)
"""Words that label the same thing."""
SUM_WORDS = _set("total totals gross totaal totale gesamt gesamtbetrag summe")
RANGE_STARTS = _set("from start starts starting begin begins beginning first commencement desde inicio")
RANGE_ENDS = _set("to end ends ending until through thru last expiry expiration hasta fin")

US_STATES = """
    Alabama AL, Alaska AK, Arizona AZ, Arkansas AR, California CA, Colorado CO, Connecticut CT, Delaware DE,
    District of Columbia DC, Florida FL, Georgia GA, Hawaii HI, Idaho ID, Illinois IL, Indiana IN, Iowa IA, Kansas KS,
    Kentucky KY, Louisiana LA, Maine ME, Maryland MD, Massachusetts MA, Michigan MI, Minnesota MN, Mississippi MS,
    Missouri MO, Montana MT, Nebraska NE, Nevada NV, New Hampshire NH, New Jersey NJ, New Mexico NM, New York NY,
    North Carolina NC, North Dakota ND, Ohio OH, Oklahoma OK, Oregon OR, Pennsylvania PA, Rhode Island RI,
    South Carolina SC, South Dakota SD, Tennessee TN, Texas TX, Utah UT, Vermont VT, Virginia VA, Washington WA,
    West Virginia WV, Wisconsin WI, Wyoming WY, Puerto Rico PR
"""
US_CODES = frozenset(state.split()[-1] for state in US_STATES.split(","))
_PROVINCES = """
    Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland and Labrador, Nova Scotia, Ontario, Quebec,
    Prince Edward Island, Saskatchewan, New South Wales, Queensland, South Australia, Tasmania, Victoria,
    Western Australia, England, England and Wales, Wales, Scotland, Northern Ireland, Hong Kong, Korea, USA,
    United States of America, People's Republic of China
"""


@cache
def regions() -> frozenset[str]:
    """Countries, and the states and provinces of some."""
    from babel import Locale

    names = [state.rsplit(maxsplit=1)[0] for state in US_STATES.split(",")] + _PROVINCES.split(",")
    for language in ("en", "es"):
        names += [name for code, name in Locale(language).territories.items() if code.isalpha()]
    return frozenset(plain(name) for name in names)


@cache
def currency_codes() -> frozenset[str]:
    """The ISO codes of the currencies in use."""
    from babel import Locale
    from babel.numbers import get_territory_currencies

    return frozenset(code for land in Locale("en").territories for code in get_territory_currencies(str(land)))
