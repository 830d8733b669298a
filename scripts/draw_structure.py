"""Draw the tables and marks that citebox finds over the pages of some files, as a PNG for each page that has any.

    python scripts/draw_structure.py FOLDER FILE...

Heading cells are blue, other cells red, and marks green with their kind.
"""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw

from citebox.config import load_settings
from citebox.model.document import Page
from citebox.model.geometry import Box
from citebox.ocr import Reader, open_file, page_image

LONG_SIDE = 1600


def draw(page: Page, image: Image.Image) -> None:
    """Outlines a page's cells and marks on its image."""
    pen = ImageDraw.Draw(image)

    def outline(box: Box | None, colour: str, label: str = "") -> None:
        if box:
            corners = box.x0 * image.width, box.y0 * image.height, box.x1 * image.width, box.y1 * image.height
            pen.rectangle(corners, outline=colour, width=2)
            pen.text(corners[:2], label, fill=colour, anchor="lb")

    for table in page.tables:
        for cell in table.cells:
            outline(cell.box, "blue" if cell.header else "red")
    for mark in page.marks:
        outline(mark.box, "green", mark.kind + " (ticked)" * bool(mark.ticked))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    settings = load_settings()
    with Reader(settings) as reader:
        for document in reader.read(open_file(path.name, path.read_bytes()) for path in args.files):
            for page in document.pages:
                if page.aspect and (page.tables or page.marks):
                    image = page_image(document.file, page.number, LONG_SIDE).convert("RGB")
                    draw(page, image)
                    target = args.folder / f"{document.name}-{page.number}.png"
                    image.save(target)
                    print(target)


if __name__ == "__main__":
    main()
