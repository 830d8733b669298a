"""Scores stored results against a reference file of labels: the figures, a workbook and a page."""

from citebox.learning.scoring.evaluation import Evaluation, score

__all__ = ["Evaluation", "score"]
