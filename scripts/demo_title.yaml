# The papers of the demo's title packets, one a page. `smudged` is the print that make_demo_title.py spoils.
title_study/packet.pdf:
  - caption: "<b>Entry 1</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 642 PAGE 118, TAMARACK COUNTY RECORDER]
    signed: [Everett Stroudley, "Celeste Varga, Notary Public"]
    body:
      - title: WARRANTY DEED
      - text: >-
          <b>THIS DEED</b> is made this 3rd day of June, 1998, between <b>Everett Stroudley</b>, a widower, of Ellery Falls, Ohio
          (the “Grantor”), and <b>Harold T. Wexcombe</b> and <b>Miriam L. Wexcombe</b>, husband and wife (the “Grantees”).
      - text: >-
          The Grantor, in consideration of the sum of One Hundred Sixty Thousand Dollars ($160,000.00), does grant, bargain, sell and
          convey to the Grantees, their heirs and assigns, the following real property situated in the County of Tamarack, State of Ohio:
      - inset: >-
          Lot 17 in Block 4 of Heron Ridge Addition, containing 0.43 acres. Bounded on the north by Heron Creek, on the east by
          lands of the township, on the south by Quarry Lane, and on the west by a public alley.
      - text: <b>IN WITNESS WHEREOF</b>, the Grantor has set his hand.
  - caption: "<b>Entry 2</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 642 PAGE 121, TAMARACK COUNTY RECORDER]
    signed: [Harold T. Wexcombe, Miriam L. Wexcombe]
    body:
      - title: MORTGAGE
      - text: >-
          <b>THIS MORTGAGE</b> is made on June 4, 1998, by <b>Harold T. Wexcombe</b> and <b>Miriam L. Wexcombe</b> (the “Borrowers”)
          in favor of <b>Ellery Savings Bank</b> (the “Lender”).
      - text: >-
          To secure a note in the principal sum of One Hundred Twenty-Eight Thousand Dollars ($128,000.00), with interest at 7% per annum,
          the Borrowers mortgage to the Lender Lot 17 in Block 4 of Heron Ridge Addition. When the note is paid, the Lender shall release this mortgage.
      - text: <b>IN WITNESS WHEREOF</b>, the Borrowers have set their hands.
  - caption: "<b>Entry 3</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 790 PAGE 46, TAMARACK COUNTY RECORDER]
    signed: [Harold T. Wexcombe, Miriam L. Wexcombe]
    body:
      - title: GRANT OF EASEMENT
      - text: >-
          <b>Harold T. Wexcombe</b> and <b>Miriam L. Wexcombe</b> hereby grant to <b>Tamarack Valley Electric Company</b> a perpetual
          easement ten feet wide, for poles and wires, along the north line of their land in Heron Ridge Addition.
      - text: Signed on September 22, 2003.
  - caption: "<b>Entry 4</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 988 PAGE 507, TAMARACK COUNTY RECORDER]
    signed: ["Lowell Pruitt, Vice President"]
    body:
      - title: SATISFACTION OF MORTGAGE
      - text: >-
          <b>Ellery Savings Bank</b>, the holder of the mortgage given by Harold T. Wexcombe and Miriam L. Wexcombe, dated June 4, 1998,
          and recorded in Book 642, Page 121, certifies that the debt has been paid, and hereby releases that mortgage.
      - text: Signed on April 30, 2012.
  - caption: "<b>Entry 5</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 990 PAGE 233, TAMARACK COUNTY RECORDER]
    signed: [Harold T. Wexcombe, Miriam L. Wexcombe]
    body:
      - title: WARRANTY DEED
      - text: >-
          <b>KNOW ALL MEN BY THESE PRESENTS</b> that <b>Harold T. Wexcombe</b> and <b>Miriam L. Wexcombe</b>, husband and wife, for the
          consideration of Two Hundred Thirty-Five Thousand Dollars ($235,000.00), grant with general warranty covenants to
          <b>Daniela R. Okonkwo</b>, an unmarried woman, the following real property:
      - inset: Lot 17 in Block 4 of Heron Ridge Addition, Tamarack County, Ohio.
      - text: Being the same premises conveyed to the grantors by Everett Stroudley by deed dated June 3, 1998, in Book 642, Page 118.
      - text: Executed this 15th day of May, 2012.
  - caption: "<b>Entry 6</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 1187 PAGE 305, TAMARACK COUNTY RECORDER]
    signed: [Victor Lasalle, "Anders Holm, Notary Public"]
    body:
      - title: QUITCLAIM DEED
      - text: >-
          <b>THIS DEED</b> is made this 14th day of March, 2019, between <b>Victor Lasalle</b>, party of the first part, and
          <b>Joanna Breck</b> and <b>Samuel Adeyemi</b>, parties of the second part.
      - text: >-
          The party of the first part, in consideration of Two Hundred Eighty-Seven Thousand Five Hundred Dollars ($287,500.00), does
          remise, release and quitclaim to the parties of the second part the following real property:
      - inset: Lot 17 in Block 4 of Heron Ridge Addition, Tamarack County, Ohio.
      - text: <b>IN WITNESS WHEREOF</b>, the party of the first part has set his hand.
  - caption: "<b>Entry 7</b><br/>Parcel No. 31-0417-022"
    stamp: [FILED FOR RECORD, BOOK 1187 PAGE 308, TAMARACK COUNTY RECORDER]
    signed: [Joanna Breck, Samuel Adeyemi]
    smudged: "86,5"
    body:
      - title: MORTGAGE
      - text: >-
          <b>THIS MORTGAGE</b> is made on March 15, 2019. <b>Joanna Breck</b> and <b>Samuel Adeyemi</b>, as mortgagors, hereby mortgage to
          <b>Quarry Workers Credit Union</b>, as mortgagee, the following real property:
      - inset: Lot 17 in Block 4 of Heron Ridge Addition, Tamarack County, Ohio.
      - text: It secures the principal sum of $186,500.00, payable in monthly installments over thirty years.
      - text: <b>IN WITNESS WHEREOF</b>, the mortgagors have set their hands.

title_study_es/expediente.pdf:
  - caption: "<b>Inscripción 1</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 212 FOLIO 40, REGISTRO DE LA PROPIEDAD]
    signed: [Eusebio Carrasquillo Pons, "Nilda Ferrer Ayala, Notaria"]
    body:
      - title: ESCRITURA DE COMPRAVENTA
      - text: "En Villa Serena, Puerto Rico, a 3 de junio de 1998, ante mí, Nilda Ferrer Ayala, Notaria Pública, comparecen:"
      - text: <b>DE UNA PARTE</b>, como vendedor, <b>Don Eusebio Carrasquillo Pons</b>, mayor de edad, viudo y propietario.
      - text: >-
          <b>DE LA OTRA PARTE</b>, como compradores, <b>Don Hernán Olmedo Ruiz</b> y su esposa <b>Doña Milagros Santini Vega</b>, mayores de edad.
      - text: >-
          El vendedor vende, cede y traspasa a los compradores, por el precio de CIENTO DIEZ MIL DÓLARES ($110,000.00), la siguiente finca:
      - inset: >-
          URBANA: Solar 17 de la Urbanización Las Garzas, sito en el término municipal de Villa Serena, con una cabida de 412.50 metros
          cuadrados. Colinda por el Norte con una quebrada, por el Sur con la calle Ausubo, y por el Este y el Oeste con terrenos municipales.
      - text: Así lo dicen y otorgan. <b>DOY FE.</b>
  - caption: "<b>Inscripción 2</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 212 FOLIO 41, REGISTRO DE LA PROPIEDAD]
    signed: [Hernán Olmedo Ruiz, Milagros Santini Vega]
    body:
      - title: ESCRITURA DE HIPOTECA
      - text: >-
          En Villa Serena, a 4 de junio de 1998, ante mí, Nilda Ferrer Ayala, Notaria Pública, comparecen <b>Don Hernán Olmedo Ruiz</b> y
          <b>Doña Milagros Santini Vega</b>, quienes constituyen hipoteca sobre esta finca a favor de <b>Banco de la Cordillera</b>, en
          garantía de un pagaré por la suma principal de OCHENTA Y OCHO MIL DÓLARES ($88,000.00), con intereses al 7% anual.
      - text: Así lo dicen y otorgan. <b>DOY FE.</b>
  - caption: "<b>Inscripción 3</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 212 FOLIO 42, REGISTRO DE LA PROPIEDAD]
    signed: [Hernán Olmedo Ruiz, Milagros Santini Vega]
    body:
      - title: SERVIDUMBRE DE PASO
      - text: >-
          El 22 de septiembre de 2003, <b>Don Hernán Olmedo Ruiz</b> y <b>Doña Milagros Santini Vega</b> constituyen servidumbre de paso, de
          tres metros de ancho, a favor de <b>Acueducto Comunal Las Garzas, Inc.</b>, a lo largo del límite norte de esta finca.
  - caption: "<b>Inscripción 4</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 305 FOLIO 17, REGISTRO DE LA PROPIEDAD]
    signed: ["Rafael Amador Cruz, Notario"]
    body:
      - title: CANCELACIÓN DE HIPOTECA
      - text: >-
          En Villa Serena, a 30 de abril de 2012, ante mí, Rafael Amador Cruz, Notario Público, comparece <b>Banco de la Cordillera</b>
          y, habiendo recibido el pago total de la deuda, cancela la hipoteca por $88,000.00 que consta en la inscripción segunda de esta finca.
      - text: Así lo dice y otorga. <b>DOY FE.</b>
  - caption: "<b>Inscripción 5</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 305 FOLIO 18, REGISTRO DE LA PROPIEDAD]
    signed: ["Rafael Amador Cruz, Notario"]
    body:
      - title: COMPRAVENTA
      - text: >-
          <b>Hernán Olmedo Ruiz</b> y <b>Milagros Santini Vega</b>, dueños según la inscripción primera, venden esta finca a
          <b>Daniela Borrero Quiles</b>, mayor de edad y soltera, por el precio de $165,000.00, mediante escritura otorgada el 15 de mayo de
          2012 ante el notario Rafael Amador Cruz.
  - caption: "<b>Inscripción 6</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 388 FOLIO 96, REGISTRO DE LA PROPIEDAD]
    signed: [Víctor Lassalle Mena, "Irma Colón Báez, Notaria"]
    body:
      - title: ESCRITURA DE COMPRAVENTA
      - text: >-
          En Villa Serena, a 14 de marzo de 2019, ante mí, Irma Colón Báez, Notaria Pública, comparecen de una parte
          <b>Don Víctor Lassalle Mena</b>, soltero, y de la otra parte <b>Doña Juana Bracero Toro</b> y <b>Don Samuel Adorno Gil</b>, solteros.
      - text: >-
          El compareciente de la primera parte vende esta finca a los comparecientes de la segunda parte por el precio de DOSCIENTOS MIL
          DÓLARES ($200,000.00).
      - text: Así lo dicen y otorgan. <b>DOY FE.</b>
  - caption: "<b>Inscripción 7</b><br/>Finca número 8214"
    stamp: [INSCRITO, TOMO 388 FOLIO 97, REGISTRO DE LA PROPIEDAD]
    signed: ["Irma Colón Báez, Notaria"]
    smudged: "56,5"
    body:
      - title: HIPOTECA
      - text: >-
          <b>Juana Bracero Toro</b> y <b>Samuel Adorno Gil</b> hipotecan esta finca a favor de <b>Cooperativa de Ahorro y Crédito La Serena</b>,
          en garantía de un préstamo por la suma principal de $156,500.00, pagadero en treinta años, mediante escritura otorgada el 15 de
          marzo de 2019 ante la notaria Irma Colón Báez.
