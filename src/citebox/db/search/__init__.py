"""Finding cases by their values and their text.

Postgres only stores and matches terms. They are made here, since its own parser depends on the server's locale, needs
an extension to drop accents, and knows nothing of amounts and dates.
"""
