"""The invoice's arithmetic: whether its lines come to its total, and each line to its own amount."""

from citebox.forms.invoice.lines import multiply_out
from citebox.forms.invoice.totals import reconciles, sum_of_lines

__all__ = ["multiply_out", "reconciles", "sum_of_lines"]
