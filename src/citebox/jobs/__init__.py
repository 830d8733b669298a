"""The queue: a batch is submitted as one job for each case, and workers on any machine take them."""

from citebox.jobs.batches import Batch, Job, mark_seen, poll, unseen
from citebox.jobs.renaming import rename_case
from citebox.jobs.status import Status, status
from citebox.jobs.submission import cancel, submit
from citebox.jobs.worker import working

__all__ = [
    "Batch",
    "Job",
    "Status",
    "cancel",
    "mark_seen",
    "poll",
    "rename_case",
    "status",
    "submit",
    "unseen",
    "working",
]
