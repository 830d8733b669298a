defined terms and a satisfaction by book and page:
  owners: {Nadia P. Ferreira: 1}
  liens: [[Cobalt Ridge Credit Union, 64000]]
  texts:
    - |
      Recorded in Book 410, Page 22

      WARRANTY DEED

      THIS DEED is made on April 9, 2003, between Walter J. Penhale, a single man, of 12 Mill Road, Dorset Falls,
      Ohio ("Grantor"), and Nadia P. Ferreira, of 7 Birch Lane, Dorset Falls, Ohio ("Grantee").
      For the sum of $118,000.00, Grantor grants, bargains, sells and conveys to Grantee, her heirs and assigns, Lot 9 of
      Kestrel Addition, in the NW 1/4 of Section 8, Alder County, Ohio, together with all easements and appurtenances.
      Being the same premises conveyed to Grantor by Ruth Ann Colley by deed dated May 1, 1980, in Book 200, Page 5.

      IN WITNESS WHEREOF, Grantor has signed this deed.
      Walter J. Penhale
      Acknowledged before me, Olive Marsh, Notary Public, on April 10, 2003.
    - |
      Recorded in Book 410, Page 25

      MORTGAGE

      THIS MORTGAGE is made April 9, 2003. The mortgagor is Nadia P. Ferreira ("Borrower"). This Security Instrument is given
      to Harbor Light Mortgage Company, a Delaware corporation ("Lender"). Borrower owes Lender the principal sum of
      Ninety Thousand Dollars ($90,000.00), with interest at 6.5% per annum, due on May 1, 2033. Borrower does hereby mortgage,
      grant and convey to Lender Lot 9 of Kestrel Addition.

      1. Payment. Borrower shall pay when due the principal and interest.
      2. Release. Upon payment of all sums, Lender shall release this Security Instrument.
    - |
      SATISFACTION OF MORTGAGE

      Harbor Light Mortgage Company, the holder of a mortgage from Nadia P. Ferreira dated April 9, 2003, recorded in
      Book 410, Page 25, certifies that the mortgage has been paid in full and is hereby released.
      Dated June 2, 2014.
    - |
      MORTGAGE DEED

      KNOW ALL MEN BY THESE PRESENTS that Nadia P. Ferreira, unmarried, for $64,000.00 paid, grants with mortgage covenants
      to Cobalt Ridge Credit Union, of Dorset Falls, Ohio, Lot 9 of Kestrel Addition.
      Executed this 3rd day of July, 2015.
parties of the first part and part shares:
  owners: {EDWIN THACKERAY: 1/2, Lucia Brandt: 1/4, Otto Brandt: 1/4}
  texts:
    - |
      THIS INDENTURE, made the tenth day of June, 1961, between HIRAM COLE and ADA COLE, his wife, of the Township of Fenn,
      County of Larch, parties of the first part, and EDWIN THACKERAY, of the same place, party of the second part,
      WITNESSETH, that the said parties of the first part, in consideration of Four Thousand Dollars, do grant, bargain and sell
      unto the said party of the second part, his heirs and assigns, all that certain tract in Fenn Township.
    - |
      THIS INDENTURE, made the second day of March, 1975, between Edwin Thackeray, party of the first part, and Lucia Brandt and
      Otto Brandt, parties of the second part, WITNESSETH, that the party of the first part does hereby remise, release and
      forever quitclaim unto the parties of the second part an undivided one-half (1/2) interest in all that certain tract.
deed of trust, assignment and tax lien:
  owners: {Imogen Vask: 1}
  liens: [["Pellam Loan Servicing, LLC", 240000], [Internal Revenue Service, 18250.40]]
  texts:
    - |
      GRANT DEED
      FOR A VALUABLE CONSIDERATION, receipt of which is hereby acknowledged, Sunder Homes, Inc., a California corporation,
      hereby GRANTS to Imogen Vask, a single woman, the real property in the City of Arroyo, County of Marlo, State of California.
      APN: 114-220-07
      Dated: February 11, 2016
    - |
      Instrument No. 2016-004411
      DEED OF TRUST
      This Deed of Trust, made February 12, 2016, between Imogen Vask, herein called TRUSTOR, Granite Title Company, herein called
      TRUSTEE, and Westmere Bank, N.A., herein called BENEFICIARY. Trustor irrevocably grants, transfers and assigns to Trustee in
      trust, with power of sale, that property in Marlo County, for the purpose of securing payment of a promissory note in the
      principal sum of $240,000.00.
    - |
      ASSIGNMENT OF DEED OF TRUST
      For value received, Westmere Bank, N.A. hereby grants, assigns and transfers to Pellam Loan Servicing, LLC all beneficial
      interest under that certain Deed of Trust dated February 12, 2016, executed by Imogen Vask, Trustor, to Granite Title Company,
      Trustee, and recorded as Instrument No. 2016-004411.
      Dated: August 30, 2019
    - |
      NOTICE OF FEDERAL TAX LIEN
      Name of Taxpayer: Imogen Vask
      There is a lien in favor of the Internal Revenue Service on all property belonging to this taxpayer for the amount of $18,250.40.
      This notice was signed on March 5, 2021.
heirs and a sale of half of an interest:
  owners: {Clara Yount: 1/3, Peter Yount: 1/3, Simon Yount: 1/6, Dale Hollis: 1/6}
  easements: 1
  texts:
    - |
      QUITCLAIM DEED
      On May 20, 1970, Gordon Ames quitclaims to Martha Yount the farm on Cold Spring Road for $9,000.
    - |
      AFFIDAVIT OF HEIRSHIP
      Martha Yount died intestate on January 14, 1999, leaving as her only heirs her children Clara Yount, Peter Yount and Simon Yount.
      Sworn on March 2, 1999 before Ida Wren, Notary Public.
    - |
      WARRANTY DEED
      Simon Yount, Grantor, for $20,000 conveys and warrants to Dale Hollis, Grantee, one-half of his interest in the farm.
      Dated October 1, 2004.
    - |
      GRANT OF EASEMENT
      Clara Yount, Peter Yount, Simon Yount and Dale Hollis hereby grant to Tri-County Electric Cooperative a perpetual easement
      twenty feet wide for power lines. Dated April 4, 2008.
a break:
  owners: {Yusuf Demir: 1}
  failed: [chain]
  unsure: [owners]
  texts:
    - |
      DEED
      I, Agnes Whitlock, of Barre, Vermont, for consideration paid, grant to Henry Stroud, of Barre, with warranty covenants,
      the land at 4 Ledge Street. Witness my hand this 5th day of May, 1988.
    - |
      DEED
      I, Colin Rasmussen, of Montpelier, Vermont, for consideration paid, grant to Yusuf Demir the land at 4 Ledge Street.
      Witness my hand this 19th day of August, 2001.
