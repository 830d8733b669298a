form: title_study_es
extends: title_study
title: Estudio de título
locale: es-PR
inputs:
  last_entry: {title: Última inscripción}
fields:
  owners:
    title: Titulares
    columns: {name: {title: Nombre}, share: {title: Participación}}
  open_liens:
    title: Cargas vigentes
    columns:
      holder: {title: Acreedor}
      amount: {title: Importe}
      kind: {title: Clase, option_titles: {mortgage: hipoteca, attachment: embargo}}
      date: {title: Fecha}
      instrument: {title: Instrumento}
  easements:
    title: Servidumbres
    columns: {holder: {title: A favor de}, date: {title: Fecha}, instrument: {title: Instrumento}, reservation: {title: Reserva}}
  missing_deeds:
    title: Títulos citados que faltan
    columns: {date: {title: Fecha}, book: {title: Tomo}, page: {title: Folio}, source: {title: Cita}}
  cautions: {title: Advertencias}
  history:
    title: Instrumentos por fecha
    columns:
      instrument: {title: Instrumento}
      standing:
        title: Estado
        option_titles:
          {open: vigente, released: con cancelación, break: tracto interrumpido, doubtful: dudoso, unmatched: sin carga que le corresponda,
           unknown: efecto desconocido, foreign: otra finca, copy: repetido}
      acts_on: {title: Afecta a}
      held_after: {title: Titulares después}
  property_number: {title: Finca número}
  place: {title: Municipio}
  description: {title: Descripción}
  area: {title: Cabida}
  boundaries: {title: Linderos}
  tax_id: {title: Catastro}
  reservations:
    title: Reservas y excepciones
    columns:
      clause: {title: Cláusula}
      kind:
        title: Clase
        option_titles:
          {coal: carbón, oil_and_gas: petróleo y gas, minerals: minerales, timber: madera, right_of_way: servidumbre,
           parcel_sold: parcela vendida antes, part_of_land: parte del terreno, life_estate: usufructo, restriction: restricción,
           earlier_reservations: reservas anteriores}
      instrument: {title: Instrumento}
  sources:
    title: Títulos anteriores citados
    columns: {recital: {title: Cita}, date: {title: Fecha}, book: {title: Tomo}, page: {title: Folio}, instrument: {title: Instrumento}}
  instruments:
    title: Instrumentos
    columns:
      heading: {title: Encabezado}
      entry: {title: Inscripción}
      kind:
        title: Clase
        option_titles:
          {sale: compraventa, gift: donación, inheritance: herencia, forced_sale: venta judicial, registration: inscripción de dominio,
           mortgage: hipoteca, attachment: embargo, assignment: cesión, release: cancelación, partial_release: cancelación parcial,
           easement: servidumbre, other: otro}
      date: {title: Fecha}
      notary: {title: Notario}
      number: {title: Número}
      book: {title: Tomo}
      page: {title: Folio}
      from: {title: De}
      to: {title: A favor de}
      share: {title: Participación}
      share_of:
        title: Base de la participación
        option_titles: {part_of_interest: parte de lo que tenía, all_of_interest: todo lo que tenía}
      extent: {title: Alcance, option_titles: {interest: lo que tenga el transmitente, whole: la finca entera}}
      amount: {title: Importe}
      balance: {title: Saldo}
      refers_to: {title: Inscripción afectada}
      refers_to_number: {title: Número afectado}
      refers_to_book: {title: Tomo afectado}
      refers_to_page: {title: Folio afectado}
      refers_to_date: {title: Fecha afectada}
      tenancy: {title: Supervivencia, option_titles: {survivorship: con derecho de supervivencia}}
      caveat: &caveat
        title: Salvedad
        option_titles:
          {not_the_land: no es la finca misma, life_interest: usufructo, unnamed_parties: partes sin nombrar,
           part_of_land: parte del terreno, void: anulado}
      more_caveats: {title: Otras salvedades}
      subject_to: {title: Afecta a, option_titles: {lien: una carga, servitude: una servidumbre}}
      property: {title: Finca}
      parcel: {title: Catastro}
      lot: {title: Solar}
  grantors:
    title: Partes que transmiten
    columns: &party
      name: {title: Nombre}
      share: {title: Participación}
      alias: {title: Otro nombre}
      spouse: {title: Cónyuge}
      marriage: {title: Matrimonio, option_titles: {spouses: cónyuges}}
      instrument: {title: Instrumento}
  grantees:
    title: Partes que adquieren
    columns: *party
  further_caveats:
    title: Otras salvedades
    columns: {caveat: *caveat, instrument: {title: Instrumento}}
  unexplained: {title: Cláusulas sin explicar}
  unexplained_terms: {title: Cargas sin explicar}
  rationale: {title: Fundamento}
checks:
  - {name: chain, title: Cada transmitente tenía lo que transmitió}
  - {name: shares, title: Las participaciones suman el total}
  - {name: releases, title: Cada cancelación corresponde a una carga}
  - {name: entries, title: No falta ninguna inscripción}
  - {name: sources, title: Están los títulos anteriores que se citan}
  - {name: area, title: La cabida es la de toda la finca}
  - {name: same_property, title: Todos los instrumentos son de la misma finca}
