entries with the registrar's formula:
  owners: {Rosalind Tate: 1/2, Emmett Tate: 1/2}
  liens: [[Prairie Home Bank, 145000]]
  texts:
    - "ENTRY 1\nProperty No. 7731\nThis property is recorded in the name of Walden Orchards, Inc., which acquired it by segregation from a larger tract. Dated 3 January 1984."
    - "ENTRY 2\nProperty No. 7731\nWalden Orchards, Inc., represented by its treasurer Philip Crane, sold this property to Rosalind Tate and Emmett Tate, married to each other, for $181,000.00, by deed number 44 of 9 May 2002, before Notary Olivia Marsh."
    - "ENTRY 3\nProperty No. 7731\nMortgage in guarantee of a note for $145,000.00 in favor of Prairie Home Bank, constituted by the spouses Tate by deed number 45 of 9 May 2002, before Notary Olivia Marsh."
relative clauses in a chain:
  owners: {Hattie Rowe: 1}
  texts:
    - "On 4 April 1950 Abel Munn sold the lot to Boris Kade, who on 5 May 1970 sold it to Cora Linn, who conveyed it to Hattie Rowe on 6 June 1990."
all of her half:
  owners: {Luis Ortega: 1/2, Bea Sandoval: 1/2}
  texts:
    - "DEED NO. 7 — PURCHASE AND SALE\nExecuted on February 11, 1998 before Notary Frank Oller.\nAPPEARING: as seller, Tom Ridgeway; as purchasers, Luis Ortega and Nora Finch.\nThe seller sells the property to the purchasers, in the proportion of one half to each, for $88,000."
    - "DEED NO. 31 — SALE OF UNDIVIDED INTEREST\nExecuted on August 3, 2006 before Notary Frank Oller.\nNora Finch hereby sells, assigns and transfers all of her undivided one-half (1/2) interest in the property to Bea Sandoval for $70,000."
declaratoria completa:
  owners: {Ada Quiñones Báez: 1/3, Ciro Quiñones Báez: 1/3, Elsa Quiñones Báez: 1/3}
  texts:
    - "COMPRAVENTA. Mediante la escritura número 19, otorgada en Humacao el 7 de septiembre de 1968, don Tito Márquez Lebrón vendió a doña Sofía Báez Cruz, viuda, la finca 2,245 de Humacao."
    - "RESOLUCIÓN\nDECLARATORIA DE HEREDEROS\nExaminada la petición, el Tribunal concluye que doña Sofía Báez Cruz falleció en Humacao el 14 de noviembre de 2014, sin haber otorgado testamento. POR TANTO, se declara únicos y universales herederos de la causante a sus hijos Ada Quiñones Báez, Ciro Quiñones Báez y Elsa Quiñones Báez.\nDada en Humacao, a 3 de marzo de 2015.\nMarta León Ríos, Jueza Superior"
a nominee mortgage assigned:
  owners: {Priscilla Vang: 1}
  liens: [[Sterling Trust Company, 198000]]
  texts:
    - "WARRANTY DEED\nDocument No. 4410021\nDATE: June 14, 2007\nFOR VALUABLE CONSIDERATION, Duane Hoff and Carol Hoff, husband and wife (\"Grantor\"), hereby conveys and warrants to Priscilla Vang (\"Grantee\"), real property in Ramsey County, Minnesota, legally described as Lot 12, Block 3, Como Heights, together with all hereditaments and appurtenances."
    - "MORTGAGE\nDocument No. 4410022\nThis Mortgage is made June 14, 2007, by Priscilla Vang, a single person (Borrower), to North Star Funding LLC (Lender). Borrower owes Lender $198,000.00, and to secure that debt mortgages to Lender Lot 12, Block 3, Como Heights."
    - "CORPORATE ASSIGNMENT OF MORTGAGE\nDocument No. 4789900\nFOR GOOD AND VALUABLE CONSIDERATION, the undersigned, North Star Funding LLC, whose address is 10 Main Street, Duluth, Minnesota (ASSIGNOR), by these presents does convey, grant, assign, transfer and set over the Mortgage made by Priscilla Vang and recorded as Document No. 4410022, together with the note, to Sterling Trust Company, its successors and assigns (ASSIGNEE).\nDated on March 2, 2012."
tres hipotecas y dos cancelaciones:
  owners: {Nelson Vidró Cáceres: 1}
  liens: [[Banco Popular del Oeste, 20000]]
  texts:
    - "Inscripción 6ª: Con fecha 8 de agosto de 2018 se cancela totalmente la hipoteca objeto de la inscripción 4ª, mediante escritura número 301."
    - "Inscripción 2ª: Hipoteca por $60,000 a favor de Doral Financiera Inc., constituida por el titular el 1 de febrero de 1999."
    - "Inscripción 1ª: Nelson Vidró Cáceres adquiere el dominio de la finca por compraventa a Eva Toro Matos, el 1 de febrero de 1999."
    - "Inscripción 4ª: Hipoteca por $90,000 a favor de Banco Santiago, constituida por el titular el 5 de mayo de 2009."
    - "Inscripción 3ª: Hipoteca por $20,000 a favor de Banco Popular del Oeste, constituida por el titular el 3 de marzo de 2004."
    - "Inscripción 5ª: Con fecha 6 de junio de 2009 se cancela totalmente la hipoteca objeto de la inscripción 2ª, mediante escritura número 77."
a personal representative distributes:
  owners: {Lyle Benson: 3/5, Mira Benson: 2/5}
  texts:
    - "SPECIAL WARRANTY DEED\nThis deed, dated November 9, 1990, is between Front Range Homes Inc., grantor, and Arthur Benson, grantee. The grantor, for $96,000, sells and conveys to the grantee Lot 2, Aspen Grove, with all its appurtenances."
    - "PERSONAL REPRESENTATIVE'S DEED OF DISTRIBUTION\nThis deed is made on April 17, 2018, by Joyce Kemp, as Personal Representative of the Estate of Arthur Benson, deceased, Grantor, to Lyle Benson, an undivided 60% interest, and Mira Benson, an undivided 40% interest, Grantees, as the persons entitled to distribution of Lot 2, Aspen Grove."
fields with dotted leaders:
  owners: {Selma Okoye: 1}
  liens: [[Trent Valley Bank, 75000]]
  texts:
    - "Entry ........ 1\nAct .......... Sale\nDate ......... 2001-02-03\nSeller ....... Ian Frayne\nBuyer ........ Selma Okoye\nPrice ........ $100,000"
    - "Entry ........ 2\nAct .......... Mortgage\nDate ......... 2001-02-03\nBorrower ..... Selma Okoye\nLender ....... Trent Valley Bank\nPrincipal .... $75,000"
compradores con cuotas en letras:
  owners: {Pilar Esquilín Mena: 3/5, Raúl Dones Vega: 1/5, Iris Falú Ayala: 1/5}
  texts:
    - "Inscripción primera. Por escritura de 12 de junio de 2010, Terrenos del Este, Inc. vendió la finca por $300,000 a Pilar Esquilín Mena, Raúl Dones Vega e Iris Falú Ayala, quienes la adquieren en la siguiente proporción: tres quintas partes para Pilar Esquilín Mena, una quinta parte para Raúl Dones Vega y una quinta parte para Iris Falú Ayala."
respectively:
  owners: {Ned Frost: 7/10, Olga Pym: 3/10}
  liens: [[Capital Thrift, 50000]]
  texts:
    - "1. Sale (March 1, 2011): Mara Quill to Ned Frost and Olga Pym, who hold 70% and 30% respectively."
    - "2. Mortgage (March 1, 2011): both owners to Capital Thrift, $50,000."
the mortgagee's certificate:
  owners: {Wendell Pruitt: 1}
  texts:
    - "DEED\nFOR AND IN CONSIDERATION of the sum of Ten Dollars, cash in hand paid, I, Loretta Sims, have bargained and sold, and by these presents do transfer and convey unto Wendell Pruitt, a certain tract of land in Maury County, Tennessee.\nWitness my hand this 12th day of September, 1988.\nBook 700, Page 3"
    - "MORTGAGE\nWendell Pruitt, being justly indebted to Columbia Savings Bank in the sum of $41,000.00, evidenced by a note of even date, does hereby mortgage and warrant to said bank a certain tract of land in Maury County, Tennessee.\nWitness my hand this 12th day of September, 1988.\nBook 700, Page 6"
    - "SATISFACTION PIECE\nColumbia Savings Bank does hereby certify that the mortgage made by Wendell Pruitt, in the amount of $41,000.00, recorded in Book 700 at Page 6, is paid, and does hereby consent that the same be discharged of record. The mortgage has not been assigned.\nDated October 1, 2008."
venta por apoderado:
  owners: {Grupo Almendro LLC: 1}
  texts:
    - "Inscripción 1. Con fecha 9 de enero de 1991, Basilio Ferrer Ruiz compró la finca a los esposos Juan Mas Coll y Ana Pi Font."
    - "Inscripción 2. Con fecha 20 de febrero de 2016, Basilio Ferrer Ruiz, representado por su apoderada Clara Ferrer Soto, vendió la finca a Grupo Almendro LLC, representada por su administrador Hugo Rey Paz, por $215,000."
a name changed by marriage:
  owners: {Derek Olsen: 1}
  texts:
    - "WARRANTY DEED dated May 1, 1995. Grantor: Ray Tibbs. Grantee: Laura Finney, a single woman."
    - "WARRANTY DEED dated July 7, 2012. Grantor: Laura Hodge, formerly known as Laura Finney, joined by her husband, Mark Hodge. Grantee: Derek Olsen."
a wrong entry cancelled:
  owners: {Tessa Wolfe: 1}
  liens: [[Alpine Bank, 66000]]
  failed: [releases]
  unsure: [open_liens]
  texts:
    - "Inscription 1. Purchase. Tessa Wolfe buys from Graham Lee on 2 February 2002 for $90,000."
    - "Inscription 2. Mortgage. Tessa Wolfe mortgages to Alpine Bank on 2 February 2002 for $66,000."
    - "Inscription 3. Cancellation. On 3 March 2013 the mortgage for $25,000 in favor of Delta Finance Corp. is cancelled."
legado y venta al coheredero:
  owners: {Fabián Cordero Luna: 1}
  texts:
    - "Asiento 1 (15-03-1960): Inmatriculación a favor de Genaro Cordero Ríos."
    - "Asiento 2 (22-09-1994): Adjudicación de herencia. Por fallecimiento de Genaro Cordero Ríos se adjudica la finca, por mitades indivisas, a Fabián Cordero Luna y Gema Cordero Luna."
    - "Asiento 3 (30-01-2000): Compraventa de cuota. Fabián Cordero Luna compra a Gema Cordero Luna la mitad indivisa que a ésta pertenecía."
an easement and a lis pendens:
  owners: {Amos Reddy: 1}
  easements: 1
  unsure: [owners, open_liens]
  texts:
    - "Entry 1: 1 May 1999 - Dora Spence deeded the parcel to Amos Reddy."
    - "Entry 2: 2 June 2003 - A right of way for ingress and egress was granted by Amos Reddy to the Town of Milford."
    - "Entry 3: 3 July 2021 - Lis pendens filed by Greta Spence against Amos Reddy, contesting the title."
a couple buys and one dies leaving a will:
  owners: {Irene Castellano: 3/4, Marco Castellano: 1/4}
  texts:
    - "Deed of purchase, 6 June 1976. Sellers: Hugh Platt and Vera Platt. Buyers: Dominic Castellano and Irene Castellano, one half each."
    - "Probate order, 9 September 2011. Dominic Castellano died on 1 February 2011. By his will his one-half share passes in equal parts to his widow, Irene Castellano, and his son, Marco Castellano."
estudio previo en lista:
  owners: {Jaime Rolón Feliú: 1/2, Nydia Santos Gil: 1/2}
  liens: [[Scotia Hipotecaria Inc., 112000], [Departamento de Hacienda, 9340.25]]
  texts:
    - "ESTUDIO DE TÍTULO\nFINCA: 31,207 de Bayamón\n\nDUEÑOS REGISTRALES: Jaime Rolón Feliú y su esposa Nydia Santos Gil, quienes adquirieron por compra a Levitown Homes Corp., por el precio de $140,000.00, mediante escritura 512 otorgada en San Juan el 30 de junio de 2003.\n\nGRAVÁMENES:\n1. Hipoteca en garantía de un pagaré a favor de Scotia Hipotecaria Inc., o a su orden, por $112,000.00, al 5.75% anual, vencedero el 1 de julio de 2033, mediante escritura 513 otorgada el 30 de junio de 2003.\n2. Embargo a favor del Departamento de Hacienda contra Jaime Rolón Feliú por $9,340.25, según certificación de 11 de noviembre de 2019."
special warranty deeds in one sentence:
  owners: {BERNARD OCHS: 1}
  texts:
    - "THIS WARRANTY DEED, executed this 5th day of January, 1999, by FELICIA MARROW, a single woman, whose address is 18 Gulf Way, Naples, Florida, first party, to GULF SHORE PARTNERS LTD., a Florida limited partnership, second party: WITNESSETH, that the first party, for $10.00, has granted, bargained and sold to the second party Lot 7, Coquina Sands."
    - "THIS SPECIAL WARRANTY DEED, executed this 8th day of March, 2014, by GULF SHORE PARTNERS LTD., a Florida limited partnership, first party, to BERNARD OCHS, a married man, whose address is 900 Bay Road, Naples, Florida, second party: WITNESSETH, that the first party, for $10.00, has granted, bargained and sold to the second party Lot 7, Coquina Sands. AND the first party covenants that it will defend the title against all persons claiming by, through or under it, but against none other."
a refinancing in one entry:
  owners: {Gail Hutton: 1}
  liens: [[Monarch Bank, 130000]]
  texts:
    - "Entry 1. On 10 October 2000 Gail Hutton purchased the house from Leo Stamm, and on the same day mortgaged it to Heritage Savings for $100,000."
    - "Entry 2. On 11 November 2012 Heritage Savings released its mortgage, and Gail Hutton gave a new mortgage to Monarch Bank for $130,000."
permuta:
  owners: {Dalia Ocaña Ruiz: 1}
  texts:
    - "Inscripción 1ª. El 4 de abril de 1987 Mario Belén Cruz vende a Néstor Paz Lara."
    - "Inscripción 2ª. El 5 de mayo de 2002 Néstor Paz Lara transmite esta finca por título de permuta a Dalia Ocaña Ruiz."
a csv export:
  owners: {Ivy Chen: 1}
  liens: [[Pacific Rim Bank, 320000]]
  texts:
    - "Entry\tDate\tType\tFrom\tTo\tShare\tAmount\tRefers to\n1\t2004-07-01\tSale\tRolf Berg\tIvy Chen and Sam Chen\t\t400000\t\n2\t2004-07-01\tMortgage\tIvy Chen and Sam Chen\tBay Savings\t\t320000\t\n3\t2009-01-15\tAssignment\tBay Savings\tPacific Rim Bank\t\t\t2\n4\t2015-03-09\tSale\tSam Chen\tIvy Chen\t1/2\t250000\t"
an heir who is left out sells:
  owners: {Cy Doran: 1}
  failed: [chain]
  unsure: [owners]
  texts:
    - "First entry. Ellis Vane became the owner on 1 January 1960 by purchase from the Northern Railway Company."
    - "Second entry. On 2 February 2002 Martin Vane, son of Ellis Vane, sold the entire property to Cy Doran."
hipoteca sobre participación y embargo cancelado por acreedor:
  owners: {Olga Tirado Vélez: 1/2, Rey Tirado Vélez: 1/2}
  liens: [[Cooperativa San Blas, 18000]]
  texts:
    - "1. DONACIÓN. Escritura 8 de 6 de enero de 2000. Donante: Aida Vélez Mora. Donatarios: Olga Tirado Vélez y Rey Tirado Vélez, en común pro indiviso."
    - "2. HIPOTECA. Escritura 40 de 7 de febrero de 2005. Rey Tirado Vélez hipoteca su mitad indivisa en garantía de un préstamo de $18,000 concedido por Cooperativa San Blas."
    - "3. ANOTACIÓN DE EMBARGO. Orden de 8 de marzo de 2010. Demandante: Autos del Valle Inc. Demandada: Olga Tirado Vélez. Cuantía: $6,500."
    - "4. CANCELACIÓN DE EMBARGO. El 9 de abril de 2012, satisfecha la deuda, Autos del Valle Inc. consiente la cancelación de la anotación de embargo por $6,500."
a grant deed with transfer tax:
  owners: {Hector Salas: 1/2, Mina Salas: 1/2}
  texts:
    - |
      RECORDING REQUESTED BY: Golden State Title Company
      WHEN RECORDED MAIL TO: Hector Salas, 55 Vine Street, Fresno, CA 93701
      APN: 451-220-08

      GRANT DEED

      The undersigned grantor declares: Documentary transfer tax is $302.50, computed on the full value of the property conveyed.

      FOR A VALUABLE CONSIDERATION, receipt of which is hereby acknowledged, Judith A. Payne, a widow, hereby GRANTS to
      Hector Salas and Mina Salas, husband and wife, as community property, the following described real property in the City of Fresno,
      County of Fresno, State of California: Lot 88 of Tract No. 1650, Vineyard Estates, according to the map recorded in Book 18 of Plats.

      Dated: October 4, 2013
      Judith A. Payne

      State of California, County of Fresno
      On October 7, 2013, before me, Ron Diaz, Notary Public, personally appeared Judith A. Payne, who proved to me to be the person whose
      name is subscribed to the within instrument.
shares over the whole:
  owners: {Ada Reese: 1/2, Bo Tandy: 1/2, Cy Unger: 1/4}
  failed: [shares]
  unsure: [owners]
  texts:
    - "Entry 1. By deed of 7 July 2017 Zed Young conveyed the land as follows: 50% to Ada Reese, 50% to Bo Tandy and 25% to Cy Unger."
a loan secured in other words:
  owners: {Marion Sayle: 1}
  liens: [[Foxhall Finance Ltd, 85000]]
  texts:
    - "Transfer dated 12 August 2009. Keith Orr transfers the property to Marion Sayle for £170,000."
    - "Legal charge dated 12 August 2009. Marion Sayle charges the property to Foxhall Finance Ltd as security for £85,000."
escritura de donación formal:
  owners: {Lourdes Amill Ortiz: 1}
  texts:
    - "ESCRITURA NÚMERO TRES\nDONACIÓN\nEn Guayama, Puerto Rico, a 2 de diciembre de 2012.\nANTE MÍ, José Cora Díaz, Notario Público,\nCOMPARECEN\nDE UNA PARTE, como DONANTES: Don Félix Amill Ramos y Doña Rita Ortiz Colón, mayores de edad, casados entre sí y vecinos de Arroyo.\nDE OTRA PARTE, como DONATARIA: Doña Lourdes Amill Ortiz, mayor de edad, soltera y vecina de Guayama.\nEXPONEN\nPRIMERO: Los donantes son dueños de la finca 880 de Arroyo, valorada en $95,000.00.\nSEGUNDO: Por pura liberalidad, los donantes donan dicha finca a su hija, la donataria, quien la acepta agradecida.\nTERCERO: Los donantes manifiestan que se reservan bienes suficientes para vivir.\nASÍ LO DICEN Y OTORGAN. DOY FE."
a timeline with years first:
  owners: {Quentin Abara: 1/2, Rhea Abara: 1/4, Sol Meyer: 1/4}
  liens: [[Lantern Bank, 70000]]
  unsure: [open_liens]
  texts:
    - "Chain of title\n\n1971-03-03  Pearl Dunn conveys to Isaiah Abara.\n1998-04-04  Isaiah Abara dies; Quentin Abara and Rhea Abara inherit.\n2005-05-05  Rhea Abara sells half of her share to Sol Meyer.\n2010-06-06  Quentin Abara mortgages his share to Lantern Bank ($70,000)."
a release that names the borrower as payer:
  owners: {Joel Kwan: 1}
  liens: [[Bright Credit Union, 15000]]
  texts:
    - "Deed: Ann Voss sold to Joel Kwan on January 2, 2003."
    - "First mortgage: Joel Kwan to Oak Bank, January 2, 2003, $120,000."
    - "Second mortgage: Joel Kwan to Bright Credit Union, March 4, 2008, $15,000."
    - "Release: on May 6, 2019, Oak Bank released its mortgage."
