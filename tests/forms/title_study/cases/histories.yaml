registry book with marginal wording:
  owners: {Carmen Iglesias: 1/2, Walter Prado: 1/2}
  liens: [[Banco Central Hipotecario, 140000]]
  texts:
    - "Property 10,455 — Entry 1st\nBy public deed No. 23, granted on 5 February 1979 before Notary Elisa Font, Mr. Rogelio Vidal, owner of this property, sold it to Mrs. Carmen Iglesias, widow, and Mr. Ignacio Bravo, single, one half each, for the price of $40,000."
    - "Property 10,455 — Entry 2nd\nBy public deed No. 118, granted on 6 March 1996 before Notary Elisa Font, Mr. Ignacio Bravo sold his undivided half to Mr. Walter Prado for the price of $55,000."
    - "Property 10,455 — Entry 3rd\nBy public deed No. 7, granted on 7 April 2010 before Notary Hugo Sanz, the co-owners constituted a mortgage in favor of Banco Central Hipotecario for $140,000 of principal."
compraventa en primera persona:
  owners: {Gerardo Nazario Lugo: 1}
  texts:
    - "CONTRATO DE COMPRAVENTA\nYo, Felícita Ramos Oquendo, mayor de edad, soltera y vecina de Yauco, por la presente vendo, cedo y traspaso a Gerardo Nazario Lugo la finca número 1,902, por la suma de $35,000.00, que he recibido a mi satisfacción.\nFirmado en Yauco, hoy 14 de julio de 1992."
an estate passes by will to two with a specific fraction:
  owners: {Iris Holm: 3/4, Jack Holm: 1/4}
  liens: [[Norland Bank, 20000]]
  texts:
    - "Entry 1: Gunnar Holm purchased the property from Fern Acres LLC on May 20, 1983."
    - "Entry 2: Gunnar Holm granted Norland Bank a mortgage for $20,000 on June 21, 1999."
    - "Entry 3: Gunnar Holm passed away on July 22, 2014. Under his will, three quarters of the property goes to Iris Holm and one quarter to Jack Holm."
escritura de cesión de crédito:
  owners: {Héctor Lamboy Ruiz: 1}
  liens: [[Caribe Recovery Fund LLC, 84000]]
  texts:
    - "ESCRITURA NÚMERO 12 — COMPRAVENTA\nEn Arecibo, a 1 de marzo de 2004, ante mí, Nora Gil Paz, notaria, comparecen Isabel Mena Roldán, vendedora, y Héctor Lamboy Ruiz, comprador. La primera vende al segundo la finca 4,040."
    - "ESCRITURA NÚMERO 13 — HIPOTECA\nEn Arecibo, a 1 de marzo de 2004, ante mí, Nora Gil Paz, notaria, comparece Héctor Lamboy Ruiz y constituye hipoteca sobre la finca 4,040 a favor de Banco Arecibeño por $84,000.00."
    - "ESCRITURA NÚMERO 75 — CESIÓN DE CRÉDITO HIPOTECARIO\nEn San Juan, a 9 de octubre de 2013, ante mí, Omar Toro Vélez, notario, comparecen Banco Arecibeño, como cedente, y Caribe Recovery Fund LLC, como cesionaria. El cedente cede a la cesionaria el crédito hipotecario de $84,000.00 constituido por la escritura número 13 de 1 de marzo de 2004."
three owners and two sell:
  owners: {Lars Moen: 1/3, Orla Quinn: 2/3}
  texts:
    - "WARRANTY DEED\nOn April 1, 2000, Karl Jost granted and conveyed the property to Lars Moen, Mia Nord and Nico Ott, as tenants in common."
    - "WARRANTY DEED\nOn May 2, 2010, Mia Nord and Nico Ott granted and conveyed their combined two-thirds interest in the property to Orla Quinn."
a satisfied mortgage noted in the margin:
  owners: {Pat Rudd: 1}
  unsure: [owners, open_liens]
  texts:
    - "Entry 1. Sale by Quinn Sale to Pat Rudd, 3 March 1993, $50,000."
    - "Entry 2. Mortgage by Pat Rudd to Town Bank, 3 March 1993, $40,000.\nMarginal note: Cancelled on 4 April 2008 by deed of release of Town Bank."
owner and lender introduced apart:
  owners: {Sonia Tam: 1}
  liens: [[Riverbend Credit Union, 175000]]
  texts:
    - "BARGAIN AND SALE DEED\n\nSeller: Rupert Ames\nPurchaser: Sonia Tam\nDate of closing: September 3, 2015\n\nThe Seller has this day conveyed the premises to the Purchaser."
    - "MORTGAGE AGREEMENT\n\nThis Mortgage Agreement is entered into as of September 3, 2015, between Riverbend Credit Union (the \"Lender\") and Sonia Tam (the \"Borrower\").\n\n1. Loan. The Lender has lent the Borrower $175,000.\n2. Security. The Borrower mortgages the premises to the Lender as security for the loan.\n3. Default. If the Borrower fails to pay, the Lender may foreclose."
sucesión intestada y venta de todos:
  owners: {Pedro Juan Ortiz Mas: 1}
  texts:
    - "Inscripción 1ª.— Doña Ángela Rosa Vega Ortiz adquirió esta finca de don Luis Mas Pi, por compra, el 2 de mayo de 1950."
    - "Inscripción 2ª.— Por fallecimiento de doña Ángela Rosa Vega Ortiz, ocurrido el 3 de junio de 1990, adquieren esta finca por herencia intestada sus sobrinos Beatriz Vega Luna y Carlos Vega Luna."
    - "Inscripción 3ª.— Doña Beatriz Vega Luna y don Carlos Vega Luna, dueños cada uno de una mitad, venden la totalidad de la finca a don Pedro Juan Ortiz Mas el 4 de julio de 1991."
a chain told backwards:
  owners: {Tina Ulm: 1}
  texts:
    - "The present owner is Tina Ulm, who bought from Vic Wade on March 3, 2015. Vic Wade had bought from Xia Young on February 2, 2001."
a sheriff's levy and its release:
  owners: {Yara Zane: 1}
  liens: [[Allied Bank, 110000]]
  texts:
    - "Entry 1 | 2002-02-02 | Sale | Abe Burr sells to Yara Zane"
    - "Entry 2 | 2002-02-02 | Mortgage | Yara Zane to Allied Bank | $110,000"
    - "Entry 3 | 2011-03-03 | Attachment | in favor of Crest Motors Inc. | $14,000"
    - "Entry 4 | 2012-04-04 | Cancellation | of entry 3"
dos fincas distintas:
  owners: {Elías Font Grau: 1}
  failed: [same_property]
  unsure: [owners, open_liens]
  texts:
    - "Escritura de compraventa de 1 de junio de 2001. Dora Gil Haro vende a Elías Font Grau la finca número 300."
    - "Escritura de hipoteca de 2 de julio de 2005. Elías Font Grau hipoteca la finca número 300 a favor de Banco Uno por $10,000."
    - "Escritura de cancelación de 3 de agosto de 2009. Banco Uno cancela la hipoteca de $10,000 sobre la finca número 800."
a deed to a couple with one surname:
  owners: {John Abbott: 1/2, Mary Abbott: 1/2}
  liens: [[Hometown Bank, 99500]]
  texts:
    - "Deed recorded June 5, 1998: Carl and Dot Eames sold to John and Mary Abbott."
    - "Mortgage recorded June 5, 1998: John and Mary Abbott to Hometown Bank, in the original principal amount of $99,500.00."
a share in sixths:
  owners: {Fay Gold: 1/2, Hal Ives: 1/3, Jan Katz: 1/6}
  texts:
    - "Inscription No. 1. Registered on 8 August 1968 in the names of Fay Gold and Hal Ives, in equal shares, by purchase from Elm Realty Co."
    - "Inscription No. 2. On 9 September 1999 Hal Ives transferred one third of his share to Jan Katz."
hipoteca unilateral y carta de pago:
  owners: {Luz Marín Nieves: 1}
  texts:
    - "1ª. Título: Compraventa. Fecha: 1 de febrero de 1999. Titular anterior: Kevin Lugo Mas. Nuevo titular: Luz Marín Nieves."
    - "2ª. Título: Préstamo hipotecario. Fecha: 1 de febrero de 1999. Entidad acreedora: Caja del Norte. Capital: $72,000."
    - "3ª. Título: Carta de pago y cancelación. Fecha: 2 de marzo de 2019. Inscripción cancelada: 2ª."
a warranty deed with exceptions of record:
  owners: {Nate Orr: 1}
  texts:
    - |
      WARRANTY DEED

      Mona Lyle, hereinafter called grantor, for the consideration hereinafter stated, does hereby grant, bargain, sell and convey unto Nate
      Orr, hereinafter called grantee, and unto grantee's heirs, successors and assigns, that certain real property in Lane County, Oregon,
      described as Lot 5, Block 1, River View.

      And grantor hereby covenants to and with grantee that grantor is lawfully seized in fee simple of the premises, free from all
      encumbrances except easements of record, and that grantor will warrant and forever defend the premises against the lawful claims of
      all persons whomsoever.

      The true and actual consideration paid for this transfer is $142,000.

      In witness whereof, the grantor has executed this instrument on August 16, 2002.
an order that awards the house:
  owners: {Rita Sloan: 1}
  unsure: [owners, open_liens]
  misread: true
  texts:
    - "Entry 1. On 1 May 1990 Pete Quay sold the house to Rita Sloan and Tom Sloan."
    - "Entry 2. By decree of 2 June 2005 the marriage of the owners was dissolved and the house was awarded to Rita Sloan."
a mortgage increased:
  owners: {Una Vale: 1}
  liens: [[West Bank, 80000]]
  unsure: [owners, open_liens]
  misread: true
  texts:
    - "Entry 1. On 1 May 1990 Ty Upton sold the house to Una Vale."
    - "Entry 2. On 1 May 1990 Una Vale mortgaged the house to West Bank for $50,000."
    - "Entry 3. On 3 July 2001 the mortgage of entry 2 was increased to $80,000."
tres compradores con porcentajes en lista:
  owners: {Alba Cruz Díaz: 2/5, Bruno Cruz Díaz: 7/20, Celia Cruz Díaz: 1/4}
  texts:
    - "COMPRAVENTA\nFecha: 12 de diciembre de 2012\nVendedora: Desarrollos Yunque LLC\nCompradores:\n1. Alba Cruz Díaz — 40%\n2. Bruno Cruz Díaz — 35%\n3. Celia Cruz Díaz — 25%\nPrecio: $500,000"
a release and an assignment by instrument numbers:
  owners: {Zoe Adair: 1}
  liens: [[Cedar Funding LLC, 35000]]
  texts:
    - "Instrument 2005-00118: Warranty Deed dated 1/5/2005, Yuri Xander to Zoe Adair."
    - "Instrument 2005-00119: Mortgage dated 1/5/2005, Zoe Adair to Aspen Bank, $200,000."
    - "Instrument 2007-04410: Mortgage dated 6/7/2007, Zoe Adair to Birch Bank, $35,000."
    - "Instrument 2010-00932: Assignment dated 2/8/2010 of Instrument 2007-04410 to Cedar Funding LLC."
    - "Instrument 2018-07001: Release dated 9/9/2018 of Instrument 2005-00119."
the heirs are declared by a court:
  owners: {Bea Cole: 1/2, Dan Cole: 1/2}
  texts:
    - "Entry 1. The property was registered on 1 January 1970 in favor of Abel Cole, by purchase."
    - "Entry 2. The owner Abel Cole having died intestate on 2 February 2000, the Court of First Instance, by resolution of 3 March 2001, declared his children Bea Cole and Dan Cole to be his sole and universal heirs, and the property is now registered in their favor in equal shares."
venta con hipoteca asumida y luego cancelada:
  owners: {Gina Haro Ibarra: 1}
  unsure: [owners, open_liens]
  texts:
    - "Inscripción 1ª. El 1 de marzo de 1990, Eloy Faro Gil compró esta finca a Constructora Delta, Inc."
    - "Inscripción 2ª. El 1 de marzo de 1990, Eloy Faro Gil la hipotecó a favor de Banco Este por $55,000."
    - "Inscripción 3ª. El 2 de abril de 2000, Eloy Faro Gil la vendió a Gina Haro Ibarra por $90,000, de los cuales la compradora retuvo $40,000 para pagar la hipoteca de la inscripción 2ª."
    - "Inscripción 4ª. El 3 de mayo de 2000 quedó cancelada la hipoteca de la inscripción 2ª."
a transfer in a notice's words:
  owners: {Kim Lowe: 1}
  liens: [[Metro Bank, 300000]]
  texts:
    - "NOTICE OF TRANSFER\nNotice is hereby given that, effective 15 October 2020, title to 8 Hill Road has passed from Ian Jay to Kim Lowe."
    - "NOTICE OF MORTGAGE\nNotice is hereby given that Metro Bank holds a mortgage dated 15 October 2020 over 8 Hill Road, given by Kim Lowe, securing $300,000."
a seller with a middle initial in capitals:
  owners: {Paula Quist: 1}
  texts:
    - "DEED\nThis deed, made May 5, 1985, between NED M. OAKES, grantor, and OLIVE P. RAND, grantee, witnesses that the grantor conveys Lot 1 to the grantee."
    - "DEED\nThis deed, made June 6, 2005, between Olive P. Rand, grantor, and Paula Quist, grantee, witnesses that the grantor conveys Lot 1 to the grantee."
two lenders share a mortgage:
  owners: {Ray Stein: 1}
  liens: [["Tess Uhl; Val Uhl", 45000]]
  texts:
    - "Entry 1. On 7 July 2007 Quin Roth sold to Ray Stein."
    - "Entry 2. On 7 July 2007 Ray Stein mortgaged the land to Tess Uhl and Val Uhl for $45,000."
embargo federal y sentencia:
  owners: {Wilma Yordán Zayas: 1}
  liens: [[Estados Unidos de América, 31000], [Financiera Antillas Inc., 7250]]
  texts:
    - "Inscripción 1ª: Inscrita a favor de Wilma Yordán Zayas por compra a Víctor Ubiles Toro, el 8 de agosto de 1998."
    - "Anotación A: Embargo federal a favor de los Estados Unidos de América, contra Wilma Yordán Zayas, por $31,000.00, presentado el 9 de septiembre de 2012."
    - "Anotación B: Sentencia dictada el 10 de octubre de 2015 en el caso Financiera Antillas Inc. vs. Wilma Yordán Zayas, por $7,250.00."
one buyer takes from two sellers in turn:
  owners: {Cal Dunn: 1}
  texts:
    - "1. 1 Jan 1980 — Art Bell and Bev Cross acquire the land from Zed Ames, 60% and 40% respectively."
    - "2. 2 Feb 1990 — Cal Dunn buys Art Bell's 60% share."
    - "3. 3 Mar 2000 — Cal Dunn buys the remaining 40% from Bev Cross."
a full reconveyance in short:
  owners: {Eve Frost: 1}
  texts:
    - "GRANT DEED\nDon Eads grants to Eve Frost the real property in Kern County. Dated: April 4, 2004"
    - "SHORT FORM DEED OF TRUST AND ASSIGNMENT OF RENTS\nThis Deed of Trust, made April 4, 2004, between Eve Frost, herein called TRUSTOR, Valley Title Company, herein called TRUSTEE, and Golden Oak Bank, herein called BENEFICIARY, witnesseth that Trustor irrevocably grants, transfers and assigns to Trustee in trust, with power of sale, that property in Kern County, for the purpose of securing payment of the principal sum of $210,000."
    - "SUBSTITUTION OF TRUSTEE AND FULL RECONVEYANCE\nGolden Oak Bank, the beneficiary under the Deed of Trust dated April 4, 2004 executed by Eve Frost, hereby substitutes itself as trustee and does hereby reconvey, without warranty, all the estate now held by it. Dated: May 5, 2019"
donación con dos donantes a tres hijos:
  owners: {Ivo Jara Kus: 1/3, Julia Jara Kus: 1/3, Karen Jara Kus: 1/3}
  texts:
    - "Inscripción 1. Compraventa (5 de mayo de 1975): Fito Gómez Haro a favor de Gil Jara Luna e Hilda Kus Mora."
    - "Inscripción 2. Donación (6 de junio de 2015): los titulares Gil Jara Luna e Hilda Kus Mora donan la finca, por terceras partes iguales, a sus tres hijos Ivo, Julia y Karen Jara Kus."
a buyer that is a bank:
  owners: {Lomax Savings Bank: 1}
  texts:
    - "Entry 1. On 1 June 2001 Jed Kirk sold the store to Kay Lund."
    - "Entry 2. On 2 July 2012 Kay Lund sold the store to Lomax Savings Bank for $400,000."
an entry repeated in a deed:
  owners: {Nia Olds: 1}
  liens: [[Pine Bank, 60000]]
  texts:
    - "Entry 1. Sale dated 3 March 2003 from Max Noon to Nia Olds, $75,000.\nEntry 2. Mortgage dated 3 March 2003 from Nia Olds to Pine Bank, $60,000."
    - "MORTGAGE\nThis mortgage is made on 3 March 2003 by Nia Olds, mortgagor, to Pine Bank, mortgagee, to secure $60,000."
