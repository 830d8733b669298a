form: invoice
title: Invoice
uses: invoice
report: report.html.j2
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
      Rechnung, factuur, fattura, fatura, folio, statement number, our ref,
      reference, "no.",
    ]
    avoid: [order, PO, P.O., your ref, payment, customer, account, VAT, tax id, phone, pedido, cliente]
  date:
    type: date
    ask: The day on which the invoice was issued.
    labels: [
      invoice date, date of invoice, date of issue, issue date, fecha de emisión, fecha de factura, date de facture,
      Rechnungsdatum, factuurdatum, data fattura, data de emissão, bill date, tax point, facture ... du, Rechnung ... vom,
      fattura ... del, issued, raised on, dated, date, fecha, Datum,
    ]
    avoid: [order, delivery, ship, period, pedido, entrega, date limite, date limite de paiement, commande, livraison]
    position: top
  due_date:
    type: date
    ask: The day by which it must be paid.
    labels: [
      due date, date due, payment due, due on, due by, pay by, payable by, fecha de vencimiento, vencimiento, échéance,
      date limite de paiement, fällig, Zahlungsziel, zahlbar bis, vervaldatum, scadenza, due,
    ]
  currency:
    ask: The currency of the total, by its code if that is printed, and otherwise by its sign.
    looks_like: currency
    labels: [currency, moneda, devise, Währung, valuta]
  lines:
    title: Line items
    ask: Each item that is charged for. Not subtotals, tax or totals.
    rules: ["Give the items on every page, also those after a subtotal. An amount carried forward is no item."]
    avoid: [
      tax, sales tax, VAT, GST, HST, PST, IVA, IVU, TVA, MwSt, BTW, balance due, amount due, base imponible, untaxed amount,
      net amount, Nettobetrag, imponibile,
    ]
    columns:
      description:
        labels: [
          description, descripción, concepto, désignation, Beschreibung, Bezeichnung, omschrijving, particulars,
          descrizione, descrição, activity, details, product, service, item, goods, work, task, job,
          producto, artículo, article, Artikel,
        ]
      quantity:
        type: number
        labels: [
          quantity, qty, cantidad, cant, quantité, qté, Menge, Anzahl, aantal, hours, hrs, units, unidades, uds, days,
          quantità, quantidade, qtd,
        ]
      unit_price:
        type: money
        labels: [
          unit price, unit cost, unit fee, price per, precio unitario, prix unitaire, Einzelpreis, prijs per, price, rate, precio,
          prix, PU, Preis, prijs, prezzo, preço, each,
        ]
        avoid: [total, tax, VAT]
      discount:
        type: number
        ask: The line's own discount, as the percentage or the amount that is printed.
        labels: [discount, disc, descuento, dto, remise, Rabatt, korting]
      tax:
        type: number
        ask: The line's own tax, as the percentage or the amount that is printed.
        labels: [tax rate, taxes, tax, VAT, GST, IVA, TVA, MwSt, BTW]
        avoid: [incl, including, excl, excluding, before, ohne, inkl, sin, con]
      amount:
        type: money
        ask: What the line comes to. Negative for a credit.
        labels: [
          line total, amount, importe, montant, Betrag, Zeilenbetrag, Gesamtpreis, bedrag, total, subtotal, totaal,
          Gesamt, importo, valor, extended, ext price, extension, net value, net amount, net amt, value, gross, net, sum,
          charge, charges, fee, fees, cost, price, prijs,
        ]
        avoid: [tax amount, VAT amount]
  subtotal:
    type: money
    ask: The sum of all the lines, if that is printed before tax and charges. Not one section's, and not one carried forward.
    labels: [
      net total, total net, net amount, untaxed amount, total before tax, total excl ... VAT, base imponible, total HT,
      Nettobetrag, imponibile, subtotal, sub total, sous-total, Zwischensumme, subtotaal,
    ]
  discount:
    type: money
    ask: A discount on the whole invoice, as an amount. Not one that is offered for early payment.
    labels: [total discount, less discount, discount, descuento, remise, Rabatt, korting, coupon, rebate]
    avoid: [after discount, early payment, if paid, before discount]
  shipping:
    type: money
    ask: Shipping, delivery or handling that is charged apart from the lines.
    labels: [
      shipping and handling, shipping & handling, shipping, delivery charge, delivery fee, freight, carriage, postage,
      gastos de envío, envío, portes, frais de port, Versandkosten, verzendkosten,
    ]
    avoid: [shipping address, shipping method, shipping date, shipping terms, free shipping]
  tax:
    type: money
    ask: The whole of the tax charged, if one figure gives it.
    labels: [total tax, tax total, total VAT, tax amount, cuota IVA, sales tax, VAT, GST, HST, IGST, IVA, IVU, TVA, MwSt, USt, BTW, tax]
    avoid: [
      incl, including, excl, excluding, before, exclusief, inclusief, id, number, sin, sem, ohne, tax invoice, tax point,
      TIN, reg, registration,
    ]
  adjustments:
    ask: >-
      Each amount that is added or taken off between the lines and the total: every tax, discount, shipping charge, fee,
      withholding, deposit and rounding. Not subtotals, totals or later payments.
    absent: []
    captions: [
      tax, VAT, GST, HST, PST, QST, CGST, SGST, IGST, IVA, IVU, IGIC, TVA, MwSt, USt, BTW, impuesto, discount, descuento, remise,
      Rabatt, korting, coupon, rebate, shipping, delivery, freight, carriage, postage, handling, envío, portes, frais,
      Versand, Versandkosten, verzendkosten, fee, surcharge, service charge, recargo, levy, tip, gratuity, rounding,
      redondeo, withholding, retención, IRPF, deposit, advance, prepayment, anticipo, acompte, Anzahlung,
    ]
    avoid: [
      subtotal, sub total, total, totaal, amount due, balance, net, before, after, incl, including, excl, excluding,
      exclusief, inclusief, ohne, sin, base, taxable, id, number, no, reg, if paid,
    ]
    columns:
      label: {ask: The words printed before the amount.}
      amount: {type: money, ask: As printed.}
  total:
    type: money
    ask: The total of the invoice, with tax.
    labels: [
      grand total, invoice total, total this invoice, total due, total amount due, total payable, total a pagar, total factura,
      importe total, total TTC, Gesamtbetrag, Rechnungsbetrag, factuurbedrag, Endbetrag, totale documento,
      totale fattura, total incl ... VAT, total incl ... tax, total incl ... GST, total inc ... VAT,
      total including ... tax, invoice amount, gross amount, final amount, total amount, total, totaal, totale, amount payable,
      to pay, amount due, balance due, net à payer, te betalen,
      somme à payer, montant à payer, zu zahlen, please pay,
    ]
    avoid: [subtotal, excl, excluding, before, net, total HT, discount, paid, base imponible, merchandise, goods]
  lines_total:
    title: Sum of the lines
    type: money
    compute: sum_of_lines(lines, subtotal, total)
checks:
  - name: lines_add_up
    title: The lines add up to the total
    assert: reconciles(lines, total, discount, shipping, tax, adjustments)
  - name: line_amounts
    title: Each line is its quantity times its price
    assert: multiply_out(lines, tax, total)
  - name: particulars
    title: It has a number, a date and a total
    assert: has_particulars(number, date, total)
