"""What a document's own usage says about which of its capitalised words are names."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from citebox.model.document import Document
from citebox.text import lexicon
from citebox.text.folding import key_of

_ADDRESS = re.compile(r"@|www\.|://|\.com")
_QUOTED = re.compile(r"[“\"]([A-Z][^“”\"]{1,40})[”\"]")


class Vocabulary:
    """The terms that a document defines, its web addresses, and the words that it prints in lower case."""

    def __init__(self, document: Document) -> None:
        self._pages = document.pages

    @cached_property
    def terms(self) -> frozenset[str]:
        """Terms that the document defines, such as "Company", which stand for a name and are none."""
        return frozenset(key_of(term) for page in self._pages for term in _QUOTED.findall(page.text))

    @cached_property
    def online(self) -> str:
        """The letters of its web and mail addresses, in which a sender's name tends to recur."""
        return " ".join(key_of(word.text) for word in self._pages[0].words if _ADDRESS.search(word.text))

    @cached_property
    def _common(self) -> frozenset[str]:
        counts: Counter[str] = Counter()
        for page in self._pages:
            # OCR drops a capital now and then, so on a scan once proves nothing.
            for word, times in Counter(word.text for word in page.words).items():
                if word.islower() and not _ADDRESS.search(word):
                    counts[key_of(word)] += times * (2 if page.source == "text" else 1)
        return frozenset(word for word, count in counts.items() if count > 1)

    def common_share(self, words: Sequence[str]) -> float:
        """The share of `words` that are ordinary ones, which the document also prints in lower case."""
        own = [word for word in words if word not in lexicon.FUNCTION_WORDS and word not in lexicon.LEGAL_FORMS]
        common = [word for word in own if len(word) > 2 and (word in self._common or word in lexicon.CAPTION_WORDS)]
        return len(common) / len(own) if own else 1
