"""The phrase language, in which every key of a form names words to look for.

`syntax` parses a phrase, `search` finds it in running text, `captions` finds it on a page through the slips of OCR,
and `wordings` writes it out in plain words for a model or a person.
"""
