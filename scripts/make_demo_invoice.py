"""Make the demo's invoice: two pages of invented items, one of which is multiplied wrongly.

python scripts/make_demo_invoice.py
"""

from paper import DEMO
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

LEFT, RIGHT = 56, 539
EDGES = (370, 455, RIGHT)
HEADER = ("Description", "Qty", "Unit price", "Amount")
PAGES = (
    (
        ("Materials",),
        ("Larch planking, 22 mm", "14", "38.50", "539.00"),
        ("Copper rivets, box of 200", "3", "46.20", "138.60"),
        ("Pine tar, 5 litres", "2", "54.00", "180.00"),
        ("Caulking cotton, skein", "6", "9.40", "56.40"),
        ("Subtotal", "", "", "842.00"),
        ("Labour",),
        ("Replace garboard strakes", "18", "52.00", "936.00"),
        ("Carried forward", "", "", "1,778.00"),
    ),
    (
        ("Brought forward", "", "", "1,778.00"),
        ("Caulk and pay the seams", "7", "52.00", "364.00"),
        ("Haul-out and launch", "1", "210.00", "210.00"),
    ),
)
SUMS = (
    ("Net total", "2,352.00"),
    ("Discount 5%", "-117.60"),
    ("Delivery charge", "35.00"),
    ("VAT 20%", "453.88"),
    ("Total due", "£2,723.28"),
)


def row(canvas: Canvas, top: float, cells: tuple[str, ...], bold: bool) -> float:
    """Draws a row of the table, and returns the height of the next."""
    canvas.setFont("Helvetica-Bold" if bold else "Helvetica", 10)
    canvas.drawString(LEFT, top, cells[0])
    for edge, text in zip(EDGES, cells[1:], strict=False):
        canvas.drawRightString(edge, top, text)
    return top - 22


def head(canvas: Canvas, number: int) -> float:
    """Draws a page's letterhead, and returns the height at which its table starts."""
    canvas.setFont("Helvetica-Bold", 18)
    canvas.drawString(LEFT, 780, "Skerry Boatworks Ltd")
    canvas.setFont("Helvetica", 10)
    canvas.drawCentredString(A4[0] / 2, 40, f"Page {number} of {len(PAGES)}")
    canvas.drawString(LEFT, 762, "4 Slipway Lane, Port Averil PA99 4ZZ")
    if number > 1:
        return 710
    customer = ("Bill to:", "Marram Sailing Trust", "The Old Lifeboat House")
    facts = (("Invoice number:", "SB-2031-0412"), ("Invoice date:", "12 April 2031"), ("Due date:", "12 May 2031"))
    for at, (line, (label, value)) in enumerate(zip(customer, facts, strict=True)):
        canvas.drawString(LEFT, 715 - 15 * at, line)
        canvas.drawString(370, 715 - 15 * at, label)
        canvas.drawRightString(RIGHT, 715 - 15 * at, value)
    return 630


def main() -> None:
    (DEMO / "invoice").mkdir(exist_ok=True)
    canvas = Canvas(str(DEMO / "invoice" / "invoice.pdf"), A4, invariant=True)
    for number, rows in enumerate(PAGES, 1):
        top = row(canvas, head(canvas, number), HEADER, bold=True)
        canvas.line(LEFT, top + 15, RIGHT, top + 15)
        for cells in rows:
            top = row(canvas, top, cells, bold=len(cells) == 1)
        for at, (label, amount) in enumerate(SUMS if number == len(PAGES) else (), 1):
            canvas.setFont("Helvetica-Bold" if at == len(SUMS) else "Helvetica", 10)
            canvas.drawString(370, top - 18 * at, label)
            canvas.drawRightString(RIGHT, top - 18 * at, amount)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main()
