"""Whether a batch slows down or grows as it goes on, and what a second worker brings.

    python benchmarks/batches.py growth [--cases 10000]         short text cases, beside a tenth as many
    python benchmarks/batches.py workers [--scans 120] [FOLDER]  two single-core workers, beside one

Each run is in a new CITEBOX_HOME. The scans are drawn here, unless a folder of them is given. Run it on an idle
Linux machine that has at least two cores.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

CITEBOX = str(Path(sys.executable).with_name("citebox"))
EXTRACT = (CITEBOX, "extract", "--each", "--form", "receipt", "--engine", "local", "--json")
GOODS = ("Rye loaf", "Oat milk", "Lamp oil", "Garden twine", "Black tea", "Beeswax", "Tin nails", "Red lentils")


class Batch(NamedTuple):
    """The speed and the peak memory of one run of `extract`."""

    milliseconds: float
    """For each case, from the first line printed to the last, since start-up would flatter the longer batch."""
    megabytes: float


def receipt(number: int, items: int) -> str:
    """Returns the text of an invented receipt, the same for the same number."""
    rng = random.Random(number)
    bought = [(rng.choice(GOODS), rng.randrange(100, 3000) / 100) for _ in range(items)]
    lines = (f"{what}    {price:.2f}" for what, price in bought)
    head = f"Harrow Lane Stores\n12 Mill Road, Tarnwick\nDate: 2031-03-{number % 28 + 1:02}\nReceipt no. {number}"
    return "\n".join((head, *lines, f"Total    {sum(price for _, price in bought):.2f}\n"))


@contextmanager
def scratch() -> Iterator[Path]:
    """Yields a temporary folder, and points CITEBOX_HOME into it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        os.environ |= {"CITEBOX_HOME": str(Path(folder, "home")), "CITEBOX_DATABASE_URL": ""}
        yield Path(folder)


def run_batch(folder: Path, names: list[str]) -> Batch:
    """Extracts the named files as one batch, and measures it."""
    process = subprocess.Popen([*EXTRACT, *names], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert process.stdout
    moments = [time.perf_counter() for _ in process.stdout]
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode or len(moments) != len(names):
        sys.exit(f"extract gave {len(moments)} of {len(names)} cases, and status {process.returncode}.")
    megabytes = usage.ru_maxrss * 1024 / 1e6
    return Batch(1000 * (moments[-1] - moments[0]) / (len(names) - 1), megabytes)


def growth(cases: int) -> None:
    """Prints the time a case and the memory of a batch, beside those of one a tenth as long."""
    batches = []
    for size in (cases // 10, cases):
        with scratch() as folder:
            names = [f"{number}.txt" for number in range(size)]
            for number, name in enumerate(names):
                (folder / name).write_text(receipt(number, 1))
            batches.append(batch := run_batch(folder, names))
            again = run_batch(folder, names[: cases // 10])
        print(
            f"{size:,} cases: {batch.milliseconds:.1f} ms each, at most {batch.megabytes:.0f} MB; "
            f"run again, {again.milliseconds:.1f} ms each",
            flush=True,
        )
    small, large = batches
    print(f"Time for each case: {large.milliseconds / small.milliseconds:.2f} times (target: at most 1.2)")
    print(f"Memory: {large.megabytes / small.megabytes:.2f} times")


def draw_scans(folder: Path, count: int) -> list[Path]:
    from PIL import Image, ImageDraw, ImageFont

    for number in range(count):
        image = Image.new("L", (900, 1500), 245)
        text, font = receipt(number, 20), ImageFont.load_default(34)
        ImageDraw.Draw(image).multiline_text((70, 70), text, fill=30, font=font, spacing=20)
        image.rotate(0.6, Image.Resampling.BICUBIC, fillcolor=245).save(folder / f"{number}.jpg", quality=80)
    return sorted(folder.glob("*.jpg"))


def time_workers(scans: list[Path], workers: int) -> float:
    """Queues the scans, and returns the seconds until the last worker has ended. Each is held to a core of its own."""
    from citebox import db
    from citebox.config import load_settings

    with scratch(), db.connect(load_settings()):  # keeps the private server running between the commands
        subprocess.run([*EXTRACT, "--queue", *scans], check=True, capture_output=True)
        start, command = time.perf_counter(), [CITEBOX, "worker", "--cores", "1", "--until-done"]
        holds = [partial(os.sched_setaffinity, 0, {core}) for core in sorted(os.sched_getaffinity(0))[:workers]]
        for process in [subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=hold) for hold in holds]:
            process.wait()
        seconds = time.perf_counter() - start
        jobs = json.loads(subprocess.run([CITEBOX, "status", "--json"], check=True, capture_output=True).stdout)["jobs"]
    if jobs["done"] != len(scans):
        sys.exit(f"Not every job is done: {jobs}")
    print(f"Workers: {workers}. {len(scans)} scans in {seconds:.1f} s", flush=True)
    return seconds


def two_workers(count: int, source: Path | None) -> None:
    """Prints how much faster two workers are than one."""
    if len(os.sched_getaffinity(0)) < 2:
        sys.exit("This needs two cores.")
    with tempfile.TemporaryDirectory() as folder:
        scans = sorted(source.iterdir())[:count] if source else draw_scans(Path(folder), count)
        speedup = time_workers(scans, 1) / time_workers(scans, 2)
        print(f"Two beside one: {speedup:.2f} times as fast (target: at least 1.7)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["growth", "workers"])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--scans", type=int, default=120)
    given = parser.parse_intermixed_args()
    if given.what == "growth":
        growth(max(given.cases, 20))
    else:
        two_workers(given.scans, given.folder)


if __name__ == "__main__":
    main()
