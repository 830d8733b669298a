"""Reads the pages of a PDF as a person sees them."""
