"""Drives a run. `pipeline` names its steps, `cases` runs batches through it, and `plan` decides what needs a run."""
