"""Summaries: prose in which every sentence is cited. `docs/summaries.md` describes them.

`writing` has a model draft one, and a judge score it. `sentences` verifies a draft, whoever wrote it, with the help of
`figures` and `names`, which find what a sentence states and a quote holds. `dictionary`, `openings` and `terms` tell
which words with a capital are no names, and `grounds` what may hold one.
"""
