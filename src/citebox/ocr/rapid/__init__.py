"""RapidOCR's PP-OCR models, driven directly."""

from cv2.typing import MatLike

from citebox.ocr.rapid.detection import detect
from citebox.ocr.rapid.models import CLASSIFIER, DETECTOR, Model
from citebox.ocr.rapid.recognition import HEIGHT, Recogniser
from citebox.ocr.rapid.words import make_line
from citebox.ocr.straighten import Sheet
from citebox.ocr.strip import Line, Strip

PRINT = 10


class RapidEngine:
    def __init__(self, threads: int) -> None:
        self._detector = Model(DETECTOR, threads)
        self._classifier = Model(CLASSIFIER, threads)
        self._recogniser = Recogniser(threads)

    def read(self, sheet: Sheet) -> list[Line]:
        strips = detect(self._detector, sheet.image, min(1.5, PRINT / sheet.size))
        longest = sorted(strips, key=lambda strip: -strip.length)[:9]
        pieces = [strip._replace(length=min(strip.length, 5 * strip.thickness)) for strip in longest]
        if sum(self._classifier(piece.cut(sheet.image, 192, HEIGHT))[1] - 0.5 for piece in pieces) > 0:
            strips = [strip.turned(2) for strip in strips]
        return [self._line(sheet.image, strip) for strip in strips]

    def _line(self, image: MatLike, strip: Strip) -> Line:
        crop = strip.cut(image, max(16, round(HEIGHT * strip.length / strip.thickness)), HEIGHT)
        return make_line(strip, crop, self._recogniser.read(crop))
