"""The invoice's arithmetic: whether its lines come to its total, and each line to its own amount."""

from citebox.forms.invoice.lines import multiply_out
from citebox.forms.invoice.particulars import has_particulars
from citebox.forms.invoice.totals import reconciles, sum_of_lines

__all__ = ["has_particulars", "multiply_out", "reconciles", "sum_of_lines"]
