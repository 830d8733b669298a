"""Read a folder with citebox and with its peers, and compare speed and what survives in the text.

    python benchmarks/reading.py FOLDER [--labels FILE] [--limit N] [--readers NAME...]

Each reader runs once, in a process of its own, and its time includes starting. citebox is the `read` command with an
empty home, so its time includes starting Postgres too. Compare figures only within one run, on a quiet machine.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageOps, ImageSequence

IMAGES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"}
DPI = 200


class Result(NamedTuple):
    """A reader's time, and the text that it gave."""

    seconds: float
    texts: dict[str, str]
    """By file name."""


def pictures(file: Path) -> Iterator[Image.Image]:
    """Yields each page of a PDF or frame of an image, as a peer's user would load it."""
    if file.suffix.lower() == ".pdf":
        for page in pypdfium2.PdfDocument(file):
            yield page.render(scale=DPI / 72).to_pil()
    else:
        for frame in ImageSequence.Iterator(Image.open(file)):
            yield ImageOps.exif_transpose(frame).convert("RGB")


def stock_rapidocr() -> Callable[[Path], list[str]]:
    from rapidocr import RapidOCR

    engine = RapidOCR(params={"Global.log_level": "error", "Global.return_word_box": True})
    return lambda file: [" ".join(engine(picture).txts or ()) for picture in pictures(file)]


def stock_tesseract() -> Callable[[Path], list[str]]:
    from pytesseract import Output, image_to_data

    return lambda file: [" ".join(image_to_data(each, output_type=Output.DICT)["text"]) for each in pictures(file)]


def stock_pdfplumber() -> Callable[[Path], list[str]]:
    import pdfplumber

    def read(file: Path) -> list[str]:
        with pdfplumber.open(file) as pdf:
            return [" ".join(word["text"] for word in page.extract_words()) for page in pdf.pages]

    return read


PEERS = {"rapidocr": stock_rapidocr, "tesseract": stock_tesseract, "pdfplumber": stock_pdfplumber}
ENGINES = {"citebox": "rapidocr", "citebox-tesseract": "tesseract"}


def run_peer(name: str, files: list[Path]) -> None:
    """Print what `citebox read --json` would. A file that the peer cannot read counts as empty."""
    read = PEERS[name]()
    for file in files:
        try:
            pages = read(file)
        except Exception as error:
            print(f"{name} failed on {file.name}: {type(error).__name__}", file=sys.stderr)
            pages = []
        print(json.dumps({"name": file.name, "pages": [{"text": text} for text in pages]}))


def measure(name: str, files: list[Path]) -> Result:
    """Runs one reader on the files, in a process of its own."""
    if name in ENGINES:
        command = [str(Path(sys.executable).with_name("citebox")), "read", "--json", *map(str, files)]
    else:
        command = [sys.executable, str(Path(__file__).resolve()), "--peer", name, *map(str, files)]
    settings = {key: value for key, value in os.environ.items() if not key.startswith("CITEBOX_")}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        settings |= {"CITEBOX_HOME": home, "CITEBOX_OCR": ENGINES.get(name, "rapidocr")}
        start = time.monotonic()
        done = subprocess.run(command, env=settings, cwd=home, stdout=subprocess.PIPE, text=True)
        seconds = time.monotonic() - start
    if not done.stdout:
        sys.exit(f"{name} read nothing, and ended with status {done.returncode}.")
    documents = [json.loads(line) for line in done.stdout.split("\n") if line]
    return Result(seconds, {each["name"]: " ".join(page["text"] for page in each["pages"]) for each in documents})


def labelled_values(labels: Path, files: list[Path]) -> list[tuple[str, str]]:
    """Returns each labelled value with its file's name, except dates, which a label spells otherwise than the page."""
    values = []
    for line in filter(str.strip, labels.read_text(encoding="utf-8").split("\n")):
        label = json.loads(line)
        if (file := (labels.parent / label["file"]).resolve()) in files:
            for given in label["fields"].values():
                items = given if isinstance(given, list) else [given]
                values += [(file.name, item) for item in items if isinstance(item, str) and squashed(item)]
    return [(name, value) for name, value in values if not re.fullmatch(r"\d{4}-\d\d(-\d\d)?", value)]


def squashed(text: str) -> str:
    """Returns only the letters and digits of `text`, in lower case."""
    return "".join(filter(str.isalnum, text.casefold()))


def applicable(files: list[Path]) -> list[str]:
    """Returns the readers that are installed and can read these files."""
    names = ["citebox", "rapidocr"]
    if shutil.which("tesseract"):
        names += ["citebox-tesseract", "tesseract"]
    if all(file.suffix.lower() == ".pdf" for file in files):
        names.append("pdfplumber")
    return names


def main() -> None:
    if sys.argv[1:2] == ["--peer"]:
        run_peer(sys.argv[2], [Path(name) for name in sys.argv[3:]])
        return
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds PDFs or images")
    parser.add_argument("--labels", type=Path, help="JSON Lines, each with `file` and `fields`")
    parser.add_argument("--limit", type=int, help="read only the first so many files")
    parser.add_argument("--readers", nargs="+", choices=[*ENGINES, *PEERS], help="speed is relative to the first")
    options = parser.parse_args()
    files = sorted(file.resolve() for file in options.folder.glob("*") if file.suffix.lower() in {".pdf", *IMAGES})
    files = files[: options.limit]
    if not files:
        parser.error(f"{options.folder} holds no PDF or image.")
    values = labelled_values(options.labels, files) if options.labels else []
    if options.labels and not values:
        parser.error(f"{options.labels} has no values for those files.")
    results = {name: measure(name, files) for name in options.readers or applicable(files)}
    first = next(iter(results))
    print(f"{len(files)} files, {len(values)} labelled values\n")
    print(f"| Reader | Seconds | Times as long as {first} | Words | Values that survive |\n|---|---|---|---|---|")
    for name, (seconds, texts) in results.items():
        kept = sum(squashed(value) in squashed(texts.get(file, "")) for file, value in values)
        share = f"{kept / len(values):.1%}" if values else "-"
        words = sum(len(text.split()) for text in texts.values())
        print(f"| {name} | {seconds:.1f} | {seconds / results[first].seconds:.2f} | {words} | {share} |")


if __name__ == "__main__":
    main()
