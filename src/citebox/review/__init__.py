"""What people's decisions make of a run: the current case, who may see what, the queue and agreement. No I/O."""

from citebox.review.settling import settle

__all__ = ["settle"]
