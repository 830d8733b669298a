headed entries with the deed and the notary:
  inputs: {last_entry: 5}
  owners: {Carmen Delia Soto Vargas: 1}
  liens: [[Oriental Coast Bank, 85000]]
  texts:
    - |
      REGISTRO DE LA PROPIEDAD DE PUERTO RICO
      Sección de Bayamón
      FINCA NÚMERO 15,302
      INSCRIPCIÓN PRIMERA
      RÚSTICA: Predio de terreno radicado en el barrio Dajaos de Bayamón, con una cabida de 2.5 cuerdas. Linda al Norte con
      Sucesión de Pablo Maysonet. Se inscribe esta finca a favor de don Anselmo Rivera Ortega, mayor de edad, viudo, quien la adquirió
      por compra a Central Azucarera del Norte, Inc., según escritura número 4 de 10 de enero de 1962.
    - |
      FINCA NÚMERO 15,302
      INSCRIPCIÓN SEGUNDA
      Por escritura número 55, otorgada en Bayamón el 18 de julio de 1984 ante el Notario Héctor Luis Nieves, don Anselmo Rivera Ortega
      vendió la finca de este número a doña Carmen Delia Soto Vargas, por el precio de veinte mil dólares.
    - |
      FINCA NÚMERO 15,302
      INSCRIPCIÓN TERCERA
      La titular, doña Carmen Delia Soto Vargas, constituyó hipoteca en garantía de un pagaré a favor de Caribe Federal Savings, o a su
      orden, por la suma de $15,000.00, con intereses al 9 1/2% anual, vencedero el 1 de agosto de 2004, según escritura número 56 del 18 de julio de 1984.
    - |
      FINCA NÚMERO 15,302
      INSCRIPCIÓN CUARTA
      CANCELACIÓN. La hipoteca a que se refiere la inscripción tercera queda totalmente cancelada por haber sido satisfecha la deuda, según
      escritura número 9 del 3 de septiembre de 2004.
    - |
      FINCA NÚMERO 15,302
      INSCRIPCIÓN QUINTA
      HIPOTECA: Constituida por Carmen Delia Soto Vargas a favor de Oriental Coast Bank, por ochenta y cinco mil dólares ($85,000.00), mediante
      escritura número 201 del 12 de diciembre de 2011.
english registry entries with kinds in capitals:
  inputs: {last_entry: 6}
  owners: {Maya Ellison: 3/4, Victor Hale: 1/4}
  liens: [[Second Harbor Bank, 120000]]
  easements: 1
  texts:
    - "LAND REGISTRY - PROPERTY NO. 5521\nENTRY 1\nFIRST REGISTRATION. On 2 February 1971 the property is registered in favour of Leonard Ashby."
    - "LAND REGISTRY - PROPERTY NO. 5521\nENTRY 2\nSALE. By deed no. 14 of 5 May 1989, before notary Susan Clay, Leonard Ashby sells the whole property to Maya Ellison for US$95,000."
    - "LAND REGISTRY - PROPERTY NO. 5521\nENTRY 3\nMORTGAGE. By deed no. 15 of 5 May 1989 Maya Ellison mortgages the property to First Harbor Bank to secure a loan of US$120,000."
    - "LAND REGISTRY - PROPERTY NO. 5521\nENTRY 4\nASSIGNMENT. On 9 June 1995 the mortgage of entry 3 is assigned by First Harbor Bank to Second Harbor Bank."
    - "LAND REGISTRY - PROPERTY NO. 5521\nENTRY 5\nSALE. On 1 October 2002 Maya Ellison sells an undivided 25% share of the property to Victor Hale, retaining the remaining 75%."
    - "LAND REGISTRY - PROPERTY NO. 5521\nENTRY 6\nEASEMENT. On 3 March 2010 a right of way over the eastern strip is granted to the City of Norwich."
a lender's own words:
  owners: {Tanya Brooks: 1}
  texts:
    - |
      DEED

      STATE OF TEXAS
      COUNTY OF BRAZOS

      That I, Earl Dunn, hereinafter called Grantor, for ten dollars to me in hand paid by Tanya Brooks, hereinafter called Grantee,
      have GRANTED, SOLD and CONVEYED, and by these presents do GRANT, SELL and CONVEY unto the said Grantee, Lot Six (6), Block Two (2).

      EXECUTED on the 8th day of January, 2004.
    - |
      REAL ESTATE MORTGAGE

      Tanya Brooks, whose address is 17 Pecan Drive, Bryan, Texas 77801, is indebted to Lone Pine State Bank in the sum of
      Forty Thousand and No/100 Dollars ($40,000.00) and, to secure that debt, mortgages and warrants Lot 6 to the Bank.

      Date: January 9, 2004
    - |
      RELEASE OF LIEN

      Date: March 3, 2019
      Holder of Note and Lien: Lone Pine State Bank
      Borrower: Tanya Brooks
      Original principal amount: $40,000.00

      Holder acknowledges payment in full of the note and releases the property from the lien.
heirs with stated shares who then sell:
  owners: {Granite Hill Partners LLC: 3/4, Ruth Kessler: 1/4}
  texts:
    - "Instrument 1 — Deed (June 1, 1965): Samuel Kessler purchased the land from Otis Boone."
    - "Instrument 2 — Decree of distribution (April 7, 1998): the estate of Samuel Kessler is distributed to his widow, Miriam Kessler, one-half, and to his children David Kessler and Ruth Kessler, one-quarter each."
    - "Instrument 3 — Deed (May 9, 2003): Miriam Kessler and David Kessler convey all of their interests to Granite Hill Partners LLC."
declaratoria con cuotas y embargo cancelado:
  owners: {Nélida Cruz Font: 1/2, Omar Cruz Font: 1/2}
  texts:
    - "Asiento 1. Dominio. Titular: Bienvenido Cruz Díaz. Fecha: 3 de marzo de 1970."
    - "Asiento 2. Anotación de embargo. El 5 de mayo de 1988 se anota embargo sobre la finca por $3,500.00, a instancia de Ferretería El Martillo, Inc., en el caso civil 88-120 contra Bienvenido Cruz Díaz."
    - "Asiento 3. El 6 de junio de 1990 se cancela el embargo anotado a favor de Ferretería El Martillo, Inc. por $3,500.00."
    - "Asiento 4. Herencia. Bienvenido Cruz Díaz falleció intestado el 7 de julio de 2001. Mediante declaratoria de herederos del 8 de agosto de 2002, fueron declarados sus herederos Nélida Cruz Font y Omar Cruz Font, a cuyo favor se inscribe la finca por mitad."
two loans from one bank, one paid:
  owners: {Ken Abbott: 1/2, Joy Abbott: 1/2}
  liens: [[Metro Bank, 25000]]
  texts:
    - "Deed. Recorded 2001-04-02. Seller: Pauline Frost. Buyers: Ken Abbott and Joy Abbott. Price $180,000."
    - "Mortgage. Recorded 2001-04-02. Borrowers: Ken Abbott and Joy Abbott. Lender: Metro Bank. Principal $150,000."
    - "Mortgage. Recorded 2008-09-12. Borrowers: Ken Abbott and Joy Abbott. Lender: Metro Bank. Principal $25,000."
    - "Discharge. Recorded 2016-01-20. Metro Bank discharges its mortgage of $150,000."
la compradora habla primero:
  owners: {"Inversiones Palmar, S.E.": 1}
  texts:
    - "ESCRITURA DE COMPRAVENTA NÚM. 3\nEn Humacao, a 4 de abril de 1994, doña Rita Peña Lugo compra a don Saúl Ortiz Maldonado la finca descrita, por $44,000."
    - "ESCRITURA DE COMPRAVENTA NÚM. 70\nEn Humacao, a 5 de mayo de 2015, comparecen, como parte compradora, Inversiones Palmar, S.E., representada por su socio gestor Luis Cintrón, y como parte vendedora, RITA PENA LUGO, quien vende la finca por $210,000."
a deed subject to a mortgage that is not there:
  owners: {Ada Quinn: 1}
  unsure: [open_liens]
  texts:
    - "WARRANTY DEED\nDated May 1, 2010. Boris Lind conveys and warrants to Ada Quinn the house at 5 Cedar Court, subject to a mortgage to Old Colony Bank dated June 6, 2001, in the amount of $80,000, which the grantee assumes."
an index in columns:
  owners: {Gail Norton: 1}
  liens: [[Citizens Trust Co., 70000]]
  texts:
    - |
      Date         Type             From                 To                    Amount
      03/15/1991   Deed             Roy Templeton        Sam Whitaker          $55,000
      03/15/1991   Mortgage         Sam Whitaker         Union Bank            $44,000
      06/30/2003   Satisfaction     Union Bank           Sam Whitaker          $44,000
      07/14/2003   Deed             Sam Whitaker         Gail Norton           $98,000
      07/14/2003   Mortgage         Gail Norton          Citizens Trust Co.    $70,000
a letter that tells the history:
  owners: {Henrik Olsen: 1/2, Dana Olsen: 1/2}
  liens: [[Fjord Credit Union, 130000]]
  texts:
    - |
      Dear Ms. Carter,

      Our search shows the following. Mabel Strand acquired the farm from Peter Voss by deed dated August 3, 1955. Mabel Strand died on
      February 10, 1987, and the farm passed to her son, Eric Strand. Eric Strand mortgaged it to Farm Credit West for $60,000 on
      May 5, 1990. That mortgage was paid off and released by Farm Credit West on May 9, 2005. On June 1, 2012, Eric Strand deeded the farm to
      Henrik Olsen and Dana Olsen, who granted a $130,000 mortgage to Fjord Credit Union the same day.
a spouse who joins, and a corporation that sells:
  owners: {"Blue Heron Holdings, LLC": 1}
  texts:
    - "GENERAL WARRANTY DEED\n\nGRANTOR: Cedar Point Development Corporation\nGRANTEE: Thomas R. O'Neil, Jr., a married man\nDATE: November 12, 1999\n\nThe Grantor conveys the property to the Grantee."
    - "GENERAL WARRANTY DEED\n\nThomas R. O'Neil, Jr. and Mary Beth O'Neil, husband and wife, for valuable consideration paid, grant, with general warranty covenants, to Blue Heron Holdings, LLC, an Ohio limited liability company, whose tax mailing address is 90 Lake Shore Boulevard, Euclid, Ohio, the property. Mary Beth O'Neil releases all rights of dower.\n\nExecuted this 2nd day of February, 2018."
venta de mitades:
  owners: {Luz Marina Acosta: 1/4, Pedro Juan Vélez: 1/2, Rosa Iris Medina: 1/4}
  texts:
    - "Inscripción 1ra.- Compraventa.- Fecha: 10/ene/1990.- Vende: Ismael Duprey. Compra: Luz Marina Acosta. Precio: $50,000.00"
    - "Inscripción 2da.- El 2 de marzo de 1995 Luz Marina Acosta cede y traspasa a Pedro Juan Vélez una participación indivisa del cincuenta por ciento (50%) de la finca."
    - "Inscripción 3ra.- El 8 de abril de 1999 Rosa Iris Medina adquiere de Luz Marina Acosta el 50% de su participación, por $15,000.00."
