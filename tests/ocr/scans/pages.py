"""Page images whose words and ink are known exactly."""

import random
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from citebox.config import Settings
from citebox.model.geometry import Box
from citebox.ocr.engine import load_engine
from citebox.ocr.scan import read_scan

LINES = (
    "The harbour board lets berth 4471-208 to the tenant",
    "for one year from the first day of next spring,",
    "at a rent of 1,250.00 payable every quarter.",
)


@cache
def engine(name="rapidocr", language="eng"):
    return load_engine(Settings(ocr=name, ocr_language=language), threads=1)


def read(image, name="rapidocr", language="eng"):
    return read_scan(image, engine(name, language))


def font(size, face="DejaVuSans"):
    return ImageFont.truetype(f"{face}.ttf", size)


def page(lines=LINES, size=26, shape=(860, 260), at=(50, 50), ink=0, paper=255, face="DejaVuSans"):
    image = Image.new("L", shape, paper)
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((at[0], at[1] + 1.6 * size * number), line, ink, font(size, face))
    return image


def ink_of(word, change=lambda image: image, lines=LINES, size=26, shape=(860, 260), at=(50, 50)):
    """The box of `word` on `change(page(...))`, found by printing it alone."""
    number, line = next((number, line) for number, line in enumerate(lines) if word in line)
    left = at[0] + font(size).getlength(line[: line.index(word)])
    alone = change(page([word], size, shape, (left, at[1] + 1.6 * size * number)))
    edges = alone.point(lambda tone: 255 * (tone < 140)).getbbox()
    return Box(*(edge / side for edge, side in zip(edges, alone.size * 2, strict=True)))


def turned(image, clockwise):
    return image.rotate(-clockwise, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def grainy(image, spread):
    noise = np.random.default_rng(1).normal(0, spread, image.size[::-1])
    return Image.fromarray(np.clip(np.asarray(image) + noise, 0, 255).astype(np.uint8))


def scribble(image, left, top, right, seed):
    """A line of loops that has the size and rhythm of joined handwriting."""
    chance = random.Random(seed)
    x = left
    while x < right - 120:
        points = []
        for _ in range(chance.randint(3, 7)):
            height, loop = chance.choice([12, 14, 16, 30, -24]), chance.uniform(2, 7)
            for t in np.linspace(0, 2 * np.pi, 14):
                rise = height * (1 - np.cos(t)) / 2
                points.append((x + 2.4 * t + loop * np.sin(t) + 0.4 * rise, top - rise))
            x += 15
        ImageDraw.Draw(image).line(points, fill=30, width=2, joint="curve")
        x += 22
    return image


def marks(scan):
    return [mark for fragment in scan.fragments for mark in fragment.words]


def words(scan):
    return sorted(mark.text for mark in marks(scan))


def printed(lines=LINES):
    return sorted(" ".join(lines).split())


def mark_of(scan, text):
    return next(mark for mark in marks(scan) if mark.text == text)


def overlap(one, other):
    width = max(0, min(one.x1, other.x1) - max(one.x0, other.x0))
    shared = width * max(0, min(one.y1, other.y1) - max(one.y0, other.y0))
    return shared / (one.width * one.height + other.width * other.height - shared)
