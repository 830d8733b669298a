"""What `pytest --quick` runs, and the guard that keeps Postgres, OCR and browsers out of it."""

import os
import subprocess
import sys
from pathlib import Path

SUITE = """
import subprocess, sys, pytest

@pytest.fixture
def postgres(): ...

@pytest.fixture
def table(postgres): ...

def test_by_fixture(table): ...

@pytest.mark.integration
def test_by_mark(): ...

@pytest.mark.parametrize("number", range(100))
def test_many(number): ...

def test_child_opens_a_model():
    subprocess.run([sys.executable, "-c", "open('reader.onnx', 'w')"], check=True)
"""


def test_a_quick_run_samples_the_quick_tests_and_fails_one_whose_child_reaches_for_ocr():
    Path("test_suite.py").write_text(SUITE)
    settings = {"PYTHONPATH": str(Path(__file__).parent.parent), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.quick", "--quick", "-q"]
    output = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True).stdout
    assert "1 failed, 20 passed, 82 deselected" in output
    assert "This test used OCR" in output
