"""English and Spanish words that tell a name from any other word with a capital, as token keys."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TITLES = _words("mr mrs ms miss mx dr prof sr sra srta dra don dona senor senora lcdo lcda")
PARTICLES = _words("de del la las los van von der da di bin binti al")
NEVER_NAMES = _words("""
    i usd eur gbp patient participant respondent interviewee interviewer client clinician grantor grantee seller buyer
    lender borrower tenant landlord paciente participante vendedor vendedora comprador compradora
""")

OPENERS = _words("""
    a about above according accordingly across additionally after afterwards again against all almost along also
    although altogether always among an and another any anyone anything apart around as aside at based because before
    being besides between beyond both but by consequently currently despite during each earlier either else even
    eventually every everyone everything except few finally first following for formerly from further furthermore
    generally given he hence her here hers his how however if in including indeed initially instead it its just last
    lastly lately later least less like likewise little many meanwhile more moreover most mostly much my neither never
    nevertheless next no nobody none nonetheless nor not notably nothing now occasionally of often on once one only or
    other others otherwise our outside over overall per perhaps previously prior rather recently regarding several she
    similarly since so some someone something sometimes still subsequently such taken than that the their then there
    thereafter therefore these they this those though through throughout thus to today together typically ultimately
    under unless unlike until upon usually very we what whatever when whenever where whereas whether which while who
    with within without yes yesterday yet
    actualmente ademas ahora al algun alguna algunas algunos ambas ambos ante antes aparte aquel aquella asi asimismo
    aun aunque bajo cada como con conforme contra cuando dada dado de debido del dentro desde despues dicha dichas
    dicho dichos donde durante el ella ellas ellos ello en entonces entre esa esas ese eso esos esta estas este esto
    estos finalmente hacia hasta hoy junto la las le les lo los luego mas mediante mientras muchas muchos nada nadie ni
    ningun ninguna ninguno nunca otra otras otro otros para pero pese por porque posteriormente pues que quien respecto
    salvo se segun si siempre sin sobre solo su sus tal tambien tampoco tanto toda todas todo todos tras un una unas
    uno unos varias varios y ya
""")
"""Words that open a sentence and are never the first of a name."""

DOINGS = _words("""
    s says said tells told reports reported describes described denies denied mentions mentioned states stated admits
    feels felt thinks thought sleeps slept wakes woke lives lived works worked eats ate enjoys takes took owns owned
    sold sells bought buys conveyed conveys granted signed inherited died married
    sees saw helps helped visits visited asks asked wants wanted knows knew calls called cares gave gives got pays
    dice dijo refiere niega vive trabaja duerme vendio vende compro compra adquirio heredo fallecio dono otorgo posee
""")
"""What a person does. Before one of these, even a common word is taken for a name: "Hope says"."""

ENDINGS = re.compile(
    r"\w{4}(?:ings?|ed|ly|tions?|sions?|ness|ments?|ity|ities|ism|ive|ous|able|ible|ful|less|ship|ical|ional|ance|ence"
    r"|ogy|ciones|cion|dad|mente|miento|ado|ada|ados|adas|ido|idos|aron|ieron)$"
)

COMMON = _words("""
    abuse access account acquire act active activity acute add address admit adult adverse affect age agree alcohol
    amount anger anhedonia answer anxiety anxious appear appetite apply area arm assess asset attempt attend author
    available average avoid bad balance band bank baseline bed bedtime behavior behaviour benefit bills biology blood
    body borrow boundary brother burden business buy caffeine call cancel care career case cause chain change
    charge chart check child childhood children chronic claim clause clear clinic close cognitive colleague common
    company complain complaint concern conflict consider consistent constant contact context continue contract control
    convey cope cost could couple course court cover coverage credit crying current daily damage data date daughter day
    daytime death debt decline decrease deed delay delivery deny deposit depress describe despair detail diagnoses
    diagnosis diet difficult difficulty direct discharge disease disorder distress divorce doctor document domestic
    dosage dose down drink drop drug due duty early earn eat economic effect effort emotion employer encumbrance end
    endorse energy enjoy entry episode estate evening event evidence exercise expense express face fact factor failure
    fall family father fatigue fear feature fee feel figure film finance financial find focus follow food former
    frequent friend full function fund future gap general genetic goal good grief group guilt habit half has have
    headache health heavy heir help high history hobby holder home hopes hospital hour house household husband idea ill
    illness impact income increase indicate insight insomnia insurance interest interview invoice irregular is issue
    item job joint key lack land late lease legal leisure letter level lie lien life lifestyle limit line list live loan
    lone long look lose loss lot low main major manage marital marriage meal mean medical medicine memory mental mention
    method mild minimal minor miss mix moderate money month mood morning mortgage mother motor multiple name nap nausea
    near need negative neighbor neighbour new night nightmare normal note notice number nurse occasional old ongoing
    onset open order outcome outlook own owner pain panic paper parcel parent part partial partner party past pay peer
    people period persistent person personal plan pleasure poor positive possible potential present pressure previous
    price primary problem progress property protect provider psychiatric psychomotor psychosocial purchase quality
    question range rate read reason recent record recovery recurrent reduce refer regular relapse release relevant rent
    report research response rest restless result review right risk routine sad safety sale sample say schedule school
    score screen search secondary see seem self sell service severe share shift short show sibling side sign significant
    sister skip sleep slow small smoke social son source speech spouse stable staff start state status stay strain
    stress stressor strong struggle study subject subsequent substance suicidal suicide summary supplier support
    symptom take talk task tax tell tension term test therapy think thought tier time tire title tobacco total transfer
    trauma treat trend trial trouble try use value visit wake walk want was weak week weekend weight well wellbeing
    were wife withdrawal word work workload worry worth write year
""")
"""English words in their plain form. Those that are given names too are left out, or listed only as inflected."""

COMMON_SPANISH = _words("""
    alta animo ansiedad antecedentes apetito apoyo asiento aparece aparecen cadena cansancio carga cargas come compra
    compraventa consta constan cuota cuotas datos dice dificultades dominio dosis duerme dueno duena embargo es
    escritura estan estudio existe existen factores falta faltan familia figura figuran finca fue fueron grava gravamen
    gravamenes ha han hay herencia heredero hipoteca historia importe inmueble insomnio mantiene niega pago parte
    pertenece plazo precio presenta problemas propietario propietaria queda quedan refiere registro resulta riesgo
    sigue siguen sintomas son subsiste subsisten sueno tiene tienen titular titulares titulo toma trabaja trabajo tracto
    venta vive
""")
