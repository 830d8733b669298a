form: receipt
title: Receipt
fields:
  company:
    type: name
    ask: The business that issued the receipt, by its legal name if that is printed.
    looks_like: organisation
    position: top
  date:
    type: date
    ask: The day of the purchase.
    labels: [date, fecha, datum]
    avoid: [due, expiry, expires, valid, until, before]
  address:
    ask: The postal address of that business, whole, without telephone or tax numbers.
    looks_like: address
    position: top
  total:
    type: money
    ask: The amount to pay, after tax, discounts and rounding. Not the cash handed over.
    labels: [grand total, total payable, amount due, net total, total]
    avoid: [subtotal, cash, change, tax, discount]
