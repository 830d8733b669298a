"""English and Spanish words that a near match may or may not touch, as token keys: no case, no accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FILLERS = _words("""
    a an the this that these those said such same its their his her which who also then hereby herein thereof
    and of in on at as is are was were be been being has have had do does did it there
    el la los las lo este esta estos estas ese esa dicho dicha dichos dichas su sus que se y e del en es son fue
    fueron ha han tambien aqui
""")
"""A quote may add, drop or exchange these and still say the same."""

LINKS = _words("to unto from by for with into upon onto per de al por para con desde hacia")
"""A quote may drop or add one of these, but "sold to" is not "sold by"."""

NEGATIONS = _words("""
    no not non nor neither never none nothing nobody nowhere without cannot cant dont doesnt didnt isnt arent wasnt
    werent hasnt havent hadnt wont wouldnt shouldnt couldnt mustnt aint deny denies denied denying denial negative
    neg absent absence lack lacks lacked lacking free unable unlikely refuse refuses refused decline declines
    declined fail fails failed ruled excluded excluding exclude excludes except unless hardly barely scarcely rarely
    seldom stopped ceased discontinued instead rather void nil
    ni sin nunca jamas tampoco nada nadie ningun ninguna ninguno niega niegan nego negado negada negativo negativa
    ausente ausencia carece libre descarta descarto descartado descartada rechaza rechazo salvo excepto apenas
    ne pas sans aucun aucune jamais nicht kein keine keinen keiner ohne nie nao sem nem nenhum nenhuma senza mai nessun
    nessuna niet geen zonder nooit ikke inte ej utan uden bez
""")
"""Those of a few more languages are here so that a near match keeps them."""

NUMBERS = _words("""
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth
    ninetieth hundredth thousandth half halves quarter dozen once twice double triple minus plus point ii iii iv vi vii
    viii ix xi xii cero un uno una dos tres cuatro cinco seis siete ocho nueve diez doce trece catorce quince
    dieciseis diecisiete dieciocho diecinueve veinte veintiun veintiuno veintiuna veintidos veintitres veinticuatro
    veinticinco veintiseis veintisiete veintiocho veintinueve treinta cuarenta cincuenta sesenta setenta ochenta
    noventa cien ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos
    novecientos doscientas trescientas cuatrocientas quinientas seiscientas setecientas ochocientas novecientas mil
    millon millones billon primer primero primera segundo segunda tercer tercero tercera tercio cuarto cuarta quinto
    quinta sexto sexta septimo septima octavo octava noveno novena decimo decima medio media mitad doble
    january february march april may june july august september october november december
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    monday tuesday wednesday thursday friday saturday sunday lunes martes miercoles jueves viernes sabado domingo
""")

UNITS = _words("""
    mg mcg ug μg ng kg ml dl mmol mol iu mm cm km ft yd lb lbs oz sq bn hr hrs min sec percent percentage gram
    milligram microgram kilogram litre liter millilitre milliliter metre meter millimetre millimeter centimetre
    centimeter kilometre kilometer inch inches foot feet yard mile acre hectare square cubic pound ounce ton tonne
    gallon dollar cent euro peso usd eur gbp minute hour day night week month year hourly daily nightly weekly biweekly
    monthly quarterly yearly annual annually annum gramo miligramo kilo kilogramo litro metro centimetro kilometro pie
    cuerda hectarea cuadrado dolar dolares centavo centimo libra minuto hora dia semana mes meses ano diario diaria
    semanal mensual anual
""")

QUALIFIERS = _words("""
    yes si if or whether only all any each every both some few most more less least fewer greater higher lower over
    under above below before after until since prior previous previously former formerly past history family mother
    father brother sister possible possibly probable probably suspected likely might could would should must shall
    will almost nearly about approximately maximum minimum net gross sub partial partially partly undivided left right
    north south east west northeast northwest southeast southwest northerly southerly easterly westerly upper
    increase increased decrease decreased mild moderate severe out off up down jr sr junior senior anti pre post ex
    solo todo todos toda todas cada mas menos mayor menor antes despues hasta previo previa antecedente familiar madre
    padre posible sospecha casi aproximadamente maximo minimo neto bruto parcial indiviso indivisa izquierda
    izquierdo derecha derecho norte sur oeste leve moderado moderada grave severo severa
""")
"""Words that bound, hedge or place a statement, so that a quote without one says something else."""

ORDINARY = _words("""
    account address agreement amount area balance bank bill book borrower buyer card case cash change charge city
    client code company contract cost country county credit customer date dated debit deed delivery deposit discount
    dose due entry fee form grand grantee grantor group interest invoice item landlord lease lender lessee lessor loan
    lot made name note number order owner page paid parcel participant party patient payable period phone plan
    premises price principal property purchase purchaser quantity rate receipt received record recorded reference
    refund rent report result sale score seller service signed site state study subject subtotal sum summary supplier
    tax tenant term time title total trial unit value vendor weight whereas witness women
    center centre labor labour licence license program programme
    cantidad cliente comprador compradora contrato cuenta domicilio escritura factura fecha finca folio hipoteca
    importe impuesto nombre notario numero paciente pago precio propiedad recibo renta saldo suma tomo valor vendedor
    vendedora
""")
"""Words that documents print with a capital although they name nobody."""

REVERSING_PREFIXES = _words("""
    a ab an anti bi contra counter de des dis dys ex extra hyper hiper hypo hipo i il im in inter intra ir macro mal
    micro mis multi no non not over post pre re semi sin sub super un under
""")

FALSE_JOINS = _words("""
    notable nowhere atypical asymptomatic asymmetric afebrile apart invalid inactive incomplete indirect informal
    insignificant insufficient independent inadequate incorrect therapist sino
""")
"""Words that mean something else when a space parts them."""
