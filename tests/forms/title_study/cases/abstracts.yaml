a table with bars:
  owners: {Marcus Bell: 1}
  liens: [[Prairie State Bank, 99000]]
  texts:
    - |
      ABSTRACT OF TITLE
      Lot 4, Block 2, Sunnyside Addition

      | No. | Date | Instrument | Grantor | Grantee | Amount | Refers to |
      |---|---|---|---|---|---|---|
      | 1 | 1985-02-11 | Warranty Deed | Olga Strand | Dennis Fogle | $40,000 | |
      | 2 | 1985-02-11 | Mortgage | Dennis Fogle | Valley Federal Savings | $30,000 | |
      | 3 | 1999-10-05 | Release | Valley Federal Savings | Dennis Fogle | | 2 |
      | 4 | 2007-06-19 | Warranty Deed | Dennis Fogle | Marcus Bell | $125,000 | |
      | 5 | 2007-06-19 | Mortgage | Marcus Bell | Prairie State Bank | $99,000 | |
a numbered chain in few words:
  owners: {Anita Desai: 1/2, Rohan Desai: 1/2}
  liens: [[Acme Roofing Co., 4300]]
  texts:
    - |
      CHAIN OF TITLE
      Prepared on January 5, 2024 for Keystone Lending

      1. Warranty deed dated May 2, 1978, from Carl Jessup to Wanda Pike, recorded in Book 31, Page 9.
      2. Mortgage dated May 2, 1978, Wanda Pike to Home Savings and Loan Association, $22,000, Book 31, Page 12.
      3. Release of the mortgage in Book 31, Page 12, dated August 8, 1998.
      4. Quitclaim deed, Wanda Pike to Anita Desai and Rohan Desai, dated July 7, 2002.
      5. Mechanic's lien filed by Acme Roofing Co. on March 3, 2020, for $4,300.
stated shares in words:
  owners: {Beatrice Lowell: 1/2, Hugh Tanaka: 1/4, Irene Tanaka: 1/4}
  texts:
    - |
      DEED OF SALE
      Entry No. 1
      Dated the 4th of April, 2001. The seller, Oswald Finch, sells and conveys the land to the buyers in these shares: one half to
      Beatrice Lowell, one quarter to Hugh Tanaka and one quarter to Irene Tanaka. Price: $210,000.
shares that fall short:
  owners: {Lena Marsh: 1/2, Oscar Wilde Jr.: 1/3}
  failed: [shares]
  unsure: [owners]
  texts:
    - "Deed of March 1, 2010. Tobias Kemp conveys the property to Lena Marsh (1/2) and Oscar Wilde Jr. (1/3)."
selling more than is held:
  owners: {Ben Ortiz: 1/2, Carla Nyquist: 1/2}
  failed: [chain]
  unsure: [owners]
  texts:
    - "Entry 1: On February 2, 2000, Harriet Vane sold the parcel to Amy Roth and Ben Ortiz, in equal shares."
    - "Entry 2: On June 6, 2006, Amy Roth sold the entire property to Carla Nyquist for $300,000."
nearly one name:
  owners: {Luis Ferrer: 1}
  unsure: [owners]
  texts:
    - "WARRANTY DEED\nOn May 5, 1995, George Platt conveys and warrants to Katherine Moreau the lot on Elm Street."
    - "WARRANTY DEED\nOn May 5, 2005, Katharine Moreau conveys and warrants to Luis Ferrer the lot on Elm Street."
a will, an executor and a judgment:
  owners: {Nora Blake: 1}
  texts:
    - "SPECIAL WARRANTY DEED\nThis deed, made on 12 October 1980, by and between Ridgeway Farms LLC, a Virginia limited liability company, GRANTOR, and Arthur Penn, GRANTEE. Witnesseth that the Grantor does hereby grant and convey unto the Grantee 12 acres in Orange County."
    - "ABSTRACT OF JUDGMENT\nOn June 1, 1991, Tidewater Supply Corp. recovered a judgment against Arthur Penn in the amount of $7,450.00, plus costs of $120.00."
    - "SATISFACTION OF JUDGMENT\nThe judgment of Tidewater Supply Corp. against Arthur Penn for $7,450.00 has been fully paid and satisfied. Dated January 9, 1993."
    - "EXECUTOR'S DEED\nMiles Penn, as Executor of the Estate of Arthur Penn, deceased, for $150,000 paid, grants to Nora Blake the 12 acres in Orange County. Signed March 3, 2011."
joint tenants and a death:
  owners: {Edith Crane: 1}
  texts:
    - "SURVIVORSHIP DEED\nPaul Ivers, unmarried, grants to Frank Crane and Edith Crane, husband and wife, as joint tenants with right of survivorship, Lot 3. Executed June 9, 1972."
    - "AFFIDAVIT OF DEATH OF JOINT TENANT\nFrank Crane died on December 1, 2015, in Toledo, Ohio."
an instrument that is not understood:
  owners: {Greta Sims: 1}
  unsure: [owners, open_liens]
  texts:
    - "WARRANTY DEED\nOn May 5, 1995, Ivan Petrov conveys and warrants to Greta Sims the lot on Elm Street."
    - "MEMORANDUM OF UNDERSTANDING\nOn July 8, 2003, Greta Sims made over her farm unto Walter Hodge, for good and all."
a sale and a mortgage in one paper:
  owners: {SONIA VIDAL ROIG: 1}
  liens: [[Banco Metropolitano, 140000]]
  texts:
    - |
      ESCRITURA NÚMERO 88
      COMPRAVENTA E HIPOTECA
      En Ponce, Puerto Rico, a 20 de noviembre de 2012.
      COMPARECEN
      DE LA PRIMERA PARTE: JOSÉ ÁNGEL TORRES LEÓN, mayor de edad, soltero, vecino de Juana Díaz.
      DE LA SEGUNDA PARTE: SONIA VIDAL ROIG, mayor de edad, soltera, vecina de Ponce.
      PRIMERO: El compareciente de la primera parte vende a la compareciente de la segunda parte, Sonia Vidal Roig, la finca 771 por $175,000.00.
      SEGUNDO: La compradora constituye hipoteca a favor de Banco Metropolitano por la suma de $140,000.00.
adquirió por compra y herencia:
  owners: {Pilar Ríos Vega: 1/3, Hugo Ríos Vega: 1/3, Elsa Montes Cid: 1/3}
  texts:
    - "1ª inscripción: Don Tomás Ríos Luna adquirió esta finca por compra a Doña Inés Prado Gil, por $5,000, el 2 de enero de 1960."
    - "2ª inscripción: Al fallecimiento de Don Tomás Ríos Luna, ocurrido el 9 de julio de 1990, heredan la finca por partes iguales sus hijos Pilar Ríos Vega, Hugo Ríos Vega y Mario Ríos Vega."
    - "3ª inscripción: Mario Ríos Vega vendió su participación de una tercera parte a Elsa Montes Cid el 4 de abril de 1997."
cancelación por tomo y folio, y otra finca:
  owners: {Aida Luna Cruz: 1}
  liens: [[Banco del Norte, 30000]]
  failed: [same_property]
  unsure: [owners, open_liens]
  texts:
    - "COMPRAVENTA\nFinca 300. El 1 de febrero de 1999 la finca fue vendida por Raúl Soler Paz a Aida Luna Cruz."
    - "HIPOTECA\nFinca 300. Inscrita al folio 15 del tomo 90. El 2 de febrero de 1999, Aida Luna Cruz hipotecó la finca a favor del Banco del Norte por $50,000."
    - "HIPOTECA\nFinca 300. Inscrita al folio 61 del tomo 95. El 8 de marzo de 2004, Aida Luna Cruz hipotecó la finca a favor del Banco del Norte por $30,000."
    - "CANCELACIÓN\nFinca 803. El 5 de mayo de 2010 el Banco del Norte cancela la hipoteca inscrita al folio 15 del tomo 90."
partial release and two mortgages cancelled at once:
  owners: {Wes Calder: 1}
  liens: [[Orchard Bank, 60000]]
  texts:
    - "Entry 1 - 1990-01-10 - Deed: Mona Reyes to Wes Calder."
    - "Entry 2 - 1990-01-10 - Mortgage: Wes Calder to Orchard Bank, $100,000."
    - "Entry 3 - 1992-03-01 - Mortgage: Wes Calder to Pine Finance Inc., $10,000."
    - "Entry 4 - 1993-03-01 - Mortgage: Wes Calder to Pine Finance Inc., $5,000."
    - "Entry 5 - 1998-07-15 - Partial release of entry 2 as to $40,000, leaving a balance of $60,000."
    - "Entry 6 - 1999-07-15 - Pine Finance Inc. releases the mortgages at entries 3 and 4."
a shared surname, a former name and a gift:
  owners: {Lily Chen: 1}
  texts:
    - "DEED\nDate: March 3, 1983\nFrom: Norris Gable\nTo: Robert and Alice Wong\nPrice: $51,000"
    - "QUITCLAIM DEED\nDate: April 4, 1994\nFrom: Robert Wong\nTo: Alice Wong\nInterest conveyed: all his right, title and interest"
    - "DEED OF GIFT\nAlice Huang, formerly known as Alice Wong, in consideration of love and affection, gives and conveys to her niece, Lily Chen, the house at 9 Pearl Street. Dated May 5, 2015."
uniform instrument with definitions:
  owners: {DARIUS M. COLE: 1}
  liens: [["SUMMIT HOME LOANS, INC.", 312000]]
  texts:
    - |
      STATUTORY WARRANTY DEED
      THE GRANTOR, HELGA BRAUN, AN UNMARRIED WOMAN, FOR AND IN CONSIDERATION OF TEN DOLLARS AND OTHER GOOD AND VALUABLE CONSIDERATION,
      CONVEYS AND WARRANTS TO DARIUS M. COLE, A SINGLE MAN, THE FOLLOWING DESCRIBED REAL ESTATE, SITUATED IN THE COUNTY OF KING.
      DATED: SEPTEMBER 14, 2020
    - |
      MORTGAGE

      DEFINITIONS
      (A) "Security Instrument" means this document, which is dated September 15, 2020.
      (B) "Borrower" is DARIUS M. COLE, a single man. Borrower is the mortgagor under this Security Instrument.
      (C) "MERS" is Mortgage Electronic Registration Systems, Inc. MERS is acting solely as a nominee for Lender.
      (D) "Lender" is SUMMIT HOME LOANS, INC. Lender is a corporation organized under the laws of Delaware.
      (E) "Note" means the promissory note signed by Borrower. The Note states that Borrower owes Lender U.S. $312,000.00 plus interest.

      TRANSFER OF RIGHTS IN THE PROPERTY
      Borrower does hereby mortgage, grant and convey to MERS the following described property.
