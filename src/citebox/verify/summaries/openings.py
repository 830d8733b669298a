"""English and Spanish words that tell a name from any other word with a capital, as token keys."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TITLES = _words("mr mrs ms miss mx dr prof sr sra srta dra don dona senor senora lcdo lcda")
PARTICLES = _words("de del la las los van von der da di bin binti al")
NEVER_NAMES = _words("""
    i usd eur gbp patient participant respondent interviewee interviewer client clinician grantor grantee seller buyer
    lender borrower tenant landlord owner mortgagor mortgagee widow widower notary property paciente participante
    vendedor vendedora comprador compradora titular notario notaria finca registro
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
    says said tells told admits thinks thought sleeps slept wakes woke lives lived eats ate enjoys owns owned sold sells
    bought buys conveyed conveys signed inherited died married sees saw visited asks asked wants wanted knows knew pays
    holds employs lends lent
    dice dijo refiere niega vive trabaja duerme vendio vende compro adquirio heredo fallecio dono otorgo posee
""")
"""What only a person does. Before one of these, even an ordinary word is taken for a name: "Church conveyed"."""

ALSO_NAMES = _words("""
    amber angel archer baker banks barber bell billy bishop booth brook brooks butler carter chandler chase chuck cliff
    cook cooper crystal daisy dale dawn destiny drew earl faith farmer fern fields fisher fletcher ford foster fox frost
    fuller gates gene ginger grace grant graves guy hardy harmony hazel heath heather hicks hill holly hope hunt hunter
    iris ivy jade josh joy king knight lamb lance lane laurel marsh mason melody mercy miles mills moss myrtle noble
    norm olive pat pearl penny piper poppy porter randy ray reed rich rivers rob rose rosemary sandy sawyer shepherd
    singer sparks sterling stone troy tucker turner veronica violet wade ward warren waters watts weaver wells will
    willow wolf
    amado amparo benigno calvo caridad castillo celeste consuelo cordero dolores domingo esperanza estrella fuentes
    iglesias julio justo mar maximo mercado milagros modesto montes mora nieves paloma pena perla quintero remedios
    rocio rojas rosales salas santos socorro sol vera violeta
""")
"""Given names and surnames that the dictionary has only as ordinary words."""

ORDINARY = _words("anhedonia bills figure film hospital job medical mix open alta cadena")
"""Ordinary words that the dictionary lacks, or has as names too."""

ENDINGS = re.compile(r"\w{4}(?:ness|[st]ions?|ities|bility|ism|ical|ional|ology|ciones|cion|mente|miento|aron|ieron)$")
"""Of words that are ordinary, even where the dictionary lacks them."""

_STEMS = _words("""
    oxetin tralin tript[iy]lin rotilin pramin voxamin faxin nacipran elzin cypromin carboxazid anolon melatin bemid
    ulepin thiepin oxepin anserin aneptin az[ae]pin oxapin tiapin [ea]ridon azodon [se]piron trigin gabalin bapentin
    piclon ocodon amphetamin anfetamin phenidat fenidat ketamin morphin morfin nisolon dnison profen razosin xyzin
    statin formin gliptin gliflozin aglutid epatid enatid c[iy]ll?in m[iy]cin floxacin cyclin dipin semid thiazid prazol
    conazol thyroxin tiroxin alopram azepam zolam pidem peridol olol [oelims]sartan triptan [iuxz]mab$ tinib ciclovir
    cetamol minophen [a-z]{2}pril
""")
_STEMLESS = _words("""
    bupropion doxepin lithium litio valproat insulin aspirin warfarin tramadol melatonin methadon metadon codein
    fentanyl fentanil naproxen apixaban rivaroxaban
""")
DRUG = re.compile(rf"(?:\w{{2}}(?:{'|'.join(sorted(_STEMS))})|^(?:{'|'.join(sorted(_STEMLESS))}))[aeo]?$")
"""A drug is written in lower case, but is a name. Most end in the stem of their class."""
