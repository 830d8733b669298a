"""`citebox doctor`: try each thing that citebox needs, rather than look for it."""

import io
import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from citebox import db, ocr
from citebox.cli import screen
from citebox.config import Settings
from citebox.errors import CiteboxError, UnavailableError
from citebox.model.document import Document
from citebox.model.form import Field, Form

_SAMPLE = "Parcel number 4827"


class Need(NamedTuple):
    name: str
    check: Callable[[Settings], str]
    """Says what it found, or raises with the way to mend it."""
    optional: bool = False


def doctor() -> int:
    settings = screen.start()
    needs = (
        Need("OCR", _ocr),
        Need("Postgres", _postgres),
        Need("PDF reports", _pdf_reports),
        Need("Model", _model, optional=not settings.model),
        Need("Tesseract", _tesseract, optional=True),
        Need("HEIC photos", _heic, optional=True),
    )
    missing = 0
    for need in needs:
        try:
            text, mark = need.check(settings), screen.plain("ok      ", "green")
        except CiteboxError as error:
            missing += not need.optional
            text = str(error)
            mark = screen.plain("optional", "dim") if need.optional else screen.plain("MISSING ", "bold red")
        screen.results.print(mark, screen.plain(f"{need.name:12}", "bold"), screen.plain(text), soft_wrap=True)
    screen.results.print("\nMend what is MISSING, then run this again." if missing else "\ncitebox is ready.")
    return UnavailableError.exit_status if missing else 0


def _read(settings: Settings, name: str, data: bytes) -> Document:
    with ocr.Reader(settings) as reader:
        (document,) = reader.read([ocr.open_file(name, data)])
    return document


def _ocr(settings: Settings) -> str:
    image, png = Image.new("L", (640, 200), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((60, 80), _SAMPLE, font=ImageFont.load_default(40))
    image.save(png, "PNG")
    (page,) = _read(settings, "sample.png", png.getvalue()).pages
    if _SAMPLE.split()[-1] not in page.text:
        advice = page.unread or "Install citebox again, in a new environment."
        raise UnavailableError(f"{settings.ocr} could not read a sample page. {advice}")
    return f"{settings.ocr} read a sample page."


def _postgres(settings: Settings) -> str:
    with db.connect(settings) as database:
        return f"Version {database.server_version()}, {database.label}."


def _pdf_reports(settings: Settings) -> str:
    from citebox.typesetting import load_weasyprint

    debian = "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core fonts-liberation"
    try:
        weasyprint = load_weasyprint()
    except UnavailableError:
        raise UnavailableError(f"Pango is not installed. {_install(debian, 'pango')}") from None
    (page,) = _read(settings, "sample.pdf", weasyprint.HTML(string=_SAMPLE).write_pdf()).pages
    if _SAMPLE not in page.text:
        raise UnavailableError(f"No usable font is installed. {_install(debian, 'pango')}")
    return f"WeasyPrint {weasyprint.__version__} wrote a sample page."


def _model(settings: Settings) -> str:
    if not settings.model:
        raise UnavailableError("None is set, so the local engine is used. Set CITEBOX_MODEL to use one.")
    from citebox.extractor.llm import LlmEngine

    engine = LlmEngine(settings, None)
    form = Form(form="sample", fields={"parcel_number": Field(type="id")})
    extraction = engine.extract(form, [_read(settings, "sample.txt", _SAMPLE.encode())])
    if extraction.failures:
        raise UnavailableError(extraction.failures[0])
    return " ".join([f"{settings.model} at {engine.destination} answered a sample request.", *extraction.notes])


def _tesseract(settings: Settings) -> str:
    if program := shutil.which("tesseract"):
        return f"At {program}. CITEBOX_OCR=tesseract selects it."
    raise UnavailableError(f"A second OCR engine, for more languages. {_install('tesseract-ocr', 'tesseract')}")


def _heic(settings: Settings) -> str:
    if find_spec("pillow_heif"):
        return "pillow-heif is installed."
    raise UnavailableError("For iPhone photos. Install it with `pip install pillow-heif`.")


def _install(debian: str, homebrew: str) -> str:
    if sys.platform == "darwin":
        return f"Install it with `brew install {homebrew}`."
    return f"On Debian or Ubuntu, install it with `sudo apt-get install -y {debian}`."
