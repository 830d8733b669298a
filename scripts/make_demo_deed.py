"""Make the demo's deed: a fictional warranty deed, typeset, signed, stamped and put through an imitation scanner.

    python scripts/make_demo_deed.py [OUT.pdf]

The people, the county and the records are invented. The result holds two pictures and no text.
"""

import io
import random
import sys
from pathlib import Path

from paper import BODY, DEMO, HEIGHT, INSET, MARGIN, OPENING, SMALL, TITLE, WIDTH, scanned, set_text, sign, stamp
from reportlab.lib.pagesizes import LETTER
from reportlab.pdfgen.canvas import Canvas

SEED = 1187
DPI = 170
OUT = DEMO / "deed/deed.pdf"
CONVEYANCE = (
    (TITLE, "WARRANTY DEED"),
    (
        OPENING,
        "<b>THIS DEED</b> is made this 14th day of March, 2019, between <b>Harold T. Wexcombe</b> and "
        "<b>Miriam L. Wexcombe</b>, husband and wife, of 48 Quarry Lane, Ellery Falls, Ohio (the “Grantors”), and "
        "<b>Daniela R. Okonkwo</b>, an unmarried woman, of 912 Foundry Street, Ellery Falls, Ohio (the “Grantee”).",
    ),
    (
        OPENING,
        "<b>WITNESSETH</b>, that the Grantors, for and in consideration of the sum of Two Hundred Eighty-Seven "
        "Thousand Five Hundred Dollars ($287,500.00), the receipt of which is hereby acknowledged, do grant, "
        "bargain, sell and convey to the Grantee, her heirs and assigns forever, the following real property "
        "situated in the County of Tamarack, State of Ohio:",
    ),
    (
        INSET,
        "Lot 17 in Block 4 of Heron Ridge Addition, as shown on the plat recorded in Plat Book 22, Page 61. "
        "Beginning at an iron pin on the north line of Quarry Lane; thence North 12 degrees East 180.00 feet to a "
        "stone; thence South 78 degrees East 104.50 feet to an iron pin; thence South 12 degrees West 180.00 feet "
        "to the north line of the lane; thence along that line 104.50 feet to the place of beginning, containing "
        "0.43 acres, more or less. Parcel No. 31-0417-022.",
    ),
    (
        OPENING,
        "Being the same premises conveyed to the Grantors by Everett Stroudley, a widower, by deed dated "
        "June 3, 1998, and recorded in Deed Book 642, Page 118, of the records of that county.",
    ),
    (
        OPENING,
        "<b>TO HAVE AND TO HOLD</b> the premises, with all their rights and appurtenances, to the Grantee, her "
        "heirs and assigns forever. The Grantors covenant that they are lawfully seised of the premises in fee "
        "simple; that they have good right to convey them; and that they will warrant and defend the title against "
        "the lawful claims of all persons.",
    ),
)
TESTIMONIUM = (
    (
        OPENING,
        "This conveyance is subject to zoning ordinances, to a utility easement ten feet wide along the north line "
        "of the lot, and to taxes and assessments that are not yet due and payable.",
    ),
    (OPENING, "<b>IN WITNESS WHEREOF</b>, the Grantors have set their hands on the day and year first written above."),
)
ACKNOWLEDGMENT = (
    (BODY, "<b>STATE OF OHIO<br/>COUNTY OF TAMARACK</b>, ss:"),
    (
        OPENING,
        "On March 14, 2019, before me, a notary public in and for the county and state named above, personally "
        "appeared Harold T. Wexcombe and Miriam L. Wexcombe, known to me to be the persons who signed the foregoing "
        "instrument, and acknowledged it to be their free act and deed.",
    ),
)


def end_page(canvas: Canvas, number: int) -> None:
    canvas.setFont("Times-Roman", 9.5)
    canvas.drawCentredString(WIDTH / 2, 40, f"Page {number} of 2")
    canvas.showPage()


def typeset(rng: random.Random) -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out, LETTER, invariant=True)
    prepared = "Prepared by and return to:<br/>Lindqvist &amp; Amory, Attorneys<br/>7 Court Square, Ellery Falls"
    set_text(canvas, ((SMALL, prepared),), HEIGHT - 62)
    recorded = ("FILED FOR RECORD", "MAR 19 2019  10:42 AM", "BOOK 1187 PAGE 305", "TAMARACK COUNTY RECORDER")
    stamp(canvas, WIDTH - 160, HEIGHT - 48, 2.5, recorded)
    canvas.setLineWidth(0.6)
    canvas.line(MARGIN, HEIGHT - 134, WIDTH - MARGIN, HEIGHT - 134)
    set_text(canvas, CONVEYANCE, HEIGHT - 152)
    end_page(canvas, 1)

    column = WIDTH - MARGIN - 215
    top = set_text(canvas, TESTIMONIUM, HEIGHT - 80)
    sign(canvas, column, top - 42, ("Harold T. Wexcombe",), rng)
    sign(canvas, column, top - 106, ("Miriam L. Wexcombe",), rng)
    top = set_text(canvas, ACKNOWLEDGMENT, top - 160)
    sign(canvas, column, top - 50, ("Celeste Varga, Notary Public",), rng)
    stamp(
        canvas,
        MARGIN + 96,
        top - 22,
        -3,
        ("NOTARIAL SEAL", "CELESTE VARGA", "My commission expires", "August 31, 2022"),
    )
    end_page(canvas, 2)
    canvas.save()
    return out.getvalue()


if __name__ == "__main__":
    deed = scanned(typeset(random.Random(SEED)), (0.7, -0.5), SEED, DPI, quality=45)
    (Path(sys.argv[1]) if len(sys.argv) > 1 else OUT).write_bytes(deed)
