form: invoice
title: Invoice
fields:
  issuer:
    type: name
    ask: The business that issued the invoice.
    looks_like: organisation
    position: top
    labels: [issued by, sold by, seller, supplier, vendor, payable to, remit to, emisor, proveedor]
    avoid: [bill to, billed to, invoice to, ship to, sold to, customer, client, attn, cliente, facturar a]
  number:
    type: id
    ask: The invoice's own number.
    labels: [
      invoice number, número de factura, factura número, nº de factura, facture n°, numéro de facture, Rechnungsnummer,
      Rechnungsnr, Rechnung Nr, factuurnummer, inv no, bill number, document number, invoice, factura, facture,
      Rechnung, factuur, folio,
    ]
    avoid: [order, customer, account, VAT, tax id, phone, pedido, cliente]
  date:
    type: date
    ask: The day on which the invoice was issued.
    labels: [
      invoice date, date of invoice, date of issue, issue date, fecha de emisión, fecha de factura, date de facture,
      Rechnungsdatum, factuurdatum, issued, date, fecha, Datum,
    ]
    avoid: [order, delivery, ship, period, pedido, entrega]
    position: top
  due_date:
    type: date
    ask: The day by which it must be paid.
    labels: [
      due date, date due, payment due, due on, due by, pay by, payable by, fecha de vencimiento, vencimiento, échéance,
      fällig, Zahlungsziel, vervaldatum, due,
    ]
  currency:
    ask: The currency of the total, by its code if that is printed, and otherwise by its sign.
    looks_like: currency
    labels: [currency, moneda, devise, Währung, valuta]
  lines:
    title: Line items
    ask: Each item that is charged for. Not subtotals, tax or totals.
    avoid: [tax, VAT, IVA, balance due, amount due, base imponible, untaxed amount]
    columns:
      description:
        labels: [
          description, descripción, concepto, désignation, Beschreibung, Bezeichnung, omschrijving, particulars,
          details, product, service, item, producto, artículo, article, Artikel,
        ]
      quantity:
        type: number
        labels: [quantity, qty, cantidad, cant, quantité, qté, Menge, Anzahl, aantal, hours, hrs, units, unidades, uds]
      unit_price:
        type: money
        labels: [
          unit price, unit cost, price per, precio unitario, prix unitaire, Einzelpreis, prijs per, price, rate, precio,
          prix, PU, Preis, prijs, each,
        ]
        avoid: [total, tax, VAT]
      amount:
        type: money
        labels: [
          line total, amount, importe, montant, Betrag, Zeilenbetrag, Gesamtpreis, bedrag, total, subtotal, totaal,
          Gesamt, extended, price, prijs,
        ]
        avoid: [tax amount, VAT amount]
  tax:
    type: money
    ask: The whole of the tax charged.
    labels: [total tax, tax total, total VAT, tax amount, sales tax, VAT, GST, HST, IVA, IVU, TVA, MwSt, USt, BTW, tax]
    avoid: [incl, including, excl, excluding, before, exclusief, inclusief, id, number, sin, ohne]
  total:
    type: money
    ask: The total of the invoice, with tax.
    labels: [
      grand total, invoice total, total due, total amount due, total payable, total a pagar, total factura,
      importe total, total TTC, Gesamtbetrag, Rechnungsbetrag, factuurbedrag, total incl ... VAT, total incl ... tax,
      total including ... tax, total amount, total, totaal, totale, amount due, balance due, net à payer, te betalen,
    ]
    avoid: [subtotal, excl, excluding, before, net, total HT, discount, paid, base imponible]
