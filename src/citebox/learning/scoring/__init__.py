"""Stored results against a reference: the figures, a workbook and a page. `docs/scoring.md` defines each figure."""

from citebox.learning.scoring.evaluation import Scored, score

__all__ = ["Scored", "score"]
