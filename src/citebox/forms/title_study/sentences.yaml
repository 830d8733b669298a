en:
  and: and
  dated: "{kind} of {date}"
  numbered: "{kind} at entry {entry}"
  headed: "{kind} that begins “{heading}”"
  bare: "{kind} whose date was not read"
  unread_value: a value that was not read
  kind.None: the instrument
  kind.sale: the deed
  kind.gift: the gift
  kind.inheritance: the inheritance
  kind.forced_sale: the forced sale
  kind.registration: the registration
  kind.mortgage: the mortgage
  kind.attachment: the attachment
  kind.assignment: the assignment
  kind.release: the release
  kind.partial_release: the partial release
  kind.easement: the easement
  kind.other: the instrument
  none: No instrument was found.
  unread: Not everything was read, so there may be further instruments.
  not_understood: It is not known what {one} does, so it may change the owners or the liens.
  not_followed: "{one} is of a kind whose effect is not worked out here."
  unexplained: "Nothing in this study accounts for these words, which may change the owners or the liens: “{words}”"
  unexplained_term: "Nothing in this study accounts for these words, which may put a debt or another burden on the property: “{words}”"
  stray: A party could not be read, or belongs to no instrument.
  unsure_party: It is not sure to which instrument a party belongs.
  silent: No instrument was found in {name}.
  neighbour: Page {page} of {name} also has a piece of another paper. It was taken for the one beside it in the record book, and left out.
  no_area: There is no area with boundaries to compare.
  tracts: The boundaries are not settled, so the area may be that of one tract among several.
  one_tract: The boundaries describe one tract.
  no_sources: No instrument recites an earlier deed.
  sources: Each earlier deed that is recited is among the documents.
  source_missing: "{one} recites an earlier deed that is not among the documents{details}."
  source.date: of {value}
  source.book: book {value}
  source.page: page {value}
  unnamed: someone who is not named
  no_parties: "{one} does not say clearly from whom and to whom the property passes."
  no_heirs: "{one} names no heirs of {who}."
  undated: "{one} has no date, so its place in the chain is a guess."
  root: No earlier instrument vests {who}, who is presumed to have held the property.
  equal: "{one} states no shares, so {who} are presumed to take equal ones."
  some_shares: "{one} states the shares of only some who take."
  pro_rata: "{one} does not say whose share passes, so the sellers are presumed to give in proportion."
  surname: "“{who}” is presumed to be {full}."
  survivors: The share of {who} is presumed to pass to the surviving joint tenants.
  joint: "{who} held with a right of survivorship, but {one} names other heirs."
  break: "{who} gives title in {one}, but no earlier instrument vests it in them. It was then held by {holders}."
  other_owner: "{one} names {who} as owner, but the property was then held by {holders}."
  too_much: "In {one}, {who} conveyed {share} of the property but held only {held}."
  whole_or_part: "{who} held only {held}, and {one} does not say that only that share passes."
  near: "“{who}” in {one} is nearly, but not exactly, “{holder}”. Are they one person?"
  near_owners: "“{who}” and “{holder}” are nearly one name. Are they one person?"
  married: "{who} took in {one} while married to {spouse}, who may share in the property."
  stranger: "{one} is given by {who}, but the property was then held by {holders}."
  lending_owner: "{who} lends in {one}, and is also listed as an owner. Is that so?"
  forced: "{one} passes title without the owner, and may have ended liens. Its effect needs a person."
  caveat.life_interest: "{one} speaks of a life interest or usufruct, which the shares do not show."
  caveat.unnamed_parties: "{one} has parties whom it does not name."
  caveat.part_of_land: "{one} may concern only a piece of the land."
  caveat.reservation: "{one} keeps something back, such as minerals, which the shares do not show."
  caveat.not_the_land: "{one} may not convey the land itself, but only a right in it, a lease, security or a sworn statement."
  caveat.void: "{one} speaks of something annulled or refused."
  chain: Each seller held what they sold.
  no_link: No seller is vested by an earlier instrument, so there is no link to check.
  no_transfer: No instrument passes or states the ownership.
  stated_sum: The shares stated in {one} add up to {sum}, not to {share}.
  total: The owners' shares add up to {sum}, not to the whole.
  whole: The owners' shares add up to the whole.
  unmatched: "{one} matches no lien in the documents."
  several: "{one} fits more than one lien, so none is taken as affected."
  loosely: "{one} is matched to {lien} on one ground alone. Check that it is that lien."
  other_holder: "{one} is given by {who}, but {lien} was then held by {holders}."
  other_amount: "{one} gives {amount}, but {lien} is for {held}."
  too_early: "{one} is dated before {lien}."
  holder_sells: "{one} is given by the holder of {lien}. It may pass that lien, and not the property."
  no_assignee: "{one} does not name the new holder."
  partly: "{one} leaves {lien} open. Check what remains owed, and that it still binds this land."
  no_holder: "The holder of {one} could not be read."
  no_amount: "The amount of {one} could not be read with certainty."
  recited_lien: "{one} is subject to a lien that is not among the instruments."
  recited_easement: "{one} is subject to an easement that is not among the instruments."
  matched: "{one} matches {lien}."
  no_releases: There is no release or assignment to match.
  unnumbered: The instruments carry no entry numbers, so a missing one would not show.
  gap: "Entry {numbers} is missing."
  gaps: "Entries {numbers} are missing."
  beyond: "Entry {entry} comes after the last entry given, {last}."
  twice: "Two instruments of different dates are entry {entry}."
  only_entry: Entry 1 is here, and it is the last.
  only_entry_so_far: Entry 1 is here. Later ones would not show unless the last entry is given.
  run_on: "Entries 1 to {last} are all here."
  run_on_so_far: "Entries 1 to {last} are all here. Later ones would not show unless the last entry is given."
  differs.property: "{one} is about property {value}, but others are about {usual}."
  differs.parcel: "{one} is about parcel {value}, but others are about {usual}."
  differs.lot: "{one} is about lot {value}, but others are about {usual}."
  no_numbers: No two instruments give a property, parcel or lot number to compare.
  one_property: No instrument gives another property, parcel or lot number.
es:
  and: "y"
  dated: "{kind} del {date}"
  numbered: "{kind} de la inscripción {entry}"
  headed: "{kind} que comienza «{heading}»"
  bare: "{kind} cuya fecha no se leyó"
  unread_value: un valor sin leer
  kind.None: el documento
  kind.sale: la compraventa
  kind.gift: la donación
  kind.inheritance: la herencia
  kind.forced_sale: la venta judicial
  kind.registration: la inscripción de dominio
  kind.mortgage: la hipoteca
  kind.attachment: el embargo
  kind.assignment: la cesión
  kind.release: la cancelación
  kind.partial_release: la cancelación parcial
  kind.easement: la servidumbre
  kind.other: el documento
  none: No se encontró ningún instrumento.
  unread: No se pudo leer todo, así que puede haber más instrumentos.
  not_understood: No se sabe qué hace {one}, que podría cambiar los titulares o las cargas.
  not_followed: "{one} es de una clase cuyo efecto no se calcula aquí."
  unexplained: "Este estudio no da cuenta de estas palabras, que podrían cambiar los titulares o las cargas: «{words}»"
  unexplained_term: "Este estudio no da cuenta de estas palabras, que podrían gravar la finca: «{words}»"
  stray: Hay una parte que no se pudo leer o que no corresponde a ningún instrumento.
  unsure_party: No es seguro a qué instrumento corresponde una parte.
  silent: No se encontró ningún instrumento en {name}.
  neighbour: La página {page} de {name} trae también un trozo de otro documento. Se tomó por su vecino en el tomo, y no se tuvo en cuenta.
  no_area: No hay cabida con linderos que cotejar.
  tracts: Los linderos no son seguros, así que la cabida puede ser la de una sola de varias parcelas.
  one_tract: Los linderos describen una sola parcela.
  no_sources: Ningún instrumento cita un título anterior.
  sources: Todos los títulos anteriores que se citan están entre los documentos.
  source_missing: "{one} cita un título anterior que no está entre los documentos{details}."
  source.date: del {value}
  source.book: tomo {value}
  source.page: folio {value}
  unnamed: alguien a quien no se nombra
  no_parties: "{one} no dice con claridad de quién y a quién pasa la finca."
  no_heirs: "{one} no nombra a los herederos de {who}."
  undated: "{one} no tiene fecha, así que su lugar en el tracto es una suposición."
  root: Ningún instrumento anterior da título a {who}; se presume que lo tenía.
  equal: "{one} no fija participaciones; se presume que {who} adquieren por partes iguales."
  some_shares: "{one} fija la participación de solo algunos adquirentes."
  pro_rata: "{one} no dice de quién es la participación que pasa; se presume que los vendedores la ceden a prorrata."
  surname: "Se presume que «{who}» es {full}."
  survivors: Se presume que la participación de {who} acrece a los cotitulares sobrevivientes.
  joint: "{who} tenía título con derecho de supervivencia, pero {one} nombra a otros herederos."
  break: "{who} transmite en {one}, pero ningún instrumento anterior le da título. La finca constaba entonces a favor de {holders}."
  other_owner: "{one} da por titular a {who}, pero la finca constaba entonces a favor de {holders}."
  too_much: "En {one}, {who} transmitió {share} de la finca, pero solo tenía {held}."
  whole_or_part: "{who} solo tenía {held}, y {one} no dice que pase únicamente esa participación."
  near: "«{who}», en {one}, se parece a «{holder}» sin ser igual. ¿Son la misma persona?"
  near_owners: "«{who}» y «{holder}» son casi el mismo nombre. ¿Son la misma persona?"
  married: "{who} adquirió en {one} estando en matrimonio con {spouse}; la finca puede ser ganancial."
  stranger: "En {one} figura como otorgante {who}, pero la finca constaba entonces a favor de {holders}."
  lending_owner: "{who} presta en {one} y figura también como titular. ¿Es así?"
  forced: "{one} transmite sin el titular y puede haber extinguido cargas. Una persona debe valorar su efecto."
  caveat.life_interest: "{one} menciona un usufructo o derecho vitalicio que las participaciones no reflejan."
  caveat.unnamed_parties: "{one} tiene partes a las que no nombra."
  caveat.part_of_land: "{one} puede referirse solo a una porción del terreno."
  caveat.reservation: "{one} hace una reserva que las participaciones no reflejan."
  caveat.not_the_land: "{one} puede no transmitir la finca misma, sino solo un derecho sobre ella, un arrendamiento, una garantía o una declaración jurada."
  caveat.void: "{one} menciona algo anulado o denegado."
  chain: Cada transmitente tenía lo que transmitió.
  no_link: Ningún transmitente adquiere por un instrumento anterior, así que no hay tracto que comprobar.
  no_transfer: Ningún instrumento transmite ni declara el dominio.
  stated_sum: Las participaciones que fija {one} suman {sum}, no {share}.
  total: Las participaciones de los titulares suman {sum}, no el total.
  whole: Las participaciones de los titulares suman el total.
  unmatched: "{one} no corresponde a ninguna carga de los documentos."
  several: "{one} puede referirse a más de una carga, así que no se aplica a ninguna."
  loosely: "{one} parece afectar {lien}, pero por un solo indicio. Compruebe que se trata de esa carga."
  other_holder: "En {one} figura como otorgante {who}, pero {lien} constaba entonces a favor de {holders}."
  other_amount: "{one} dice {amount}, pero {lien} es por {held}."
  too_early: "{one} es de fecha más antigua que {lien}."
  holder_sells: "Quien otorga {one} es el acreedor en {lien}. Puede que ceda esa carga, y no la finca."
  no_assignee: "{one} no nombra al nuevo acreedor."
  partly: "{one} deja vigente {lien}. Compruebe cuánto se debe y si aún grava esta finca."
  no_holder: "No se pudo leer quién es el acreedor en {one}."
  no_amount: "No se pudo leer con certeza el importe en {one}."
  recited_lien: "{one} menciona una carga que no figura entre los instrumentos."
  recited_easement: "{one} menciona una servidumbre que no figura entre los instrumentos."
  matched: "{one} afecta {lien}."
  no_releases: No hay cancelaciones ni cesiones que cotejar.
  unnumbered: Los instrumentos no llevan número de inscripción, así que no se notaría si falta alguno.
  gap: "Falta la inscripción {numbers}."
  gaps: "Faltan las inscripciones {numbers}."
  beyond: "La inscripción {entry} es posterior a la última indicada, la {last}."
  twice: "Dos instrumentos de distinta fecha son la inscripción {entry}."
  only_entry: Está la inscripción 1, que es la última.
  only_entry_so_far: Está la inscripción 1. Si no se indica la última, no se notaría la falta de otras posteriores.
  run_on: "Están todas las inscripciones, de la 1 a la {last}."
  run_on_so_far: "Están las inscripciones de la 1 a la {last}. Si no se indica la última, no se notaría la falta de otras posteriores."
  differs.property: "{one} se refiere a la finca {value}, y otros a la {usual}."
  differs.parcel: "{one} se refiere al catastro {value}, y otros al {usual}."
  differs.lot: "{one} se refiere al solar {value}, y otros al {usual}."
  no_numbers: No hay dos instrumentos con un número de finca, catastro o solar que cotejar.
  one_property: Ningún instrumento da otro número de finca, catastro o solar.
