"""Have a model write a form, and try any form on samples. Nothing here is stored.

`samples` reads the samples, `asking` gets a `sketch` from the model and has the loader judge it, `writing` lays it out
as YAML, and `trial` runs a form on the samples.
"""

from citebox.extractor.llm.drafts.requests import Draft, Drafter, checked_need
from citebox.extractor.llm.drafts.samples import MOST_SAMPLES, read_samples
from citebox.run.form_trial import gaps, try_form

__all__ = ["MOST_SAMPLES", "Draft", "Drafter", "checked_need", "gaps", "read_samples", "try_form"]
