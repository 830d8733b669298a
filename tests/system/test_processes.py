import ctypes
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from operator import getitem
from pathlib import Path

import pytest

from citebox.errors import FileError
from citebox.system.limits import check_pages
from citebox.system.processes import CallLimits, Child, LateError, StoppedError, call_in_child

AMPLE = CallLimits(60, "CITEBOX_PAGE_SECONDS", 1000)


def test_a_crash_in_native_code_costs_one_call():
    with pytest.raises(StoppedError, match="crashed"):
        call_in_child(AMPLE, ctypes.string_at, 0)
    assert call_in_child(AMPLE, len, "rent") == 4


def test_a_call_that_hangs_is_ended_and_names_the_limit():
    with closing(Child()) as child:
        with pytest.raises(LateError, match=r"limit of 0\.1 seconds \(.*CITEBOX_PAGE_SECONDS\)"):
            child.call(AMPLE._replace(seconds=0.1), sum, range(10**15))
        assert child.process.returncode == -signal.SIGKILL


def test_a_call_that_wants_too_much_memory_is_refused_it():
    with pytest.raises(StoppedError, match="CITEBOX_PROCESS_MEGABYTES is 1000"):
        call_in_child(AMPLE, bytearray, 1_500_000_000)


def test_an_error_of_citebox_arrives_whole_and_another_without_its_text():
    with pytest.raises(FileError, match="lease has more than"):
        call_in_child(AMPLE, check_pages, "lease", 3, 2)
    with pytest.raises(StoppedError, match=r"^failed \(KeyError\)$"):
        call_in_child(AMPLE, getitem, {}, "Ines Varga")


def test_a_subject_travels_once_for_its_key():
    with closing(Child()) as child:
        calls = [("first", "a"), ("unsent", "a"), ("second", "b"), ("third", None), ("fourth", None)]
        assert [child.call(AMPLE, str, subject, key=key) for subject, key in calls] == [
            *("first", "first", "second", "third", "fourth")
        ]


def test_a_call_that_hangs_holds_up_no_other_thread(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(call_in_child, AMPLE, Path.read_text, pipe)
        with pipe.open("w") as stream:  # opens once the child is reading
            assert call_in_child(AMPLE, len, "rent") == 4
            stream.write("at last")
        assert waiting.result() == "at last"


def test_a_busy_child_ends_with_a_parent_that_is_killed(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    source = (
        "from citebox.system.processes import *; call_in_child(CallLimits(600, '', 1000), Path.read_text, Path('pipe'))"
    )
    with subprocess.Popen([sys.executable, "-c", source]) as parent, pipe.open("wb", buffering=0) as stream:
        parent.kill()
        with pytest.raises(BrokenPipeError):
            for _ in range(600):
                stream.write(b".")
                time.sleep(0.05)
