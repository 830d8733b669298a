"""Few-shot examples for a language model, from reviewed and labelled cases."""

from citebox.learning.examples.library import Library, require_sources

__all__ = ["Library", "require_sources"]
