"""What the local engine learns from labelled cases. `docs/local-engine.md` describes how."""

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
