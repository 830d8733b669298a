"""Documents and a form to cells: engines make claims, and one verifier decides which of them stand."""
