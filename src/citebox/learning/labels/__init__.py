"""Labels files, and whether a result matches a label. `docs/labels.md` describes the formats."""

from citebox.learning.labels.comparison import compare, matches
from citebox.learning.labels.loader import read_labels

__all__ = ["compare", "matches", "read_labels"]
