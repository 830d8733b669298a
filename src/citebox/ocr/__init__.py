"""Turns a file into a document: pages of words with boxes."""
