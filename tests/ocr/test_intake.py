import hashlib
import io
import random
import struct
import sys
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from citebox.errors import FileError
from citebox.ocr import images, open_file, page_image
from citebox.ocr.images import count_pages
from citebox.system.typesetter import load_weasyprint
from tests.ocr.pdfs import edited, lines, pdf_of, read_page, shown

PDF = pdf_of(lines("Orchard lease"), lines("Second leaf"))


def card(size=(120, 80)):
    """White, with its top left quarter black."""
    image = Image.new("L", size, 255)
    image.paste(0, (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def assert_shows_the_card(data, size=(120, 80)):
    image = shown(data).convert("L")
    assert image.size == size
    assert np.abs(np.asarray(image, float) - np.asarray(card(size), float)).mean() < 12


def noise(kind, **options):
    return saved(Image.frombytes("L", (200, 200), random.Random(1).randbytes(40_000)), kind, **options)


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("__", "/") + ".xml", content)
    return data.getvalue()


def png_claiming(width, height):
    data = saved(card(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF", "AVIF"])
def test_an_image_is_told_by_its_content(kind):
    file = open_file("notes.txt", saved(card(), kind))

    assert (file.kind, file.page_count) == ("image", 1)
    assert_shows_the_card(file.data)


@pytest.mark.parametrize("data", [PDF, b"\r\nsent by a mailer\r\n" + PDF, PDF + b"\0" * 5000])
def test_a_pdf_is_told_by_its_content(data):
    file = open_file("photo.jpg", data)

    assert (file.kind, file.page_count, file.id) == ("pdf", 2, hashlib.sha256(data).hexdigest())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rents.csv", "BMW,940\nVan,20"),
        ("notes.md", "Files begin with %PDF-1.7"),
        ("source.txt", "<html><b>Rent</b></html>"),
        ("letter.pdf", "Dear Ines,\nthe rent is 940."),
    ],
)
def test_text_is_told_by_its_content(name, text):
    assert open_file(name, text.encode()).kind == "text"


def test_a_heic_photo_is_read_with_the_extra_and_names_it_without(monkeypatch):
    data = io.BytesIO()
    pillow_heif.from_pillow(card().convert("RGB")).save(data)
    assert_shows_the_card(data.getvalue())

    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(FileError, match="pip install pillow-heif"):
        images.count_pages(data.getvalue(), "photo.heic", 1)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize(("orientation", "stored_turn"), [(3, 180), (6, 90), (8, 270)])
def test_a_photo_is_turned_as_its_exif_says(kind, orientation, stored_turn):
    exif = Image.Exif()
    exif[274] = orientation

    assert_shows_the_card(saved(card().rotate(stored_turn, expand=True), kind, exif=exif))


def test_unusual_colours_show_as_ink_on_white():
    on_nothing = Image.new("RGBA", (120, 80), "black")
    on_nothing.putalpha(ImageOps.invert(card()))
    deep = Image.fromarray(np.asarray(card(), np.uint16) * 250 + 1000)

    assert_shows_the_card(saved(on_nothing, "PNG"))
    assert_shows_the_card(saved(deep, "PNG"))
    assert_shows_the_card(saved(deep, "TIFF"))
    assert_shows_the_card(saved(card().convert("CMYK"), "JPEG"))


def test_a_fax_has_all_of_its_pages_and_square_pixels():
    pages = [card((120, 40)).convert("1")] * 3
    data = saved(pages[0], "TIFF", save_all=True, append_images=pages[1:], compression="group3", dpi=(200, 100))

    assert open_file("fax", data).page_count == 3
    assert_shows_the_card(data)


def test_a_page_image_keeps_within_the_size_asked_for():
    assert shown(PDF, 333).size == (333, 266)
    assert shown(saved(card(), "JPEG"), 30).size == (30, 20)


@pytest.mark.parametrize(("data", "number"), [(PDF, 3), (b"Only text", 1)])
def test_a_page_without_an_image_says_so(data, number):
    with pytest.raises(FileError, match="no image"):
        page_image(open_file("file", data), number, 100)


def test_threads_may_show_pages_at_once():
    with ThreadPoolExecutor(6) as threads:
        images = set(threads.map(lambda _: shown(PDF, 200).tobytes(), range(60)))

    assert images == {shown(PDF, 200).tobytes()}


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
def test_a_locked_pdf_is_held_unlocked(algorithm):
    locked = edited(PDF, lambda writer: writer.encrypt("añejo", algorithm=algorithm))

    file = open_file("lease.pdf", locked, "añejo")

    assert file.id == hashlib.sha256(locked).hexdigest()
    assert read_page(file.data).text == "Orchard lease"
    with pytest.raises(FileError, match="is locked"):
        open_file("lease.pdf", locked)
    with pytest.raises(FileError, match="password does not open"):
        open_file("lease.pdf", locked, "guess")


def test_a_password_meant_for_another_file_does_no_harm():
    restricted = edited(PDF, lambda writer: writer.encrypt("", "owner"))

    assert [open_file("lease.pdf", data, "other").page_count for data in (PDF, restricted)] == [2, 2]


CUT_OFF = {
    kind: data[: len(data) * 2 // 3]
    for kind, data in {
        "pdf": PDF,
        "docx": zipped(word__document="<a/>" * 99),
        "fax": noise("TIFF", compression="tiff_lzw", save_all=True, append_images=[Image.effect_noise((200, 200), 99)]),
        **{kind: noise(kind) for kind in ("PNG", "JPEG", "TIFF", "WEBP", "BMP")},
    }.items()
}
REFUSED = {
    "empty": (b"", "is empty"),
    "white space": (b"\xef\xbb\xbf \r\n", "is empty"),
    "rubbish": (random.Random(2).randbytes(5000), "damaged"),
    "not a pdf": (b"%PDF-1.4 and nothing more", "damaged"),
    "pdf without its header": (PDF[8:], "damaged"),
    "server's answer": (b"Access denied", "damaged"),
    "web page": (b"<!DOCTYPE html>\n<html><body>Not found</body></html>", "web page"),
    "broken workbook": (zipped(xl__workbook="<a/>"), "damaged"),
    "broken docx": (zipped(word__document="<a/>"), "damaged"),
    "old word": (b"\xd0\xcf\x11\xe0" + bytes(600), "Office"),
    "rtf": (b"{\\rtf1 Rent}", "RTF"),
    "vast image": (png_claiming(60_000, 60_000), "million pixels"),
    **{f"cut-off {kind}": (data, "cut-off") for kind, data in CUT_OFF.items()},
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_by_name_with_the_cause(case):
    data, cause = REFUSED[case]

    with pytest.raises(FileError, match=rf"^scan\.jpg .*{cause}"):
        open_file("scan.jpg", data)


def test_a_cut_off_image_is_refused_by_a_process_that_has_typeset_a_report():
    load_weasyprint()
    with pytest.raises(FileError, match="cut-off"):
        count_pages(REFUSED["cut-off JPEG"][0], "scan.jpg", 100)


def test_a_fax_cut_off_at_any_byte_never_loses_pages_in_silence():
    page = card((16, 8)).convert("1")
    data = saved(page, "TIFF", save_all=True, append_images=[page, page], compression="group4")

    for length in range(20, len(data)):
        with suppress(FileError):
            assert open_file("fax.tif", data[:length]).page_count == 3


def test_a_docx_that_unpacks_to_a_vast_size_is_refused_unopened():
    data = bytearray(zipped(word__document="<a/>"))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 3_000_000_000)

    with pytest.raises(FileError, match="unpacks to more"):
        open_file("lease.docx", bytes(data))
