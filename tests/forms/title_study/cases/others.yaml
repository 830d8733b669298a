new york forms:
  owners: {ELENA MARKOV: 1}
  liens: [[HUDSON FEDERAL SAVINGS BANK, 200000]]
  texts:
    - |
      BARGAIN AND SALE DEED WITH COVENANT AGAINST GRANTOR'S ACTS

      THIS INDENTURE, made the 6th day of October, 2006
      BETWEEN

      STANLEY GRUBER, residing at 44 Ocean Parkway, Brooklyn, New York 11218,

      party of the first part, and

      ELENA MARKOV, residing at 210 West End Avenue, New York, New York,

      party of the second part,

      WITNESSETH, that the party of the first part, in consideration of Ten Dollars paid by the party of the second part, does hereby
      grant and release unto the party of the second part, the heirs or successors and assigns of the party of the second part forever,
      ALL that certain plot of land in the Borough of Brooklyn.
    - |
      THIS MORTGAGE, made the 6th day of October, 2006, BETWEEN ELENA MARKOV, residing at 210 West End Avenue, the mortgagor, and
      HUDSON FEDERAL SAVINGS BANK, having an office at 1 Court Street, the mortgagee, WITNESSETH, that to secure the payment of an
      indebtedness in the sum of Two Hundred Thousand ($200,000.00) Dollars, the mortgagor hereby mortgages to the mortgagee all that plot.
a reconveyance by the trustee:
  owners: {Owen Sato: 1}
  texts:
    - "Doc. No. 88-100\nGRANT DEED\nNina Alvarez grants to Owen Sato Lot 12 of Tract 400. Dated January 4, 1988."
    - "Doc. No. 88-101\nDEED OF TRUST\nTrustor: Owen Sato\nTrustee: Pacific Title Corp.\nBeneficiary: Sierra Savings\nLoan amount: $120,000\nDated January 4, 1988."
    - "Doc. No. 03-555\nFULL RECONVEYANCE\nPacific Title Corp., as Trustee under the Deed of Trust made by Owen Sato, recorded as Document No. 88-101, having received a request from the beneficiary, reconveys to the persons legally entitled thereto all the estate held by it.\nDated: May 2, 2003"
hash numbers and arrows:
  owners: {Zoe Marlow: 1}
  texts:
    - "#1 | 1999-02-01 | Sale | Ian Pryce -> Zoe Marlow | $100,000"
    - "#2 | 1999-02-01 | Mortgage | Zoe Marlow -> Tern Bank | $80,000"
    - "#3 | 2012-05-05 | Release of #2 | Tern Bank"
plain entries with several buyers:
  owners: {Ana Silva: 1/3, Bruno Costa: 1/3, Dora Lima: 1/3}
  liens: [[Atlas Credit Ltd., 45000]]
  texts:
    - "Entry No. 1 (recorded 4 January 2000). Deed of sale: Henry Ford Baker transfers the property to Ana Silva, Bruno Costa and Carlos Mota for the price of $90,000."
    - "Entry No. 2 (recorded 5 March 2004). Carlos Mota transfers his one-third share to Dora Lima by way of gift."
    - "Entry No. 3 (recorded 6 June 2008). A mortgage of $45,000 is registered in favour of Atlas Credit Ltd."
ficha con guiones:
  owners: {Yolanda Ferrer Ruiz: 1}
  liens: [[Scotia del Caribe, 110000], [CRIM, 2300]]
  texts:
    - |
      ESTUDIO REGISTRAL — Finca 9087 de Carolina

      Inscripción 1 — Compraventa
      Escritura núm. 21, de 3 de junio de 1988, notario Pablo Irizarry
      Transmitente: Constructora Miramar, Inc.
      Adquirente: Yolanda Ferrer Ruiz (100%)

      Inscripción 2 — Hipoteca
      Escritura núm. 22, de 3 de junio de 1988
      A favor de: Banco Hipotecario del Este
      Por: $110,000.00

      Inscripción 3 — Cesión de hipoteca
      Fecha: 9 de septiembre de 2001
      Cedente: Banco Hipotecario del Este
      Cesionario: Scotia del Caribe
      Se refiere a la inscripción 2

      Inscripción 4 — Embargo
      Fecha: 1 de abril de 2016
      Embargante: CRIM
      Cuantía: $2,300.00
venta por herederos con ruptura:
  owners: {Jaime Robles Paz: 1}
  failed: [chain]
  unsure: [owners]
  texts:
    - "Escritura de compraventa. San Germán, 2 de mayo de 1975. Los esposos Félix Toro Lugo y Ana Vélez Mas venden a Irene Sanabria Cruz el solar."
    - "Escritura de compraventa. San Germán, 9 de junio de 1998. Don Gilberto Nazario Ramos, dueño en pleno dominio, vende y traspasa el solar a favor de don Jaime Robles Paz."
a certificate in the present:
  owners: {Wanda Kowalski: 2/3, Piotr Kowalski: 1/3}
  texts:
    - "CERTIFICATE OF INHERITANCE\nThe Probate Court of Erie County finds that Jan Kowalski, owner of Lot 8, died on March 3, 2009, and that his heirs are:\n  - Wanda Kowalski, widow, two-thirds (2/3)\n  - Piotr Kowalski, son, one-third (1/3)\nEntered June 1, 2009."
    - "WARRANTY DEED\nThis Warranty Deed is made on July 7, 1977 from Lydia Hart, as seller, to Jan Kowalski, as purchaser, for Lot 8."
a mortgage that is not released:
  owners: {Cole Danner: 1}
  liens: [[First County Bank, 75000]]
  texts:
    - "1. On 3/14/2001, Rita Moss conveyed the parcel to Cole Danner."
    - "2. On 3/14/2001, Cole Danner executed a mortgage in favor of First County Bank securing $75,000. This mortgage has not been released."
pagaré al portador y acta:
  owners: {Wilfredo Santiago Ríos: 1/2, Norma Alicea Cruz: 1/2}
  texts:
    - |
      NÚMERO VEINTE
      COMPRAVENTA
      ---En Guayama, Puerto Rico, a primero de junio de mil novecientos noventa y uno.---
      ---------------ANTE MÍ---------------
      ---RAMÓN A. COLÓN, Abogado y Notario Público de Puerto Rico.---
      ---------------COMPARECEN---------------
      ---DE LA PRIMERA PARTE, COMO VENDEDORA: DOÑA EULALIA DÍAZ MORA, mayor de edad, viuda, propietaria y vecina de Arroyo.---
      ---DE LA SEGUNDA PARTE, COMO COMPRADORES: DON Wilfredo Santiago Ríos y DOÑA Norma Alicea Cruz, casados entre sí.---
      ---DOY FE del conocimiento personal de los comparecientes.---
      ---PRIMERO: La vendedora vende a los compradores una participación de la totalidad de la finca por $38,000.00.---
    - "HIPOTECA\nEl 1 de junio de 1991, los esposos Wilfredo Santiago Ríos y Norma Alicea Cruz reconocen deber a Doral del Sur la suma de $30,000.00 y en garantía hipotecan la finca."
    - "CARTA DE PAGO Y CANCELACIÓN\nEl 2 de julio de 2011, Doral del Sur declara haber recibido los $30,000.00 adeudados y consiente en que se cancele la hipoteca."
percentages before the names:
  owners: {Kim Larsen: 7/10, Lee Novak: 3/10}
  texts:
    - "SPECIAL WARRANTY DEED\nEffective April 1, 2018, Northfield Land Trust Company (\"Seller\") hereby sells and conveys an undivided seventy percent (70%) interest to Kim Larsen and an undivided thirty percent (30%) interest to Lee Novak, as tenants in common (together, \"Buyers\")."
a buyout and a lien by a court:
  owners: {Sara Whitcomb: 1}
  liens: [[Dominic Ferro, 15000]]
  texts:
    - "Record 1\nKind: sale\nDate: 1990-05-01\nFrom: Albert Nye\nTo: Sara Whitcomb, Tom Whitcomb"
    - "Record 2\nKind: sale\nDate: 2000-05-01\nFrom: Tom Whitcomb\nTo: Sara Whitcomb\nShare: 1/2"
    - "Record 3\nKind: attachment\nDate: 2005-05-01\nCreditor: Dominic Ferro\nDebtor: Sara Whitcomb\nAmount: 15,000.00"
title vests and is encumbered:
  owners: {Bianca Rossi: 1}
  liens: [[Alpine Mutual Bank, 210000]]
  texts:
    - "Inscription 1. Title to the property is vested in Marco Bellini as sole owner, as of 12 April 1980."
    - "Inscription 2. By public deed of 3 May 2010, ownership passes from Marco Bellini to Bianca Rossi by purchase, price $260,000."
    - "Inscription 3. 3 May 2010. The property is encumbered with a mortgage to Alpine Mutual Bank for $210,000."
