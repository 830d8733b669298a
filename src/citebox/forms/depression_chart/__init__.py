"""What the form language cannot say about a chart: which scores count, and what a drug is taken for."""

from citebox.forms.depression_chart.checks import (
    high_score_is_accounted_for,
    scores_are_phq9,
    some_note_in_scope,
    symptoms_beyond_glp1,
)
from citebox.forms.depression_chart.drugs import antidepressant_use
from citebox.forms.depression_chart.scores import scores_set_aside, scores_that_count

__all__ = [
    "antidepressant_use",
    "high_score_is_accounted_for",
    "scores_are_phq9",
    "scores_set_aside",
    "scores_that_count",
    "some_note_in_scope",
    "symptoms_beyond_glp1",
]
