"""Reads labels files (`loader`, which is slow to import), and compares results with labels."""

from citebox.learning.labels.comparison import compare, matches

__all__ = ["compare", "matches"]
