"""What the local engine learns from labelled cases.

Each place on a page is described by its contexts: the words around it, its captions, its position and its print.
Training counts in how many cases each context went with the right value, and a logistic model weighs those counts
beside the built-in features. Each case is described by the counts of the others, so a context that was met once is not
trusted as if it had been tested.
"""

from citebox.extractor.local.learned.engine import LearnedEngine
from citebox.extractor.local.learned.ranker import REVISION, Ranker
from citebox.extractor.local.learned.training import Lesson, Studied, Trained, replay, study, train, unlearned

__all__ = [
    "REVISION",
    "LearnedEngine",
    "Lesson",
    "Ranker",
    "Studied",
    "Trained",
    "replay",
    "study",
    "train",
    "unlearned",
]
