"""Reads labels files, and compares results with labels."""

from citebox.learning.labels.comparison import compare, matches
from citebox.learning.labels.loader import read_labels

__all__ = ["compare", "matches", "read_labels"]
