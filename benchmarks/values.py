"""Does finding values grow in step with the text, even where the text is made to be awkward?

Prints, for each repeated piece of text, the CPU time for eight times the length as a multiple. Linear is 8, and
quadratic 64.
"""

import time
from typing import get_args

from citebox import values
from citebox.model.form import FieldType

PIECES = (
    "1", "1 ", "100 ", "1,", "1.", "1-", "1/", "1:", "-", " ", "\n", ".", "_", "(", "$", "a", "A", "a-", "a-\n", "A1-",
    "one ", "one", "mil ", "hundred and ", "one point ", "1 mg/", "1 to ", "May ", "May 1 ", "day of ", "1 May ....",
    "ten (10) ", "☒ No ", "Yes ", "\u00ad", "e\u0301", "年", "Paid $1,250.00 on May 3, 1994 for two acres. ",
)  # fmt: skip
LENGTH = 4000


def cost(text: str) -> float:
    """Returns the CPU seconds that finding every type of value in `text` takes."""
    start = time.process_time()
    for type in get_args(FieldType):
        values.find(type, text, None)
        values.places(type, "1 a", text, None)
    return time.process_time() - start


def main() -> None:
    cost("".join(PIECES))
    for piece in PIECES:
        short, long = (cost(piece * (length // len(piece)) + "1") for length in (LENGTH, 8 * LENGTH))
        print(f"{long / short:5.1f}  {piece!r}")


if __name__ == "__main__":
    main()
