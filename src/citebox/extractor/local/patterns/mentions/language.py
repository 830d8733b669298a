"""Sentences in another language than the form's phrases, whose silence on a field means nothing."""

import re

from citebox.extractor.local.patterns.mentions.note import Note

_FOREIGN = re.compile(
    r"\b(?:el|los|las|del|una|y|que|con|sin|por|para|desde|hace|se|su|es|de|la|en|un|paciente|refiere|niega"
    r"|presenta|toma|le|les|des|du|une|et|est|avec|sans|depuis|pour|elle|der|das|und|ist|mit|seit|nicht|keine?|eine?|bei|von"
    r"|não|uma|com|há|della|che|het|een|niet)\b",
    re.I,
)
_ENGLISH = re.compile(r"\b(?:the|and|of|with|is|was|has|for|to|s?he|her|his|at|by|from|in|on)\b", re.I)
_SENTENCE = re.compile(r"(?:[^.!?\n]|\n(?=[a-z]))+")
_FEWEST = 3


def is_partly_foreign(note: Note) -> bool:
    """A name such as "de la Cruz" has fewer such words than a sentence has, and capitals are abbreviations."""
    for sentence in _SENTENCE.finditer(note.text) if (note.locale or "").startswith("en") else ():
        words = {word.lower() for word in _FOREIGN.findall(sentence[0]) if not word.isupper()}
        if len(words) >= _FEWEST and len(words) > len(_ENGLISH.findall(sentence[0])):
            return True
    return False
