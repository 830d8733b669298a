"""The logic of review: applying decisions to a run, permissions, the queue, the audit and agreement.

Only `service` does I/O.
"""

from citebox.review.audit_sample import is_drawn
from citebox.review.current_case import settle

__all__ = ["is_drawn", "settle"]
