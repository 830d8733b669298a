"""What the local engine declares, with or without a learned ranker."""

from citebox.extractor.engine import Capabilities
from citebox.extractor.local.patterns.prose import paper_starts

CAPABILITIES = Capabilities(part_starts=paper_starts, hide_excluded=True, learns="ranker")
