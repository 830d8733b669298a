"""Locate 1,000 quotes in a long document, against the time of reading it.    locating.py FILE

The quotes are runs of 6 to 24 words from the document: a quarter each as printed, respaced in other letter case,
with a slip, and with a figure or a negation put in, which must not be found. None comes with a hint of its page,
and indexing is part of the time. Exits with 1 unless locating is the quicker.
"""

import random
import resource
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from citebox.config import Settings
from citebox.model.claim import Claim
from citebox.model.document import Document
from citebox.ocr import Reader, open_file
from citebox.verify.quotes.locator import Locator

QUOTES = 1000
KINDS = ("exact", "normalised", "near", "absent")


def quotes(document: Document) -> Iterator[tuple[str, str]]:
    """Yields the quotes to locate, each with its kind."""
    rng = random.Random(0)
    pages = [page for page in document.pages if len(page.words) > 30]
    if not pages:
        sys.exit("No page of this document has enough words to quote.")
    for count in range(QUOTES):
        kind, page, length = KINDS[count % len(KINDS)], rng.choice(pages), rng.randint(6, 24)
        start = rng.randrange(len(page.words) - length)
        run = page.words[start : start + length]
        words = [word.text for word in run]
        if kind == "near":
            words = with_typo(words)
        elif kind == "absent":
            words.insert(length // 2, rng.choice(("not", str(rng.randint(1000, 9999)))))
        text = page.text[run[0].start : run[-1].end] if kind == "exact" else " ".join(words)
        yield kind, text.upper() if kind == "normalised" else text


def with_typo(words: list[str]) -> list[str]:
    """Returns the words with two letters of a long one exchanged, or else with an article put in."""
    for at, word in enumerate(words):
        if len(word) > 8 and word.isalpha() and word.islower() and word[4] != word[5]:
            return [*words[:at], word[:4] + word[5] + word[4] + word[6:], *words[at + 1 :]]
    return [*words[:3], "the", *words[3:]]


def clocks() -> tuple[float, float]:
    """Returns the seconds on the wall, and on the CPU with the reader's workers."""
    usages = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return time.perf_counter(), sum(usage.ru_utime + usage.ru_stime for usage in usages)


def main(path: Path) -> bool:
    data, start = path.read_bytes(), clocks()
    with Reader(Settings()) as reader:
        (document,) = reader.read([open_file(path.name, data)])
    reading = [now - then for now, then in zip(clocks(), start, strict=True)]

    claims = [(kind, Claim(value="", quote=text)) for kind, text in quotes(document)]
    start = clocks()
    locator = Locator([document])
    found = Counter(kind for kind, claim in claims if locator.locate(claim))
    locating = [now - then for now, then in zip(clocks(), start, strict=True)]

    print(
        f"{len(document.pages)} pages; found of {QUOTES // len(KINDS)}:", *(f"{kind} {found[kind]}" for kind in KINDS)
    )
    for clock, ours, theirs in zip(("wall", "CPU"), locating, reading, strict=True):
        print(f"{clock}: locating {ours:.2f} s, reading {theirs:.2f} s, ratio {ours / theirs:.2f}")
    return locating[0] < reading[0]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(not main(Path(sys.argv[1])))
