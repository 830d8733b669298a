a run sheet:
  owners: {Lorna Petrie: 1}
  liens: [[Cobalt Credit Union, 95000]]
  texts:
    - "1. Warranty Deed dated 03/14/1988, Grantor: Amos Keel, Grantee: Bettina Roark, Book 211 Page 14."
    - "2. Warranty Deed dated 09/30/2003, Grantor: Bettina Roark, Grantee: Lorna Petrie, Book 540 Page 77."
    - "3. Mortgage dated 09/30/2003, Mortgagor: Lorna Petrie, Mortgagee: Cobalt Credit Union, Amount: $95,000.00, Book 540 Page 80."
know all men:
  owners: {Ezra Whitlock: 1/2, Maude Whitlock: 1/2}
  texts:
    - "KNOW ALL MEN BY THESE PRESENTS, that I, Silas Brandt, of Keene, in consideration of Nine Thousand Dollars ($9,000.00) to me paid by Ezra Whitlock and Maude Whitlock, do hereby give, grant, sell and convey unto the said Ezra Whitlock and Maude Whitlock, their heirs and assigns forever, a certain tract of land in Keene.\nWitness my hand this 12th day of May, 1954."
a refinancing:
  owners: {Priya Raman: 1}
  liens: [[Northgate Lending LLC, 188000]]
  texts:
    - "GRANT DEED\nFor valuable consideration, Colm Deasy hereby grants to Priya Raman, a single woman, Lot 44 of Tract 9012.\nDated: January 15, 2011"
    - "MORTGAGE\nOn January 15, 2011, Priya Raman mortgaged Lot 44 to Pacific Shore Bank to secure $205,000."
    - "MORTGAGE\nOn June 20, 2016, Priya Raman mortgaged Lot 44 to Northgate Lending LLC to secure $188,000."
    - "SATISFACTION OF MORTGAGE\nPacific Shore Bank certifies that the mortgage dated January 15, 2011, made by Priya Raman for $205,000, is paid in full. Dated July 11, 2016."
an assignment and a release by the assignee:
  owners: {Owen Tarrant: 1}
  texts:
    - "Deed of 2 February 1995: Lydia Frome sold the property to Owen Tarrant for $80,000."
    - "Mortgage of 2 February 1995: Owen Tarrant mortgaged the property to Weald Building Society for $60,000."
    - "Assignment of 5 May 2001: Weald Building Society assigned the $60,000 mortgage to Kestrel Finance Ltd."
    - "Discharge of 9 September 2014: Kestrel Finance Ltd discharged the $60,000 mortgage."
a quarter is sold:
  owners: {Nadia Orlov: 3/4, Felix Amado: 1/4}
  texts:
    - "On 1 July 2000 Graham Pell conveyed the farm to Nadia Orlov."
    - "On 17 November 2008 Nadia Orlov conveyed an undivided 25% interest in the farm to Felix Amado for $30,000."
a stranger sells:
  owners: {Dora Lisle: 1}
  failed: [chain]
  unsure: [owners]
  texts:
    - "WARRANTY DEED\nThis deed is made April 3, 1990 between Hugh Barrow, Grantor, and Ines Carver, Grantee. Grantor conveys Lot 2 to Grantee."
    - "WARRANTY DEED\nThis deed is made May 6, 2005 between Kurt Jansen, Grantor, and Dora Lisle, Grantee. Grantor conveys Lot 2 to Grantee."
a utility easement:
  owners: {Vera Stroud: 1}
  easements: 1
  texts:
    - "DEED\nOn August 19, 1983, Leon Achterberg sold and conveyed to Vera Stroud the north forty acres."
    - "EASEMENT\nOn October 1, 1991, Vera Stroud granted to Prairie Electric Cooperative a perpetual easement for power lines across the east twenty feet."
a federal tax lien:
  owners: {Russell Okafor: 1}
  liens: [[Internal Revenue Service, 18422.17]]
  texts:
    - "Warranty deed, dated 5 June 2006, from Jean Mallory to Russell Okafor."
    - "Notice of federal tax lien, dated 12 March 2019, in favor of the Internal Revenue Service against Russell Okafor, for $18,422.17."
a gift to three children:
  owners: {Ada Finch: 1/3, Ben Finch: 1/3, Cora Finch: 1/3}
  texts:
    - "DEED\nOn 4 April 1975, Walter Ames conveyed the house at 9 Pond Lane to Muriel Finch."
    - "DEED OF GIFT\nOn 24 December 2012, Muriel Finch, for love and affection, gives and conveys the house at 9 Pond Lane to her children Ada Finch, Ben Finch and Cora Finch, in equal shares."
a decree of distribution:
  owners: {Helen Moss: 2/3, Peter Moss: 1/3}
  texts:
    - "GRANT DEED\nOn June 10, 1968, Carl Ivey grants to Norman Moss Lot 77."
    - "DECREE OF DISTRIBUTION\nNorman Moss died on January 4, 1999. It is ordered on September 2, 1999 that Lot 77 is distributed to Helen Moss, an undivided two-thirds, and to Peter Moss, an undivided one-third."
the buyer comes first:
  owners: {Tomasz Wilk: 1}
  liens: [[Harbor Trust Company, 150000]]
  texts:
    - "Tomasz Wilk purchased the premises from Eleanor Shaw on February 27, 2014 for $199,000."
    - "On the same day Tomasz Wilk gave a mortgage of $150,000 to Harbor Trust Company."
two loans of one bank:
  owners: {Ivy Naylor: 1}
  liens: [[Summit Bank, 25000]]
  texts:
    - "Entry 1. Sale. 10 January 2002. Seller: Gus Ferro. Buyer: Ivy Naylor. Price: $120,000."
    - "Entry 2. Mortgage. 10 January 2002. Borrower: Ivy Naylor. Lender: Summit Bank. Principal: $96,000."
    - "Entry 3. Mortgage. 3 March 2009. Borrower: Ivy Naylor. Lender: Summit Bank. Principal: $25,000."
    - "Entry 4. Cancellation. 8 August 2020. The mortgage of entry 2 is cancelled."
a mechanic's lien is satisfied:
  owners: {Joyce Tabor: 1}
  texts:
    - "WARRANTY DEED\nNeil Ostrander, Grantor, conveys to Joyce Tabor, Grantee, Lot 18.\nDated May 5, 2015."
    - "CLAIM OF LIEN\nRidge Roofing Inc. claims a lien of $8,750.00 on Lot 18, owned by Joyce Tabor.\nDated June 1, 2021."
    - "RELEASE OF LIEN\nRidge Roofing Inc. releases its lien of $8,750.00 on Lot 18.\nDated November 15, 2021."
all in capitals:
  owners: {MARCUS DELANEY: 1}
  texts:
    - "THIS INDENTURE, MADE THE 9TH DAY OF OCTOBER, 1979, BETWEEN RUTH ANN COLBY, PARTY OF THE FIRST PART, AND MARCUS DELANEY, PARTY OF THE SECOND PART, WITNESSETH THAT THE PARTY OF THE FIRST PART DOES HEREBY GRANT AND RELEASE UNTO THE PARTY OF THE SECOND PART ALL THAT PLOT OF LAND IN THE TOWN OF ISLIP."
one co-owner buys out the other:
  owners: {Sean Doyle: 1}
  texts:
    - "By deed dated 7 July 2007, Marta Quist transferred the flat to Sean Doyle and Liam Doyle as tenants in common."
    - "By deed dated 1 February 2018, Liam Doyle transferred his one-half share to Sean Doyle for $70,000."
compraventa e hipoteca en asientos:
  owners: {Marisol Vélez Toro: 1}
  liens: [[Cooperativa de Ahorro y Crédito La Sierra, 82500]]
  texts:
    - "Asiento 1. Por escritura número 41 de 6 de junio de 2003, ante el notario Ciro Pagán Díaz, Anselmo Rúa Pons vendió la finca a Marisol Vélez Toro por el precio de $103,000.00."
    - "Asiento 2. Por escritura número 42 de 6 de junio de 2003, ante el mismo notario, Marisol Vélez Toro constituyó hipoteca a favor de Cooperativa de Ahorro y Crédito La Sierra por $82,500.00."
declaratoria de herederos:
  owners: {Lidia Coll Mas: 1/2, Jaime Coll Mas: 1/2}
  texts:
    - "Inscripción 1ª. El 14 de febrero de 1965 Úrsula Peña Gil vende a Ramón Coll Vidal la finca por $4,000."
    - "Inscripción 2ª. Ramón Coll Vidal falleció el 30 de agosto de 2001, y fueron declarados sus únicos y universales herederos sus hijos Lidia Coll Mas y Jaime Coll Mas."
cesión y cancelación:
  owners: {Óscar Llera Ruano: 1}
  texts:
    - "1. Compraventa de 11 de enero de 1996. Vendedora: Aurora Miró Lago. Comprador: Óscar Llera Ruano."
    - "2. Hipoteca de 11 de enero de 1996. Deudor: Óscar Llera Ruano. Acreedor: Banco del Istmo. Principal: $57,000."
    - "3. El 4 de abril de 2004 Banco del Istmo cedió el crédito hipotecario de $57,000 a Financiera Coral, Inc."
    - "4. El 19 de mayo de 2017 Financiera Coral, Inc. canceló totalmente la hipoteca de $57,000."
permuta de una mitad:
  owners: {Eva Roldán Sit: 1/2, Mateo Briz Alba: 1/2}
  texts:
    - "Con fecha 22 de septiembre de 1988, don Blas Cifre Noya transmitió por venta la finca a doña Eva Roldán Sit."
    - "Con fecha 3 de diciembre de 2010, doña Eva Roldán Sit vendió una mitad indivisa de la finca a don Mateo Briz Alba."
servidumbre de paso:
  owners: {Nilda Ocasio Ferrer: 1}
  easements: 1
  texts:
    - "Inscripción 1ª. Nilda Ocasio Ferrer compró esta finca a Julio Tous Amador el 5 de mayo de 1977."
    - "Inscripción 2ª. El 9 de octubre de 1985 Nilda Ocasio Ferrer constituyó servidumbre de paso a favor de la Autoridad de Acueductos."
donación aceptada:
  owners: {Clara Ibarra Sosa: 1}
  texts:
    - "ESCRITURA DE DONACIÓN\nEn Mayagüez, a 15 de abril de 2019. Comparecen, como donante, Hilario Ibarra Cruz, y como donataria, su hija Clara Ibarra Sosa. El donante dona la finca 9,310 a la donataria, quien acepta."
hipoteca pendiente tras la venta:
  owners: {Renato Gaya Pou: 1}
  liens: [[Banco Atlántico, 70000]]
  texts:
    - "Primera. Según escritura de 2 de marzo de 1992, Sara Lugo Mena adquirió la finca de Tito Bas Oller."
    - "Segunda. Según escritura de 2 de marzo de 1992, Sara Lugo Mena hipotecó la finca a favor de Banco Atlántico en garantía de $70,000."
    - "Tercera. Según escritura de 28 de julio de 2006, Sara Lugo Mena vendió la finca a Renato Gaya Pou por $140,000."
tres compradores por cuotas:
  owners: {Ana Prat Gil: 1/2, Luis Mora Paz: 1/4, Rosa Vera Sol: 1/4}
  texts:
    - "El 18 de junio de 2015, Inmobiliaria Faro, S.A. vende la finca a Ana Prat Gil, en un 50%, a Luis Mora Paz, en un 25%, y a Rosa Vera Sol, en un 25%."
embargo levantado:
  owners: {Simón Arce Leal: 1}
  texts:
    - "Inscripción 1ª. Venta de Delia Font Ros a Simón Arce Leal, el 7 de julio de 1997."
    - "Anotación A. Embargo a favor de Ferretería El Yunque, Inc. contra Simón Arce Leal por $6,300.00, de 2 de febrero de 2012."
    - "Anotación B. El 3 de marzo de 2014 se cancela el embargo a favor de Ferretería El Yunque, Inc. por $6,300.00."
