"""Take the README's pictures of a fictional deed: a clicked citation in its report, and the review screen.

    python scripts/make_screenshots.py

It needs the `dev` extra, and Chromium on PATH or Playwright's own.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parent.parent
IMAGES, DEED = ROOT / "docs/images", ROOT / "src/citebox/demo/deed/deed.pdf"
CITEBOX = [sys.executable, "-m", "citebox"]
# The deed is read without a doubt, so its form asks for a look at the dates and the sum.
REVIEWED = "extends: deed\nfields:\n  deed_date: {review: always}\n  consideration: {review: always}\n"
LARGEST = 250_000


def environment(folder: Path) -> dict[str, str]:
    """Returns an environment that keeps away from the user's own settings and cases."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("CITEBOX_")}
    return others | {"CITEBOX_HOME": str(folder / "home")}


def extract(folder: Path, *arguments: str) -> None:
    command = [*CITEBOX, "extract", str(DEED), "--case", "Wexcombe to Okonkwo", *arguments]
    subprocess.run(command, cwd=folder, env=environment(folder), check=True, stdout=subprocess.DEVNULL)


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Runs `citebox serve`, and yields its link."""
    command = [*CITEBOX, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, env=environment(folder), stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def citation(page: Page, folder: Path) -> None:
    extract(folder, "--form", "deed", "--out", "out")
    page.goto(next(folder.glob("out/*/report.html")).as_uri())
    page.click('[data-path="consideration"] a.value')
    page.evaluate("document.getElementById('findings').scrollIntoView()")
    save(page, "citation.png")


def review(page: Page, folder: Path) -> None:
    (folder / "deed.yaml").write_text(REVIEWED)
    extract(folder, "--form", "deed.yaml", "--json")
    with served(folder) as link:
        page.goto(link)
        page.click("#start")
        page.wait_for_selector("#stage[data-words]")
        page.wait_for_selector("#more .line")
        page.wait_for_load_state("networkidle")
        save(page, "review.png")


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    (IMAGES / name).write_bytes(small_png(Image.open(io.BytesIO(page.screenshot())).convert("RGB")))


def small_png(picture: Image.Image) -> bytes:
    """Encodes a PNG with as many colours as fit the limit.

    Median cut keeps paper smooth; coverage keeps outlines red.
    """
    for colours in (256, 128, 64):
        methods = (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE)
        palette = Image.new("P", (1, 1))
        palette.putpalette(b"".join(picture.quantize(colours // 2, method).palette.tobytes() for method in methods))
        out = io.BytesIO()
        picture.quantize(palette=palette, dither=Image.Dither.NONE).save(out, "PNG", optimize=True)
        if out.tell() < LARGEST:
            return out.getvalue()
    raise SystemExit(f"The screenshot is over {LARGEST} bytes even in {colours} colours.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-lcd-text"],
        )
        for take in (citation, review):
            take(browser.new_page(viewport={"width": 1400, "height": 780}), Path(scratch))
