"""The verification of summaries: prose in which every sentence is cited.

`sentences` verifies a draft, whoever wrote it. `figures` and `names` find what a sentence states and what a quote
holds, and `grounds` gathers what else may hold it. `polarity` compares their negations. `dictionary`, `terms` and the
word lists tell which words with a capital are no names.
"""
