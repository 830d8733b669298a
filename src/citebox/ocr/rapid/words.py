"""Part a line's characters into words, and fit a box to the ink of each."""

from itertools import groupby

from cv2.typing import MatLike

from citebox.ocr.rapid.recognition import Character
from citebox.ocr.strip import Line, Strip, Token


def make_line(strip: Strip, crop: MatLike, characters: list[Character]) -> Line:
    width = crop.shape[1]
    words = [list(run) for space, run in groupby(characters, lambda c: c.text.isspace()) if not space]
    return Line(
        strip,
        tuple(
            Token(
                "".join(c.text for c in word),
                strip.part((word[0].x - 9) / width, 0.15, (word[-1].x + 9) / width, 0.85),
                min(c.probability for c in word),
            )
            for word in words
        ),
    )
