"""Labels files, and whether a result matches a label. `docs/labels.md` describes the formats."""

from citebox.labels.comparing import compare, matches
from citebox.labels.reading import read_labels

__all__ = ["compare", "matches", "read_labels"]
