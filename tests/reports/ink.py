"""Finding colours in screenshots and crops."""

import numpy as np


def _extent(mask):
    rows, columns = np.nonzero(mask)
    assert len(rows) > 15, "the colour is not in the picture"
    return columns.min(), rows.min(), columns.max(), rows.max()


def assert_outline_is_round_the_green_ink(picture):
    """The green word is there, level and large enough to read, and the outline hugs it."""
    red, green, blue = np.asarray(picture.convert("RGB"), int).transpose(2, 0, 1)
    ink = _extent((green - red > 45) & (green - blue > 45))
    outline = _extent((red - green > 90) & (green < 130))
    height = ink[3] - ink[1]
    assert height >= 8
    assert ink[2] - ink[0] > 3 * height
    margins = (ink[0] - outline[0], ink[1] - outline[1], outline[2] - ink[2], outline[3] - ink[3])
    assert all(0 < margin < 1.2 * height for margin in margins), margins


def assert_print_is_upright(picture):
    """In `deposit_case` the green word ends its line: the tinted quote runs to its left only when upright."""
    red, green, blue = np.asarray(picture.convert("RGB"), int).transpose(2, 0, 1)
    ink = _extent((green - red > 45) & (green - blue > 45))
    tint = _extent((red > 240) & (green > 220) & (blue < 200))
    assert ink[0] - tint[0] > ink[2] - ink[0]
