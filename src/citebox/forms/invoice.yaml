form: invoice
title: Invoice
fields:
  issuer: {type: name, ask: The business that issued the invoice., looks_like: organisation, position: top}
  number: {type: id, ask: The invoice's own number., labels: [invoice number, invoice]}
  date: {type: date, ask: The day on which the invoice was issued., labels: [invoice date, date]}
  due_date: {type: date, ask: The day by which it must be paid., labels: [due date, due]}
  currency: {ask: "The currency of the total, as printed.", looks_like: currency}
  lines:
    ask: Each item that is charged for.
    columns:
      description: {labels: [description, item]}
      quantity: {type: number, labels: [quantity, qty]}
      unit_price: {type: money, labels: [unit price, price, rate]}
      amount: {type: money, labels: [amount, total]}
  tax: {type: money, ask: The whole of the tax charged., labels: [total tax, tax, VAT]}
  total: {type: money, ask: "The total of the invoice, with tax.", labels: [grand total, total]}
