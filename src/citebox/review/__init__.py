"""What people's decisions make of a run: the current case, who may see what, queue, audit and agreement. No I/O."""

from citebox.review.audit_sample import is_drawn
from citebox.review.current_case import settle

__all__ = ["is_drawn", "settle"]
