"""Take the README's picture: a clicked citation in the report that `citebox demo` writes.

    python scripts/make_screenshots.py

It needs the `dev` extra, and Chromium on PATH or Playwright's own.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

OUT = Path(__file__).parent.parent / "docs/images/citation.png"
CLICKED = '[data-path="consideration"] a.value'
LARGEST = 250_000


def demo_report(folder: Path) -> Path:
    """Run the demo on the local engine, away from the user's own settings and cases."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CITEBOX_")}
    environment["CITEBOX_HOME"] = str(folder / "home")
    subprocess.run([sys.executable, "-m", "citebox", "demo", "--out", "out"], cwd=folder, env=environment, check=True)
    return next(folder.glob("out/*/report.html"))


def screenshot(report: Path) -> Image.Image:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking", "--disable-lcd-text"]
        )
        page = browser.new_page(viewport={"width": 1400, "height": 780}, offline=True)
        page.goto(report.as_uri())
        page.click(CLICKED)
        page.evaluate("document.getElementById('findings').scrollIntoView()")
        page.mouse.move(0, 0)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def small_png(picture: Image.Image) -> bytes:
    """With as many colours as fit the limit. Median cut keeps the paper smooth; coverage keeps the outline red."""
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
    with tempfile.TemporaryDirectory() as folder:
        OUT.write_bytes(small_png(screenshot(demo_report(Path(folder)))))
