"""Scores stored results against a reference file of labels: the figures, a workbook and a page."""

from citebox.learning.scoring.evaluation import Scored, score

__all__ = ["Scored", "score"]
