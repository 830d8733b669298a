"""Copies of a document's pages that hold only what a person sees: a picture, under the words that citebox read.

A PDF can hide things in too many ways to take each one out: under a bar, in a layer, beyond the crop, in an attachment
or in its metadata. So nothing of the file itself is copied.
"""

import io
import unicodedata
import zlib
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image, ImageChops
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, NumberObject, StreamObject

from citebox.model.document import Page
from citebox.reports.exports.annotations import corners, operation
from citebox.system.binder import dictionary, stream_of

Size = tuple[float, float]
"""A page's width and height in points."""

_ASCII = [chr(code) for code in range(33, 127)]
_ADVANCE, _DESCENT = 0.6, 0.2
"""Of every character of Courier, in ems."""
_CHARACTER_MAP = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Words def /CMapType 2 def\n"
    "1 begincodespacerange <00> <FF> endcodespacerange\n{} beginbfchar\n{}\nendbfchar\n"
    "endcmap CMapName currentdict /CMap defineresource pop end end"
)


def pdf_page_sizes(data: bytes) -> list[Size]:
    """Returns each page's size as a viewer shows it. It parses a user's file, so it is run in a child process."""
    with closing(pdfium.PdfDocument(data)) as pdf:
        return [pdf.get_page_size(index) for index in range(len(pdf))]


def add_copy(writer: PdfWriter, size: Size, picture: Image.Image, page: Page) -> None:
    """Appends `picture` as a page on which the words of `page` can be searched for and selected."""
    copy = writer.add_blank_page(*size)
    alphabets = [_ASCII]
    drawing = ["q", operation((size[0], 0, 0, size[1], 0, 0), "cm"), "/Picture Do Q BT 3 Tr"]
    for word in page.words:
        if word.box and word.box.area:
            drawing += _word(word.text, [complex(*corner) for corner in corners(copy, word.box, word.turn)], alphabets)
    fonts = {f"F{number}": _font(writer, alphabet) for number, alphabet in enumerate(alphabets)}
    pictures = dictionary(Picture=writer._add_object(_image(picture)))
    contents = writer._add_object(stream_of("\n".join([*drawing, "ET"]).encode()).flate_encode())
    copy.update(dictionary(Contents=contents, Resources=dictionary(XObject=pictures, Font=dictionary(**fonts))))


def _word(text: str, quad: list[complex], alphabets: list[list[str]]) -> list[str]:
    """Returns the operations that stretch `text` over `quad`, and put a space after it."""
    top_left, _, bottom_right, bottom_left = quad
    along, up = (bottom_right - bottom_left) / (len(text) * _ADVANCE), top_left - bottom_left
    origin = bottom_left + up * _DESCENT
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        text = text[::-1]  # a PDF holds characters from left to right
    drawing = [operation((part for point in (along, up, origin) for part in (point.real, point.imag)), "Tm")]
    for at in range(0, len(text), len(_ASCII)):
        font = _font_for(piece := text[at : at + len(_ASCII)], alphabets)
        codes = bytes(33 + alphabets[font].index(character) for character in piece)
        drawing.append(f"/F{font} 1 Tf <{codes.hex()}{'20' * (at + len(piece) == len(text))}> Tj")
    return drawing


def _font_for(text: str, alphabets: list[list[str]]) -> int:
    """Returns the number of an alphabet that has all of `text`, which is extended or added if need be.

    Viewers take a change of font for the end of a word.
    """
    if set(text).issubset(_ASCII):
        return 0
    if len({*alphabets[-1], *text}) > len(_ASCII):
        alphabets.append([])
    alphabets[-1] += sorted(set(text).difference(alphabets[-1]))
    return len(alphabets) - 1


def _font(writer: PdfWriter, alphabet: list[str]) -> DictionaryObject:
    """Returns Courier with its codes mapped to `alphabet`. It is never drawn, so the shapes do not matter."""
    pairs = [
        f"<{code:02X}> <{character.encode('utf-16-be', 'replace').hex().upper()}>"
        for code, character in enumerate([" ", *alphabet], 32)
    ]
    meanings = writer._add_object(
        stream_of(_CHARACTER_MAP.format(len(pairs), "\n".join(pairs)).encode()).flate_encode()
    )
    names = _names(Type="Font", Subtype="Type1", BaseFont="Courier", Encoding="WinAnsiEncoding")
    return dictionary(**names, ToUnicode=meanings)


def _image(picture: Image.Image) -> StreamObject:
    """Encodes a picture without loss, which suits print, or as JPEG, which suits a scan: whichever is smaller."""
    bands = picture.split()
    if not any(ImageChops.difference(bands[0], other).getbbox() for other in bands[1:]):
        picture = bands[0]
    picture.save(jpeg := io.BytesIO(), "JPEG", quality=80)
    packings = {"FlateDecode": zlib.compress(picture.tobytes(), 3), "DCTDecode": jpeg.getvalue()}
    packing = min(packings, key=lambda name: len(packings[name]))
    colours = "DeviceGray" if picture.mode == "L" else "DeviceRGB"
    return stream_of(
        packings[packing],
        **_names(Type="XObject", Subtype="Image", ColorSpace=colours, Filter=packing),
        Width=NumberObject(picture.width),
        Height=NumberObject(picture.height),
        BitsPerComponent=NumberObject(8),
    )


def _names(**names: str) -> dict[str, NameObject]:
    return {key: NameObject(f"/{name}") for key, name in names.items()}
