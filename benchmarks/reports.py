"""CPU time, memory and size of large reports, on fictional cases.    reports.py [--against CHECKOUT]

Compares an invoice's PDF at 2,000 rows and at 200, and both reports at 500 cited pages and at 50, digital and scanned.
With --against, another checkout's source does the 200 rows and the 500 digital pages too, and with --scans the 500
scanned ones. Each report is written by a new process, whose time includes its children's and its loading of the
report's code. Two run at a time. Exits with 1 if a figure misses its aim.
"""

import argparse
import atexit
import json
import os
import pickle
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROWS, PAGES = 200, 50
GROWTH, MEGABYTES, MAILABLE, FASTER = 12, 1000, 25, {"invoice": 4, "digital": 3, "scanned": 3}
"""The aims. Ten times the size may take `GROWTH` times as long."""
HERE = Path(__file__).resolve().parents[1]


class Figures(NamedTuple):
    """What writing one case's reports took."""

    seconds: float
    megabytes: float
    """The peaks of the process and of its largest child, added up."""
    files: dict[str, float]
    """Megabytes, by name."""

    def __str__(self) -> str:
        files = "".join(f"  {name} {size:5.1f} MB" for name, size in sorted(self.files.items()))
        return f"{self.seconds:6.1f} CPU s {self.megabytes:6.0f} MB of memory{files}"


def make(kind: str, size: str, to: str) -> None:
    """Saves a case for `write`."""
    from report_cases import cited_pages, invoice

    dossier = invoice(int(size)) if kind == "invoice" else cited_pages(int(size), scanned=kind == "scanned")
    Path(to).write_bytes(pickle.dumps(dossier))


def write(kind: str, saved: str, out: str) -> None:
    """Writes an invoice's PDF, or both reports of another case, and prints what that took."""
    from citebox.system.processes import shared_child

    with shared_child():  # a child that starts later would be charged with this process's memory too
        pass
    dossier = pickle.loads(Path(saved).read_bytes())
    before = sum(os.times()[:4])
    from citebox import ocr
    from citebox.reports.pdf import render_pdf
    from citebox.run.delivery import write_case

    if kind == "invoice":
        Path(out, "report.pdf").write_bytes(render_pdf(dossier, ocr.page_image))
    else:
        write_case(dossier, Path(out))
    atexit._run_exitfuncs()  # ends the children, whose use counts only then
    peaks = sum(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    files = {file.suffix[1:]: file.stat().st_size / 1e6 for file in Path(out).rglob("report.*")}
    print(json.dumps([sum(os.times()[:4]) - before, peaks / (1e6 if sys.platform == "darwin" else 1e6 / 1024), files]))


def measure(checkout: Path, kind: str, size: int) -> Figures:
    """Makes a case and writes its reports, each in a process that runs the checkout's source."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
        saved = str(Path(folder, "case.pickle"))
        for step in (("make", kind, str(size), saved), ("write", kind, saved, folder)):
            code = "import sys, reports; getattr(reports, sys.argv[1])(*sys.argv[2:])"
            command = [sys.executable, "-c", code, *step]
            output = subprocess.check_output(command, env=environment, cwd=HERE / "benchmarks")
    return Figures(*json.loads(output))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--scans", action="store_true")
    parser.add_argument("--only", choices=FASTER)
    args = parser.parse_args()
    sizes = {kind: ROWS if kind == "invoice" else PAGES for kind in ([args.only] if args.only else FASTER)}
    compared = {kind: size if kind == "invoice" else 10 * size for kind, size in sizes.items() if args.against}
    jobs = [(args.against, kind, size) for kind, size in compared.items() if kind != "scanned" or args.scans]
    jobs += [(HERE, kind, times * size) for times in (10, 1) for kind, size in sizes.items()]
    with ThreadPoolExecutor(2) as pool:
        results = dict(zip(jobs, pool.map(lambda job: measure(*job), jobs), strict=True))
    aims = []
    for kind, size in sizes.items():
        small, large = results[HERE, kind, size], results[HERE, kind, 10 * size]
        print(f"{kind}, by its {'rows' if kind == 'invoice' else 'pages'}\n{size:>7,}{small}\n{10 * size:>7,}{large}")
        print(f"  ten times the size takes {large.seconds / small.seconds:.1f}x the time", end=" ")
        print(f"and {large.megabytes / small.megabytes:.1f}x the memory")
        aims += [large.seconds <= GROWTH * small.seconds, large.megabytes < MEGABYTES]
        aims += [max(large.files.values()) <= MAILABLE]
        if other := results.get((args.against, kind, compared.get(kind))):
            ratio = other.seconds / results[HERE, kind, compared[kind]].seconds
            print(f"{compared[kind]:>7,}{other}  with {args.against}\n  this checkout is {ratio:.1f}x as fast")
            aims.append(ratio >= FASTER[kind])
    return int(not all(aims))


if __name__ == "__main__":
    sys.exit(main())
