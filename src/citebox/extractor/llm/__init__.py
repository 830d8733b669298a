"""The engine that asks a model, through any OpenAI-compatible endpoint.

`client` makes one checked request, with every fall-back that servers need, and knows nothing of forms or documents.
`engine` turns a form and documents into such requests, and their replies into claims. `deciding` asks again with
examples, and `meaning` asks for a second opinion on finished cells.
"""

from citebox.extractor.llm.engine import LlmEngine
from citebox.extractor.llm.reply_cache import Replies

__all__ = ["LlmEngine", "Replies"]
