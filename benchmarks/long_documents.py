"""How citebox does on long documents, and how soon it starts.

    python benchmarks/long_documents.py digital FILE|FOLDER...    beside pdfplumber; growth; memory
    python benchmarks/long_documents.py scan FILE|FOLDER...       memory
    python benchmarks/long_documents.py start                     `citebox --help` beside its heaviest imports

The long document is made of the pages of the PDFs given, repeated as needed. Each run is cold, in a new CITEBOX_HOME,
so it includes starting Postgres and storing the reading. Run it on an idle machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import pypdfium2

CITEBOX = str(Path(sys.executable).with_name("citebox"))
PDFPLUMBER = """
import sys, pdfplumber
words = 0
for page in pdfplumber.open(sys.argv[1]).pages:
    words += len(page.extract_words())
    page.close()
print(words)
"""


class Run(NamedTuple):
    """The output, the time and the peak memory of one command."""

    output: bytes
    seconds: float
    largest_gb: float
    together_gb: float
    """The most that the command and its workers held at once. Needs /proc."""

    def memory(self) -> str:
        return f"{self.largest_gb:.2f} GB in the largest process, {self.together_gb:.2f} GB in all"


def resident_bytes(pid: int) -> int:
    """Returns the memory held by a process and all its descendants."""
    total = 0
    with suppress(OSError):
        total += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(resident_bytes(int(child)) for child in children.read_text().split())
    return total


def run(*command: str | Path) -> Run:
    """Runs a command in a new CITEBOX_HOME, and measures it."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output:
        Path(home).chmod(0o755)
        start, together = time.perf_counter(), 0
        process = subprocess.Popen(command, stdout=output, env=os.environ | {"CITEBOX_HOME": home})
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            together = max(together, resident_bytes(process.pid))
            time.sleep(min((time.perf_counter() - start) / 100, 0.05))
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ended[1])
        output.seek(0)
        printed = output.read()
    if process.returncode not in (0, 1) or not printed:  # 1 is an unread page, and the rest is delivered
        sys.exit(f"{command[0]} failed with status {process.returncode}.")
    largest = ended[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(printed, seconds, largest / 1e9, together / 1e9)


def assemble(sources: list[Path], pages: int, folder: Path) -> Path:
    """Writes a PDF of `pages` pages by repeating those of the sources, and returns its path."""
    files = [file for source in sources for file in (sorted(source.glob("*.pdf")) if source.is_dir() else [source])]
    if not files:
        sys.exit("Give at least one PDF, or a folder that holds one.")
    pdf = pypdfium2.PdfDocument.new()
    parts = cycle([pypdfium2.PdfDocument(file) for file in files])
    while (missing := pages - len(pdf)) > 0:
        part = next(parts)
        pdf.import_pages(part, list(range(min(len(part), missing))))
    pdf.save(path := folder / f"{pages}.pdf")
    return path


def digital(sources: list[Path], pages: int, folder: Path) -> None:
    """Prints the speed of reading text layers beside pdfplumber's, its growth with length, and the memory."""
    long, short = assemble(sources, pages, folder), assemble(sources, max(pages // 10, 1), folder)
    peer = run(sys.executable, "-c", PDFPLUMBER, long)
    tenth, whole = (run(CITEBOX, "read", file, "--json") for file in (short, long))
    words = sum(len(page["words"]) for page in json.loads(whole.output)["pages"])
    print(
        f"{pages} pages: {peer.seconds / whole.seconds:.1f}x pdfplumber ({whole.seconds:.1f} s, {peer.seconds:.1f} s)"
    )
    print(f"words: {words} against {int(peer.output)}")
    print(f"ten times the pages take {whole.seconds / tenth.seconds:.1f}x as long")
    print(f"memory: {whole.memory()}")


def scan(sources: list[Path], pages: int, folder: Path) -> None:
    """Prints the time a page and the memory of reading a long scan."""
    whole = run(CITEBOX, "read", assemble(sources, pages, folder), "--json")
    read = json.loads(whole.output)["pages"]
    scanned, unread = sum(page["source"] != "text" for page in read), sum(bool(page["unread"]) for page in read)
    print(f"{pages} pages, {scanned} by OCR, {unread} unread: {whole.seconds / pages:.2f} s a page")
    print(f"memory: {whole.memory()}")


def start() -> None:
    """Prints the time of `citebox --help` beside that of its heaviest imports."""
    # rapidocr loads its parts on first use, so the class is named.
    commands = (CITEBOX, "--help"), (sys.executable, "-c", "from rapidocr import RapidOCR; import weasyprint; print()")
    ours, heavy = (min(run(*command).seconds for _ in range(5)) for command in commands)
    print(
        f"--help takes {ours / heavy:.2f} of the time to import rapidocr and weasyprint ({ours:.2f} s, {heavy:.2f} s)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["digital", "scan", "start"])
    parser.add_argument("sources", type=Path, nargs="*")
    parser.add_argument("--pages", type=int, help="500 for digital, 100 for scan")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.what == "digital":
            digital(args.sources, args.pages or 500, Path(folder))
        elif args.what == "scan":
            scan(args.sources, args.pages or 100, Path(folder))
        else:
            start()


if __name__ == "__main__":
    main()
