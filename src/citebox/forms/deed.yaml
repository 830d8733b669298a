form: deed
title: Deed
fields:
  deed_date:
    type: date
    ask: The day on which the deed was made or signed. Not the day it was acknowledged or recorded.
    labels: [made, dated]
  grantors:
    type: name
    many: true
    ask: Each person or body that conveys the property, by name alone.
    labels: [between]
    labels_after: [grantor, first part]
  grantees:
    type: name
    many: true
    ask: Each person or body that receives the property, by name alone.
    labels: [unto]
    labels_after: [grantee, second part]
  consideration:
    type: money
    ask: The sum stated as paid for the property. Not a tax or a fee.
    labels: [sum of, consideration of]
  county:
    ask: The county in which the property lies, by its bare name.
    looks_like: place
    labels: [County of]
    labels_after: [County]
  state:
    ask: The state in which the property lies, by its bare name.
    looks_like: region
    labels: [State of, Commonwealth of]
