"""The words of English and Spanish by which a sentence says who does what to whom. All are written without accents."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FOR = (
    "in favor|favour of",
    "for the benefit of",
    "in the name|names of",
    "a|en favor|nombre|beneficio de|del",
)
"""Before the side that gains, whatever the verb."""
TOWARDS = _set("to unto into")
AWAY = _set("from by por")
OF = _set("of de del")
WITH = _set("with con")
SPANISH_TO = _set("a al")
BETWEEN = _set("between entre comparece comparecen comparecieron")

SPANISH = _set("de la el los las del que por con se su sus y en al es fecha una un")
ENGLISH = _set("the of to and by from with is was this that in on date for his her")

BEFORE_NAME = _set("""
    the said my his her their our son sons daughter daughters child children nephew niece brother sister wife husband
    spouse spouses grandson granddaughter friend late named following only sole two three four both is are was were
    el la los las su sus mi mis hijo hija hijos hijas sobrino sobrina sobrinos hermano hermana hermanos nieto nieta
    nietos esposos esposa esposo conyuges consortes matrimonio senor senora senores senorita compareciente
    comparecientes entidad corporacion sociedad referido referida dicho dicha dos tres cuatro unico unica unicos unicas
    universales universal siguientes son es fue fueron
""")
"""What may stand between a preposition or a role and its name."""
LOCATING = _set("of in at on near within de del en desde")
DESCRIBING = _set("""
    resident residents native formerly now late all both each county city town state township laws office records
    son daughter child children widow widower wife husband spouse president officer secretary manager member judge
    vecino vecina vecinos vecinas natural naturales residente residentes ciudad pueblo municipio municipal barrio leyes
    hijo hija hijos viuda viudo esposa esposo presidente oficial gerente seccion sala registro propiedad tribunal
""")
"""Words after which "of" leads to a place or a relative."""
OWN = _set("his her their its my our su sus mi mis")
SAME_DAY = ("same day|date", "that day", "misma fecha", "mismo dia|acto")
REPORTING = (
    "says|say|states|state|deposes|declares|declare|certifies|certify|swears|finds|attests|affirms that",
    "says:|states:|deposes:|declares:|declara:|expone:|certifico:|certifica:|certify:",
    "being [first] [duly] sworn",
    "declara|declaran|certifica|certifico|manifiesta|manifiestan|expone|exponen|jura que",
)
"""Whoever is named before these only tells of what follows."""
RELATIVE = _set("who quien quienes que")
VERSUS = _set("v vs versus")
NAMING = _set("as como called termed hereinafter denominado denominada llamado llamada adelante sucesivo")
DETERMINERS = _set("""
    the a an this that said such its his her their any all of by for under first second prior certain new existing
    money full partial and/or no each every la el una un esta dicha dicho su de del por en primera segunda nueva
    referida citada anterior con constituye constituyo constituyen otorga otorgo
""")
"""After one of these, a word that is both a noun and a verb is the noun."""
OBJECTS = _set("the his her their its all said la el su sus esta dicha")
UNREAL = _set("""
    to shall may will would must should can could not never cannot no podra debera sin without nor ninguna any
""")
"""After one of these, an act or a thing is only thought of."""
PASSIVE = _set("is are was were been be being se fue fueron es son sido queda quedo quedan")
FILLERS = _set("""
    hereby forever also then thereby duly fully now further totally totalmente debidamente expresamente ya and y e
    do does doth
""")
"""What may stand among verbs that make one act."""
EACH = (
    "each",
    "apiece",
    "respective|respectivas|respectivos",
    "cada uno|una|cual|heredero|heredera|hijo|comprador",
    "c/u",
)
NO_NAME = _set("""
    later afterwards subsequently thereafter finally next meanwhile upon after before during following pursuant
    according per see note notes total recorded filed signed executed subject together except also being witness
    posteriormente luego despues finalmente mediante segun consta resulta comparece siendo dicha dicho nota hoy ante
    queda quedan provided always now therefore witnesseth whereas having habiendo estando
    senor senora senores senorita licenciado licenciada esposos conyuges yo nosotros
    president presidente presidenta vicepresidente vicepresidenta gerente apoderado apoderada numero
    property premises land lot block parcel tract section finca solar parcela propiedad
    unit apartment suite plot apartamento bloque lote predio anotacion annotation
    escritura book page volume liber tomo folio entry inscripcion asiento date fecha amount price precio
    primero segundo tercero cuarto quinto sexto septimo octavo uno dos tres none ninguno ninguna unknown
""")
"""Words that a capital does not make a name."""
ORDINARY = _set("""
    good valuable consideration considerations described following real estate property joint tenant tenants common
    woman man person persons couple corporation company limited liability sum paid hand lawful money right rights title
    interest undivided certain situated located receipt sole separate community general special full free clear simple
    fee rights covenants warranty deed note notes security premises lands only solely forever appurtenances improvements
    edad propietario propietaria ama casa comerciante empleado empleada bienes gananciales legal sociedad partes iguales
    one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy eighty ninety hundred
    thousand number lot north south east west northeast northwest southeast southwest quarter half
    inmueble dominio pleno principal pagare portador suma titulo fuerza
""")
"""Words of which, in a text in capitals, no name is wholly made."""
CURRENCIES = _set("dollars dollar dolares dolar cents centavos usd")
TRADES = _set("""
    bank savings loan trust building light power gas electric water sewer telephone telegraph heating cooling plumbing
    ahorro ahorros credito prestamos acueductos alcantarillados obras transportacion desarrollo vivienda comercio
""")
"""Words that come in pairs in the names of bodies."""
OFFICES = _set("""
    court tribunal registro registry recorder recorders auditor engineer register registrar registrador registradora
    clerk sala seccion notary
    notario notaria records addition subdivision plat survey urbanizacion barrio sector calle carretera code codigo
    act ley certificacion certificate instance instancia
""")
"""Words that mark a name as that of an office, a map or a law."""
TOWNS = _set("""
    aguasbuenas caborojo juanadiaz lasmarias laspiedras riogrande riopiedras sabanagrande sangerman sanjuan sanlorenzo
    sansebastian santaisabel toaalta toabaja trujilloalto vegaalta vegabaja hatorey
""")
"""Puerto Rico's places of two words, which could be taken for people."""
OFFICIALS = _set("registrador registradora juez jueza alguacil judge")
"""After a name, these make it no party's."""
SHORTENED = _set("""
    no nos num nro vol bk pg pp inst doc sec ave st rd blvd apt ste mt ft wm geo chas thos jas approx art esc insc ins
    urb bo carr km vda vs jan feb mar apr jun jul aug sep sept oct nov dec ene abr ago dic dept depto coop twp
""")
"""Words whose full stop ends no sentence."""
SUPPOSING = _set("shall may if unless until should must si podra podran debera deberan sera seran caso")
"""A sentence with one of these tells of what might be."""
DENYING = _set("no not none free clear without nor sin libre ninguna ningun ninguno ni")
CLAUSES = _set("first second third fourth fifth primero segundo tercero cuarto quinto sexto septimo octavo")
"""Labels of the clauses of one paper."""
REST = _set("rest remainder remaining other balance resto restante restantes otra otro remanente")
PRONOUNS = _set("he she they him her them ella ellos ellas le les")
EVERYDAY = (
    BEFORE_NAME | DESCRIBING | DETERMINERS | FILLERS | PASSIVE | NO_NAME | ORDINARY | SPANISH | ENGLISH | PRONOUNS
) | _set("""
    have been there these those which whose will same other each only above below herein single married unmarried adult
    este esta estos estas para como entre sobre tiene tienen queda soltero soltera solteros casado casada casados
    mayor mayores
""")
"""Words that tell of no deed by themselves."""
