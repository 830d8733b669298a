"""Time and memory of `citebox export` with 1,000 stored cases and with 10,000.    exporting.py [FEW MANY]

Each export is a process of its own, against a private server that is deleted afterwards. Exits with 1 if the larger
takes more than 1.2 times the memory, or the time a case, in any format.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from psycopg.conninfo import make_conninfo
from review_queue import dossier

from citebox import db, review
from citebox.config import Settings
from citebox.db.server import private_server

ENDINGS = ("csv", "xlsx", "jsonl")
FORM = dossier(1).form.form


def measure(url: str, to: Path) -> tuple[float, float]:
    """Runs one export, and returns its seconds and its peak megabytes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "citebox", "export", "--form", FORM, "--to", str(to)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"CITEBOX_DATABASE_URL": url}, **quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"The export to {to.name} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(few: int = 1_000, many: int = 10_000) -> int:
    numbers = [number for number in range(2 * many) if number % 5]  # the others are of another form
    measured = {}
    with tempfile.TemporaryDirectory() as home, private_server(Path(home)) as server:
        url = make_conninfo(**server.parameters | {"options": "-c synchronous_commit=off"})
        with db.connect(Settings(home=home, database_url=url)) as database:
            for stored, size in ((0, few), (few, many)):
                for number in numbers[stored:size]:
                    db.save_case(database, dossier(number), review.settle)
                measured[size] = [measure(url, Path(home, f"cases.{ending}")) for ending in ENDINGS]
    ratios = []
    print(f"{'':6}{few:>21,}{many:>21,}  time a case  memory")
    for ending, small, large in zip(ENDINGS, measured[few], measured[many], strict=True):
        ratios += [large[0] / many / (small[0] / few), large[1] / small[1]]
        figures = "".join(f"{seconds:9.1f} s{megabytes:7.0f} MB" for seconds, megabytes in (small, large))
        print(f"{ending:6}{figures}{ratios[-2]:13.2f}{ratios[-1]:8.2f}")
    return int(max(ratios) > 1.2)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
