import io
import os
import signal
import subprocess
import sys
from itertools import count

import pytest
from PIL import Image

from citebox.config import Settings
from citebox.ocr import Reader, open_file
from citebox.system.cores import usable_cores, worker_count
from tests.builders import document_of
from tests.ocr.pdfs import lines, pdf_of, read_page, shown


def leaves(pages, name="leaves.pdf"):
    return open_file(name, pdf_of(*(lines(f"Leaf {number} of {name}") for number in range(1, pages + 1))))


@pytest.fixture
def reader():
    with Reader(Settings()) as reader:
        yield reader


def run_script(tmp_path, source, **options):
    script = tmp_path / "script.py"
    script.write_text("from citebox.config import Settings\nfrom citebox.ocr import Reader, open_file\n" + source)
    return subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True, **options)


def test_documents_come_in_the_order_given_and_each_page_read_is_reported(reader):
    kept = document_of("Read before")
    files = [leaves(5, "a.pdf"), kept, open_file("note.txt", b"Rent\r\n940"), leaves(1, "b.pdf")]
    pages = count()

    first, second, third, fourth = reader.read(files, lambda: next(pages))

    assert first.pages == tuple(read_page(first.file.data, number=number) for number in range(1, 6))
    assert second is kept
    assert (third.page(1).text, third.reader) == ("Rent\r\n940", reader.version)
    assert fourth.page(1).text == "Leaf 1 of b.pdf"
    assert next(pages) == 7


def test_files_are_drawn_only_a_few_ahead(reader):
    drawn = count()
    file = open_file("note.txt", b"Rent")

    next(reader.read(file for _ in iter(drawn.__next__, None)))

    assert next(drawn) <= 3 * worker_count() + 1
    assert not reader.pool.workers


@pytest.mark.integration
def test_a_damaged_page_of_a_fax_is_unread_and_the_others_are_read(reader):
    data = io.BytesIO()
    page = shown(pdf_of(lines("The tenant keeps the hedges")))
    page.save(
        data, "TIFF", save_all=True, append_images=[Image.new("L", (300, 300), 255), page], compression="tiff_deflate"
    )
    damaged = data.getvalue()[:8] + b"\xff" * 40 + data.getvalue()[48:]

    (document,) = reader.read([open_file("fax.tif", damaged)])

    assert [(page.text, page.unread, page.retry) for page in document.pages] == [
        ("", "The image of this page is damaged.", False),
        ("", None, False),
        ("The tenant keeps the hedges", None, False),
    ]


def test_workers_end_with_the_reader_though_pages_are_waiting():
    with pytest.raises(KeyboardInterrupt), Reader(Settings()) as reader:
        reader.warm_up()
        processes = [worker.process for worker in reader.pool.workers]
        list(reader.read([leaves(60)], lambda: signal.raise_signal(signal.SIGINT)))

    assert processes
    assert all(process.returncode is not None for process in processes)


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "lease.pdf").write_bytes(leaves(3).data)
    source = """print("started")
with Reader(Settings()) as reader:
    print(next(reader.read([open_file("lease", open("lease.pdf", "rb").read())])).page(3).text)"""

    assert run_script(tmp_path, source).communicate()[0] == "started\nLeaf 3 of leaves.pdf\n"


def test_reading_text_loads_nothing_heavy(tmp_path):
    source = """import sys
with Reader(Settings()) as reader:
    list(reader.read([open_file("note", b"Rent 940")]))
print([name for name in ("cv2", "onnxruntime", "numpy", "pypdfium2", "docx") if name in sys.modules])"""

    assert run_script(tmp_path, source).communicate()[0] == "[]\n"


@pytest.mark.parametrize(
    ("files", "cores", "workers"),
    [
        ({}, 8, 8),
        ({"proc/self/cgroup": "0::/jobs/one", "sys/fs/cgroup/jobs/cpu.max": "250000 100000"}, 3, 3),
        (
            {
                "proc/self/cgroup": "0::/",
                "sys/fs/cgroup/cpu.max": "max 100000",
                "sys/fs/cgroup/memory.max": "1900000000",
            },
            8,
            2,
        ),
        (
            {
                "proc/self/cgroup": "4:cpu,cpuacct:/docker/abc",
                "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "50000",
                "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
            },
            1,
            1,
        ),
    ],
)
def test_a_containers_limits_bound_the_workers(tmp_path, monkeypatch, files, cores, workers):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(os, "sysconf", lambda _: 2**20)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    assert (usable_cores(tmp_path), worker_count(tmp_path)) == (cores, workers)
