deeds with a recording line at the foot:
  owners: {Paula Niemi: 1}
  liens: [[Boreal Savings Bank, 90000]]
  texts:
    - "WARRANTY DEED\n\nFor $100,000 paid, Victor Ames (the Grantor) grants and conveys to Paula Niemi (the Grantee) the land known as Parcel 77-120.\n\nDated: April 2, 1998\nRecorded: April 3, 1998, Book 55, Page 10"
    - "MORTGAGE\n\nPaula Niemi (Mortgagor) mortgages Parcel 77-120 to Lakeview Credit Union (Mortgagee) to secure $70,000.\n\nDated: April 2, 1998\nRecorded: April 3, 1998, Book 55, Page 14"
    - "MORTGAGE\n\nPaula Niemi (Mortgagor) mortgages Parcel 77-120 to Boreal Savings Bank (Mortgagee) to secure $90,000.\n\nDated: May 9, 2010\nRecorded: May 10, 2010, Book 301, Page 7"
    - "DISCHARGE OF MORTGAGE\n\nLakeview Credit Union acknowledges satisfaction of the mortgage recorded in Book 55, Page 14.\n\nDated: May 20, 2010\nRecorded: May 21, 2010, Book 301, Page 90"
inscripciones con herencia y venta de cuota:
  owners: {Eva Lebrón Sáez: 2/3, Raúl Lebrón Sáez: 1/3}
  texts:
    - "Inscripción primera. Mediante escritura de 4 de marzo de 1950, Don Lino Lebrón Cid compró esta finca a Don Abel Mercado Ruiz."
    - "Inscripción segunda. Por muerte de Don Lino Lebrón Cid, ocurrida el 5 de abril de 1980, se inscribe la finca a favor de sus hijos Eva Lebrón Sáez, Raúl Lebrón Sáez y Noel Lebrón Sáez, a título de herencia, en común proindiviso."
    - "Inscripción tercera. El 6 de mayo de 1985, Noel Lebrón Sáez vende toda su participación a su hermana Eva Lebrón Sáez por $9,000."
an assignment, then a release by the new holder:
  owners: {Grace Liu: 1}
  texts:
    - "Entry 1, 10 January 2001. Conveyance from Howard Beck to Grace Liu."
    - "Entry 2, 10 January 2001. Grace Liu grants a mortgage to Alder Bank for $200,000."
    - "Entry 3, 2 February 2005. Alder Bank assigns the mortgage in entry 2 to Birch Capital LLC."
    - "Entry 4, 3 March 2015. Birch Capital LLC cancels the mortgage in entry 2, the debt having been paid."
thirds in words after the names:
  owners: {Ida Stone: 2/3, Max Stone: 1/3}
  texts:
    - "DEED OF SALE\nBefore me, Clara Penn, Notary, on 8 August 2008, appeared Otto Weiss, the seller, and Ida Stone and Max Stone, the buyers. The seller sells the property to the buyers. Ida Stone takes two thirds and Max Stone takes one third."
embargo y servidumbre vigentes:
  owners: {Nora Badillo Cruz: 1}
  liens: [[Estado Libre Asociado de Puerto Rico, 6400]]
  easements: 1
  texts:
    - "COMPRAVENTA. Escritura 10, otorgada el 2 de febrero de 2002. Vendedores: Luis Meléndez Ríos y Ana Soto Vega. Compradora: Nora Badillo Cruz."
    - "SERVIDUMBRE. El 3 de marzo de 2005 Nora Badillo Cruz constituye servidumbre de paso a favor de la Autoridad de Energía Eléctrica."
    - "EMBARGO. Presentado el 4 de abril de 2014 a favor del Estado Libre Asociado de Puerto Rico, por contribuciones adeudadas por Nora Badillo Cruz, por la suma de $6,400.00."
a second sale by one who had sold:
  owners: {Rex Dalton: 1}
  failed: [chain]
  unsure: [owners]
  texts:
    - "QUITCLAIM DEED executed on 1 June 1990 by Nell Foster, first party, to Gus Harmon, second party."
    - "QUITCLAIM DEED executed on 1 June 1999 by Nell Foster, first party, to Rex Dalton, second party."
a will that leaves the house:
  owners: {Tess Arden: 1/2, Will Arden: 1/2}
  texts:
    - "Instrument: Deed\nDated: 3 May 1960\nParties: Hugo Lamb to Cora Arden"
    - "Instrument: Will, admitted to probate\nDated: 9 July 2001\nCora Arden leaves the house to her children Tess Arden and Will Arden in equal shares."
hipoteca en pasiva y cancelación por importe:
  owners: {Ángel Pizarro Vila: 1}
  liens: [[Banco Central Boricua, 20000]]
  texts:
    - "El 1 de marzo de 1990, la finca fue adquirida por Ángel Pizarro Vila por compra a Marta Ojeda Lugo."
    - "El 2 de marzo de 1990, la finca fue hipotecada por Ángel Pizarro Vila a favor de Banco Central Boricua por $60,000."
    - "El 3 de abril de 1999 se constituyó segunda hipoteca por $20,000 a favor de Banco Central Boricua."
    - "El 4 de mayo de 2010 quedó cancelada la hipoteca de $60,000 a favor de Banco Central Boricua."
a company's deed with an officer:
  owners: {Naomi Feld: 1/2, Joseph Feld: 1/2}
  liens: [[Keystone Mortgage Corp., 150000]]
  texts:
    - "CORPORATE DEED\nMade this 2nd day of May, 2012, by Maple Builders, Inc., a Pennsylvania corporation, acting by its president, Carl Dietz, as Grantor, in favor of Naomi Feld and Joseph Feld, as tenants in common, as Grantees. The Grantor hereby conveys the premises."
    - "PURCHASE MONEY MORTGAGE\nOn May 2, 2012, Naomi Feld and Joseph Feld give Keystone Mortgage Corp. a mortgage on the premises to secure a note for $150,000."
a half sold twice over:
  owners: {Lars Berg: 1/4, Mia Holt: 1/2, Ned Cope: 1/4}
  texts:
    - "No. 1. Sale, 5 May 1980. Ava Finch sells to Lars Berg."
    - "No. 2. Sale, 6 June 1990. Lars Berg sells a 50 percent interest to Mia Holt."
    - "No. 3. Sale, 7 July 2000. Lars Berg sells half of his remaining interest to Ned Cope."
