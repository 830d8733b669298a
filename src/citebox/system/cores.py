"""How much of the machine this process may use. A container's limits are not in `os.cpu_count()`."""

import math
import os
from collections.abc import Iterator
from pathlib import Path

_WORKER_BYTES = 900_000_000
_MOST_WORKERS = 16


def usable_cores(root: Path = Path("/")) -> int:
    """The number of cores that this process may use, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for group in _groups(root, "cpu"):
        quota = _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us")
        if len(quota) == 2:
            cores = min(cores, math.ceil(quota[0] / quota[1]))
    return cores


def worker_count(root: Path = Path("/"), most: int | None = None) -> int:
    """How many reader processes to run: one for each core, up to `most`, unless memory would run out first."""
    limits = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")] if hasattr(os, "sysconf") else []
    for group in _groups(root, "memory"):
        limits += _numbers(group / "memory.max") + _numbers(group / "memory.limit_in_bytes")
    fitting = (limit // _WORKER_BYTES for limit in limits)
    return max(min(usable_cores(root), _MOST_WORKERS, most or _MOST_WORKERS, *fitting), 1)


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of this process's control group and of those above it, in both versions of the hierarchy."""
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            own = Path(path.lstrip("/"))
            mount = root / "sys/fs/cgroup" / (controller if controllers else "")
            yield from (mount / folder for folder in (own, *own.parents))


def _numbers(*files: Path) -> list[int]:
    """The whole numbers in these files. No limit is written as `max` or -1, and gives no number."""
    return [int(word) for file in files for word in _text(file).split() if word.isdigit()]


def _text(file: Path) -> str:
    try:
        return file.read_text()
    except OSError:
        return ""
