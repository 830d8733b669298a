inscripciones con cesión y embargo:
  inputs: {last_entry: 7}
  owners: {Marta Quiñones Ortiz: 3/5, Julio Beltrán Rivas: 2/5}
  liens: [[Financiera del Oeste, 75000], [Departamento de Hacienda, 8200]]
  texts:
    - "Finca 2210\nInscripción 1ª. Finca inscrita a favor de Ramón Feliú Castro, soltero, vecino de Mayagüez, el 4 de enero de 1980."
    - "Finca 2210\nInscripción 2ª. Ramón Feliú Castro vende esta finca a Marta Quiñones Ortiz, en un 60%, y a Julio Beltrán Rivas, en un 40%, por $90,000, según escritura número 31 otorgada el 6 de junio de 1995 ante el notario Elías Pons Gil."
    - "Finca 2210\nInscripción 3ª. Hipoteca a favor de Banco Costero por $75,000, constituida por los titulares el 7 de junio de 1995."
    - "Finca 2210\nInscripción 4ª. Banco Costero cede el crédito hipotecario de la inscripción 3ª a Financiera del Oeste. Fecha: 1 de marzo de 2001."
    - "Finca 2210\nInscripción 5ª. Se constituye hipoteca a favor de Caja Rural Unida por la suma de $12,000. 9 de mayo de 2004."
    - "Finca 2210\nInscripción 6ª. Queda cancelada la hipoteca de la inscripción 5ª. 10 de octubre de 2009."
    - "Finca 2210\nInscripción 7ª. Embargo a favor del Departamento de Hacienda contra Julio Beltrán Rivas por $8,200, anotado el 2 de febrero de 2015."
short entries with a gap and a stray release:
  owners: {Noor Haddad: 1}
  liens: [[Elm Street Savings Bank, 50000]]
  failed: [entries, releases]
  unsure: [owners, open_liens]
  texts:
    - "Entry 1. 3 March 1990. Title registered in the name of Felix Oduya."
    - "Entry 2. 8 May 1996. Felix Oduya sold the property to Noor Haddad for $70,000."
    - "Entry 3. 9 May 1996. Mortgage by Noor Haddad in favor of Elm Street Savings Bank for $50,000."
    - "Entry 5. 1 June 2005. Release of the mortgage recorded at entry 4."
labels and values:
  owners: {Priya Raman: 1/2, Tomas Eriksen: 1/2}
  liens: [[Lakeshore National Bank, 155000]]
  texts:
    - "Type: Warranty Deed\nDate: 01/15/1999\nGrantor: Bernard Quill\nGrantee: Helen Ostrow\nConsideration: $88,000\nBook/Page: 77/310"
    - "Type: Mortgage\nDate: 01/15/1999\nMortgagor: Helen Ostrow\nMortgagee: Farmers & Merchants Bank\nAmount: $60,000\nBook/Page: 77/314"
    - "Type: Release of Mortgage\nDate: 07/22/2010\nReleasor: Farmers & Merchants Bank\nReleases: Book 77, Page 314"
    - "Type: Warranty Deed\nDate: 08/01/2010\nGrantor: Helen Ostrow\nGrantees: Priya Raman; Tomas Eriksen\nConsideration: $190,000"
    - "Type: Mortgage\nDate: 08/01/2010\nBorrowers: Priya Raman and Tomas Eriksen\nLender: Lakeshore National Bank\nAmount: $155,000"
etiquetas y valores:
  owners: {Gloria Nazario Pérez: 2/3, Iván Tirado Solá: 1/3}
  texts:
    - "Inscripción: 1\nActo: Compraventa\nFecha: 12 de mayo de 1985\nVendedor: Cándido Rosa Mir\nCompradora: Gloria Nazario Pérez\nPrecio: $30,000"
    - "Inscripción: 2\nActo: Hipoteca\nFecha: 13 de mayo de 1985\nDeudora: Gloria Nazario Pérez\nAcreedor: Banco del Turabo\nPrincipal: $20,000"
    - "Inscripción: 3\nActo: Cancelación de hipoteca\nFecha: 2 de julio de 2000\nCancela: inscripción 2"
    - "Inscripción: 4\nActo: Compraventa\nFecha: 5 de enero de 2003\nVendedora: Gloria Nazario Pérez\nComprador: Iván Tirado Solá\nParticipación: una tercera parte\nPrecio: $25,000"
a narrative in the passive:
  owners: {Rosalind Achebe: 1}
  liens: [[Northgate Trust Company, 82000]]
  texts:
    - "On June 3, 1992 the property was conveyed by Milton Graves to Sofia Lindgren for $64,000."
    - "On July 1, 1992 Sofia Lindgren borrowed $48,000 from Union Savings Bank, secured by a mortgage on the property."
    - "The $48,000 mortgage held by Union Savings Bank was discharged on March 9, 2006."
    - "Rosalind Achebe bought the property from Sofia Lindgren on April 2, 2006. On the same day she gave a mortgage to Northgate Trust Company for $82,000."
