import subprocess
import sys

import pytest

from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.ocr.engine import engine_version, load_engine

pytestmark = pytest.mark.integration


def test_each_engine_and_language_has_a_version_of_its_own():
    choices = [Settings(), Settings(ocr="tesseract"), Settings(ocr="tesseract", ocr_language="eng+spa")]
    assert len({engine_version(settings) for settings in choices}) == 3


def test_a_missing_language_is_named_with_those_that_are_there():
    with pytest.raises(UnavailableError, match=r"lacks the language 'zzz'; it has .*eng.*tesseract-ocr-zzz"):
        engine_version(Settings(ocr="tesseract", ocr_language="eng+zzz"))


def test_a_missing_tesseract_is_reported_with_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    for ask in (engine_version, lambda settings: load_engine(settings, threads=1)):
        with pytest.raises(UnavailableError, match="apt install tesseract-ocr"):
            ask(Settings(ocr="tesseract"))


def test_asking_for_the_version_loads_no_engine():
    script = (
        "import sys; from citebox.config import Settings; from citebox.ocr.engine import engine_version;"
        "engine_version(Settings()); engine_version(Settings(ocr='tesseract'));"
        "print({'cv2', 'onnx', 'onnxruntime', 'rapidocr', 'pytesseract'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
