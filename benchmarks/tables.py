"""How fast citebox reads a PDF that is mostly tables, beside pdfplumber's `extract_tables`.

    python benchmarks/tables.py FILE|FOLDER... [--pages 200]

The PDF is made of the pages of those given, repeated as needed. Each program runs cold, in a process of its own, and
citebox's time includes reading the words, putting them in order and printing them. Run it on an idle machine.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from long_documents import CITEBOX, assemble, run

PDFPLUMBER = """
import sys, pdfplumber
tables = 0
for page in pdfplumber.open(sys.argv[1]).pages:
    tables += len(page.extract_tables())
    page.close()
print(tables)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--pages", type=int, default=200)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = assemble(args.sources, args.pages, Path(folder))
        peer = run(sys.executable, "-c", PDFPLUMBER, file)
        ours = run(CITEBOX, "read", file, "--json", "--no-store")
    ratio = peer.seconds / ours.seconds
    tables = sum(len(page["tables"]) for page in json.loads(ours.output)["pages"])
    print(f"{args.pages} pages: {ratio:.1f}x pdfplumber ({ours.seconds:.1f} s, {peer.seconds:.1f} s)")
    print(f"tables: {tables} against {int(peer.output)}")


if __name__ == "__main__":
    main()
