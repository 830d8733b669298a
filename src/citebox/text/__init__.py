"""Text as every other part reads it: folding, tokens, phrases, sentences and negation. One of each."""
