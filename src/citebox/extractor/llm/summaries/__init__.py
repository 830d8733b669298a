"""Writes a form's summaries: a model drafts each, the verifier checks it, and a judge scores it."""
