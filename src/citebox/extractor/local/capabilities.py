"""What the local engine declares, with or without a learned ranker."""

from citebox.extractor.engine import Capabilities
from citebox.extractor.local.patterns import part_starts

CAPABILITIES = Capabilities(part_starts=part_starts, hide_excluded=True, learns="ranker")
