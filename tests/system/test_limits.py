import io
import os
import resource
import subprocess
import sys
import zipfile
from pathlib import Path

import docx
import numpy as np
import pytest
from PIL import Image

from citebox.config import Settings
from citebox.errors import FileError, FormError
from citebox.forms import load_form
from citebox.ocr import images, open_file
from citebox.reports.pdf import render_pdf
from citebox.system import limits
from tests.cli.conftest import BILL, FORM
from tests.ocr.pdfs import edited, lines, pdf_of
from tests.ocr.test_intake import card, png_claiming, saved
from tests.reports import cases
from tests.reports.test_custom_body import dossier


def word_file(text):
    document, data = docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.save(data)
    return data.getvalue()


PAST = {
    "size": ("file_megabytes", 1, lambda: b"rent " * 300_000),
    "pages of a PDF": ("file_pages", 1, lambda: pdf_of(lines("One"), lines("Two"))),
    "pages of a fax": ("file_pages", 1, lambda: saved(card(), "TIFF", save_all=True, append_images=[card()])),
    "length of a text": ("file_pages", 1, lambda: b"rent " * 700),
    "length of a DOCX": ("file_pages", 1, lambda: word_file("rent " * 700)),
    "pixels": ("page_megapixels", 1, lambda: saved(card((1200, 1000)), "PNG")),
    "unpacked size": ("unpacked_megabytes", 1, lambda: word_file("rent " * 100_000)),
}


@pytest.mark.parametrize("case", PAST)
def test_a_file_past_a_limit_is_refused_with_the_setting_and_opens_once_that_is_raised(case, monkeypatch):
    setting, value, make = PAST[case]
    variable, data = f"CITEBOX_{setting.upper()}", make()
    monkeypatch.setenv(variable, str(value))
    with pytest.raises(FileError, match=rf"^lease .*limit of {value} .*raise {variable}\."):
        open_file("lease", data)
    monkeypatch.setenv(variable, "500")
    assert open_file("lease", data).data == data


def test_a_legal_page_at_2400_dpi_is_within_the_limits():
    assert open_file("deed.png", png_claiming(20_400, 33_600)).page_count == 1


@pytest.mark.parametrize("mode", ["1", "P", "RGB", "RGBA", "I;16"])
def test_a_vast_image_reduced_in_bands_looks_as_it_does_reduced_whole(mode, monkeypatch):
    exif = Image.Exif()
    exif[274] = 6
    grey = card((601, 403)).point(lambda level: min(level, 200))
    data = saved(grey.convert(mode, dither=Image.Dither.NONE), "PNG", exif=exif)
    whole = images.load_page(data, 1, long_side=100)
    monkeypatch.setattr(images, "_VAST", 1000)
    monkeypatch.setattr(images, "_BAND", 20_000)

    banded = images.load_page(data, 1, long_side=100)

    assert (banded.mode, banded.height) == (whole.mode, 100)
    assert np.abs(np.asarray(banded.resize(whole.size), float) - np.asarray(whole, float)).mean() < 2


def test_a_file_that_is_too_large_is_not_read_and_nor_is_an_endless_stream():
    Path("vast.pdf").touch()
    os.truncate("vast.pdf", 10**11)
    for path in (Path("vast.pdf"), Path("/dev/zero")):
        with pytest.raises(FileError, match="CITEBOX_FILE_MEGABYTES"):
            limits.read_file(path, "vast.pdf", Settings(file_megabytes=2))


def test_the_photos_in_a_docx_do_not_count_as_unpacked():
    data = io.BytesIO(word_file("Rent"))
    with zipfile.ZipFile(data, "a") as archive:
        archive.writestr("word/media/photo.jpeg", bytes(3_000_000))

    assert open_file("lease.docx", data.getvalue(), None, Settings(unpacked_megabytes=2)).kind == "docx"


@pytest.mark.parametrize(
    ("text", "setting"),
    [("fields: " + "[" * 5000, "DEPTH"), ("fields: " + "[" * 30 + "]" * 30, "DEPTH"), ("# a\n" * 600_000, "KILOBYTES")],
    ids=["past the parser", "deep", "long"],
)
def test_a_form_past_a_limit_is_refused_with_the_setting(text, setting):
    Path("lease.yaml").write_text(text)
    with pytest.raises(FormError, match=f"lease.yaml.*raise CITEBOX_FORM_{setting}"):
        load_form("lease.yaml")


def test_a_template_whose_layout_has_no_end_is_stopped(monkeypatch):
    nested = '<div style="display: flex"><div style="columns: 2">' * 25 + "Rent falls due each quarter"
    monkeypatch.setenv("CITEBOX_REPORT_SECONDS", "1")
    with pytest.raises(FormError, match=r"took longer than the limit of 1 seconds \(.*CITEBOX_REPORT_SECONDS\)"):
        render_pdf(dossier(nested), cases.page_image)


@pytest.mark.usefixtures("all_cores")
def test_a_batch_names_each_bad_file_and_delivers_the_good_ones_under_a_memory_cap():
    good = pdf_of(lines(*BILL.splitlines()))
    bad = {
        "empty.pdf": b"",
        "cut.pdf": good[: len(good) // 2],
        "page.jpg": b"<!DOCTYPE html><html><body>Not found</body></html>",
        "locked.pdf": edited(good, lambda writer: writer.encrypt("secret")),
        "vast.png": png_claiming(60_000, 60_000),
    }
    for name, data in {**bad, "good.pdf": good, "bill.yaml": FORM.encode()}.items():
        Path(name).write_bytes(data)

    done = subprocess.run(
        [sys.executable, "-m", "citebox", "extract", *bad, "good.pdf", "--each", "--form=bill.yaml", "--no-store"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (6 * 10**9, 6 * 10**9)),
    )

    assert done.returncode == 1
    assert all(name in done.stderr for name in bad)
    (report,) = Path("citebox-out").glob("*/report.pdf")
    assert "432.00" in report.with_name("result.json").read_text()
