form: receipt
title: Receipt
fields:
  company:
    type: name
    ask: The business that issued the receipt, by its legal name if that is printed.
    looks_like: organisation
    position: top
    labels: [owned by, operated by, sold by, merchant]
    avoid: [bill to, sold to, customer, cashier, served by, cliente]
  date:
    type: date
    ask: The day of the purchase.
    labels: [date, fecha, datum, tarikh]
    avoid: [due, expiry, expires, exp, valid, until, till, before, return by, vence, válido]
    position: top
  address:
    ask: The postal address of that business, whole, without telephone or tax numbers.
    looks_like: address
    position: top
    avoid: [bill to, ship to, sold to, deliver to, customer, cliente]
  total:
    type: money
    ask: The amount to pay, after tax, discounts and rounding. Not the cash handed over.
    labels: [
      grand total, rounded total, total rounded, total after rounding, total after adj, total payable, total a pagar,
      amount payable, amount to be paid, total due, amount due, balance due, to pay, net total, nett total, final total,
      importe total, total TTC, zu zahlen, total amount, total incl ... GST, total incl ... tax, total incl ... VAT,
      total inclusive ... GST, total including ... tax, total with GST, total GST incl, total ... incl ... GST,
      total sales inclusive ... GST, total, totaal, totale, summe, gesamt, jumlah, net amount, nett, amount charged,
      amount paid, due,
    ]
    avoid: [
      subtotal, cash, tendered, paid, received, change, tax, GST, VAT, excl, excluding, before, discount, saving, saved,
      qty, quantity, item, points, tip, rounding adj, efectivo, entregado, cambio, IVA, descuento, propina, total HT,
      TVA, MwSt, Rückgeld,
    ]
