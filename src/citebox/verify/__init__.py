"""The verifier: it locates the quote of each claim, checks that it states the value, and cites it in a cell."""
