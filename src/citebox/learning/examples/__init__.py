"""Examples for a model, from reviewed and labelled cases. `docs/examples.md` describes it."""

from citebox.learning.examples.library import Library, require_sources

__all__ = ["Library", "require_sources"]
