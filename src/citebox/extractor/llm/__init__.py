"""The engine that asks a model, through any OpenAI-compatible endpoint.

`client` makes one checked request, with every fall-back that servers need, and knows nothing of forms or documents.
`engine` turns a form and documents into such requests, and their replies into claims. `second_pass` asks again with
examples, and `second_opinion` has finished cells checked. `summaries/` writes prose, and `drafts/` writes forms.
"""

from citebox.extractor.llm.engine import LlmEngine
from citebox.extractor.llm.reply_cache import Replies

__all__ = ["LlmEngine", "Replies"]
