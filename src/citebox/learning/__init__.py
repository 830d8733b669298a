"""Learning from labels and reviews, and putting what was learned to use in a run. `docs/learning.md` describes it.

`teaching.learn` is imported by those who learn, since a run has no need of it.
"""

from citebox.learning.inference import InForce, calibrate, in_force, parse_budget
from citebox.learning.messages import meaning

__all__ = ["InForce", "calibrate", "in_force", "meaning", "parse_budget"]
