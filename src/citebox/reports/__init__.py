"""Reports of a case, in HTML and PDF, in which every value links to its place in the documents.

Nothing is imported here, so that a run without reports does not load their libraries.
"""
