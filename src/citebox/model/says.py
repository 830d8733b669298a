"""The form key `says`: the sentences in which running text states a field, for the local engine.

`docs/form-reference.md#sentence-patterns` describes each key.
"""

import re
from typing import ClassVar

from citebox.model.base import Frozen, Phrases


class Sayings(Frozen):
    """The sentence patterns that state a value or a row, and the words and sections that limit them."""

    SLOTTED: ClassVar = ("sure", "anywhere", "unsure", "heads", "never")
    """The keys whose patterns have a slot."""

    terms: dict[str, Phrases] = {}
    """Wordings that later terms and the patterns name as `<term>`."""
    sure: Phrases = ()
    """Patterns that state the value, which stands at `{}`, or a row, whose cells stand at `{column}`."""
    anywhere: Phrases = ()
    """Likewise, in whichever section they stand, as the boxes of a diagram may."""
    unsure: Phrases = ()
    """Patterns that count only where no sure one is found, and then go to review."""
    heads: Phrases = ()
    """Patterns for the head of a printed table's column, which give a row each where no sentence is sure."""
    never: Phrases = ()
    """Patterns whose slot holds something else."""
    needs: Phrases = ()
    """Words of which the sentence must have one."""
    unless: Phrases = ()
    """Words that rule their sentence out."""
    doubts: Phrases = ()
    """Words that make a sure pattern in their sentence an unsure one."""
    stops: Phrases = ()
    """Words that neither a gap nor a slot for text passes over."""
    within: Phrases = ()
    """Headings of the sections that are read."""
    outside: Phrases = ()
    """Headings of those that are not."""

    @property
    def slots(self) -> set[str]:
        """The names of the patterns' slots. A field's own slot has the empty name."""
        return {
            name for key in self.SLOTTED for pattern in getattr(self, key) for name in re.findall(r"\{(\w*)", pattern)
        }
