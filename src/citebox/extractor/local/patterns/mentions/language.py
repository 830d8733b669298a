"""Sentences in another language than the form's phrases, whose silence on a field means nothing."""

import re
from itertools import pairwise

from citebox.extractor.local.patterns.mentions.note import Note
from citebox.text import lexicon
from citebox.text.sentences import clause_ends

_FOREIGN = lexicon.regex(r"\b@foreign_words\b", re.I)
_ENGLISH = lexicon.regex(r"\b@english_words\b", re.I)
_FEWEST = 3


def is_partly_foreign(note: Note) -> bool:
    """A name such as "de la Cruz" has fewer such words than a sentence has, and capitals are abbreviations."""
    if not (note.locale or "").startswith("en"):
        return False
    ends = [at for at in clause_ends(note.text, 0, len(note.text)) if note.text[at] not in ";\t"]
    for start, end in pairwise([0, *ends, len(note.text)]):
        words = {word.lower() for word in _FOREIGN.findall(note.text, start, end) if not word.isupper()}
        if len(words) >= _FEWEST and len(words) > len(_ENGLISH.findall(note.text, start, end)):
            return True
    return False
