"""Every file that a command writes is whole, private, and in the place of nobody else's."""

import gc
import os
import resource
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import openpyxl
import pytest

from citebox.reports.workbooks import open_workbook
from tests.cli.conftest import BILL

EXPORTS = ["out.csv", "out.jsonl", "out.xlsx", "out.pdf", "out.zip"]
EXTRACT = ("extract", "bill.txt", "--form", "bill.yaml", "--case", "march")
EXPORT = ("export", "--form", "bill", "--to")
SCORE = ("score", "--form", "bill.yaml", "--reference", "labels.csv", "--out", "citebox-out")
KILLED = """
import os, signal, sys
from citebox.cli import main as cli
from citebox.db import backup
from citebox.reports.exports import files
if sys.argv.pop(1) == "named":
    del os.O_TMPFILE
def then_die(function):
    def dying(*arguments):
        yield from function(*arguments)
        os.kill(os.getpid(), signal.SIGKILL)
    return dying
files.rows_of = then_die(files.rows_of)
backup.Manifest = lambda **_: os.kill(os.getpid(), signal.SIGKILL)
save = backup._save
backup._save = lambda transaction, table, archive: (save(transaction, table, archive), archive.fp.flush())[0]
cli.main()
"""


@pytest.fixture
def stored(citebox):
    assert citebox(*EXTRACT, "--json").status == 0
    Path("labels.csv").write_text("file,total\nbill.txt,432.00\n")
    return citebox


def files(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def forget_checksums():
    """Leaves the files as 0.1.0 did."""
    for path in Path().rglob(".citebox-checksums-*"):
        path.unlink()


@pytest.mark.parametrize("name", [*EXPORTS, "out.citations.csv", "out.citations.jsonl"])
def test_an_export_replaces_no_file_that_citebox_did_not_write(stored, name):
    if name.endswith(".xlsx"):
        openpyxl.Workbook().save(name)
    elif name.endswith(".zip"):
        with zipfile.ZipFile(name, "w") as archive:
            archive.writestr("march.pdf", "%PDF-1.4\n%%EOF")
    else:
        Path(name).write_text({"pdf": "%PDF-1.4\n%%EOF", "csv": "case,file,total\r\n"}.get(name[-3:], '{"case": "a"}'))
    before = files()
    outcome = stored(*EXPORT, name.replace(".citations", ""))
    assert (outcome.status, files()) == (2, before)
    assert f"{name} is not a file as citebox writes it" in outcome.err


@pytest.mark.parametrize(
    "name",
    ["march/report.pdf", "march/report.html", "march/result.json", "score-bill/score.html", "score-bill/score.xlsx"],
)
def test_a_report_or_a_score_replaces_no_file_that_citebox_did_not_write(stored, name):
    (path := Path("citebox-out", name)).parent.mkdir(parents=True)
    path.write_text("The surveyor's own.")
    before = files()
    for command in [SCORE] if "score" in name else [EXTRACT, ("report", "march")]:
        outcome = stored(*command)
        assert (outcome.status, files()) == (2, before)
        assert f"{path} is not a file as citebox writes it" in outcome.err


def test_a_signed_report_is_kept_and_the_batch_goes_on(citebox):
    Path("later.txt").write_text(BILL.replace("432", "433"))
    batch = ("extract", "bill.txt", "later.txt", "--each", "--form", "bill.yaml", "--fresh")
    citebox(*batch)
    [signed], [later] = (Path("citebox-out").glob(f"{stem}-*/report.pdf") for stem in ("bill", "later"))
    signed.write_bytes(signature := signed.read_bytes() + b"% signed\n%%EOF\n")
    later.unlink()
    outcome = citebox(*batch)
    assert (outcome.status, signed.read_bytes(), later.exists()) == (2, signature, True)
    assert "has changed since citebox wrote it" in outcome.err
    forget_checksums()
    assert (citebox("report", signed.parent.name).status, signed.read_bytes()) == (2, signature)


@pytest.mark.parametrize("name", EXPORTS[:3])
def test_an_export_that_was_edited_is_not_replaced(stored, name):
    stored(*EXPORT, name)
    if name.endswith(".xlsx"):
        book = openpyxl.load_workbook(name)
        book["cases"]["C2"] = "Odile M."
        book.save(name)
    else:
        Path(name).write_bytes(edited := Path(name).read_bytes().replace(b"432.00", b"423.00"))
    before = files()
    assert (stored(*EXPORT, name).status, files()) == (2, before)

    forget_checksums()
    outcome = stored(*EXPORT, name)
    if name.endswith(".xlsx"):
        assert outcome.status == 2
    else:
        assert (outcome.status, Path(f"{name}.bak").read_bytes()) == (0, edited)
        assert f"kept as {name}.bak" in outcome.err


def test_outputs_are_private_and_are_replaced_by_the_same_command_with_or_without_checksums(stored):
    commands = [("report", "march"), SCORE, *((*EXPORT, f"new/deep/{name}") for name in EXPORTS), ("backup", "new/all")]
    umask = os.umask(0o022)
    try:
        for _ in range(2):
            assert [stored(*command).status for command in commands] == [0] * len(commands)
        written = [path for top in map(Path, ("new", "citebox-out")) for path in (top, *top.rglob("*"))]
        assert {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in written} == {
            (True, 0o700),
            (False, 0o600),
        }
    finally:
        os.umask(umask)
    forget_checksums()
    assert [stored(*command).status for command in commands] == [0] * len(commands)
    assert not list(Path().rglob("*.bak"))


@pytest.mark.parametrize("kind", ["unnamed", "named"])
@pytest.mark.parametrize("command", [("backup", "to/all"), (*EXPORT, "to/out.xlsx")], ids=["backup", "export"])
def test_what_a_killed_command_leaves_is_gone_after_the_next(stored, monkeypatch, command, kind):
    """Where files can be written without a name, it leaves nothing beside its output at all."""
    for folder in ("to", "temporary"):
        Path(folder).mkdir()
    monkeypatch.setenv("TMPDIR", temporary := str(Path("temporary").absolute()))
    monkeypatch.setattr(tempfile, "tempdir", temporary)
    assert subprocess.run([sys.executable, "-c", KILLED, kind, *command]).returncode == -signal.SIGKILL
    assert bool(files("to")) == (kind == "named")
    for leftover in files("to"):
        os.utime(leftover, (0, 0))
    assert stored(*command).status == 0
    assert [path for path in files("to") | files("temporary") if "checksums" not in path.name] == [Path(command[-1])]


def test_the_leftovers_of_the_first_release_are_removed_and_nobody_elses(stored):
    stored("backup", "all")
    shutil.copy("all", ".monday.k2_x81aq.part")
    Path(".citebox-export-k2_x81aq").mkdir()
    Path(".citebox-export-k2_x81aq/out.csv").write_text("case,file")
    Path(".film.k2_x81aq.part").write_text("Somebody's download.")
    stored("backup", "tuesday")
    assert [path.name for path in Path().glob(".*")] == [".film.k2_x81aq.part"]


def test_files_in_use_are_not_taken_for_leftovers(monkeypatch):
    from citebox.system.outputs import open_outputs, write_output
    from citebox.system.outputs.temporary import scratch_folder

    monkeypatch.delattr(os, "O_TMPFILE")
    with scratch_folder() as folder, open_outputs(Path("slow"), "") as outputs:
        (folder / "rows").write_text("1")
        outputs.open("slow").write(b"1" * 100_000)
        with scratch_folder():
            write_output(Path("quick"), b"2", "")
        assert (folder / "rows").exists()
    assert Path("slow").stat().st_size == 100_000


@pytest.mark.parametrize("room", [200, 2_000])
def test_a_full_disk_is_named_without_a_traceback(stored, room):
    """The limit on a file's size stops the rows, or the workbook's parts, in the temporary folder."""
    outcome = subprocess.run(
        [sys.executable, "-B", "-m", "citebox", *EXPORT, "to/out.xlsx"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert "Traceback" not in outcome.stderr
    assert (outcome.returncode, files("to")) == (3, {})
    assert "out.xlsx cannot be written: File too large" in outcome.stderr


def test_a_workbook_that_meets_a_full_disk_prints_no_traceback_later(monkeypatch):
    monkeypatch.setattr(sys, "unraisablehook", (printed := []).append)
    with pytest.raises(OSError, match="No space left"), open_workbook(Path("/dev/full")) as book:
        book.sheet("cases", ["case"]).add(["march"])
    del book
    gc.collect()
    assert printed == []
