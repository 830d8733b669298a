form: my_form
title: My form
fields:
  # A name for each value. "labels" are the words printed beside it.
  total:
    type: money
    ask: The amount to pay.
    labels: [Total, Amount due]

