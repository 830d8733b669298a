"""Sentences in another language than the form's phrases, whose silence on a field means nothing."""

import re

from citebox.extractor.local.patterns.mentions.note import Note
from citebox.text import lexicon

_FOREIGN = lexicon.regex(r"\b@foreign_words\b", re.I)
_ENGLISH = lexicon.regex(r"\b@english_words\b", re.I)
_SENTENCE = re.compile(r"(?:[^.!?\n]|\n(?=[a-z]))+")
_FEWEST = 3


def is_partly_foreign(note: Note) -> bool:
    """A name such as "de la Cruz" has fewer such words than a sentence has, and capitals are abbreviations."""
    for sentence in _SENTENCE.finditer(note.text) if (note.locale or "").startswith("en") else ():
        words = {word.lower() for word in _FOREIGN.findall(sentence[0]) if not word.isupper()}
        if len(words) >= _FEWEST and len(words) > len(_ENGLISH.findall(sentence[0])):
            return True
    return False
