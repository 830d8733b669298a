"""Few-shot examples for a language model, from reviewed and labelled cases.

They come from values that a person decided and from labels whose value the document prints. A case that shares a file,
a text or a page with the one being read gives none, so no case is its own example.
"""

from citebox.learning.examples.library import ExampleLibrary, require_sources

__all__ = ["ExampleLibrary", "require_sources"]
